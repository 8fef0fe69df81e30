import {
  ArchiveRestore,
  Check,
  Mail,
  MailX,
  Megaphone,
  Server,
  ShieldAlert,
  Unplug,
  UserCheck,
  X,
  type LucideIcon,
} from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { styled } from 'styled-components';
import type { AppNotice, NoticeType } from '../../api/notifications';
import { useMessages } from '../catalogue';
import { IconButton } from '../controls';
import { Muted, Prose, Row, Stack } from '../layout';
import { visible, webAddress } from '../text';
import { Time } from '../Time';
import { color, line } from '../tokens';
import type { NoticeChanges } from './changes';
import { noticeMessages } from './messages';

const ICONS: Record<NoticeType, LucideIcon> = {
  ASSIGNMENT: UserCheck,
  ALERT: ShieldAlert,
  APPLIANCE: Server,
  CONNECTION: Unplug,
  DELIVERY: MailX,
  ANNOUNCEMENT: Megaphone,
};

interface Props {
  notices: AppNotice[];
  change: NoticeChanges['change'];
  /** Goes to a path in the console. */
  onOpen: (path: string) => void;
  /** Long texts are cut short. */
  isBrief?: boolean;
}

export function pathOfNotice({ action: { url } }: AppNotice): string | undefined {
  return url && /^\/\w/.test(url) ? url : undefined;
}

export function NoticeList({ notices, ...rest }: Props): ReactNode {
  const t = useMessages(noticeMessages);
  return (
    <ul aria-label={t.title}>
      {notices.map((notice) => (
        <Entry key={notice.id} notice={notice} {...rest} />
      ))}
    </ul>
  );
}

function Entry({
  notice,
  change,
  onOpen,
  isBrief,
}: Omit<Props, 'notices'> & { notice: AppNotice }): ReactNode {
  const t = useMessages(noticeMessages);
  const { type, fields, action, createdat } = notice;
  const { title } = fields;
  const Icon = ICONS[type];
  const isUnread = notice.readtime === null;
  const path = pathOfNotice(notice);
  const href = path ?? webAddress(action.url ?? undefined);

  function follow(event: MouseEvent): void {
    if (isUnread) change(notice, { read: true });
    if (!path || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    onOpen(path);
  }

  const readLabel = isUnread ? t.markRead({ title }) : t.markUnread({ title });
  const dismissLabel = action.dismissed ? t.restore({ title }) : t.dismiss({ title });
  return (
    <Item $isUnread={isUnread}>
      <Icon role="img" aria-hidden={false} aria-label={t[type]} />
      <Stack $gap={2}>
        {href ? (
          <a href={href} onClick={follow} {...(!path && { target: '_blank', rel: 'noreferrer' })}>
            {visible(title)}
          </a>
        ) : (
          <span>{visible(title)}</span>
        )}
        {fields.body && <Body $isBrief={isBrief}>{visible(fields.body)}</Body>}
        <Muted style={{ fontSize: 12 }}>
          {isUnread && <Flag>{t.unread} · </Flag>}
          {fields.org_name && `${visible(fields.org_name)} · `}
          <Time value={createdat} isRelative />
        </Muted>
      </Stack>
      <Row $gap={0}>
        <IconButton
          aria-label={readLabel}
          title={readLabel}
          onClick={() => change(notice, { read: isUnread })}
        >
          {isUnread ? <Check /> : <Mail />}
        </IconButton>
        <IconButton
          aria-label={dismissLabel}
          title={dismissLabel}
          onClick={() => change(notice, { dismissed: !action.dismissed })}
        >
          {action.dismissed ? <ArchiveRestore /> : <X />}
        </IconButton>
      </Row>
    </Item>
  );
}

const Item = styled.li<{ $isUnread: boolean }>`
  display: grid;
  grid-template-columns: 16px minmax(0, 1fr) auto;
  align-items: start;
  gap: 10px;
  padding: 10px 0;
  overflow-wrap: anywhere;

  & + & {
    border-top: ${line};
  }
  time {
    white-space: nowrap;
  }
  > svg {
    margin-top: 2px;
    color: ${({ $isUnread }) => ($isUnread ? color.accent : color.muted)};
  }
  > div > :is(a, span):first-child {
    color: ${color.text};
    font-weight: ${({ $isUnread }) => ($isUnread ? 600 : 400)};
    text-decoration: none;
  }
  > div > a:first-child:hover {
    color: ${color.accent};
    text-decoration: underline;
  }
`;

const Body = styled(Prose)<{ $isBrief?: boolean }>`
  color: ${color.muted};
  ${({ $isBrief }) =>
    $isBrief &&
    'display: -webkit-box; overflow: hidden; -webkit-box-orient: vertical; -webkit-line-clamp: 2;'}
`;

const Flag = styled.span`
  color: ${color.accent};
`;

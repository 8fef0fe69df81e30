import { useStore } from '@nanostores/react';
import { Bell as BellIcon } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { navigate } from 'wouter/use-browser-location';
import { listNotices } from '../../shared/api/notifications';
import { consoleAddress } from '../../shared/search/address';
import { NOTICE_CENTRE } from '../../shared/search/notification-links';
import { MINUTE } from '../../shared/time/relative';
import { useMessages } from '../../shared/ui/catalogue';
import { IconButton, LinkButton } from '../../shared/ui/controls';
import { useEvent } from '../../shared/ui/hooks';
import { Muted, Row, Spacer, Stack, Strong } from '../../shared/ui/layout';
import { $noticeChanges, noticesChanged, useNoticeChanges } from '../../shared/ui/notices/changes';
import { noticeMessages } from '../../shared/ui/notices/messages';
import { NoticeList, pathOfNotice } from '../../shared/ui/notices/NoticeList';
import { Popover } from '../../shared/ui/Popover';
import { useRequest } from '../../shared/ui/request';
import { Loaded } from '../../shared/ui/States';
import { visible } from '../../shared/ui/text';
import { useToast } from '../../shared/ui/Toasts';
import { color } from '../../shared/ui/tokens';
import { useRepeat } from '../../shared/ui/use-repeat';
import { clientFor } from '../session';

const CHECK_INTERVAL = MINUTE;
const ROWS = 5;
const HIGHEST_SHOWN = 99;

export function Bell({ org }: { org: string }): ReactNode {
  const t = useMessages(noticeMessages);
  const toast = useToast();
  const { change, readAll } = useNoticeChanges(clientFor());
  const latest = useRequest(useStore($noticeChanges), (signal) =>
    clientFor().call(listNotices, { query: { rows: ROWS } }, signal),
  );
  const { as_of, num_unread: unread = 0 } = latest.data ?? {};
  const centre = consoleAddress(NOTICE_CENTRE, org);

  const check = useEvent(async (signal: AbortSignal) => {
    if (document.hidden) return;
    if (!as_of) return latest.reload();
    const query = { created_after: as_of, state: 'UNREAD', rows: 1 } as const;
    const { results, num_found: count, num_unread } = await clientFor().call(listNotices, { query }, signal);
    const [notice] = results;
    if (notice || num_unread !== unread) noticesChanged();
    if (!notice) return;
    const path = count === 1 && pathOfNotice(notice);
    function run(): void {
      if (path && notice) change(notice, { read: true });
      navigate(path || centre);
    }
    toast({
      text: count === 1 ? visible(notice.fields.title) : t.many({ count }),
      action: { label: t.open, run },
    });
  });
  useRepeat(check, CHECK_INTERVAL);

  const trigger = (
    <>
      <BellIcon />
      {unread > 0 && <Count aria-hidden>{unread > HIGHEST_SHOWN ? `${HIGHEST_SHOWN}+` : unread}</Count>}
    </>
  );
  return (
    <Popover
      as={Holder}
      trigger={trigger}
      label={unread > 0 ? t.withUnread({ count: unread }) : t.title}
      placement="bottom-end"
      isIconOnly
    >
      {(close) => {
        const go = (path: string): void => (close(), navigate(path));
        return (
          <Stack $gap={4} style={{ width: 334, maxWidth: '100%' }}>
            <OnOpening />
            <Row $gap={16}>
              <Strong>{t.title}</Strong>
              <Spacer />
              {as_of && unread > 0 && (
                <LinkButton onClick={() => readAll({ until: as_of })}>{t.readAll}</LinkButton>
              )}
              <LinkButton onClick={() => go(centre)}>{t.seeAll}</LinkButton>
            </Row>
            <Loaded request={latest} failureTitle={t.loadFailed}>
              {({ results }) =>
                results.length > 0 ? (
                  <NoticeList notices={results} change={change} onOpen={go} isBrief />
                ) : (
                  <Muted as="p">{t.noneHint}</Muted>
                )
              }
            </Loaded>
          </Stack>
        );
      }}
    </Popover>
  );
}

/** What opens is never a minute old. */
function OnOpening(): ReactNode {
  useEffect(noticesChanged, []);
  return null;
}

const Holder = styled(IconButton)`
  position: relative;
`;

const Count = styled.span`
  position: absolute;
  top: 0;
  right: -2px;
  min-width: 16px;
  padding: 0 4px;
  border-radius: 8px;
  background: ${color.accent};
  color: ${color.onFill};
  font-size: 10px;
  font-weight: 600;
  line-height: 16px;
`;

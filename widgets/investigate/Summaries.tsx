/** The first cell of each kind of row. It folds in whatever the columns that do not fit would show. */
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { reputationOf, type Activity } from '../../shared/api/activity';
import type { ActivityGroup } from '../../shared/api/investigate';
import { useMessages } from '../../shared/ui/catalogue';
import { Pill } from '../../shared/ui/controls';
import { toneOf, type Label } from '../../shared/ui/labels';
import { Clipped, Row } from '../../shared/ui/layout';
import { CodeLine, DeedLine } from '../../shared/ui/telemetry/columns';
import { accountOf, descriptionOf, isBlocked, processNameOf } from '../../shared/ui/telemetry/describe';
import { useTelemetryLabel } from '../../shared/ui/telemetry/labels';
import { telemetryMessages } from '../../shared/ui/telemetry/messages';
import { shortHash, visible } from '../../shared/ui/text';
import { Time, useFormats } from '../../shared/ui/Time';
import { color } from '../../shared/ui/tokens';
import { ValuePill } from '../../shared/ui/ValuePill';
import { investigateMessages } from './messages';

interface Props {
  activity: Activity;
  drawn: string[];
}

interface LinesProps extends Props {
  title: ReactNode;
  parts?: (string | false | undefined)[];
  code?: string;
}

function TwoLines({ activity, drawn, title, parts = [], code }: LinesProps): ReactNode {
  const text = [...parts, !drawn.includes('device_name') && activity.device_name].filter(Boolean).join(' · ');
  return (
    <Lines>
      <First $gap={6}>{title}</First>
      <Second $gap={6}>
        {drawn.length === 1 && <Time value={activity.device_timestamp} isRelative />}
        {text && <Parts>{visible(text)}</Parts>}
        {code && <CodeLine title={visible(code)}>{visible(code)}</CodeLine>}
      </Second>
    </Lines>
  );
}

/** Where there is no column for it, only a reputation that should worry anyone is shown. */
function BadReputation({ activity, drawn }: Props): ReactNode {
  const reputation = reputationOf(activity);
  const isBad = reputation && ['critical', 'warning'].includes(toneOf(reputation));
  return isBad && !drawn.includes('reputation') && <ValuePill value={reputation} />;
}

export function ProcessSummary(props: Props): ReactNode {
  const t = useMessages(telemetryMessages);
  const { activity } = props;
  const title = (
    <>
      <Name>{processNameOf(activity, t)}</Name>
      {activity.alertIds.length > 0 && <Pill $tone="critical">{t.alertCount(activity.alertIds.length)}</Pill>}
      <BadReputation {...props} />
      {activity.process_placeholder === 'true' && <Pill title={t.placeholderHint}>{t.placeholder}</Pill>}
    </>
  );
  return <TwoLines {...props} title={title} code={activity.process_cmdline ?? activity.process_name} />;
}

export function FileSummary({ activity, drawn }: Props): ReactNode {
  const t = useMessages(telemetryMessages);
  const title = (
    <>
      <Name>{processNameOf(activity, t)}</Name>
      <BadReputation {...{ activity, drawn }} />
    </>
  );
  const code = [shortHash(activity.process_sha256 ?? ''), activity.process_name].join('  ');
  return <TwoLines activity={{ ...activity, device_name: undefined }} {...{ drawn, title, code }} />;
}

export function EventSummary(props: Props): ReactNode {
  const t = useMessages(telemetryMessages);
  const label = useTelemetryLabel();
  const { activity, drawn } = props;
  if (drawn.includes('logon') || activity.auth_event_action) {
    const {
      auth_logon_type: type,
      auth_event_action: action,
      auth_remote_device,
      auth_remote_ipv4,
    } = activity;
    const parts = [
      !drawn.includes('result') && action && label(action),
      type && label(`logon_${type}`),
      auth_remote_device,
      auth_remote_ipv4,
    ];
    return <TwoLines {...props} title={<Name>{visible(accountOf(activity) ?? '—')}</Name>} parts={parts} />;
  }
  const description = descriptionOf(activity);
  const title = description ? (
    <>
      {isBlocked(activity) && <Pill $tone="good">{t.blocked}</Pill>}
      <Name title={visible(description)}>{visible(description)}</Name>
    </>
  ) : (
    <DeedLine event={activity} />
  );
  return <TwoLines {...props} title={title} parts={[activity.process_name && processNameOf(activity, t)]} />;
}

export function GroupSummary({
  group,
  drawn,
  labelOf,
}: {
  group: ActivityGroup;
  drawn: string[];
  labelOf?: Label;
}): ReactNode {
  const t = useMessages(investigateMessages);
  const { number } = useFormats();
  const title = labelOf?.(group.value) ?? visible(group.value);
  return (
    <TwoLines
      activity={{ ...group.latest, device_name: undefined }}
      drawn={drawn}
      title={<Name title={visible(group.value)}>{title}</Name>}
      parts={[!drawn.includes('count') && `${t.count} ${number(group.count)}`]}
      code={group.field.endsWith('_name') && title !== group.value ? group.value : undefined}
    />
  );
}

const Lines = styled.div`
  min-width: 0;
`;

const First = styled(Row)`
  line-height: 18px;
`;

const Name = styled(Clipped)`
  font-weight: 500;
`;

const Parts = styled(Clipped)`
  &:not(:last-child) {
    flex: none;
  }
`;

const Second = styled(Row)`
  color: ${color.muted};
  font-size: 12px;
  line-height: 18px;
  white-space: nowrap;
`;

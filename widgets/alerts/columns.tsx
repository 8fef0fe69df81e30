import { MessageSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { outcomeOf, type Alert } from '../../shared/api/alert';
import { useMessages } from '../../shared/ui/catalogue';
import { Pill } from '../../shared/ui/controls';
import { Clipped, Muted, Row } from '../../shared/ui/layout';
import { Severity } from '../../shared/ui/Severity';
import type { Column } from '../../shared/ui/table/columns';
import { fileName, visible } from '../../shared/ui/text';
import { Time, type Formats } from '../../shared/ui/Time';
import { color } from '../../shared/ui/tokens';
import { ValueMenu } from '../../shared/ui/ValueMenu';
import { useLabel, type Label } from '../../shared/ui/labels';
import { alertMessages, type AlertWords } from './messages';
import type { AlertRow } from './source';
import { statusesOf } from './store';
import { ValuePill } from '../../shared/ui/ValuePill';

export function titleOf(alert: Alert, t: AlertWords, label: Label): string {
  return alert.reason ? visible(alert.reason) : t.untitled({ type: label(alert.type) });
}

function Summary({ row, drawn }: { row: AlertRow; drawn: string[] }): ReactNode {
  const t = useMessages(alertMessages);
  const label = useLabel();
  const { alert, group } = row;
  const lacks = (column: string): boolean => !drawn.includes(column);
  const what = alert.process_name
    ? fileName(alert.process_name)
    : (alert.external_device_friendly_name ?? alert.k8s_workload_name);
  const where =
    group && group.deviceCount > 1
      ? t.onDevices(group.deviceCount)
      : (alert.device_name ?? alert.k8s_cluster);
  const statuses = statusesOf(row).filter((status) => status !== 'OPEN' && status !== 'UNKNOWN');
  const outcome = outcomeOf(alert);
  const parts = [
    ...(lacks('status') && !group ? statuses.map(label) : []),
    drawn.length === 1 && outcome && label(outcome),
    lacks('count') && group && t.items(group.count),
    lacks('process') && what,
    (lacks('device') || !alert.device_name) && where,
  ];
  const title = titleOf(alert, t, label);
  return (
    <Row>
      <Severity value={group?.highestSeverity ?? alert.severity} />
      <Lines>
        <Reason title={title}>{title}</Reason>
        <Detail $gap={6}>
          {drawn.length === 1 && <Time value={alert.backend_timestamp} isRelative />}
          <Clipped>{visible(parts.filter(Boolean).join(' · '))}</Clipped>
          {alert.hasNotes && <MessageSquare role="img" aria-label={t.hasNotes} />}
        </Detail>
      </Lines>
    </Row>
  );
}

function pivot(
  field: 'device_name' | 'process_name' | 'process_username' | 'device_policy',
): Column<AlertRow>['cell'] {
  return function Pivot({ alert }) {
    const value = alert[field];
    const deviceId = field === 'device_name' ? alert.device_id : undefined;
    return (
      value && (
        <ValueMenu {...{ field, value, deviceId }} isInRow>
          {visible(field === 'process_name' ? fileName(value) : value)}
        </ValueMenu>
      )
    );
  };
}

function timeColumn(
  id: string,
  label: string,
  timeOf: (row: AlertRow) => string | undefined,
): Column<AlertRow> {
  const cell = (row: AlertRow): ReactNode => (
    <Muted>
      <Time value={timeOf(row)} isRelative />
    </Muted>
  );
  return { id, label, width: 104, sortField: id, isNumeric: true, cell };
}

export function alertColumns(
  { grouped, sortField }: { grouped: boolean; sortField: string },
  t: AlertWords,
  label: Label,
  { number }: Formats,
): Column<AlertRow>[] {
  const never = Infinity;
  const leading: Column<AlertRow>[] = [
    {
      id: 'reason',
      label: t.severityAndReason,
      width: 220,
      sortField: 'severity',
      cell: (row, drawn) => <Summary {...{ row, drawn }} />,
    },
    {
      id: 'outcome',
      label: t.outcome,
      width: 88,
      cell: ({ alert }) => <ValuePill value={outcomeOf(alert)} />,
    },
    {
      id: 'status',
      label: t.status,
      width: 104,
      showFrom: 780,
      cell: (row) =>
        statusesOf(row).length > 1 ? <Pill>{t.mixed}</Pill> : <ValuePill value={statusesOf(row)[0]} />,
    },
    {
      id: 'type',
      label: t.type,
      width: 96,
      showFrom: 900,
      sortField: grouped ? undefined : 'type',
      cell: ({ alert }) => <Clipped>{label(alert.type)}</Clipped>,
    },
    { id: 'process', label: t.process, width: 140, showFrom: never, cell: pivot('process_name') },
    {
      id: 'tags',
      label: t.tags,
      width: 140,
      showFrom: never,
      cell: ({ alert }) => <Clipped>{visible(alert.tags.join(', '))}</Clipped>,
    },
  ];
  if (grouped) {
    // Where only one time fits, it is the one that the rows are sorted by.
    const isByFirst = sortField === 'first_alert_timestamp';
    return [
      ...leading,
      {
        id: 'devices',
        label: t.devices,
        width: 84,
        showFrom: 900,
        sortField: 'device_count',
        isNumeric: true,
        cell: ({ group }) => group && number(group.deviceCount),
      },
      {
        id: 'count',
        label: t.count,
        width: 68,
        sortField: 'count',
        isNumeric: true,
        cell: ({ group }) => group && number(group.count),
      },
      {
        ...timeColumn('first_alert_timestamp', t.firstSeen, ({ group }) => group?.firstSeen),
        showFrom: isByFirst ? 0 : 680,
      },
      {
        ...timeColumn('last_alert_timestamp', t.lastSeen, ({ group }) => group?.lastSeen),
        showFrom: isByFirst ? 680 : 0,
      },
    ];
  }
  return [
    ...leading,
    {
      id: 'device',
      label: t.device,
      width: 132,
      showFrom: 900,
      sortField: 'device_name',
      cell: pivot('device_name'),
    },
    { id: 'user', label: t.user, width: 180, showFrom: 1300, cell: pivot('process_username') },
    { id: 'policy', label: t.policy, width: 150, showFrom: never, cell: pivot('device_policy') },
    {
      id: 'determination',
      label: t.determination,
      width: 116,
      showFrom: never,
      cell: ({ alert }) => label(alert.determination.value),
    },
    timeColumn('backend_timestamp', t.created, ({ alert }) => alert.backend_timestamp),
  ];
}

const Lines = styled.div`
  min-width: 0;
`;

const Reason = styled(Clipped)`
  font-weight: 500;
  line-height: 18px;
`;

const Detail = styled(Row)`
  color: ${color.muted};
  font-size: 12px;
  line-height: 18px;

  svg {
    width: 12px;
  }
  time::after {
    content: ' ·';
  }
`;

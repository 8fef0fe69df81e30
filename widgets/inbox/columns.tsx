import type { ReactNode } from 'react';
import { RequestStatus, StatusPill } from '../../shared/ui/devices/DeviceStatus';
import { Clipped, Muted, Stack } from '../../shared/ui/layout';
import type { Column } from '../../shared/ui/table/columns';
import { CodeLine } from '../../shared/ui/telemetry/columns';
import { visible } from '../../shared/ui/text';
import { Time } from '../../shared/ui/Time';
import type { InboxWords } from './messages';
import type { Entry, List } from './source';

export function statusOf(list: List, { status }: Entry): ReactNode {
  return list === 'requests' ? <RequestStatus value={status} /> : <StatusPill value={status} />;
}

function text(value: string | null | undefined): ReactNode {
  return value && <Clipped title={visible(value)}>{visible(value)}</Clipped>;
}

export function columnsFor(list: List, t: InboxWords, nameOf: (entry: Entry) => string): Column<Entry>[] {
  const status: Column<Entry> = {
    id: 'status',
    label: t.status,
    width: 148,
    cell: (entry) => statusOf(list, entry),
  };
  return [
    {
      id: 'action',
      label: list === 'files' ? t.file : t.action,
      width: 220,
      cell: (entry, drawn) => (
        <>
          <Stack $gap={0} style={{ flex: 1 }}>
            <Clipped>{nameOf(entry)}</Clipped>
            <Muted style={{ fontSize: 12 }}>
              {!drawn.includes('device') ? (
                text(entry.deviceName)
              ) : list === 'files' ? (
                <CodeLine>{visible(entry.target ?? '')}</CodeLine>
              ) : (
                text(entry.note)
              )}
            </Muted>
          </Stack>
          {list !== 'files' && !drawn.includes('status') && statusOf(list, entry)}
        </>
      ),
    },
    { id: 'device', label: t.device, width: 160, showFrom: 660, cell: (entry) => text(entry.deviceName) },
    ...(list === 'files' ? [] : [status]),
    { id: 'by', label: t.by, width: 190, showFrom: 860, cell: (entry) => text(entry.by) },
    {
      id: 'time',
      label: t.asked,
      width: 104,
      sortField: 'create_time',
      cell: (entry) => (
        <Muted>
          <Time value={entry.time} isRelative />
        </Muted>
      ),
    },
  ];
}

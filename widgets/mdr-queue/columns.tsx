import { MessageSquareLock } from 'lucide-react';
import type { ReactNode } from 'react';
import type { QueueAlert } from '../../shared/api/mdr-queue';
import { useMessages } from '../../shared/ui/catalogue';
import { Pill } from '../../shared/ui/controls';
import { Muted, Row } from '../../shared/ui/layout';
import { useTeam } from '../../shared/ui/mdr/desk';
import { MdrPill } from '../../shared/ui/mdr/MdrPill';
import { mdrMessages, useMdrLabel } from '../../shared/ui/mdr/messages';
import { Severity } from '../../shared/ui/Severity';
import type { Column } from '../../shared/ui/table/columns';
import { agoCell, textCell, twoLines } from '../../shared/ui/table/contents';
import { useTenant } from '../../shared/ui/tenant';
import { fileName } from '../../shared/ui/text';
import { queueMessages } from './messages';

export function StatusPill({ row }: { row: QueueAlert }): ReactNode {
  const t = useMessages(queueMessages);
  const isSuppressed =
    row.suppression_rule_id && row.mdr_workflow_status === 'TRIAGE_COMPLETE' && !row.assigned_to;
  return isSuppressed ? <Pill>{t.suppressed}</Pill> : <MdrPill value={row.mdr_workflow_status} />;
}

/** No cell is a value menu, since its actions would be taken in the page's tenant and not in the alert's. */
export function useColumns(): Column<QueueAlert>[] {
  const t = useMessages(queueMessages);
  const words = useMessages(mdrMessages);
  const label = useMdrLabel();
  const { nameOf } = useTeam();
  const { actor } = useTenant();

  function summary({ alert, org_key, ...row }: QueueAlert, drawn: string[]): ReactNode {
    const parts = [
      !drawn.includes('status') && label(row.mdr_workflow_status),
      !drawn.includes('customer') && nameOf(org_key),
      alert.process_name && fileName(alert.process_name),
      !drawn.includes('device') && alert.device_name,
    ];
    return (
      <Row style={{ flex: 1 }}>
        <Severity value={alert.severity} />
        {twoLines(alert.reason ?? t.untitled, parts.filter(Boolean).join(' · '))}
        {row.internal_notes_present && (
          <Muted>
            <MessageSquareLock role="img" aria-label={t.hasInternalNotes} />
          </Muted>
        )}
      </Row>
    );
  }

  return [
    { id: 'alert', label: t.alert, width: 220, sortField: 'severity', cell: summary },
    {
      id: 'customer',
      label: words.customer,
      width: 170,
      showFrom: 700,
      sortField: 'customer',
      cell: ({ org_key }) => textCell(nameOf(org_key)),
    },
    {
      id: 'status',
      label: words.status,
      width: 108,
      sortField: 'mdr_workflow_status',
      cell: (row) => <StatusPill row={row} />,
    },
    {
      id: 'assignee',
      label: t.claimedBy,
      width: 170,
      showFrom: 900,
      sortField: 'assigned_to',
      cell: ({ assigned_to }) => textCell(assigned_to === actor.name ? t.you : assigned_to),
    },
    {
      id: 'determination',
      label: words.determination,
      width: 170,
      showFrom: 1140,
      cell: ({ mdr_determination }) => <MdrPill value={mdr_determination.value} />,
    },
    {
      id: 'device',
      label: t.device,
      width: 130,
      showFrom: 1300,
      sortField: 'device_name',
      cell: ({ alert }) => textCell(alert.device_name),
    },
    {
      id: 'raised',
      label: t.raised,
      width: 100,
      isNumeric: true,
      sortField: 'backend_timestamp',
      cell: ({ alert }) => agoCell(alert.backend_timestamp),
    },
  ];
}

import type { Incident } from '../../shared/api/incidents';
import { useMessages } from '../../shared/ui/catalogue';
import { useLabel } from '../../shared/ui/labels';
import { Muted } from '../../shared/ui/layout';
import { Severity } from '../../shared/ui/Severity';
import type { Column } from '../../shared/ui/table/columns';
import { agoCell, textCell, twoLines } from '../../shared/ui/table/contents';
import { StatusPill, useWords } from './describe';
import { incidentMessages } from './messages';

export function useColumns(): Column<Incident>[] {
  const t = useMessages(incidentMessages);
  const words = useWords();
  const label = useLabel();
  const timeColumn = (
    id: 'first_seen' | 'last_seen' | 'updated',
    name: string,
    showFrom: number,
  ): Column<Incident> => ({
    id,
    label: name,
    width: 104,
    isNumeric: true,
    sortField: id,
    showFrom,
    cell: (incident) => agoCell(incident[id]),
  });
  return [
    {
      id: 'title',
      label: t.severityAndTitle,
      width: 240,
      sortField: 'severity_id',
      cell(incident, drawn) {
        const folded = drawn.includes('status') ? [] : [label(incident.state)];
        const facts = [words.name(incident), ...folded, incident.device_names.join(', ')];
        return (
          <>
            <Severity value={incident.severity_id} />
            <span style={{ width: 4 }} />
            {twoLines(incident.message, facts.filter(Boolean).join(' · '))}
          </>
        );
      },
    },
    {
      id: 'status',
      label: t.status,
      width: 108,
      sortField: 'state',
      cell: (incident) => <StatusPill {...{ incident }} />,
    },
    {
      id: 'tie',
      label: t.tiedBy,
      width: 128,
      showFrom: 900,
      cell: ({ detection_type }) => t[detection_type],
    },
    {
      id: 'assignee',
      label: t.assignee,
      width: 180,
      showFrom: 780,
      sortField: 'assignee',
      cell: ({ assignee }) => (assignee ? textCell(assignee) : <Muted>{t.nobody}</Muted>),
    },
    {
      id: 'alerts',
      label: t.alerts,
      width: 72,
      isNumeric: true,
      showFrom: 620,
      sortField: 'alert_count',
      cell: ({ alert_count }) => alert_count,
    },
    timeColumn('first_seen', t.firstSeen, Infinity),
    timeColumn('last_seen', t.lastSeen, 1150),
    timeColumn('updated', t.updated, 0),
  ];
}

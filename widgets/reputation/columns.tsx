import { subjectOf, type Override } from '../../shared/api/reputation';
import { Pill } from '../../shared/ui/controls';
import { Clipped, Muted, Stack } from '../../shared/ui/layout';
import type { Column } from '../../shared/ui/table/columns';
import { CodeLine } from '../../shared/ui/telemetry/columns';
import { visible } from '../../shared/ui/text';
import { Time } from '../../shared/ui/Time';
import type { ReactNode } from 'react';
import type { ReputationWords } from './messages';

export function nameOf(override: Override): string {
  return visible(override.filename || subjectOf(override));
}

export function listPill({ override_list }: Pick<Override, 'override_list'>, t: ReputationWords): ReactNode {
  return <Pill $tone={override_list === 'BLACK_LIST' ? 'critical' : 'good'}>{t[override_list]}</Pill>;
}

export function columnsFor(t: ReputationWords): Column<Override>[] {
  const text = (value: string | null | undefined): ReactNode => (
    <Clipped title={visible(value ?? '')}>{visible(value ?? '')}</Clipped>
  );
  return [
    {
      id: 'subject',
      label: t.subject,
      width: 220,
      cell(row, drawn) {
        const below = row.filename ? row.sha256_hash : row.certificate_authority;
        return (
          <>
            <Stack $gap={0} style={{ flex: 1 }}>
              <Clipped>{nameOf(row)}</Clipped>
              {below && <CodeLine>{visible(below)}</CodeLine>}
            </Stack>
            {!drawn.includes('list') && listPill(row, t)}
          </>
        );
      },
    },
    { id: 'list', label: t.list, width: 104, sortField: 'override_list', cell: (row) => listPill(row, t) },
    { id: 'type', label: t.type, width: 96, sortField: 'override_type', cell: (row) => t[row.override_type] },
    {
      id: 'description',
      label: t.description,
      width: 260,
      showFrom: 860,
      cell: (row) => text(row.description),
    },
    { id: 'by', label: t.addedBy, width: 170, showFrom: 1050, cell: (row) => text(row.created_by) },
    {
      id: 'added',
      label: t.added,
      width: 104,
      showFrom: 600,
      sortField: 'create_time',
      cell: (row) => (
        <Muted>
          <Time value={row.create_time} isRelative />
        </Muted>
      ),
    },
  ];
}

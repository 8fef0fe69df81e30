import type { ReactNode } from 'react';
import type { Recommendation } from '../../shared/api/recommendations';
import { Readable } from '../../shared/ui/Readable';
import type { Column } from '../../shared/ui/table/columns';
import { agoCell, textCell, twoLines } from '../../shared/ui/table/contents';
import type { Formats } from '../../shared/ui/Time';
import { subjectOf, type Describer } from './describe';
import type { RecommendationWords } from './messages';

export function columnsFor(
  t: RecommendationWords,
  { number }: Formats,
  { effectOf, placeOf }: Describer,
  isDecided: boolean,
): Column<Recommendation>[] {
  const count = (value: number | undefined): ReactNode => typeof value === 'number' && number(value);
  const figure = { width: 84, isNumeric: true };
  const comment: Column<Recommendation> = {
    id: 'comment',
    label: t.comment,
    width: 260,
    showFrom: 1000,
    cell: ({ workflow }) => twoLines(workflow.comment ?? '', workflow.changed_by),
  };
  return [
    {
      id: 'recommendation',
      label: t.recommendation,
      width: 240,
      sortField: 'name',
      cell: (row) => twoLines(subjectOf(row), effectOf(row)),
    },
    { id: 'place', label: t.appliesTo, width: 168, showFrom: 640, cell: (row) => textCell(placeOf(row)) },
    ...(isDecided ? [comment] : []),
    {
      ...figure,
      id: 'devices',
      label: t.devices,
      sortField: 'devices',
      cell: ({ impact }) => count(impact?.impacted_devices),
    },
    {
      ...figure,
      id: 'events',
      label: t.events,
      showFrom: 720,
      sortField: 'events',
      cell: ({ impact }) => count(impact?.event_count),
    },
    {
      id: 'adoption',
      label: t.adoption,
      width: 100,
      showFrom: isDecided ? 1140 : 860,
      sortField: 'adoption',
      cell: ({ impact }) => <Readable value={impact?.org_adoption ?? ''} />,
    },
    {
      id: 'changed',
      label: t.changed,
      width: 104,
      sortField: 'changed',
      cell: ({ workflow }) => agoCell(workflow.update_time),
    },
  ];
}

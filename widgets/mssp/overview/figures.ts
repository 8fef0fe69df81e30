/** The overview's counts, each with the list that it opens. */
import { MIRROR_RANGE, SEVERE, type TenantOverview } from '../../../shared/api/mssp';
import type { Destination } from '../../../shared/search/address';
import { toDevices } from '../../../shared/search/fleet-links';
import { DAY, isoTime } from '../../../shared/time/relative';
import type { Tone } from '../../../shared/ui/controls';

export interface Figure {
  id: 'open' | 'severe' | 'fresh' | 'active' | 'out_of_date' | 'inactive' | 'quarantined';
  group: 'alerts' | 'sensors';
  /** For a count above zero. */
  tone?: Tone;
  countOf: (row: TenantOverview) => number | undefined;
  listOf: (since: string) => Destination;
}

const OPEN = { criteria: { workflow_status: ['OPEN', 'IN_PROGRESS'] }, time_range: { range: MIRROR_RANGE } };
export const SEVERE_ALERTS = { ...OPEN, query: `severity:[${SEVERE} TO *]` };

function ofAlerts(id: 'open' | 'severe' | 'fresh', stateOf: (since: string) => object, tone?: Tone): Figure {
  return {
    id,
    tone,
    group: 'alerts',
    countOf: ({ alerts }) => alerts?.[id],
    listOf: (since) => ({ page: 'alerts', state: stateOf(since) }),
  };
}

function ofSensors(id: 'active' | 'out_of_date' | 'inactive' | 'quarantined', status: string): Figure {
  return {
    id,
    group: 'sensors',
    countOf: ({ sensors }) => sensors?.[id],
    listOf: () => toDevices({ status: [status] }),
  };
}

export const FIGURES = [
  ofAlerts('open', () => OPEN),
  ofAlerts('severe', () => SEVERE_ALERTS, 'critical'),
  // A range that ends in the future is read up to now.
  ofAlerts(
    'fresh',
    (start) => ({ criteria: {}, time_range: { start, end: isoTime(Date.now() + DAY) } }),
    'accent',
  ),
  ofSensors('active', 'ACTIVE'),
  ofSensors('out_of_date', 'SENSOR_OUTOFDATE'),
  ofSensors('inactive', 'INACTIVE'),
  ofSensors('quarantined', 'QUARANTINE'),
];

export type SortKey = Figure['id'] | 'name' | 'oldest';

/** The greatest counts and the oldest alerts come first. Ties go by name. */
export function sorted(rows: TenantOverview[], key: SortKey): TenantOverview[] {
  const rankOf = (row: TenantOverview): number =>
    key === 'oldest'
      ? -(Date.parse(row.alerts?.oldest_severe?.time ?? '') || Number.MAX_SAFE_INTEGER)
      : (FIGURES.find(({ id }) => id === key)?.countOf(row) ?? -1);
  return rows.toSorted(
    (a, b) =>
      rankOf(b) - rankOf(a) || a.tenant.name.localeCompare(b.tenant.name, undefined, { numeric: true }),
  );
}

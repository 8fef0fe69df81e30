/** The dashboard's filters, and how they are read from an address, a layout or a host page. */
import { WORKFLOW_STATUSES } from '../../api/alert';
import type { DashboardFilters } from '../../api/dashboard';
import { readSearchState, type Filters, type SearchState } from '../../search/state';

export const SEVERITIES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
export const NOT_CLOSED = ['OPEN', 'IN_PROGRESS'];

export const DEFAULT_FILTERS: DashboardFilters = {
  query: '',
  criteria: { minimum_severity: ['3'], workflow_status: NOT_CLOSED },
  time_range: { range: '-2w' },
  grouped: false,
};

export function minimumSeverityOf({ criteria }: DashboardFilters): number {
  return SEVERITIES.find((level) => String(level) === criteria.minimum_severity?.[0]) ?? 1;
}

export function asSearchState(filters: DashboardFilters): SearchState {
  const sort = { field: 'backend_timestamp', order: 'DESC' } as const;
  return { ...filters, exclusions: {}, sort, fromRow: 1, maxRows: 1, open: undefined };
}

/** Only what the filter bar can show is kept, so that no figure is narrowed unseen. */
export function readFilters(value: unknown, defaults: DashboardFilters): DashboardFilters {
  const state = readSearchState(value, asSearchState(defaults));
  const { query, time_range, grouped } = state;
  const minimum = minimumSeverityOf(state);
  const criteria: Filters = {
    minimum_severity: minimum > 1 ? [String(minimum)] : [],
    workflow_status: WORKFLOW_STATUSES.filter((status) => state.criteria.workflow_status?.includes(status)),
    device_policy: state.criteria.device_policy?.toSorted() ?? [],
  };
  const inUse = Object.entries(criteria).filter(([, values]) => values.length > 0);
  return { query, criteria: Object.fromEntries(inUse), time_range, grouped };
}

import { atom, map, type MapStore, type WritableAtom } from 'nanostores';
import { createContext, useContext } from 'react';
import type { Alert, WorkflowStatus } from '../../shared/api/alert';
import type { DeviceTarget } from '../../shared/element/slots';
import type { Target } from '../../shared/ui/search/config';
import type { PinnedFilter, SearchState } from '../../shared/search/state';
import type { SearchStore } from '../../shared/ui/search/store';
import { keepInTab, readFromTab } from '../../shared/ui/tab-storage';
import { STARTING_VIEW } from './first-search';
import type { AlertRow } from './source';

/** Exactly these alerts, or whatever a filter matches. `expected` is the count that the person saw. */
export type Scope = { alerts: Alert[] } | { filter: PinnedFilter; expected: number };

export interface WorkflowRequest {
  status: WorkflowStatus;
  scope: Scope;
}

export type PanelTab = 'overview' | 'notes' | 'history' | 'json';

export interface AlertsStore {
  search: SearchStore;
  /** The status change that is waiting to be confirmed. */
  $request: WritableAtom<WorkflowRequest | undefined>;
  $tab: WritableAtom<PanelTab>;
  /** Unsent notes by alert. They are kept in the tab, so that another alert, tenant or sign-in loses nothing. */
  $drafts: MapStore<Record<string, string | undefined>>;
  /** The panel stands in another area's page, with no list beside it. */
  isAlone?: boolean;
  /** Aborts when the widget leaves the page. */
  lifetime: () => AbortSignal;
}

export function createAlertsStore(
  search: SearchStore,
  owner: string,
  lifetime: () => AbortSignal,
): AlertsStore {
  const $drafts = map(readFromTab<Record<string, string | undefined>>(`drafts ${owner}`) ?? {});
  $drafts.listen((drafts) => keepInTab(`drafts ${owner}`, drafts));
  return { search, lifetime, $drafts, $request: atom(), $tab: atom<PanelTab>('overview') };
}

export const AlertsContext = createContext<AlertsStore | undefined>(undefined);

export function useAlerts(): AlertsStore {
  const store = useContext(AlertsContext);
  if (!store) throw new Error('This component works only inside the alerts widget.');
  return store;
}

const FLAT_SORTS = ['backend_timestamp', 'severity', 'device_name', 'type'];
const GROUPED_SORTS = ['first_alert_timestamp', 'last_alert_timestamp', 'severity', 'count', 'device_count'];

export const SEARCH_OPTIONS = {
  ...STARTING_VIEW,
  repair(state: SearchState): SearchState {
    const sorts = state.grouped ? GROUPED_SORTS : FLAT_SORTS;
    return sorts.includes(state.sort.field)
      ? state
      : { ...state, sort: { field: sorts[0] ?? '', order: 'DESC' } };
  },
};

export function scopeOf({ page, rows }: Target<AlertRow>): Scope {
  const chosen = rows === 'all' && page.rows.length === page.total ? page.rows : rows;
  if (chosen === 'all') return { filter: page.filter, expected: page.itemCount };
  if (chosen.every(({ group }) => (group?.count ?? 1) === 1))
    return { alerts: chosen.map(({ alert }) => alert) };
  const criteria = {
    ...page.filter.criteria,
    threat_id: chosen.map(({ alert }) => alert.threat_id ?? alert.id),
  };
  return {
    filter: { ...page.filter, criteria },
    expected: chosen.reduce((sum, { group }) => sum + (group?.count ?? 1), 0),
  };
}

/** The devices that a scope's alerts are on, if any is on one. */
export function devicesOf(scope: Scope): DeviceTarget | undefined {
  if ('filter' in scope) return { alerts: scope.filter };
  const ids = [...new Set(scope.alerts.flatMap(({ device_id }) => (device_id ? Number(device_id) : [])))];
  return ids.length > 0 ? { ids } : undefined;
}

/** The statuses among a row's alerts. */
export function statusesOf({ alert, group }: AlertRow): string[] {
  return group
    ? Object.keys(group.statuses).filter((status) => group.statuses[status])
    : [alert.workflow.status];
}

/** The page's three tabs, and what each keeps of a search. */
import { listFeeds } from '../../shared/api/watchlists';
import { ALL_TIME, type SearchState } from '../../shared/search/state';
import { useMessages } from '../../shared/ui/catalogue';
import { useTenant } from '../../shared/ui/tenant';
import { REPORT_SORTS } from '../../shared/watchlists/reports';
import { watchlistMessages } from './messages';

const SORTS = {
  watchlists: ['name', 'changed', 'hits'],
  reports: REPORT_SORTS,
  feeds: ['name', 'category'],
};

export type Scope = keyof typeof SORTS;
const SCOPES = Object.keys(SORTS) as Scope[];

export const DEFAULTS = {
  criteria: {},
  time_range: ALL_TIME,
  sort: { field: 'name', order: 'ASC' },
} as const;

/** Reports can be those of one watchlist or of one feed. */
export function repair(state: SearchState): SearchState {
  const scope = SCOPES.find((known) => known === state.scope) ?? 'watchlists';
  const field = ['watchlist_id', 'feed_id'].find((name) => state.criteria[name]?.[0]);
  const criteria = field && scope === 'reports' ? { [field]: state.criteria[field]?.slice(0, 1) ?? [] } : {};
  const sort = SORTS[scope].includes(state.sort.field) ? state.sort : DEFAULTS.sort;
  return { ...state, scope, criteria, sort, exclusions: {}, time_range: ALL_TIME, grouped: false };
}

export function useTabs(): { id: Scope; label: string }[] {
  const t = useMessages(watchlistMessages);
  const { can } = useTenant();
  return SCOPES.filter((id) => id !== 'feeds' || can(listFeeds)).map((id) => ({ id, label: t[id] }));
}

/** The alerts page's starting search. The loader sends it too, so this imports nothing that draws. */
import { searchAlerts } from '../../shared/api/alerts';
import type { SearchBody, Sort } from '../../shared/api/search';
import type { FirstRequest } from '../../shared/element/head-start';
import { startingState } from '../../shared/ui/search/starting-state';
import { pinnedFilter, type PinnedFilter } from '../../shared/search/state';

export const NEWEST_FIRST: Sort = { field: 'backend_timestamp', order: 'DESC' };

export const STARTING_VIEW = {
  view: 'alerts',
  defaults: {
    criteria: { workflow_status: ['OPEN', 'IN_PROGRESS'] },
    time_range: { range: '-2w' },
    sort: NEWEST_FIRST,
  },
};

export function searchBody(filter: PinnedFilter, sort: Sort, start: number, rows: number): SearchBody {
  return { ...filter, sort: [sort], start, rows };
}

export const firstSearch: FirstRequest = (props, openedAt) => {
  const state = startingState(STARTING_VIEW, props);
  if (props.state || props.filter || state.grouped) return undefined;
  const body = searchBody(pinnedFilter(state, openedAt), state.sort, state.fromRow, state.maxRows);
  return { call: searchAlerts, body };
};

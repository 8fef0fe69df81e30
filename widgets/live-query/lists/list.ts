/** What the lists of runs and of schedules share. */
import type { Page, SearchBody, Sort } from '../../../shared/api/search';
import { ALL_TIME } from '../../../shared/search/state';
import type { PageRequest, Results } from '../../../shared/ui/search/config';
import type { ListProps } from '../../../shared/ui/search/ListPage';
import type { SearchStore } from '../../../shared/ui/search/store';
import { useSearchStore } from '../../../shared/ui/search/use-search-store';

const NEWEST_FIRST: Sort = { field: 'create_time', order: 'DESC' };

export function useNewestFirst(view: string, props: ListProps): SearchStore {
  return useSearchStore(
    {
      view,
      defaults: { criteria: {}, time_range: ALL_TIME, sort: NEWEST_FIRST },
      repair(state) {
        const sort = ['name', 'create_time'].includes(state.sort.field) ? state.sort : NEWEST_FIRST;
        return { ...state, sort, criteria: {}, exclusions: {}, time_range: ALL_TIME, grouped: false };
      },
    },
    props,
  );
}

export function bodyOf({ filter, sort, fromRow, size }: PageRequest): SearchBody {
  return { query: filter.query || undefined, sort: [sort], start: fromRow - 1, rows: size };
}

export function counted<Row>(page: Page<Row>): Results<Row> {
  return { ...page, itemCount: page.total };
}

export const PLAIN_LIST = {
  timeField: '',
  facets: [],
  groupings: [],
  shortcuts: [],
  timeOf: (): undefined => undefined,
};

import type { ReactNode } from 'react';
import type { Sort } from '../../shared/api/search';
import { ALL_TIME, type SearchState } from '../../shared/search/state';
import type { SearchStore } from '../../shared/ui/search/store';
import { useSearchStore, type SearchProps } from '../../shared/ui/search/use-search-store';

/** What the inventory gives each of its lists. */
export interface ListProps<Name> {
  fleet: Name;
  search: SearchProps;
  tabs: ReactNode;
  coverage: ReactNode;
}

/** Each view has its own page size, columns and saved searches. The first of `sorts` is its default, newest first. */
export function useListStore(
  view: string,
  sorts: string[],
  takesExclusions: boolean,
  props: SearchProps,
): SearchStore {
  const sort: Sort = { field: sorts[0] ?? '', order: 'DESC' };
  const repair = (state: SearchState): SearchState => ({
    ...state,
    sort: sorts.includes(state.sort.field) ? state.sort : sort,
    exclusions: takesExclusions ? state.exclusions : {},
    time_range: ALL_TIME,
    grouped: false,
  });
  const defaults = { criteria: {}, time_range: ALL_TIME, sort };
  return useSearchStore({ view: `inventory-${view}`, repair, defaults }, props);
}

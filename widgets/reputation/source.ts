import * as api from '../../shared/api/reputation';
import type { Sort } from '../../shared/api/search';
import type { Client } from '../../shared/client/client';
import type { Filters, SearchState } from '../../shared/search/state';
import { ALL_TIME } from '../../shared/search/state';
import { MAX_SEARCH_DEPTH } from '../../shared/api/search';
import type { SearchSource } from '../../shared/ui/search/config';

export const NEWEST_FIRST: Sort = { field: 'create_time', order: 'DESC' };

export function criteriaIn(criteria: Filters): {
  override_list?: api.OverrideList;
  override_type?: api.OverrideType;
} {
  return {
    override_list: api.OVERRIDE_LISTS.find((list) => list === criteria.override_list?.[0]),
    override_type: api.OVERRIDE_TYPES.find((type) => type === criteria.override_type?.[0]),
  };
}

export function searchFor(
  { query, criteria }: Pick<SearchState, 'query' | 'criteria'>,
  sort: Sort,
): api.OverrideSearch {
  const sort_field = api.OVERRIDE_SORTS.find((field) => field === sort.field);
  return {
    query: query.trim() || undefined,
    criteria: criteriaIn(criteria),
    sort_field,
    sort_order: sort.order,
  };
}

/** The vendor's list has no time range, exclusions or groups, and takes one value for each criterion. */
export function repair(state: SearchState): SearchState {
  const criteria = Object.entries(criteriaIn(state.criteria)).flatMap(
    ([field, value]): [string, string[]][] => (value ? [[field, [value]]] : []),
  );
  const sort = api.OVERRIDE_SORTS.some((field) => field === state.sort.field) ? state.sort : NEWEST_FIRST;
  return {
    ...state,
    sort,
    criteria: Object.fromEntries(criteria),
    exclusions: {},
    time_range: ALL_TIME,
    grouped: false,
  };
}

export function overrideSource(client: Client): SearchSource<api.Override> {
  return {
    async page({ filter, sort, fromRow, size }, signal) {
      const body = { ...searchFor(filter, sort), start: fromRow - 1, rows: size };
      const page = await client.call(api.searchOverrides, { body }, signal);
      return { ...page, itemCount: page.total };
    },
    exportLimit: MAX_SEARCH_DEPTH,
    exportFile: (filter, sort, time_zone, signal) =>
      client.call(api.exportOverrides, { query: { time_zone }, body: searchFor(filter, sort) }, signal),
  };
}

/** For search pages whose answers come bit by bit. */
import type { Facet, SearchFilter } from '../../api/search';
import type { Counts, Progress } from '../../api/search-jobs';
import type { Unfinished } from './config';

const LONG_AFTER_RETRIES = 6;

export function unfinishedOf({ isDone, completed, parts }: Progress, retries = 0): Unfinished | undefined {
  return isDone ? undefined : { completed, total: parts, isLong: retries > LONG_AFTER_RETRIES };
}

/** A count that was cut short is marked even where it has reached no value yet. */
export function facetsOf({ facets, isDone }: Counts, fields: string[]): Facet[] {
  if (isDone) return facets;
  return fields.map((field) => ({
    field,
    values: [],
    ...facets.find((facet) => facet.field === field),
    isPartial: true,
  }));
}

/** The vendor's telemetry searches take no empty query. */
export function withMatchAll<Filter extends SearchFilter>(filter: Filter): Filter {
  return { ...filter, query: filter.query?.trim() ? filter.query : '*:*' };
}

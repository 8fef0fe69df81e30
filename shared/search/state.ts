/** Everything that describes a search page's view. It is the `state` property and the `merlon-state` detail. */
import { MAX_SEARCH_DEPTH, type SearchFilter, type Sort } from '../api/search';
import { parseInstant } from '../time/instant';
import { isoTime, lengthOfRange } from '../time/relative';

export type Filters = Record<string, string[]>;

/** `range` is `all`, or relative such as `-2w`. Otherwise it holds `start` and stops just before `end`. */
export type TimeRange = { range: string } | { start: string; end: string };

export interface SearchState {
  query: string;
  criteria: Filters;
  exclusions: Filters;
  time_range: TimeRange;
  sort: Sort;
  /** Counts from 1. */
  fromRow: number;
  maxRows: number;
  grouped: boolean;
  /** The field that rows are grouped by, on pages that offer several. */
  groupBy?: string;
  /** What is searched, on pages that have a choice: a kind of record, or one process. */
  scope?: string;
  /** The id of the item in the side panel. */
  open: string | undefined;
}

export const ALL_TIME = { range: 'all' };
export const PAGE_SIZES = [20, 50, 100, 200];
const MAX_FILTER_VALUES = 100;

function membersOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null ? { ...value } : {};
}

function readFilters(value: unknown): Filters {
  const entries = Object.entries(membersOf(value)).map(([field, values]): [string, string[]] => {
    const scalars = [values].flat().filter((item) => ['string', 'number', 'boolean'].includes(typeof item));
    return [field, [...new Set(scalars.map(String))].slice(0, MAX_FILTER_VALUES)];
  });
  return Object.fromEntries(entries.filter(([, values]) => values.length > 0));
}

/** A request's filter in a view's own terms, without its time range. */
export function readSearchFilter(
  filter: SearchFilter,
): Pick<SearchState, 'query' | 'criteria' | 'exclusions'> {
  return {
    query: filter.query ?? '',
    criteria: readFilters(filter.criteria),
    exclusions: readFilters(filter.exclusions),
  };
}

export function readTimeRange(value: unknown): TimeRange | undefined {
  const { range, start, end } = membersOf(value);
  if (typeof range === 'string') return range === 'all' || lengthOfRange(range) ? { range } : undefined;
  const [from, to] = [parseInstant(String(start)), parseInstant(String(end))];
  return from !== undefined && to !== undefined && from < to
    ? { start: isoTime(from), end: isoTime(to) }
    : undefined;
}

function readText(value: unknown): string | undefined {
  return typeof value === 'string' && value ? value : undefined;
}

function readCount(value: unknown, most: number): number | undefined {
  const count = Math.floor(Number(value));
  return count >= 1 ? Math.min(count, most) : undefined;
}

/** Takes what is usable from an address, a saved search or a host page, and the rest from `defaults`. */
export function readSearchState(value: unknown, defaults: SearchState): SearchState {
  const given = membersOf(value);
  const { field, order } = membersOf(given.sort);
  return {
    query: typeof given.query === 'string' ? given.query : defaults.query,
    criteria: given.criteria ? readFilters(given.criteria) : defaults.criteria,
    exclusions: given.exclusions ? readFilters(given.exclusions) : defaults.exclusions,
    time_range: readTimeRange(given.time_range) ?? defaults.time_range,
    sort: typeof field === 'string' ? { field, order: order === 'ASC' ? 'ASC' : 'DESC' } : defaults.sort,
    fromRow: readCount(given.fromRow, MAX_SEARCH_DEPTH) ?? 1,
    maxRows: readCount(given.maxRows, Math.max(...PAGE_SIZES)) ?? defaults.maxRows,
    grouped: typeof given.grouped === 'boolean' ? given.grouped : defaults.grouped,
    groupBy: readText(given.groupBy),
    scope: readText(given.scope) ?? defaults.scope,
    open: readText(given.open),
  };
}

export interface PinnedFilter extends SearchFilter {
  query: string;
  criteria: Filters;
  exclusions: Filters;
  time_range: { start: string; end: string };
}

/**
 * The request for a view as it stood at `asOf`. Pages, counts, exports and bulk changes all use it,
 * so that whatever arrives later moves no row and is swept into no action.
 */
export function pinnedFilter(
  { query, criteria, exclusions, time_range }: Pick<SearchState, keyof PinnedFilter>,
  asOf: number,
): PinnedFilter {
  const length = 'range' in time_range ? (lengthOfRange(time_range.range) ?? asOf) : 0;
  const start = 'range' in time_range ? Math.max(asOf - length, 0) : Date.parse(time_range.start);
  const end = 'range' in time_range ? asOf : Math.min(Date.parse(time_range.end), Math.max(asOf, start));
  return { query, criteria, exclusions, time_range: { start: isoTime(start), end: isoTime(end) } };
}

export function withoutValue(filters: Filters, field: string, value?: string): Filters {
  const rest = value === undefined ? [] : filters[field]?.filter((other) => other !== value);
  return readFilters({ ...filters, [field]: rest });
}

export function withValue(filters: Filters, field: string, value: string): Filters {
  return readFilters({ ...filters, [field]: [...(filters[field] ?? []), value] });
}

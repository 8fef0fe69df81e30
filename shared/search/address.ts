/** A search as a console address, in the vendor's form: `s` holds the search, and `s[c]` its criteria. */
import { ALL_TIME, type Filters, type SearchState } from './state';

/** A console page, and optionally what it is about and the search to show there. */
export interface Destination {
  page: string;
  /** The address's own parameters, such as `processGUID`. */
  params?: Record<string, string | undefined>;
  state?: object;
}

const QUERY = 's[c][query_string]';
const VENDOR_WINDOWS = new Map([
  ['THREE_HOURS', '-3h'],
  ['ONE_DAY', '-1d'],
  ['ONE_WEEK', '-1w'],
  ['TWO_WEEKS', '-2w'],
  ['ONE_MONTH', '-1M'],
]);

export function consoleAddress({ page, params: subject, state }: Destination, org: string): string {
  const params = new URLSearchParams({ orgKey: org });
  for (const [name, value] of Object.entries(subject ?? {})) if (value) params.set(name, value);
  const {
    query,
    criteria,
    exclusions,
    time_range,
    sort,
    fromRow,
    maxRows,
    grouped,
    groupBy = 'THREAT_ID',
    scope,
    open,
  }: Partial<SearchState> = state ?? {};
  if (query) params.set(QUERY, query);
  for (const [key, filters] of Object.entries({ c: criteria, e: exclusions })) {
    for (const [field, values] of Object.entries(filters ?? {})) {
      values.forEach((value, index) => params.set(`s[${key}][${field}][${index}]`, value));
    }
  }
  const rest = {
    scope,
    ...time_range,
    sort: sort?.field,
    order: sort?.order,
    fromRow: fromRow === 1 ? undefined : fromRow,
    maxRows,
    group_by: grouped ? groupBy : undefined,
    open,
  };
  for (const [name, value] of Object.entries(rest)) {
    if (value !== undefined) params.set(`s[${name}]`, String(value));
  }
  return `/${page}?${params.toString().replaceAll('%5B', '[').replaceAll('%5D', ']')}`;
}

/** The vendor's page of a live query writes a field's values as one piece of JSON. */
function valuesInJson(text: string): string[] {
  try {
    return [JSON.parse(text) as unknown].flat().map(String);
  } catch {
    return [text];
  }
}

/**
 * An address with no search gives the page's defaults. One with a search means just what it says: the vendor's
 * link to an alert names no time or status, and must find that alert even when it is old or closed. `alias` is
 * another name that `s` goes by on this page.
 */
export function stateFromAddress(search: string, page = 'alerts', alias = 's'): object {
  const params = new URLSearchParams(
    [...new URLSearchParams(search)].map(([key, value]) => [
      key.startsWith(`${alias}[`) ? `s${key.slice(alias.length)}` : key,
      value,
    ]),
  );
  if (![...params.keys()].some((key) => key.startsWith('s['))) return {};
  const filters = { c: new Map<string, string[]>(), e: new Map<string, string[]>() };
  for (const [key, value] of params) {
    const [, kind, field, index] = /^s\[([ce])\]\[([^[\]]+)\](\[\d*\])?$/.exec(key) ?? [];
    const group = kind === 'c' ? filters.c : filters.e;
    const isJson = page === 'live-query-details' && !index && key !== QUERY;
    if (field) group.set(field, [...(group.get(field) ?? []), ...(isJson ? valuesInJson(value) : [value])]);
  }
  const { query_string = [], group_results = [], ...criteria }: Filters = Object.fromEntries(filters.c);
  const get = (name: string): string | undefined => params.get(`s[${name}]`) ?? undefined;
  const range = get('range') ?? VENDOR_WINDOWS.get(get('searchWindow') ?? '') ?? ALL_TIME.range;
  const [start, end] = [get('start') ?? get('startTime'), get('end') ?? get('endTime')];
  const isLinkToAlert = page === 'alerts' && !get('maxRows');
  return {
    query: query_string.join(' '),
    criteria,
    exclusions: Object.fromEntries(filters.e),
    time_range: start ? { start, end } : { range },
    sort: { field: get('sort'), order: get('order') },
    fromRow: get('fromRow'),
    maxRows: get('maxRows'),
    grouped: params.has('s[group_by]') || (group_results[0] ?? get('group_results')) === 'true',
    groupBy: get('group_by') === 'THREAT_ID' ? undefined : get('group_by'),
    scope: get('scope'),
    open:
      get('open') ?? /^\s*(?:alert_)?id:([\w-]+)\s*$/.exec(isLinkToAlert ? query_string.join(' ') : '')?.[1],
  };
}

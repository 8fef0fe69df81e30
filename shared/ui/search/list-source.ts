/** Searches, sorts and pages a short list in the browser. */
import { MerlonError } from '../../client/errors';
import type { FieldCatalogue } from '../../query/fields';
import { matchesQuery, type Texts } from '../../query/match';
import { parseQuery } from '../../query/parse';
import { describeProblem } from '../../query/problems';
import type { PinnedFilter } from '../../search/state';
import type { PageRequest, SearchSource } from './config';

const ORDER = new Intl.Collator(undefined, { numeric: true });

export interface WholeList<Row> {
  fields: FieldCatalogue;
  load: (signal: AbortSignal, filter: PinnedFilter) => Promise<Row[]>;
  /** What a row is searched by, under the names of `fields`. */
  textsOf: (row: Row) => Texts;
  /** What else it can be sorted by, such as ISO times. */
  ordersOf?: (row: Row) => Texts;
}

/** Every match, in order. */
export async function matchesIn<Row>(
  { fields, load, textsOf, ordersOf }: WholeList<Row>,
  { filter, sort }: Pick<PageRequest, 'filter' | 'sort'>,
  signal: AbortSignal,
): Promise<Row[]> {
  const { query, problems } = parseQuery(filter.query, fields);
  if (problems[0]) throw new MerlonError('invalid', describeProblem(problems[0]));
  const keyOf = (row: Row): string => String({ ...textsOf(row), ...ordersOf?.(row) }[sort.field] ?? '');
  return (await load(signal, filter))
    .filter((row) => matchesQuery(query, textsOf(row)))
    .map((row) => ({ row, key: keyOf(row) }))
    .sort((a, b) => ORDER.compare(a.key, b.key) * (sort.order === 'ASC' ? 1 : -1))
    .map(({ row }) => row);
}

export function listSource<Row>(list: WholeList<Row>): SearchSource<Row> {
  return {
    async page(request, signal) {
      const found = await matchesIn(list, request, signal);
      const first = request.fromRow - 1;
      return { rows: found.slice(first, first + request.size), total: found.length, itemCount: found.length };
    },
  };
}

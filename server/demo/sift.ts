/** The assessment APIs' criteria, query, sort and paging, on rows in memory. */
import { MAX_SEARCH_DEPTH, type SearchAnswer } from '../../shared/api/search';
import type { AssessmentFilter, AssessmentSearch, Condition } from '../../shared/api/vulnerabilities';
import { testOf } from '../../shared/query/match';
import { parseQuery } from '../../shared/query/parse';
import { describeProblem } from '../../shared/query/problems';
import type { Value } from '../../shared/query/tree';
import { invalid } from '../errors';

const DEFAULT_ROWS = 10;

type Cell = string | number | boolean | null | undefined;

/** A field with several values matches if any of them does. */
export type Fields<Row> = Record<string, (row: Row) => Cell | Cell[]>;

const collator = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });

function compare(a: Cell, b: Cell): number {
  return typeof a === 'number' ? a - Number(b) : collator.compare(String(a ?? ''), String(b ?? ''));
}

function meets(cells: Cell[], { operator, value }: Condition): boolean {
  const wanted = [value ?? []].flat().map((one) => String(one).toLowerCase());
  const known = cells.filter((cell) => cell !== null && cell !== undefined);
  const isWanted = known.some((cell) => wanted.includes(String(cell).toLowerCase()));
  switch (operator) {
    case 'EQUALS':
    case 'IN':
      return isWanted;
    case 'NOT_EQUALS':
    case 'NOT_IN':
      return !isWanted;
    case 'GREATER_THAN':
      return known.some((cell) => compare(cell, wanted[0]) > 0);
    case 'LESS_THAN':
      return known.some((cell) => compare(cell, wanted[0]) < 0);
    case 'IS_NULL':
    case 'IS_NOT_NULL':
      return (known.length === 0) === (operator === 'IS_NULL');
    case 'IS_TRUE':
    case 'IS_FALSE':
      return known.includes(true) === (operator === 'IS_TRUE');
    case 'LIKE':
      return known.some((cell) =>
        String(cell)
          .toLowerCase()
          .includes((wanted[0] ?? '').replaceAll('%', '')),
      );
  }
}

function testWords({ value }: { value: Value }): (text: string) => boolean {
  if (value.type === 'regex' || value.type === 'range')
    throw invalid('Search this list by plain words, not by a pattern or a range.', 'query');
  const pieces =
    value.type === 'wildcard' ? value.pieces : value.type === 'literal' ? [{ literal: value.text }] : [];
  const parts = pieces.flatMap((piece) => ('literal' in piece ? piece.literal.toLowerCase() : []));
  return (text) => parts.every((part) => text.includes(part));
}

function readerOf<Row>(fields: Fields<Row>, name: string, member: string): Fields<Row>[string] {
  const read = Object.hasOwn(fields, name) ? fields[name] : undefined;
  if (!read)
    throw invalid(`There is no field called ${name}. Use one of ${Object.keys(fields).join(', ')}.`, member);
  return read;
}

export function matching<Row>(
  rows: Row[],
  { query, criteria }: AssessmentFilter,
  fields: Fields<Row>,
  textOf: (row: Row) => Cell[],
): Row[] {
  const parsed = parseQuery(query ?? '', new Map());
  if (parsed.problems[0]) throw invalid(describeProblem(parsed.problems[0]), 'query');
  const hasWords = testOf(parsed.query, testWords);
  const tests = Object.entries(criteria ?? {}).map(([name, condition]) => {
    const read = readerOf(fields, name, 'criteria');
    return (row: Row) => meets([read(row)].flat(), condition);
  });
  return rows.filter(
    (row) => tests.every((test) => test(row)) && (!query || hasWords(textOf(row).join(' ').toLowerCase())),
  );
}

/** Ties keep the order given, so that pages never overlap. */
export function paged<Row>(
  rows: Row[],
  { start, rows: size, sort }: AssessmentSearch,
  fields: Fields<Row>,
): SearchAnswer<Row> {
  const [first, count] = [start ?? 0, size ?? DEFAULT_ROWS];
  if (first + count > MAX_SEARCH_DEPTH)
    throw invalid(`A search reaches its first ${MAX_SEARCH_DEPTH} rows. Narrow it to see the rest.`, 'start');
  const sorted = (sort ?? []).reduceRight((ordered, { field, order }) => {
    const read = readerOf(fields, field, 'sort');
    const cellOf = (row: Row): Cell => [read(row)].flat()[0];
    return ordered.toSorted((a, b) => compare(cellOf(a), cellOf(b)) * (order === 'ASC' ? 1 : -1));
  }, rows);
  return { results: sorted.slice(first, first + count), num_found: rows.length };
}

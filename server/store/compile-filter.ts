/** Compiles a search request's query, criteria, exclusions and time range to one SQL condition. */
import type { Criteria, SearchFilter, WireTimeRange } from '../../shared/api/search';
import { parseQuery } from '../../shared/query/parse';
import { describeProblem } from '../../shared/query/problems';
import { checkValue } from '../../shared/query/values';
import { parseInstant } from '../../shared/time/instant';
import { lengthOfRange } from '../../shared/time/relative';
import { ApiError, invalid } from '../errors';
import { atPlace, compileQuery, matches, type Searchable } from './compile-query';
import { allOf, anyOf, isOneOf, join, not, raw, sql, textList, type Sql } from './sql';

/** Up to this many are compared one by one. More are joined, which takes longer to plan. */
const FEW_VALUES = 5;

export interface Filterable extends Searchable {
  /** The field that `time_range` filters. */
  timeField: string;
  /** For rows that last a while, when they began. They match if any of their time is in the range. */
  startField?: string;
  /** Criteria that set a field's lowest value, such as `minimum_severity`. */
  minimums?: ReadonlyMap<string, string>;
}

export function compileFilter(filter: SearchFilter, filterable: Filterable, now: number): Sql {
  const { query, problems } = parseQuery(filter.query ?? '', filterable.fields);
  const [problem] = problems;
  if (problem) {
    throw new ApiError(400, problem.code, describeProblem(problem), {
      members: { field: 'query', reason: 'query_malformed_syntax', invalid_trigger_offset: problem.start },
    });
  }
  const { timeField, startField = timeField } = filterable;
  const inRange = filter.time_range ? [within(raw(timeField), filter.time_range, now, raw(startField))] : [];
  return allOf([
    ...inRange,
    ...compileCriteria(filter.criteria, filterable, now),
    ...compileCriteria(filter.exclusions, filterable, now).map(not),
    compileQuery(query, filterable, now),
  ]);
}

/** A range holds its start but not its end, so that neighbouring ranges never share a row. */
export function within(time: Sql, { start, end, ...relative }: WireTimeRange, now: number, from = time): Sql {
  const range = relative.range ?? relative.window;
  if (range) return sql`${time} >= ${now - (lengthOfRange(range) ?? 0)}`;
  const limits: Sql[] = [];
  if (start) limits.push(sql`${time} >= ${parseInstant(start)}`);
  if (end) limits.push(sql`${from} < ${parseInstant(end)}`);
  return allOf(limits);
}

function compileCriteria(criteria: Criteria | null | undefined, filterable: Filterable, now: number): Sql[] {
  return Object.entries(criteria ?? {}).flatMap(([name, wanted]) => {
    if (wanted === null || (Array.isArray(wanted) && wanted.length === 0)) return [];
    const field = filterable.minimums?.get(name) ?? name;
    const kind = filterable.fields.get(field);
    if (!kind) throw invalid(`There is no field called ${name}.`, name);
    const place = filterable.placeOf(field);
    if (typeof wanted === 'object' && !Array.isArray(wanted)) {
      if (kind !== 'time') throw invalid(`${name} takes values, not a time range.`, name);
      return atPlace(place, (cell) => within(cell, wanted, now));
    }
    const texts = [wanted].flat().map(String);
    for (const text of texts) {
      const mistake = checkValue({ type: 'literal', text }, kind);
      if (mistake) throw invalid(describeProblem({ ...mistake, start: 0, end: 0, field: name, text }), name);
    }
    return atPlace(place, (cell) => {
      if (field !== name) return sql`${cell} >= ${Math.min(...texts.map(Number))}`;
      if (kind === 'integer') return isOneOf(sql`${cell}::VARCHAR`, texts.map(Number).map(String));
      if (kind === 'time' || kind === 'boolean' || kind === 'ip') {
        return anyOf(texts.map((text) => matches(cell, kind, { type: 'literal', text }, now)));
      }
      // Criteria come from facets, so they match whole values even where a query matches tokens.
      const lowered = sql`list_transform(${textList(texts)}, lambda text: lower(text))`;
      if (place.isList) return sql`list_contains(${lowered}, lower(${cell}))`;
      const few = texts.length <= FEW_VALUES && texts.map((text) => sql`lower(${text})`);
      return sql`lower(${cell}) IN (${few ? join(few, ', ') : sql`SELECT unnest(${lowered})`})`;
    });
  });
}

/** Compiles a parsed query to a parameterised SQL condition. */
import type { FieldCatalogue, FieldKind } from '../../shared/query/fields';
import { readBoolean, readInteger, readIpv4Block, readTime } from '../../shared/query/scalars';
import type { Query, Value } from '../../shared/query/tree';
import { loosePatternFor, patternFor } from './patterns';
import { allOf, anyOf, not, raw, sql, type Sql } from './sql';

/** Where a field's values are. It matches if any of its expressions does. */
export interface Place {
  expressions: string[];
  isList?: boolean;
}

export interface Searchable {
  fields: FieldCatalogue;
  placeOf(field: string): Place;
  /** The text that a value with no field is looked for in. */
  freeText: string;
}

export function compileQuery(query: Query, searchable: Searchable, now: number): Sql {
  const compile = (child: Query): Sql => compileQuery(child, searchable, now);
  switch (query.type) {
    case 'all':
      return raw('true');
    case 'not':
      return not(compile(query.child));
    case 'and':
      return allOf(query.children.map(compile));
    case 'or':
      return anyOf(query.children.map(compile));
    case 'term':
      return compileTerm(query.field, query.value, searchable, now);
  }
}

function compileTerm(field: string | undefined, value: Value, searchable: Searchable, now: number): Sql {
  const kind = field && searchable.fields.get(field);
  if (field && kind) return atPlace(searchable.placeOf(field), (cell) => matches(cell, kind, value, now));
  if (value.type === 'present' || value.type === 'range') return raw('true');
  return sql`regexp_matches(${raw(searchable.freeText)}, ${loosePatternFor(value)})`;
}

export function atPlace({ expressions, isList }: Place, test: (cell: Sql) => Sql): Sql {
  return anyOf(
    expressions.map((expression) => {
      if (!isList) return test(raw(expression));
      return sql`len(list_filter(${raw(expression)}, lambda item: ${test(raw('item'))})) > 0`;
    }),
  );
}

export function matches(cell: Sql, kind: FieldKind, value: Value, now: number): Sql {
  if (value.type === 'present') return sql`${cell}::VARCHAR <> ''`;
  const number = kind === 'ip' ? sql`ipv4_number(${cell})` : cell;
  if (value.type === 'range') {
    const [lowest, lowTop] = (value.low && spanOf(value.low.text, kind, now)) ?? [];
    const [highBottom, highest] = (value.high && spanOf(value.high.text, kind, now)) ?? [];
    const limits = [sql`${number} IS NOT NULL`];
    if (value.low)
      limits.push(value.low.inclusive ? sql`${number} >= ${lowest}` : sql`${number} > ${lowTop}`);
    if (value.high)
      limits.push(value.high.inclusive ? sql`${number} <= ${highest}` : sql`${number} < ${highBottom}`);
    return allOf(limits);
  }
  if (value.type === 'literal') {
    const span = spanOf(value.text, kind, now);
    if (span) return sql`${number} BETWEEN ${span[0]} AND ${span[1]}`;
    if (kind === 'boolean') return sql`coalesce(${cell}, false) = ${readBoolean(value.text)}`;
    if (kind === 'exact' || kind === 'enum') return sql`lower(${cell}) = lower(${value.text})`;
  }
  return sql`regexp_matches(${cell}, ${patternFor(value, kind)})`;
}

/** The lowest and highest number that a value stands for, on fields that have an order. */
function spanOf(text: string, kind: FieldKind, now: number): [number, number] | undefined {
  if (kind === 'ip') return readIpv4Block(text);
  const number = kind === 'time' ? readTime(text, now) : kind === 'integer' ? readInteger(text) : undefined;
  return number === undefined ? undefined : [number, number];
}

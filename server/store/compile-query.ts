/** Compiles a parsed query to a parameterised SQL condition. */
import { readAddress } from '../../shared/api/activity';
import type { FieldCatalogue, FieldKind } from '../../shared/query/fields';
import { readBoolean, readInteger, readIpv4Block, readTime } from '../../shared/query/scalars';
import type { Query, Value } from '../../shared/query/tree';
import { loosePatternFor, patternFor, surePartOf, type TextValue } from './patterns';
import { allOf, anyOf, not, raw, sql, type Sql } from './sql';

const HASH_COLUMN = /^\w+_(sha256|sha1|md5)$/;

/** Where a field's values are. It matches if any of its expressions does. */
export interface Place {
  expressions: string[];
  isList?: boolean;
  /** For expressions that are plain columns in some rows and null in the rest. The database tests those as it scans. */
  plain?: { rows: string; columns: string[] };
  /** Further values in the rows of another table, such as a process's events. They can be matched, but not counted. */
  elsewhere?: { place: Place; link: Link };
}

/** Makes a condition on another table's rows into one on these. */
export type Link = (condition: Sql) => Sql;

export interface Searchable {
  fields: FieldCatalogue;
  placeOf: (field: string) => Place;
  /** The text that a value with no field is looked for in. */
  freeText: Place;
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
      return compileAlternatives(query.children, searchable, now);
    case 'term':
      return compileTerm(query.field, query.value, searchable, now);
  }
}

/** A list of indicators is one pass over the other table, not one for each. */
function compileAlternatives(children: Query[], searchable: Searchable, now: number): Sql {
  const linked = new Map<Link, Sql[]>();
  const own = children.flatMap((child) => {
    const place = child.type === 'term' && child.field ? searchable.placeOf(child.field) : undefined;
    if (!place?.elsewhere || place.expressions.length > 0) return compileQuery(child, searchable, now);
    const { link, place: there } = place.elsewhere;
    const condition = compileQuery(child, { ...searchable, placeOf: () => there }, now);
    linked.set(link, [...(linked.get(link) ?? []), condition]);
    return [];
  });
  return anyOf([...own, ...[...linked].map(([link, conditions]) => link(anyOf(conditions)))]);
}

function compileTerm(field: string | undefined, value: Value, searchable: Searchable, now: number): Sql {
  const kind = field && searchable.fields.get(field);
  if (field && kind) return atPlace(searchable.placeOf(field), (cell) => matches(cell, kind, value, now));
  if (value.type === 'present' || value.type === 'range') return raw('true');
  return atPlace(searchable.freeText, (cell) => holds(cell, value));
}

/** For a value with no field, which may be in any of many columns. */
function holds(cell: Sql, value: TextValue): Sql {
  if (value.type === 'literal') {
    // Only hexadecimal text can be in a hash, so those columns need not be read for a word.
    if (HASH_COLUMN.test(cell.text) && /[^\da-f]/i.test(value.text)) return raw('false');
    // ILIKE is quicker than a pattern, by far where a column has few values.
    if (!/[^ -~]|[%_]/.test(value.text)) return sql`${cell} ILIKE ${`%${value.text}%`}`;
  }
  return sql`regexp_matches(${cell}, ${loosePatternFor(value)})`;
}

export function atPlace({ expressions, isList, plain, elsewhere }: Place, test: (cell: Sql) => Sql): Sql {
  if (plain) return allOf([raw(plain.rows), atPlace({ expressions: plain.columns }, test)]);
  const conditions = expressions.map((expression) => {
    if (!isList) return test(raw(expression));
    return sql`len(list_filter(${raw(expression)}, lambda item: ${test(raw('item'))})) > 0`;
  });
  return anyOf(elsewhere ? [...conditions, elsewhere.link(atPlace(elsewhere.place, test))] : conditions);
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
    // Reading every row's address as a number is slow, and one address needs none of it.
    if (span && kind === 'ip' && span[0] === span[1]) return sql`${cell} = ${readAddress(String(span[0]))}`;
    if (span) return sql`${number} BETWEEN ${span[0]} AND ${span[1]}`;
    if (kind === 'boolean') return sql`coalesce(${cell}, false) = ${readBoolean(value.text)}`;
    if (kind === 'exact' || kind === 'enum') return sql`lower(${cell}) = lower(${value.text})`;
  }
  const pattern = sql`regexp_matches(${cell}, ${patternFor(value, kind)})`;
  // A plain search for part of the text is several times quicker, and leaves the pattern few rows.
  const part = surePartOf(value);
  return part ? sql`(contains(lower(${cell}), ${part}) AND ${pattern})` : pattern;
}

/** The lowest and highest number that a value stands for, on fields that have an order. */
function spanOf(text: string, kind: FieldKind, now: number): [number, number] | undefined {
  if (kind === 'ip') return readIpv4Block(text);
  const number = kind === 'time' ? readTime(text, now) : kind === 'integer' ? readInteger(text) : undefined;
  return number === undefined ? undefined : [number, number];
}

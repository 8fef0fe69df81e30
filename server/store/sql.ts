import type { DuckDBValue } from '@duckdb/node-api';

type Value = string | number | boolean | null | undefined;

/** SQL text with its parameters. Values reach the database only as parameters. */
export class Sql {
  constructor(
    readonly text: string,
    readonly values: DuckDBValue[] = [],
  ) {}
}

export function sql(texts: TemplateStringsArray, ...parts: (Sql | Value)[]): Sql {
  const fragments = parts.map((part) => (part instanceof Sql ? part : parameter(part)));
  const text = texts.map((piece, index) => piece + (fragments[index]?.text ?? '')).join('');
  return new Sql(
    text,
    fragments.flatMap((fragment) => fragment.values),
  );
}

function parameter(value: Value): Sql {
  return new Sql('?', [typeof value === 'string' ? value.toWellFormed() : (value ?? null)]);
}

/** For text written in our own source, never for a caller's. */
export function raw(text: string): Sql {
  return new Sql(text);
}

/** For the few statements that take no parameters, and only for Merlon's own paths. */
export function literal(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

export function join(fragments: Sql[], separator: string): Sql {
  return new Sql(
    fragments.map((fragment) => fragment.text).join(separator),
    fragments.flatMap((fragment) => fragment.values),
  );
}

export function allOf(conditions: Sql[]): Sql {
  return conditions.length > 0 ? sql`(${join(conditions, ' AND ')})` : raw('true');
}

export function anyOf(conditions: Sql[]): Sql {
  return conditions.length > 0 ? sql`(${join(conditions, ' OR ')})` : raw('false');
}

/** True also where the condition is null, as it is for a missing value. */
export function not(condition: Sql): Sql {
  return sql`((${condition}) IS NOT TRUE)`;
}

/** A list of any length as one parameter. */
export function textList(texts: string[]): Sql {
  return sql`from_json(${JSON.stringify(texts.map((text) => text.toWellFormed()))}, '["VARCHAR"]')`;
}

export function isOneOf(expression: Sql, texts: string[]): Sql {
  return sql`${expression} IN (SELECT unnest(${textList(texts)}))`;
}

/** Unlike `isOneOf`, the database can test this while it scans, and so skips the other columns of other rows. */
export function isAmong(expression: Sql, values: (string | number)[]): Sql {
  return values.length > 0 ? sql`${expression} IN (${join(values.map(parameter), ', ')})` : raw('false');
}

import {
  MAX_SEARCH_DEPTH,
  type Facet,
  type FacetBody,
  type FacetValue,
  type SearchBody,
  type SearchFilter,
  type Sort,
  type Suggestion,
  type Validation,
} from '../../shared/api/search';
import { clause } from '../../shared/query/escape';
import { unescape } from '../../shared/query/tokens';
import { ApiError, causeOf, invalid } from '../errors';
import { compileFilter, type Filterable } from './compile-filter';
import type { Reader } from './database';
import { isAmong, join, raw, sql, type Sql } from './sql';

type Key = string | number;

/** It is made only for a query that names its alias, as in `d.device_os`. */
export interface Join {
  alias: string;
  clause: Sql;
}

export interface CollectionConfig extends Filterable {
  /** A table or a bracketed query. It must have an `org_key` column. */
  source: string | Sql;
  /** What every row of the collection meets. */
  condition?: string;
  joins?: Join[];
  /** The columns of a result row. */
  columns: string;
  /** Unique within a tenant. It settles ties, so that pages never overlap. */
  key: string;
  /** For fields that sort by something other than what they match. */
  sortsBy?: Record<string, string>;
  /** A page's keys are then found first, so that the wide columns are read for those rows alone. */
  hasLargeRows?: boolean;
  /** What `start` is for the first row. */
  firstRow: 0 | 1;
}

const DEFAULT_ROWS = 100;
const DEFAULT_FACET_ROWS = 20;
const MAX_SUGGESTIONS = 20;

/** Search, facets, sort and paging over the rows that some tenants have in a table. */
export class Collection<Row> {
  constructor(
    private readonly reader: Reader,
    readonly config: CollectionConfig,
    /** With several tenants, `key` must be unique across them. */
    private readonly org: string | string[],
    /** What relative times count from. */
    private readonly now = Date.now(),
  ) {}

  get source(): Sql {
    const { source } = this.config;
    return typeof source === 'string' ? raw(source) : source;
  }

  /**
   * The `FROM` and `WHERE` clauses of a filter. Every query starts here, so none can leave out the tenant.
   * `rest` is the text of the query's other clauses, which may need a join too.
   */
  matching(filter: SearchFilter, rest = ''): Sql {
    const condition = compileFilter(filter, this.config, this.now);
    const joins = (this.config.joins ?? [])
      .filter(({ alias }) => new RegExp(`\\b${alias}\\.`).test(`${condition.text} ${rest}`))
      .map(({ clause }) => clause);
    return sql`FROM ${this.source} ${join(joins, ' ')} WHERE ${isAmong(raw('org_key'), [this.org].flat())}
      AND ${raw(this.config.condition ?? 'true')} AND ${condition}`;
  }

  /** The one value that a row has for a field, to sort or group by. */
  expressionOf(field: string): string | undefined {
    const place = this.config.fields.has(field) ? this.config.placeOf(field) : undefined;
    return place && (this.config.sortsBy?.[field] ?? (place.isList ? undefined : place.expressions[0]));
  }

  async all<T>(query: Sql): Promise<T[]> {
    try {
      return await this.reader.all<T>(query);
    } catch (error) {
      // JavaScript accepts a few patterns that the database's engine does not.
      const [, reason] =
        /^Invalid Input Error: (.*(?:escape|repetition|pattern|operator|class|missing|unexpected).*)/.exec(
          causeOf(error),
        ) ?? [];
      throw reason ? new ApiError(400, 'INVALID_REGEX', `The pattern cannot be used: ${reason}`) : error;
    }
  }

  async count(filter: SearchFilter): Promise<number> {
    const [row] = await this.all<{ total: number }>(sql`SELECT count(*) AS total ${this.matching(filter)}`);
    return row?.total ?? 0;
  }

  /** Every match, in order. */
  ordered(body: SearchBody, columns = this.config.columns): Sql {
    const { key, timeField } = this.config;
    const order = orderBy(body.sort, timeField, key, (field) => this.expressionOf(field));
    return sql`SELECT ${raw(columns)} ${this.matching(body, `${columns} ${order.text}`)} ${order}`;
  }

  page(body: SearchBody): Sql {
    const { offset, limit } = this.spanOf(body);
    return sql`LIMIT ${limit} OFFSET ${offset}`;
  }

  private spanOf({ start, rows }: SearchBody): { offset: number; limit: number } {
    const offset = Math.max((start ?? 0) - this.config.firstRow, 0);
    const limit = rows ?? Math.min(DEFAULT_ROWS, MAX_SEARCH_DEPTH - offset);
    if (limit < 0 || offset + limit > MAX_SEARCH_DEPTH) {
      throw invalid(
        `A search reaches its first ${MAX_SEARCH_DEPTH} rows. Narrow it to see the rest.`,
        'start',
      );
    }
    return { offset, limit };
  }

  async rows(body: SearchBody): Promise<Row[]> {
    return (await this.findPage(body)).read();
  }

  /** Large rows are only found at first, and are read when they are asked for. */
  private async findPage(body: SearchBody): Promise<{ length: number; read: () => Promise<Row[]> }> {
    const { hasLargeRows, key } = this.config;
    if (!hasLargeRows) {
      const rows = await this.all<Row>(sql`${this.ordered(body)} ${this.page(body)}`);
      return { length: rows.length, read: () => Promise.resolve(rows) };
    }
    const keys = await this.all<{ key: Key }>(sql`${this.ordered(body, `${key} AS key`)} ${this.page(body)}`);
    return { length: keys.length, read: () => this.rowsWith(keys.map((row) => row.key)) };
  }

  private async rowsWith(keys: Key[]): Promise<Row[]> {
    if (keys.length === 0) return [];
    const { key, columns } = this.config;
    const rows = await this.all<Row & { page_key?: unknown }>(
      sql`SELECT ${raw(`${key} AS page_key, ${columns}`)} ${this.matching({}, columns)} AND ${isAmong(raw(key), keys)}`,
    );
    const byKey = new Map(rows.map(({ page_key, ...row }) => [page_key, row as Row]));
    return keys.flatMap((wanted) => byKey.get(wanted) ?? []);
  }

  async search(body: SearchBody): Promise<{ results: Row[]; num_found: number; num_available: number }> {
    const { offset, limit } = this.spanOf(body);
    const found = await this.findPage(body);
    // A page that is not full is the last, which gives the total without another query.
    const isLast = found.length < limit && (found.length > 0 || offset === 0);
    const [results, total] = await Promise.all([
      found.read(),
      isLast ? offset + found.length : this.count(body),
    ]);
    return { results, num_found: total, num_available: Math.min(total, MAX_SEARCH_DEPTH) };
  }

  /** With `counted`, a total is the number of that column's distinct values, and not of rows. */
  async facets(body: FacetBody, counted?: string): Promise<{ facets: Facet[]; total: number }> {
    const fields = [...new Set(body.terms.fields.map((field) => field.toLowerCase()))];
    const unknown = fields.find((field) => !this.config.fields.has(field));
    if (unknown) throw new ApiError(400, 'INVALID_ENUM_VALUE', `There is no field called ${unknown}.`);
    const cells = fields.map((field) => this.cellOf(field));
    const selected = [
      ...cells.map(({ text }, index) => `${text} AS cell${index}`),
      `${counted ?? 'NULL'} AS counted`,
    ];
    const sets = fields.map((_, index) => `(cell${index}${counted ? ', counted' : ''})`);
    const counts = cells.map(({ isList }, index) => {
      const value = raw(isList ? `unnest(list_distinct(cell${index}))` : `cell${index}`);
      return sql`(SELECT ${index} AS facet, min(value) AS id, ${raw(counted ? 'count(DISTINCT counted)' : 'sum(rows)')} AS total
        FROM (SELECT *, ${value}::VARCHAR AS value FROM tallies) WHERE value <> ''
        GROUP BY lower(value) ORDER BY total DESC, id LIMIT ${body.terms.rows ?? DEFAULT_FACET_ROWS})`;
    });
    counts.push(
      sql`(SELECT -1, '', ${raw(counted ? 'count(DISTINCT counted)' : `coalesce(sum(rows), 0) // ${sets.length}`)} FROM tallies)`,
    );
    // One pass tallies every field. Lists are taken apart, and spellings merged, only in the few rows that it leaves.
    const rows = await this.all<FacetValue & { facet: number }>(
      sql`WITH tallies AS MATERIALIZED (
          SELECT ${raw(counted ? '*' : '* EXCLUDE (counted)')}, count(*) AS rows
          FROM (SELECT ${raw(selected.join(', '))} ${this.matching(body, selected.join())})
          GROUP BY GROUPING SETS (${raw(sets.join(', '))})
        ) FROM (${join(counts, ' UNION ALL ')}) ORDER BY total DESC, id`,
    );
    const facets = fields.map((field, index) => ({
      field,
      values: rows.filter(({ facet }) => facet === index).map(({ id, total }) => ({ id, name: id, total })),
    }));
    return { facets, total: rows.find(({ facet }) => facet < 0)?.total ?? 0 };
  }

  async validate(filter: SearchFilter): Promise<Validation> {
    try {
      await this.all(sql`SELECT 1 ${this.matching(filter)} LIMIT 0`);
      return { valid: true };
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const offset = Number(error.extra.members?.invalid_trigger_offset ?? 0);
      return {
        valid: false,
        warning_code: error.code,
        invalid_message: error.message,
        invalid_trigger_offset: offset,
      };
    }
  }

  /** Field names that hold the typed text or, after `field:`, that field's commonest values that do. */
  async suggest(typed: string): Promise<Suggestion[]> {
    const [, field, part = ''] = /^(\w+):([^]*)$/.exec(typed) ?? [];
    if (!field) {
      return [...this.config.fields.keys()]
        .filter((name) => name.includes(typed.toLowerCase()))
        .map((term) => ({ term, weight: (term.startsWith(typed) ? 200 : 100) - term.length }))
        .sort((a, b) => b.weight - a.weight)
        .slice(0, MAX_SUGGESTIONS);
    }
    const kind = this.config.fields.get(field);
    if (!kind || kind === 'time' || kind === 'command') return [];
    const { text, isList } = this.cellOf(field);
    const rows = await this.all<{ value: string; weight: number }>(
      sql`SELECT value, count(*) AS weight
        FROM (SELECT (${raw(isList ? `unnest(${text})` : text)})::VARCHAR AS value ${this.matching({}, text)})
        WHERE value <> '' AND contains(lower(value), lower(${unescape(part)}))
        GROUP BY value ORDER BY weight DESC, value LIMIT ${MAX_SUGGESTIONS}`,
    );
    return rows.map(({ value, weight }) => ({ term: clause(field, value), weight }));
  }

  /** All of a row's values for a field, as one expression. */
  private cellOf(field: string): { text: string; isList: boolean } {
    const { expressions, isList = false } = this.config.placeOf(field);
    const [first, ...others] = expressions;
    if (!first)
      throw invalid(`${field} belongs to events, so only a search of events can count it.`, 'terms');
    if (others.length === 0) return { text: first, isList };
    return {
      text: isList ? `list_concat(${expressions.join(', ')})` : `[${expressions.join(', ')}]`,
      isList: true,
    };
  }
}

/** Ties go to the newest, then by key. Both follow the first direction, so a reversed sort is an exact mirror. */
export function orderBy(
  sort: Sort[] | null | undefined,
  time: string,
  key: string,
  expressionOf: (field: string) => string | undefined,
): Sql {
  const terms = (sort ?? []).map(({ field, order }) => {
    const expression = expressionOf(field.toLowerCase());
    if (!expression) throw invalid(`The results cannot be sorted by ${field}.`, 'sort');
    return order === 'ASC' ? `${expression} ASC NULLS FIRST` : `${expression} DESC NULLS LAST`;
  });
  const direction = sort?.[0]?.order === 'ASC' ? 'ASC' : 'DESC';
  return raw(`ORDER BY ${[...terms, `${time} ${direction}`, `${key} ${direction}`].join(', ')}`);
}

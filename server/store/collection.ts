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
import { join, raw, sql, type Sql } from './sql';

export interface CollectionConfig extends Filterable {
  /** A table or a bracketed query. It must have an `org_key` column. */
  source: string;
  /** The columns of a result row. */
  columns: string;
  /** Unique within a tenant. It settles ties, so that pages never overlap. */
  key: string;
  /** What `start` is for the first row. */
  firstRow: 0 | 1;
}

const DEFAULT_ROWS = 100;
const DEFAULT_FACET_ROWS = 20;
const MAX_SUGGESTIONS = 20;

/** Search, facets, sort and paging over one tenant's rows of a table. */
export class Collection<Row> {
  constructor(
    private readonly reader: Reader,
    private readonly config: CollectionConfig,
    private readonly org: string,
  ) {}

  /** The `FROM` and `WHERE` clauses of a filter. Every query starts here, so none can leave out the tenant. */
  matching(filter: SearchFilter): Sql {
    const condition = compileFilter(filter, this.config, Date.now());
    return sql`FROM ${raw(this.config.source)} WHERE org_key = ${this.org} AND ${condition}`;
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
    const order = orderBy(body.sort, timeField, key, (field) => {
      const place = this.config.fields.has(field) ? this.config.placeOf(field) : undefined;
      return place?.isList ? undefined : place?.expressions[0];
    });
    return sql`SELECT ${raw(columns)} ${this.matching(body)} ${order}`;
  }

  page({ start, rows }: SearchBody): Sql {
    const offset = Math.max((start ?? 0) - this.config.firstRow, 0);
    const limit = rows ?? Math.min(DEFAULT_ROWS, MAX_SEARCH_DEPTH - offset);
    if (limit < 0 || offset + limit > MAX_SEARCH_DEPTH) {
      throw invalid(
        `A search reaches its first ${MAX_SEARCH_DEPTH} rows. Narrow it to see the rest.`,
        'start',
      );
    }
    return sql`LIMIT ${limit} OFFSET ${offset}`;
  }

  /** One page. Its keys are found first, so that the wide columns are read for those rows alone. */
  async rows(body: SearchBody): Promise<Row[]> {
    const { key, columns } = this.config;
    const found = await this.all<{ key: string | number }>(
      sql`${this.ordered(body, `${key} AS key`)} ${this.page(body)}`,
    );
    if (found.length === 0) return [];
    const keys = join(
      found.map((row) => sql`${row.key}`),
      ', ',
    );
    const rows = await this.all<Row & { page_key?: unknown }>(
      sql`SELECT ${raw(`${key} AS page_key, ${columns}`)} ${this.matching({})} AND ${raw(key)} IN (${keys})`,
    );
    const byKey = new Map(rows.map(({ page_key, ...row }) => [page_key, row as Row]));
    return found.flatMap((row) => byKey.get(row.key) ?? []);
  }

  async search(body: SearchBody): Promise<{ results: Row[]; num_found: number; num_available: number }> {
    const [results, total] = await Promise.all([this.rows(body), this.count(body)]);
    return { results, num_found: total, num_available: Math.min(total, MAX_SEARCH_DEPTH) };
  }

  /** `counted` is the column whose distinct values make a total. */
  async facets(body: FacetBody, counted = this.config.key): Promise<Facet[]> {
    const fields = [...new Set(body.terms.fields.map((field) => field.toLowerCase()))];
    const unknown = fields.find((field) => !this.config.fields.has(field));
    if (unknown) throw new ApiError(400, 'INVALID_ENUM_VALUE', `There is no field called ${unknown}.`);
    const cells = fields.map((field, index) => raw(`${this.listAt(field)} AS cell${index}`));
    const counts = fields.map((_, index) => {
      return sql`(SELECT ${index} AS facet, min(value) AS id, count(DISTINCT counted) AS total
        FROM (SELECT counted, unnest(${raw(`cell${index}`)})::VARCHAR AS value FROM matches) WHERE value <> ''
        GROUP BY lower(value) ORDER BY total DESC, id LIMIT ${body.terms.rows ?? DEFAULT_FACET_ROWS})`;
    });
    const rows = await this.all<FacetValue & { facet: number }>(
      sql`WITH matches AS MATERIALIZED (SELECT ${raw(counted)} AS counted, ${join(cells, ', ')} ${this.matching(body)})
        FROM (${join(counts, ' UNION ALL ')}) ORDER BY total DESC, id`,
    );
    return fields.map((field, index) => ({
      field,
      values: rows.filter(({ facet }) => facet === index).map(({ id, total }) => ({ id, name: id, total })),
    }));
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
    const rows = await this.all<{ value: string; weight: number }>(
      sql`SELECT value, count(*) AS weight
        FROM (SELECT unnest(${raw(this.listAt(field))})::VARCHAR AS value ${this.matching({})})
        WHERE value <> '' AND contains(lower(value), lower(${unescape(part)}))
        GROUP BY value ORDER BY weight DESC, value LIMIT ${MAX_SUGGESTIONS}`,
    );
    return rows.map(({ value, weight }) => ({ term: clause(field, value), weight }));
  }

  private listAt(field: string): string {
    const { expressions, isList } = this.config.placeOf(field);
    return isList ? `list_concat(${expressions.join(', ')}, [])` : `[${expressions.join(', ')}]`;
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

/** One search of the telemetry: its pages, groups and counts. */
import type { WireActivity } from '../../../shared/api/activity';
import type { GroupsBody, JobBody, WireGroup } from '../../../shared/api/investigate';
import type { Facet, SearchBody, Sort } from '../../../shared/api/search';
import type { CountsAnswer, CountsBody, RangeRequest } from '../../../shared/api/search-jobs';
import { readTime } from '../../../shared/query/scalars';
import { isoTime } from '../../../shared/time/relative';
import { invalid } from '../../errors';
import { orderBy, type Collection } from '../collection';
import { raw, sql, type Sql } from '../sql';
import { collectionOf, type Scope, type Searched, type StoredRow } from './collections';
import { rowsAt } from './rows';
import { wireEvents, wireOwnEvents, wireProcesses } from './wire';

type Page = Pick<SearchBody, 'start' | 'rows'>;

const MAX_BUCKETS = 10_000;
const GROUP_SORTS = new Map([
  ['total_events', 'total'],
  ['process_count', 'total'],
  ['device_count', 'devices'],
  ['device_timestamp', 'last'],
]);

export class TelemetrySearch {
  private readonly collection: Collection<StoredRow>;
  /** The expression that keeps one row for each of its values. */
  private readonly collapsed: string | undefined;

  /** It refuses a bad query, field or sort at once. */
  constructor(
    private readonly scope: Scope,
    private readonly type: Searched,
    private readonly body: JobBody & CountsBody,
  ) {
    this.collection = collectionOf(scope, type, body.time_range);
    const [field] = body.collapse_field ?? [];
    this.collapsed = field && this.groupable(field, 'collapse_field');
    if (this.collapsed) this.tallies(this.collapsed, body.sort, {});
    else this.collection.ordered(body);
  }

  /** With a collapse, the number of rows that it leaves. */
  async count(): Promise<number> {
    return this.collapsed ? this.countValues(this.collapsed) : this.collection.count(this.body);
  }

  async rows(page: Page): Promise<WireActivity[]> {
    if (page.rows === 0) return [];
    const { collection, collapsed, body } = this;
    if (!collapsed) {
      const place = `${collection.source.text}.rowid AS place`;
      return (await this.fetch(sql`${collection.ordered(body, place)} ${collection.page(page)}`)).map(
        ([, row]) => row,
      );
    }
    // Merlon's additions: what the one row stands for.
    return (await this.fetch(this.tallies(collapsed, body.sort, page))).map(([{ total, devices }, row]) => {
      return { ...row, process_count: total, device_count: devices };
    });
  }

  /** Each group comes with its latest row alone. */
  async groups({ fields, sort, ...page }: GroupsBody): Promise<WireGroup[]> {
    const [field = ''] = fields;
    const order = sort?.length ? sort : [{ field: 'total_events', order: 'DESC' } as const];
    const found = await this.fetch(this.tallies(this.groupable(field, 'fields'), order, page));
    return found.map(([{ value, total, devices, first, last }, row]) => ({
      group_key: field,
      group_value: String(value),
      group_start_timestamp: isoTime(Number(first)),
      group_end_timestamp: isoTime(Number(last)),
      total_events: Number(total),
      unique_value_counts: { device_id: Number(devices) },
      results: page.max_events_per_group === 0 ? [] : [row],
    }));
  }

  countGroups(field: string): Promise<number> {
    return this.countValues(this.groupable(field, 'fields'));
  }

  async facets(): Promise<{ facets: Facet[]; total: number }> {
    const { terms } = this.body;
    if (!terms?.fields.length) return { facets: [], total: await this.count() };
    const { fields, placeOf } = this.collection.config;
    const isOfEvents = (field: string): boolean =>
      fields.has(field) && placeOf(field).expressions.length === 0;
    // What processes did is counted in their events, where each process counts once.
    if (this.type === 'processes' && terms.fields.every(isOfEvents)) {
      return collectionOf(this.scope, 'unified').facets({ ...this.body, terms }, 'process_guid');
    }
    return this.collection.facets({ ...this.body, terms }, this.collapsed);
  }

  ranges(): Promise<CountsAnswer['ranges']> {
    return Promise.all((this.body.ranges ?? []).map((range) => this.buckets(range)));
  }

  /** Buckets that hold nothing are left out. */
  private async buckets(range: RangeRequest): Promise<CountsAnswer['ranges'][number]> {
    const { field, bucket_size } = range;
    const kind = this.collection.config.fields.get(field);
    const isTime = kind === 'time';
    const read = (value: string | number): number | undefined =>
      isTime ? readTime(String(value), this.scope.now) : Number(value);
    const [start = NaN, end = NaN] = [read(range.start), read(range.end)];
    const size = (isTime ? readTime(`NOW${bucket_size}`, 0) : Number(bucket_size)) ?? NaN;
    if ((!isTime && kind !== 'integer') || !(size >= 1 && start <= end)) {
      throw invalid(
        'A range needs a time or number field, a start, an end, and a size such as +1DAY or 10.',
        'ranges',
      );
    }
    const cell = raw(this.groupable(field, 'ranges'));
    // A process that outlasts the range was active in it, and counts in its last bucket.
    const value =
      this.type === 'processes' && field === 'device_timestamp'
        ? sql`least(${cell}, ${end - 1}::BIGINT)`
        : cell;
    const total = raw(this.collapsed ? `count(DISTINCT ${this.collapsed})` : 'count(*)');
    const rows = await this.collection.all<{ bucket: number; total: number }>(
      sql`SELECT floor((${value} - ${start}) / ${size}) AS bucket, ${total} AS total
        ${this.collection.matching(this.body, cell.text + total.text)} AND ${value} >= ${start} AND ${value} < ${end}
        GROUP BY bucket ORDER BY bucket LIMIT ${MAX_BUCKETS + 1}`,
    );
    if (rows.length > MAX_BUCKETS) throw invalid(`That is over ${MAX_BUCKETS} buckets.`, 'ranges');
    const nameOf = (bucket: number): string | number => (isTime ? isoTime : Number)(start + bucket * size);
    return { ...range, values: rows.map((row) => ({ name: nameOf(row.bucket), total: row.total })) };
  }

  private groupable(field: string, member: string): string {
    const expression = this.collection.expressionOf(field);
    if (!expression) throw invalid(`The results cannot be grouped by ${field}.`, member);
    return expression;
  }

  private having(expression: string): Sql {
    return sql`${this.collection.matching(this.body, expression)} AND ${raw(expression)} IS NOT NULL`;
  }

  private async countValues(expression: string): Promise<number> {
    const [row] = await this.collection.all<{ total: number }>(
      sql`SELECT count(DISTINCT ${raw(expression)}) AS total ${this.having(expression)}`,
    );
    return row?.total ?? 0;
  }

  private tallies(expression: string, sort: Sort[] | null | undefined, page: Page): Sql {
    const { source, config } = this.collection;
    const { timeField, startField = timeField } = config;
    const columns = `${expression} AS value, count(*) AS total, count(DISTINCT device_id) AS devices,
      min(${startField}) AS first, max(${timeField}) AS last, arg_max(${source.text}.rowid, ${timeField}) AS place`;
    return sql`FROM (SELECT ${raw(columns)} ${this.having(expression)} GROUP BY 1)
      ${orderBy(sort, 'last', 'value', (field) => GROUP_SORTS.get(field))} ${this.collection.page(page)}`;
  }

  /** Gives each row as it is stored, with the other columns of `picked`, and in wire form. */
  private async fetch(picked: Sql): Promise<[StoredRow, WireActivity][]> {
    const rows = await this.collection.all<StoredRow>(rowsAt(this.scope, this.collection.source, picked));
    const wired = await this.wire(rows);
    return rows.map((row, index) => [row, wired[index] ?? {}]);
  }

  private wire(rows: StoredRow[]): Promise<WireActivity[]> {
    if (this.type === 'process_events') return wireOwnEvents(this.scope, rows);
    return (this.type === 'processes' ? wireProcesses : wireEvents)(this.scope, rows);
  }
}

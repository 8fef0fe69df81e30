/** Watchlist hits: which process matched which report, and why.  */
import type { WireTimeRange } from '../../../shared/api/search';
import { hitTag } from '../../../shared/watchlists/hits';
import { appendRows } from '../append';
import { atPlace } from '../compile-query';
import type { Reader, Transaction } from '../database';
import { isOneOf, join, raw, sql, textList, type Sql } from '../sql';
import { collectionOf, type Scope } from './collections';

export type Hit = {
  watchlist_id: string;
  report_id: string;
  process_guid: string;
  ioc_id: string;
  ioc_hit: string;
  severity: number;
  /** When it was found. */
  time: number;
  /** Its process carries its tag. */
  is_tagged: boolean;
  is_alerted: boolean;
};

export type Condition = { query: string } | { field: string; test: (cell: Sql) => Sql };

export interface Question {
  watchlistId: string;
  reportId: string;
  condition: Condition;
}

/** A process is matched on all its events, whenever they came, so `span` limits only the processes. */
function matching(scope: Scope, condition: Condition, time_range?: WireTimeRange): Sql {
  const processes = collectionOf(scope, 'processes');
  if ('query' in condition) return processes.matching({ query: condition.query, time_range });
  const test = atPlace(processes.config.placeOf(condition.field), condition.test);
  return sql`${processes.matching({ time_range }, test.text)} AND ${test}`;
}

/** It throws for a condition that the database cannot run, such as some patterns. */
export async function checkCondition(scope: Scope, condition: Condition): Promise<void> {
  await collectionOf(scope, 'processes').all(sql`SELECT 1 ${matching(scope, condition)} LIMIT 0`);
}

/** For each question, the newest processes that match and have no such hit yet. */
export async function findUnhit(
  scope: Scope,
  questions: Question[],
  limit: number,
  span?: WireTimeRange,
): Promise<string[][]> {
  const parts = questions.map(
    (
      { watchlistId, reportId, condition },
      index,
    ) => sql`(SELECT ${index} AS question, process_guid ${matching(scope, condition, span)}
      AND process_guid NOT IN (SELECT process_guid FROM watchlist_hits
        WHERE org_key = ${scope.org} AND watchlist_id = ${watchlistId} AND report_id = ${reportId})
      ORDER BY device_timestamp DESC LIMIT ${limit})`,
  );
  const rows = await scope.reader.all<{ question: number; guids: string[] }>(
    sql`SELECT question, list(process_guid) AS guids FROM (${join(parts, ' UNION ALL ')}) GROUP BY question`,
  );
  return questions.map((_, index) => rows.find(({ question }) => question === index)?.guids ?? []);
}

/** By process, one value of the field that passes the test. */
export async function passingValues(
  scope: Scope,
  { field, test }: Exclude<Condition, { query: string }>,
  guids: string[],
): Promise<Map<string, string>> {
  const processes = collectionOf(scope, 'processes');
  const holder =
    processes.config.placeOf(field).expressions.length > 0 ? processes : collectionOf(scope, 'unified');
  const { expressions, isList } = holder.config.placeOf(field);
  const cells = isList ? expressions.join() : `[${expressions.join()}]`;
  const rows = await holder.all<{ process_guid: string; value: string }>(
    sql`SELECT process_guid, min(value)::VARCHAR AS value FROM (
      SELECT process_guid, unnest(${raw(cells)}) AS value ${holder.matching({}, cells)} AND ${isOneOf(raw('process_guid'), guids)}
    ) WHERE ${test(raw('value'))} GROUP BY process_guid`,
  );
  return new Map(rows.map(({ process_guid, value }) => [process_guid, value]));
}

/** Adds to a list that each process has. */
export async function markProcesses(
  transaction: Transaction,
  org: string,
  column: 'watchlist_hit' | 'alert_id',
  marks: { guid: string; mark: string }[],
): Promise<void> {
  if (marks.length === 0) return;
  const [guids, texts] = [marks.map(({ guid }) => guid), marks.map(({ mark }) => mark)];
  await transaction.run(
    sql`UPDATE processes SET ${raw(column)} = list_sort(list_distinct(list_concat(${raw(column)}, marks)))
      FROM (SELECT guid, list(mark) AS marks FROM (SELECT unnest(${textList(guids)}) AS guid, unnest(${textList(texts)}) AS mark) GROUP BY guid)
      WHERE org_key = ${org} AND process_guid = guid`,
  );
}

export async function storeHits(transaction: Transaction, org: string, hits: Hit[]): Promise<void> {
  await appendRows(
    transaction,
    'watchlist_hits',
    hits.map((hit) => ({ ...hit, org_key: org })),
  );
  await tagProcesses(
    transaction,
    org,
    hits.filter(({ is_tagged }) => is_tagged),
  );
}

function tagProcesses(transaction: Transaction, org: string, hits: Hit[]): Promise<void> {
  const marks = hits.map((hit) => ({
    guid: hit.process_guid,
    mark: hitTag(hit.watchlist_id, hit.report_id, hit.severity),
  }));
  return markProcesses(transaction, org, 'watchlist_hit', marks);
}

/** For the hits that were found while their watchlist only raised alerts. */
export async function tagUntagged(transaction: Transaction, org: string, watchlistId: string): Promise<void> {
  const untagged = sql`watchlist_id = ${watchlistId} AND NOT is_tagged`;
  await tagProcesses(transaction, org, await hitsWhere(transaction, org, untagged));
  await transaction.run(
    sql`UPDATE watchlist_hits SET is_tagged = true WHERE org_key = ${org} AND ${untagged}`,
  );
}

export function hitsWhere(reader: Reader, org: string, condition: Sql): Promise<Hit[]> {
  return reader.all(
    sql`SELECT * EXCLUDE (org_key) FROM watchlist_hits WHERE org_key = ${org} AND ${condition} ORDER BY time DESC`,
  );
}

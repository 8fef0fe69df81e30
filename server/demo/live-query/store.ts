/** The demo's runs, schedules and answers, as documents and as collections to search. */
import type { AskedDevice, Run, Template } from '../../../shared/api/live-query';
import * as fields from '../../../shared/live-query/fields';
import { notFound } from '../../errors';
import { Collection } from '../../store/collection';
import type { Reader, Transaction } from '../../store/database';
import { literal, sql } from '../../store/sql';

export interface Documents {
  /** `size` counts the characters of its results. */
  run: { wire: Run; columns: string[]; size: number };
  /** `start` is what the rule's intervals count from. */
  template: { wire: Template; start: number };
}

export type Kind = keyof Documents;

export async function findQuery<K extends Kind>(
  reader: Reader,
  kind: K,
  org: string,
  id: string,
): Promise<Documents[K] | undefined> {
  const [row] = await reader.all<{ doc: string }>(
    sql`SELECT doc FROM live_queries WHERE org_key = ${org} AND kind = ${kind} AND id = ${id}`,
  );
  return row && (JSON.parse(row.doc) as Documents[K]);
}

export async function readQuery<K extends Kind>(
  reader: Reader,
  kind: K,
  org: string,
  id: string,
): Promise<Documents[K]> {
  const found = await findQuery(reader, kind, org, id);
  if (!found) throw notFound(kind === 'run' ? 'The query' : 'The schedule');
  return found;
}

export async function saveQuery<K extends Kind>(
  transaction: Transaction,
  kind: K,
  org: string,
  document: Documents[K],
): Promise<Documents[K]['wire']> {
  // The database's JSON reader refuses half a surrogate pair.
  const doc = JSON.stringify(document, (_, value: unknown) =>
    typeof value === 'string' ? value.toWellFormed() : value,
  );
  await transaction.run(
    sql`INSERT OR REPLACE INTO live_queries VALUES (${org}, ${document.wire.id}, ${kind}, ${doc})`,
  );
  return document.wire;
}

export async function removeQuery(
  transaction: Transaction,
  kind: Kind,
  org: string,
  id: string,
): Promise<void> {
  await readQuery(transaction, kind, org, id);
  await transaction.run(sql`DELETE FROM live_queries WHERE org_key = ${org} AND id = ${id}`);
  await transaction.run(sql`DELETE FROM live_query_devices WHERE org_key = ${org} AND run_id = ${id}`);
  await transaction.run(sql`DELETE FROM live_query_rows WHERE org_key = ${org} AND run_id = ${id}`);
}

const memberOf = (field: string): string => `json_extract_string(doc, '$.wire.${field}')`;

export function queriesOf(reader: Reader, kind: Kind, org: string): Collection<{ wire: string }> {
  const catalogue = kind === 'run' ? fields.RUN_FIELDS : fields.TEMPLATE_FIELDS;
  const expressionOf = (field: string): string =>
    catalogue.get(field) === 'time' ? `epoch_ms(rtrim(${memberOf(field)}, 'Z')::TIMESTAMP)` : memberOf(field);
  const config = {
    source: 'live_queries',
    condition: `kind = ${literal(kind)}`,
    columns: `json_extract_string(doc, '$.wire') AS wire`,
    key: 'id',
    firstRow: 0 as const,
    fields: catalogue,
    placeOf: (field: string) => ({ expressions: [expressionOf(field)] }),
    sortsBy: { name: `lower(${memberOf('name')})` },
    freeText: { expressions: ['name', 'sql', 'created_by'].map(memberOf) },
    timeField: expressionOf('create_time'),
  };
  return new Collection(reader, config, org);
}

export interface StoredAnswer extends AskedDevice {
  status: string;
  message: string | null;
  total_results: number;
  start_time: number | null;
  finish_time: number | null;
  cells?: string[] | null;
}

const ANSWER_COLUMNS = new Map([
  ['error_description', 'message'],
  ['time_received', 'finish_time'],
]);

const columnOf = (field: string): string => ANSWER_COLUMNS.get(field) ?? field.replace('device.', '');

const ANSWERS = { columns: '* EXCLUDE (org_key, run_id)', firstRow: 0, timeField: 'finish_time' } as const;

export function summariesOf(reader: Reader, org: string, runId: string): Collection<StoredAnswer> {
  const config = {
    ...ANSWERS,
    source: sql`(FROM live_query_devices WHERE run_id = ${runId})`,
    key: 'id',
    fields: fields.SUMMARY_FIELDS,
    placeOf: (field: string) => ({ expressions: [columnOf(field)] }),
    sortsBy: { 'device.name': 'lower(name)' },
    freeText: { expressions: ['name', 'policy_name', 'message'] },
  };
  return new Collection(reader, config, org);
}

/** A column is found by its place, so that no name that a person chose enters the SQL. */
export function resultsOf(
  reader: Reader,
  org: string,
  { wire, columns }: Documents['run'],
): Collection<StoredAnswer> {
  const cells = new Map(
    columns.map((name, index) => [fields.fieldOf(name.toLowerCase()), `cells[${index + 1}]`]),
  );
  const orders = [...cells].map(
    ([field, cell]) => [field, `row(try_cast(${cell} AS DOUBLE), lower(${cell}))`] as const,
  );
  const config = {
    ...ANSWERS,
    source: sql`(SELECT *, printf('%016d %05d', id, coalesce(position, 0)) AS row_key
      FROM live_query_devices LEFT JOIN live_query_rows USING (org_key, run_id, id)
      WHERE run_id = ${wire.id} AND finish_time IS NOT NULL)`,
    key: 'row_key',
    fields: fields.resultFields([...columns, ...columns.map((name) => name.toLowerCase())]),
    placeOf: (field: string) => ({ expressions: [cells.get(field.toLowerCase()) ?? columnOf(field)] }),
    sortsBy: { 'device.name': 'lower(name)', ...Object.fromEntries(orders) },
    freeText: { expressions: ['name', `array_to_string(cells, ' ')`] },
  };
  return new Collection(reader, config, org);
}

/**
 * Moves staged records into the store, in two steps. Packing needs nothing that is stored, so it runs while further
 * files are read. Loading is then short, and is all that holds up other writes.
 */
import type { Database, Transaction } from '../database';
import { literal, raw, sql, type Sql } from '../sql';
import { DERIVED, EVENT_COUNTS, fold, summaryOf } from './derive';
import { EVENT } from './event-row';
import { STAGED_PARTS, stagedRows, type StagedPart } from './staged';

const EVENT_COLUMNS = [
  ...Object.keys(EVENT),
  'vendor_org',
  'd.name AS device_name',
  ...['guid', 'name', 'pid'].map((name) => `p.${name} AS process_${name}`),
  ...'name guid pid cmdline username sha256 md5 sha1 reputation publisher'
    .split(' ')
    .map((name) => `t.${name} AS target_${name}`),
];

const EVENT_ROWS = `SELECT ${EVENT_COLUMNS.join(', ')} FROM batch_events JOIN batch_devices d ON d.ref = device
  LEFT JOIN batch_subjects p ON p.ref = process LEFT JOIN batch_subjects t ON t.ref = target`;

export function linesFile(batch: string, part: StagedPart): string {
  return `${batch}.${part}.csv`;
}

function packedFile(batch: string, table: string): string {
  return `${batch}.${table}.parquet`;
}

/** A path is also a pattern to the readers, and the data folder's name may hold brackets. */
function source(path: string): string {
  return literal(path.replace(/[[*?]/g, '[$&]'));
}

/** Turns a batch's lines into one Parquet file for each table, already in that table's form. */
export function packEvents(database: Database, batch: string): Promise<void> {
  return database.aside(async (connection) => {
    for (const part of STAGED_PARTS) {
      const table = part === 'subjects' ? 'runs' : part;
      await connection.run(
        raw(`CREATE TEMP TABLE batch_${table} AS ${stagedRows(part, source(linesFile(batch, part)))}`),
      );
    }
    await connection.run(
      raw(`CREATE TEMP VIEW batch_subjects AS
        SELECT r.*, f.* EXCLUDE (ref) FROM batch_runs r JOIN batch_files f ON f.ref = r.file`),
    );
    const tables = [['events', EVENT_ROWS], ...DERIVED.map((derived) => [derived.table, summaryOf(derived)])];
    for (const [table = '', rows] of tables) {
      const file = literal(packedFile(batch, table));
      await connection.run(raw(`COPY (${rows}) TO ${file} (FORMAT parquet, ROW_GROUP_SIZE 32768)`));
    }
  });
}

/** Adds the records that the tenant does not hold yet, and what follows from them. */
export async function loadEvents(
  transaction: Transaction,
  org: string,
  batch: string,
  vendorOrg: string,
): Promise<{ added: number; updated: number; unchanged: number }> {
  const packed = (table: string): Sql => sql`(SELECT * EXCLUDE (vendor_org)
    FROM read_parquet(${raw(source(packedFile(batch, table)))}) WHERE coalesce(vendor_org, '') IN ('', ${vendorOrg}))`;

  await transaction.run(sql`CREATE TEMP TABLE repeats AS
    SELECT event_guid FROM events SEMI JOIN ${packed('events')} USING (event_guid) WHERE org_key = ${org}`);
  const fresh = sql`FROM ${packed('events')} ANTI JOIN repeats USING (event_guid)`;
  // An alert is counted where it is stored as an alert.
  const [counts] = await transaction.all<{ total: number; unchanged: number }>(
    sql`SELECT count(*) AS total, count(repeats.event_guid) AS unchanged
      FROM ${packed('events')} e LEFT JOIN repeats ON repeats.event_guid = e.event_guid WHERE event_type <> 'alert'`,
  );
  if (await transaction.run(sql`INSERT INTO events BY NAME SELECT ${org} AS org_key, * ${fresh}`)) {
    for (const derived of DERIVED) {
      const own = sql`FROM ${packed(derived.table)}`;
      const counted = sql`${own} UNION ALL BY NAME
        SELECT process_guid, ${raw(EVENT_COUNTS)} ${fresh} WHERE process_guid IS NOT NULL GROUP BY process_guid`;
      await fold(transaction, org, derived, own, derived.table === 'processes' ? counted : own);
    }
  }
  await transaction.run(raw('DROP TABLE repeats'));
  const { total = 0, unchanged = 0 } = counts ?? {};
  return { added: total - unchanged, updated: 0, unchanged };
}

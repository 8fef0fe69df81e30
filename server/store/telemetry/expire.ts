/** Removes one tenant's old telemetry. Its alerts and devices stay. */
import type { Reader, Transaction } from '../database';
import { sql } from '../sql';

export async function countEventsBefore(reader: Reader, org: string, before: number): Promise<number> {
  const [row] = await reader.all<{ count: number }>(
    sql`SELECT count(*) AS count FROM events WHERE org_key = ${org} AND device_timestamp < ${before}`,
  );
  return row?.count ?? 0;
}

export async function expireTelemetry(transaction: Transaction, org: string, before: number): Promise<void> {
  const own = sql`org_key = ${org}`;
  if (!(await transaction.run(sql`DELETE FROM events WHERE ${own} AND device_timestamp < ${before}`))) return;
  await transaction.run(sql`DELETE FROM file_sightings WHERE ${own} AND last_seen < ${before}`);
  // An old process stays while a newer one is its child, or a kept event names it, so that trees keep their parents.
  await transaction.run(
    sql`DELETE FROM processes WHERE ${own} AND coalesce(device_timestamp, 0) < ${before} AND process_guid NOT IN (
      SELECT parent_guid FROM processes WHERE ${own} AND device_timestamp >= ${before} AND parent_guid IS NOT NULL
      UNION SELECT target_guid FROM events WHERE ${own} AND target_guid IS NOT NULL)`,
  );
  await transaction.run(
    sql`DELETE FROM watchlist_hits WHERE ${own}
      AND process_guid NOT IN (SELECT process_guid FROM processes WHERE ${own} AND process_guid IS NOT NULL)`,
  );
}

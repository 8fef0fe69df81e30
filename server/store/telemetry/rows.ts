/**
 * Reads whole rows. They are always picked by a narrow query first and then fetched by `rowid`, since any other
 * filter makes the database unpack every column of every row. A `rowid` holds only within one statement.
 */
import { isAmong, raw, sql, type Sql } from '../sql';
import type { Scope, StoredRow } from './collections';

export const DEVICE_SCALARS = `device_os device_os_version device_policy device_policy_id device_internal_ip
  device_external_ip device_sensor_version device_group`.split(/\s+/);

/** `picked` gives each row's `rowid` as `place`, in order. Its other columns come along, as do the device's. */
export function rowsAt({ org }: Scope, table: Sql, picked: Sql): Sql {
  return sql`WITH picked AS MATERIALIZED (SELECT *, row_number() OVER () AS position FROM (${picked}))
    FROM picked JOIN (SELECT rowid AS place, * FROM ${table} WHERE rowid IN (SELECT place FROM picked)) USING (place)
    LEFT JOIN (
      SELECT device_id, device_group_name AS device_group, ${raw(DEVICE_SCALARS.slice(0, -1).join(', '))}
      FROM devices WHERE org_key = ${org}
    ) USING (device_id) ORDER BY position`;
}

export async function processesByGuid(scope: Scope, guids: unknown[]): Promise<StoredRow[]> {
  const wanted = [...new Set(guids)].filter((guid) => typeof guid === 'string');
  if (wanted.length === 0) return [];
  const picked = sql`SELECT rowid AS place FROM processes
    WHERE org_key = ${scope.org} AND ${isAmong(raw('process_guid'), wanted)}`;
  return scope.reader.all(rowsAt(scope, raw('processes'), picked));
}

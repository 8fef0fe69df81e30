/** Works out and stores who is in which asset group, and the policy that each device gets from its groups. */
import type { Transaction } from '../database';
import { DEVICE_ROWS } from '../fleet/devices';
import { isOneOf, join, raw, sql, type Sql } from '../sql';
import { storedGroupsOf, type StoredGroup } from './asset-groups';
import { compileCriteria } from './compile-criteria';

export const DEVICES = raw(DEVICE_ROWS);

export function isDeviceAmong(column: string, ids: (number | string)[]): Sql {
  return isOneOf(raw(`${column}::VARCHAR`), ids.map(Number).map(String));
}

/** Rows of `group_id` and `device_id`, from one pass over the devices however many groups there are. */
export function chosenBy(org: string, groups: Pick<StoredGroup, 'id' | 'query'>[]): Sql {
  const tests = groups.flatMap(({ id, query }) =>
    query ? sql`CASE WHEN ${compileCriteria(query)} THEN ${id}::VARCHAR END` : [],
  );
  return sql`SELECT unnest(list_distinct([${join(tests, ', ')}]::VARCHAR[])) AS group_id, id AS device_id
    FROM ${DEVICES} WHERE org_key = ${org}`;
}

/** After a change to ranks, to a group's name or policy, or to the members that were added by hand. */
export async function reassign(transaction: Transaction, org: string): Promise<void> {
  await transaction.run(sql`DELETE FROM device_groups WHERE org_key = ${org}`);
  await transaction.run(
    // Lists of one aggregate share their order. Sorting them here would take most of the time.
    sql`INSERT INTO device_groups
      SELECT g.org_key, device_id, list(g.id), list(g.name), list(membership_type), arg_min(p.id, p.position)
      FROM (
        SELECT group_id, device_id, if(bool_or(is_manual), 'MANUAL', 'DYNAMIC') AS membership_type
        FROM asset_group_members WHERE org_key = ${org} GROUP BY ALL
      ) JOIN asset_groups g ON g.org_key = ${org} AND g.id = group_id
      LEFT JOIN policies p ON p.org_key = g.org_key AND p.id = g.policy_id
      GROUP BY g.org_key, device_id`,
  );
}

/** After a change to devices, or to the criteria of the group that `only` names. */
export async function regroup(transaction: Transaction, org: string, only?: string): Promise<void> {
  const groups = (await storedGroupsOf(transaction, org)).filter(({ id }) => id === (only ?? id));
  if (groups.length === 0) return;
  const ids = groups.map(({ id }) => id);
  await transaction.run(
    sql`DELETE FROM asset_group_members WHERE org_key = ${org} AND ${isOneOf(raw('group_id'), ids)}
      AND (NOT is_manual OR device_id NOT IN (SELECT id FROM ${DEVICES} WHERE org_key = ${org}))`,
  );
  await transaction.run(
    sql`INSERT INTO asset_group_members SELECT ${org}, group_id, device_id, false FROM (${chosenBy(org, groups)})`,
  );
  await reassign(transaction, org);
}

export async function setManualMembers(
  transaction: Transaction,
  org: string,
  groupId: string,
  deviceIds: (number | string)[],
  areMembers: boolean,
): Promise<void> {
  await transaction.run(
    sql`DELETE FROM asset_group_members
      WHERE org_key = ${org} AND group_id = ${groupId} AND is_manual AND ${isDeviceAmong('device_id', deviceIds)}`,
  );
  if (areMembers) {
    await transaction.run(
      sql`INSERT INTO asset_group_members SELECT org_key, ${groupId}, id, true FROM ${DEVICES}
        WHERE org_key = ${org} AND ${isDeviceAmong('id', deviceIds)}`,
    );
  }
  await reassign(transaction, org);
}

export async function removeGroup(transaction: Transaction, org: string, id: string): Promise<void> {
  await transaction.run(sql`DELETE FROM asset_groups WHERE org_key = ${org} AND id = ${id}`);
  await transaction.run(sql`DELETE FROM asset_group_members WHERE org_key = ${org} AND group_id = ${id}`);
  await reassign(transaction, org);
}

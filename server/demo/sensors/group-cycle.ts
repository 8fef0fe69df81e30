/** Simulates the vendor processing sensor groups: each device gets the policy and the kit of the first that it matches. */
import { readDevice } from '../../../shared/api/devices';
import { MAX_SEARCH_DEPTH } from '../../../shared/api/search';
import type { SensorGroup } from '../../../shared/api/sensor-groups';
import { obstacleTo, targetOf, type Order } from '../../../shared/devices/orders';
import { isoTime } from '../../../shared/time/relative';
import type { Transaction } from '../../store/database';
import { devicesOf, wireDevice } from '../../store/fleet/devices';
import { cycleOf, firstMatches, sensorGroupsOf } from '../../store/groups/sensor-groups';
import { sql, type Sql } from '../../store/sql';
import { startRollout } from './rollout';

function membersOf(org: string, groupId?: number): Sql {
  return sql`SELECT device_id FROM sensor_group_members
    WHERE org_key = ${org} AND group_id = coalesce(${groupId}::BIGINT, group_id)`;
}

async function storeMembers(transaction: Transaction, org: string, groups: SensorGroup[]): Promise<void> {
  await transaction.run(sql`DELETE FROM sensor_group_members WHERE org_key = ${org}`);
  await transaction.run(
    sql`INSERT INTO sensor_group_members SELECT ${org}, * FROM (${firstMatches(org, groups)})`,
  );
}

/** Before a change, with the groups as they were. Their members stay until it is processed. */
export async function markChanged(
  transaction: Transaction,
  org: string,
  before: SensorGroup[],
): Promise<void> {
  if (!(await cycleOf(transaction, org))) await storeMembers(transaction, org, before);
  await transaction.run(
    sql`INSERT OR REPLACE INTO sensor_group_cycles VALUES (${org}, 'PENDING', ${Date.now()})`,
  );
}

function givePolicy(org: string, policy: Sql, devices: Sql): Sql {
  return sql`UPDATE sensors s SET policy_id = p.id, policy_name = p.name FROM policies p
    WHERE s.org_key = ${org} AND p.org_key = ${org} AND NOT p.is_deleted AND ${policy} AND s.id IN (${devices})`;
}

async function rollOutKits(
  transaction: Transaction,
  org: string,
  group: SensorGroup,
  now: number,
): Promise<void> {
  const { kits: versions = {} } = group;
  if (Object.keys(versions).length === 0) return;
  const order: Order = { action: 'UPDATE', versions };
  const members = await transaction.all<{ device_id: number }>(
    sql`${membersOf(org, group.id)} AND device_id NOT IN (
      SELECT device_id FROM sensor_job_members WHERE org_key = ${org} AND status IN ('PENDING', 'PROCESSING')
        AND list_contains(string_split(${Object.values(versions).join()}, ','), to_version)
    )`,
  );
  if (members.length === 0) return;
  const criteria = { id: members.map(({ device_id }) => device_id) };
  const devices = (await devicesOf(transaction, org).rows({ criteria, rows: MAX_SEARCH_DEPTH }))
    .map((row) => readDevice(wireDevice(row)))
    .filter((device) => targetOf(order, device) && !obstacleTo(order, device));
  const job = {
    name: `${group.name}, ${isoTime(now)}`,
    job_type: 'ENDPOINT',
    versions,
    created_by: 'Sensor groups',
  };
  if (devices.length > 0) await startRollout(transaction, org, job, devices, now);
}

export async function assignDevices(transaction: Transaction, now: number): Promise<void> {
  const due = await transaction.all<{ org: string }>(
    sql`SELECT org_key AS org FROM sensor_group_cycles WHERE status = 'PROCESSING'`,
  );
  for (const { org } of due) {
    const groups = await sensorGroupsOf(transaction, org);
    // Those that no group takes back are left with Standard.
    await transaction.run(givePolicy(org, sql`p.name = 'Standard'`, membersOf(org)));
    await storeMembers(transaction, org, groups);
    for (const group of groups) {
      await transaction.run(givePolicy(org, sql`p.id = ${group.policy_id}`, membersOf(org, group.id)));
      await rollOutKits(transaction, org, group, now);
    }
    await transaction.run(sql`UPDATE sensor_group_cycles SET status = 'PROCESSED' WHERE org_key = ${org}`);
  }
}

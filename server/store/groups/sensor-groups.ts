/** The sensor groups of a tenant that has not yet upgraded to asset groups. */
import type { SensorGroup, SensorGroups } from '../../../shared/api/sensor-groups';
import { writeCriteria } from '../../../shared/groups/criteria';
import { isoTime } from '../../../shared/time/relative';
import type { Reader, Transaction } from '../database';
import { raw, sql, type Sql } from '../sql';
import { chosenBy, DEVICES } from './membership';

/** In the order in which they are tried. */
export async function sensorGroupsOf(reader: Reader, org: string): Promise<SensorGroup[]> {
  const rows = await reader.all<{ doc: string }>(sql`SELECT doc FROM sensor_groups WHERE org_key = ${org}`);
  return rows.map(({ doc }) => JSON.parse(doc) as SensorGroup).sort((a, b) => a.position - b.position);
}

export async function putSensorGroup(
  transaction: Transaction,
  org: string,
  group: SensorGroup,
): Promise<void> {
  await transaction.run(
    sql`INSERT OR REPLACE INTO sensor_groups VALUES (${org}, ${group.id}, ${JSON.stringify(group)})`,
  );
}

export async function removeSensorGroups(transaction: Transaction, org: string): Promise<void> {
  for (const table of ['sensor_groups', 'sensor_group_cycles', 'sensor_group_members'])
    await transaction.run(sql`DELETE FROM ${raw(table)} WHERE org_key = ${org}`);
}

interface Cycle {
  status: SensorGroups['status'];
  changed_time: number;
}

/** A tenant has one from its first change to a sensor group until it upgrades. */
export async function cycleOf(reader: Reader, org: string): Promise<Cycle | undefined> {
  const rows = await reader.all<Cycle>(sql`FROM sensor_group_cycles WHERE org_key = ${org}`);
  return rows[0];
}

/** Deleting the last group is no upgrade. */
export async function usesSensorGroups(reader: Reader, org: string): Promise<boolean> {
  const rows = await reader.all(
    sql`SELECT 1 FROM sensor_groups WHERE org_key = ${org} UNION ALL SELECT 1 FROM sensor_group_cycles WHERE org_key = ${org}`,
  );
  return rows.length > 0;
}

export function queryOf({ match, rules }: Pick<SensorGroup, 'match' | 'rules'>): string {
  return writeCriteria({ match: 'all', sets: [{ match, rules }] });
}

/** Rows of `group_id` and `device_id`, for the first group that each device matches. */
export function firstMatches(org: string, groups: SensorGroup[]): Sql {
  const tried = groups.map((group, index) => ({ id: String(index + 1), query: queryOf(group) }));
  const ids = JSON.stringify(groups.map(({ id }) => id));
  return sql`SELECT (${ids}::VARCHAR::BIGINT[])[min(group_id::BIGINT)] AS group_id, device_id
    FROM (${chosenBy(org, tried)}) GROUP BY device_id`;
}

/** Each group counts the devices that it had when changes were last processed. */
export async function listedSensorGroups(reader: Reader, org: string): Promise<SensorGroups> {
  const [groups, cycle] = [await sensorGroupsOf(reader, org), await cycleOf(reader, org)];
  const members = cycle
    ? sql`FROM sensor_group_members WHERE org_key = ${org} AND device_id IN (SELECT id FROM ${DEVICES} WHERE org_key = ${org})`
    : firstMatches(org, groups);
  const counts = await reader.all<{ group_id: number; total: number }>(
    sql`SELECT group_id, count(*) AS total FROM (${members}) GROUP BY group_id`,
  );
  return {
    groups: groups.map((group) => ({
      ...group,
      device_count: counts.find(({ group_id }) => group_id === group.id)?.total ?? 0,
    })),
    status: cycle?.status ?? 'PROCESSED',
    changed_time: cycle && isoTime(cycle.changed_time),
  };
}

/**
 * Criteria that give each device the policy that it has now. Among asset groups rank decides, not order, so a group
 * leaves out what an earlier one with a lower-ranked policy matches.
 */
export function criteriaAsAssetGroup(group: SensorGroup, all: SensorGroup[], ranking: number[]): string {
  const outranked = all.filter(
    ({ position, policy_id }) =>
      position < group.position && ranking.indexOf(policy_id) > ranking.indexOf(group.policy_id),
  );
  const opposites = outranked.map(({ match, rules }) => ({
    match: match === 'all' ? ('any' as const) : ('all' as const),
    rules: rules.map((rule) => {
      const isNegative = rule.matcher.startsWith('not_');
      return { ...rule, matcher: isNegative ? rule.matcher.slice('not_'.length) : `not_${rule.matcher}` };
    }),
  }));
  return writeCriteria({ match: 'all', sets: [group, ...opposites] });
}

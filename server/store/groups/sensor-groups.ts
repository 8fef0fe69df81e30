/** The sensor groups of a tenant that has not yet upgraded to asset groups. */
import type { SensorGroup } from '../../../shared/api/sensor-groups';
import { writeCriteria } from '../../../shared/groups/criteria';
import type { Reader, Transaction } from '../database';
import { sql } from '../sql';
import { chosenBy } from './membership';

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
  await transaction.run(sql`DELETE FROM sensor_groups WHERE org_key = ${org}`);
}

function queryOf({ match, rules }: SensorGroup): string {
  return writeCriteria({ match: 'all', sets: [{ match, rules }] });
}

/** How many devices each is the first to match. */
export async function countDevices(reader: Reader, org: string, groups: SensorGroup[]): Promise<number[]> {
  const tried = groups.map((group, index) => ({ id: String(index), query: queryOf(group) }));
  const rows = await reader.all<{ first: number; total: number }>(
    sql`SELECT first, count(*) AS total FROM (
      SELECT min(group_id::BIGINT) AS first FROM (${chosenBy(org, tried)}) GROUP BY device_id
    ) GROUP BY first`,
  );
  return groups.map((_, index) => rows.find(({ first }) => first === index)?.total ?? 0);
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

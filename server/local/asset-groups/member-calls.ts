import * as api from '../../../shared/api/asset-groups';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import { inventoryAt } from '../../store/fleet/devices';
import { storedGroupsOf } from '../../store/groups/asset-groups';
import { isDeviceAmong, setManualMembers } from '../../store/groups/membership';
import { isOneOf, raw, sql, type Sql } from '../../store/sql';
import { checkDevices, groupAmong } from './checks';

const DEFAULT_ROWS = 20;

/** The group's id, and the `FROM` and `WHERE` clauses for its members' rows of the inventory. */
async function membersOf({
  core,
  tenant,
  params,
}: Exchange<{ params: { groupId: string }; answer: unknown }>): Promise<{ id: string; members: Sql }> {
  const { id } = groupAmong(await storedGroupsOf(core.database, tenant.key), params.groupId);
  const members = sql`FROM ${raw(inventoryAt(Date.now()))}
    WHERE org_key = ${tenant.key} AND list_contains(asset_group_id, ${id})`;
  return { id, members };
}

export const memberHandlers: Handler[] = [
  answer(api.listGroupMembers, async (exchange) => {
    const { core, tenant, query } = exchange;
    const { id, members } = await membersOf(exchange);
    const [[counted], page] = await Promise.all([
      core.database.all<{ total: number }>(sql`SELECT count(*) AS total ${members}`),
      core.database.all<api.Member>(
        sql`SELECT device_id::VARCHAR AS external_member_id, bool_or(NOT is_manual) AS dynamic, bool_or(is_manual) AS manual
          FROM asset_group_members JOIN (SELECT id AS device_id, name ${members}) USING (device_id)
          WHERE org_key = ${tenant.key} AND group_id = ${id} GROUP BY device_id, name
          ORDER BY manual DESC, lower(name), device_id LIMIT ${query.rows ?? DEFAULT_ROWS} OFFSET ${query.start ?? 0}`,
      ),
    ]);
    const member_ids = page.map(({ external_member_id }) => external_member_id);
    return { num_found: counted?.total ?? 0, member_ids, members: page };
  }),

  answer(api.changeGroupMembers, ({ core, tenant, params, body: { action, external_member_ids: ids } }) =>
    core.database.write(async (transaction) => {
      const { id } = groupAmong(await storedGroupsOf(transaction, tenant.key), params.groupId);
      if (action === 'CREATE') await checkDevices(transaction, tenant.key, ids);
      await setManualMembers(transaction, tenant.key, id, ids, action === 'CREATE');
    }),
  ),

  answer(api.findGroupsOfDevices, async ({ core, tenant, body }) => {
    const types = body.membership_type?.length ? body.membership_type : ['MANUAL', 'DYNAMIC'];
    const rows = await core.database.all<{ device_id: number; groups: string[] }>(
      sql`SELECT device_id, list(DISTINCT group_id ORDER BY group_id) AS groups FROM asset_group_members
        WHERE org_key = ${tenant.key} AND ${isDeviceAmong('device_id', body.external_member_ids)}
          AND ${isOneOf(raw(`if(is_manual, 'MANUAL', 'DYNAMIC')`), types)} GROUP BY device_id`,
    );
    const found = new Map(rows.map(({ device_id, groups }) => [device_id, groups]));
    return Object.fromEntries(body.external_member_ids.map((id) => [id, found.get(Number(id)) ?? []]));
  }),

  answer(api.getMembershipSummary, async (exchange) => {
    const { core, tenant } = exchange;
    const { id, members } = await membersOf(exchange);
    const [intersections, [unassigned]] = await Promise.all([
      core.database.all<api.Intersection>(
        sql`SELECT group_id, g.name AS group_name, g.description AS group_description, g.policy_id,
            p.name AS policy_name, count(*) AS count, list(device_id::VARCHAR ORDER BY device_id) AS ids
          FROM (SELECT id AS device_id, unnest(asset_group_id) AS group_id ${members})
          JOIN asset_groups g ON g.org_key = ${tenant.key} AND g.id = group_id
          LEFT JOIN policies p ON p.org_key = g.org_key AND p.id = g.policy_id
          WHERE group_id <> ${id} GROUP BY ALL ORDER BY count DESC, group_name`,
      ),
      core.database.all<{ ids: string[] | null }>(
        sql`SELECT list(id::VARCHAR ORDER BY id) AS ids ${members} AND group_policy_id IS NULL`,
      ),
    ]);
    const ids = unassigned?.ids ?? [];
    return { intersections, unassigned_properties: [{ type: 'POLICY', count: ids.length, ids }] };
  }),

  answer(api.getEffectivePolicies, async (exchange) => ({
    summaries: await exchange.core.database.all<api.EffectivePolicy>(
      sql`SELECT policy_id, any_value(policy_name) AS policy_name, count(*) AS count,
          CASE WHEN policy_override THEN 'MANUAL' WHEN group_policy_id IS NULL THEN 'DEFAULT' ELSE 'ASSET_GROUP' END
            AS assignment_type
        ${(await membersOf(exchange)).members} GROUP BY policy_id, assignment_type ORDER BY count DESC, policy_id`,
    ),
  })),
];

/** Simulates changes to sensor groups, on a tenant that has not upgraded. */
import { listPolicies } from '../../../shared/api/policies';
import * as api from '../../../shared/api/sensor-groups';
import { ApiError, invalid, notFound } from '../../errors';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import { problemsWithCriteria } from '../../store/groups/compile-criteria';
import { putSensorGroup, queryOf, sensorGroupsOf, usesSensorGroups } from '../../store/groups/sensor-groups';
import { sql } from '../../store/sql';
import { pickUpSoon } from './clock';
import { markChanged } from './group-cycle';
import type { Tenant } from '../../services/tenants';
import { checkPublished } from './kits';

type Context = Pick<Exchange, 'core' | 'tenant'>;
type Groups = api.SensorGroup[];

/** `edit` gives the groups in their new order. */
function change(
  { core, tenant: { key: org } }: Context,
  edit: (groups: Groups, nextId: number) => Groups,
): Promise<Groups> {
  return core.database.write(async (transaction) => {
    if (!(await usesSensorGroups(transaction, org)))
      throw new ApiError(409, 'UPGRADED', 'This tenant uses asset groups, which replace sensor groups.');
    const before = await sensorGroupsOf(transaction, org);
    // A deleted group keeps its members until that is processed, so its id is not free yet.
    const held = await transaction.all<{ id: number }>(
      sql`SELECT DISTINCT group_id AS id FROM sensor_group_members WHERE org_key = ${org}`,
    );
    const nextId = Math.max(0, ...[...before, ...held].map(({ id }) => id)) + 1;
    const after = edit(before, nextId).map((group, index) => ({ ...group, position: index + 1 }));
    await markChanged(transaction, org, before);
    for (const { id } of before.filter((old) => !after.some((group) => group.id === old.id)))
      await transaction.run(sql`DELETE FROM sensor_groups WHERE org_key = ${org} AND id = ${id}`);
    for (const group of after) await putSensorGroup(transaction, org, group);
    return after;
  });
}

function found(groups: Groups, id: number): api.SensorGroup {
  const group = groups.find((one) => one.id === Number(id));
  if (!group) throw notFound('The sensor group');
  return group;
}

function checkDraft(
  tenant: Tenant,
  draft: api.SensorGroupDraft,
  others: Groups,
  policies: { id: number }[],
): void {
  if (others.some(({ name }) => name.toLowerCase() === draft.name.toLowerCase()))
    throw new ApiError(409, 'DUPLICATE', `A sensor group is already called “${draft.name}”.`, {
      members: { field: 'name' },
    });
  if (!policies.some(({ id }) => id === draft.policy_id))
    throw invalid(`There is no policy ${draft.policy_id}.`, 'policy_id');
  const problems = problemsWithCriteria(queryOf(draft));
  if (problems.length > 0) throw invalid(problems.join(' '), 'rules');
  checkPublished(tenant, draft.kits, 'kits');
}

export const groupHandlers: Handler[] = [
  answer(api.addSensorGroup, async (exchange) => {
    const { policies } = await exchange.tenant.call(listPolicies, {});
    let id = 0;
    const after = await change(exchange, (groups, nextId) => {
      if (groups.length >= api.MAX_SENSOR_GROUPS)
        throw invalid(`There can be at most ${api.MAX_SENSOR_GROUPS} sensor groups.`);
      checkDraft(exchange.tenant, exchange.body, groups, policies);
      id = nextId;
      return [...groups, { ...exchange.body, id, position: 0 }];
    });
    return found(after, id);
  }),

  answer(api.updateSensorGroup, async (exchange) => {
    const { policies } = await exchange.tenant.call(listPolicies, {});
    await change(exchange, (groups) => {
      const old = found(groups, exchange.params.groupId);
      checkDraft(
        exchange.tenant,
        exchange.body,
        groups.filter((group) => group !== old),
        policies,
      );
      return groups.with(groups.indexOf(old), { ...exchange.body, id: old.id, position: old.position });
    });
  }),

  answer(api.deleteSensorGroup, async (exchange) => {
    await change(exchange, (groups) =>
      groups.toSpliced(groups.indexOf(found(groups, exchange.params.groupId)), 1),
    );
  }),

  answer(api.moveSensorGroup, async (exchange) => {
    await change(exchange, (groups) => {
      const [moved, position] = [found(groups, exchange.params.groupId), Number(exchange.params.position)];
      if (!Number.isInteger(position) || position < 1 || position > groups.length)
        throw invalid(`The position must be from 1 to ${groups.length}.`, 'position');
      return groups.filter((group) => group !== moved).toSpliced(position - 1, 0, moved);
    });
  }),

  answer(api.processSensorGroups, async ({ core, tenant }) => {
    await core.database.write((transaction) =>
      transaction.run(
        sql`UPDATE sensor_group_cycles SET status = 'PROCESSING' WHERE org_key = ${tenant.key}`,
      ),
    );
    pickUpSoon(core);
  }),

  answer(api.listOsVersions, async ({ core, tenant }) => {
    const rows = await core.database.all<{ os_version: string }>(
      sql`SELECT DISTINCT os_version FROM sensors WHERE org_key = ${tenant.key} AND status <> 'DELETED' AND os_version <> '' ORDER BY 1`,
    );
    return { osVersions: rows.map(({ os_version }) => os_version) };
  }),
];

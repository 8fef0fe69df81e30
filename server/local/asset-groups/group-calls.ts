import { randomUUID } from 'node:crypto';
import * as api from '../../../shared/api/asset-groups';
import { GROUP_ATTRIBUTES } from '../../../shared/groups/attributes';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import type { Reader } from '../../store/database';
import { assetGroupsOf, putGroup, storedGroupsOf, wireGroup } from '../../store/groups/asset-groups';
import { problemsWithCriteria } from '../../store/groups/compile-criteria';
import { chosenBy, regroup, removeGroup } from '../../store/groups/membership';
import { rankPolicies } from '../../store/policies/policies';
import { sql } from '../../store/sql';
import { sheetOf, startExportJob } from '../export-job';
import { checkCriteria, checkName, checkPolicy, checkRoom, checkUpgraded, groupAmong } from './checks';
import { rankingOf } from './ranking';

const SAMPLE_SIZE = 100;

const SHEET = sheetOf(
  'asset_group_export',
  'id name description member_count policy_id policy_name query status create_time update_time',
  wireGroup,
);

async function readGroup(reader: Reader, org: string, id: string): Promise<api.AssetGroup> {
  return wireGroup(groupAmong(await assetGroupsOf(reader, org).rows({ criteria: { id } }), id));
}

function save({ core, tenant }: Exchange, body: api.GroupSettings, id?: string): Promise<api.AssetGroup> {
  const org = tenant.key;
  return core.database.write(async (transaction) => {
    await checkUpgraded(transaction, org);
    const all = await storedGroupsOf(transaction, org);
    const before = id === undefined ? undefined : groupAmong(all, id);
    const others = all.filter((group) => group !== before);
    const query = body.query?.trim() || null;
    checkName(body.name, others);
    checkRoom(others.length + 1);
    // An upgrade can write criteria beyond the limits, and such a group must still take a new name.
    if (query !== before?.query) checkCriteria(query);
    if (typeof body.policy_id === 'number') {
      checkPolicy(body.policy_id, await rankingOf(transaction, org));
      // A policy that only imports name has no stored rank until now.
      await rankPolicies(transaction, org, []);
    }
    const now = Date.now();
    const group = {
      id: before?.id ?? randomUUID(),
      name: body.name,
      description: body.description ?? '',
      query,
      policy_id: body.policy_id ?? null,
      create_time: before?.create_time ?? now,
      update_time: now,
    };
    await putGroup(transaction, org, group);
    await regroup(transaction, org, group.id);
    return readGroup(transaction, org, group.id);
  });
}

export const assetGroupHandlers: Handler[] = [
  answer(api.searchAssetGroups, async ({ core, tenant, body }) => {
    const { results, num_found } = await assetGroupsOf(core.database, tenant.key).search(body);
    return { results: results.map(wireGroup), num_found };
  }),

  answer(api.getAssetGroup, ({ core, tenant, params }) =>
    readGroup(core.database, tenant.key, params.groupId),
  ),
  answer(api.addAssetGroup, (exchange) => save(exchange, exchange.body)),
  answer(api.updateAssetGroup, (exchange) => save(exchange, exchange.body, exchange.params.groupId)),

  answer(api.deleteAssetGroup, ({ core, tenant, params }) =>
    core.database.write(async (transaction) => {
      const { id } = groupAmong(await storedGroupsOf(transaction, tenant.key), params.groupId);
      await removeGroup(transaction, tenant.key, id);
    }),
  ),

  answer(api.exportAssetGroups, async (exchange) => {
    const groups = assetGroupsOf(exchange.core.database, exchange.tenant.key);
    return { job_id: (await startExportJob(exchange, groups, exchange.body, SHEET)).id };
  }),

  answer(api.listGroupAttributes, () => ({ attributes: GROUP_ATTRIBUTES })),

  answer(api.validateCriteria, async ({ core, tenant, body }) => {
    const errors = problemsWithCriteria(body.query);
    if (errors.length > 0) return { valid: false, errors };
    const [found] = await core.database.all<{ total: number; ids: number[] | null }>(
      sql`SELECT count(*) AS total, min(device_id, ${SAMPLE_SIZE}) AS ids
        FROM (${chosenBy(tenant.key, [{ id: '', query: body.query.trim() }])})`,
    );
    const sample = found?.ids?.length ? { criteria: { id: found.ids } } : undefined;
    return { valid: true, errors, num_found: found?.total, assets_search_definition: sample };
  }),
];

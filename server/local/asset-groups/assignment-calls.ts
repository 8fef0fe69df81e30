/** The ranking of policies, and the previews. */
import * as api from '../../../shared/api/policy-assignment';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import { storedGroupsOf } from '../../store/groups/asset-groups';
import { reassign } from '../../store/groups/membership';
import { afterChange, movesBetween, situationOf, type Situation } from '../../store/groups/preview';
import { rankPolicies } from '../../store/policies/policies';
import { checkCriteria, checkDevices, checkPolicy, groupAmong } from './checks';
import { rankingOf, reranked } from './ranking';

async function situationIn({ core: { database }, tenant: { key } }: Exchange): Promise<Situation> {
  return situationOf(key, ...(await Promise.all([rankingOf(database, key), storedGroupsOf(database, key)])));
}

export const assignmentHandlers: Handler[] = [
  answer(api.previewRanking, async (exchange) => {
    const { core, tenant, body } = exchange;
    const now = await situationIn(exchange);
    const next = { ...now, ranking: reranked(now.ranking, body.policies) };
    return { preview: await movesBetween(core.database.searching(), tenant.key, now, next) };
  }),

  answer(api.rankPolicies, ({ core, tenant, body }) =>
    core.database.write(async (transaction) => {
      const ids = reranked(await rankingOf(transaction, tenant.key), body.policies).map(({ id }) => id);
      await rankPolicies(transaction, tenant.key, ids);
      await reassign(transaction, tenant.key);
    }),
  ),

  answer(api.previewGroupChange, async (exchange) => {
    const { core, tenant } = exchange;
    const now = await situationIn(exchange);
    const change = { ...exchange.body };
    if ('asset_group_ids' in change)
      change.asset_group_ids = change.asset_group_ids.map((id) => groupAmong(now.groups, id).id);
    if ('asset_group_query' in change) checkCriteria(change.asset_group_query);
    if ('policy_id' in change) checkPolicy(change.policy_id, now.ranking);
    if ('asset_ids' in change && change.action !== 'REMOVE_MEMBERS')
      await checkDevices(core.database, tenant.key, change.asset_ids);
    const next = afterChange(tenant.key, now, change);
    return { preview: await movesBetween(core.database.searching(), tenant.key, now, next) };
  }),
];

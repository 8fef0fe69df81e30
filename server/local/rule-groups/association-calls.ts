/** Which policies have a rule group, and what each does with its rules. */
import * as api from '../../../shared/api/rule-groups';
import { ApiError, invalid, notFound } from '../../errors';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import {
  actionOf,
  associated,
  associationOf,
  isInPolicy,
  wireRuleGroup,
  type StoredRuleGroup,
} from '../../store/groups/rule-groups';
import { checkPolicies, groupCalled, groupsIn, policyIdsIn, save, wired } from './find';

type OnPolicy = Exchange<{ params: { policyId: number }; answer: unknown }>;

async function policyOf(exchange: OnPolicy): Promise<number> {
  const id = (await policyIdsIn(exchange)).find(
    (known) => String(known) === String(exchange.params.policyId),
  );
  if (id === undefined) throw notFound('The policy');
  return id;
}

function groupInPolicy(exchange: OnPolicy, groupId: string, policyId: number): StoredRuleGroup {
  const group = groupCalled(exchange, groupId);
  if (!isInPolicy(group.associations, policyId))
    throw new ApiError(404, 'NOT_FOUND', `This policy does not have the rule group ${group.name}.`);
  return group;
}

export const ruleAssociationHandlers: Handler[] = [
  answer(api.listPolicyAssociations, async (exchange) => {
    const policyIds = await policyIdsIn(exchange);
    const group = groupCalled(exchange, exchange.params.groupId);
    const having = policyIds.filter((id) => isInPolicy(group.associations, id));
    return { results: having.map((id) => associationOf(group, id)) };
  }),

  answer(api.setPolicyAssociations, async (exchange) => {
    await checkPolicies(exchange, exchange.body);
    const group = groupCalled(exchange, exchange.params.groupId);
    return wired(exchange, await save(exchange, associated(group, exchange.body)));
  }),

  answer(api.listRuleGroupsOfPolicy, async (exchange) => {
    const [policyId, policyIds] = await Promise.all([policyOf(exchange), policyIdsIn(exchange)]);
    const results = groupsIn(exchange)
      .filter(({ associations }) => isInPolicy(associations, policyId))
      .sort((a, b) => a.name.localeCompare(b.name))
      .map((group) => ({
        ...wireRuleGroup(group, policyIds),
        enabled_rules_count: associationOf(group, policyId).enabled_rules_count,
      }));
    return { results };
  }),

  answer(api.listRulesInPolicy, async (exchange) => {
    const policyId = await policyOf(exchange);
    const group = groupInPolicy(exchange, exchange.params.groupId, policyId);
    return {
      results: group.rules.map((rule) => ({ ...rule, reporting_action: actionOf(group, policyId, rule.id) })),
    };
  }),

  answer(api.importRuleGroups, async (exchange) => {
    const policyId = await policyOf(exchange);
    // All are found before any is changed, so that one wrong id imports nothing.
    const groups = [...new Set(exchange.body.rule_group_ids)].map((id) => groupCalled(exchange, id));
    const saves = groups
      .filter(({ associations }) => !isInPolicy(associations, policyId))
      .map((group) => {
        const policy_ids = [...group.associations.policy_ids, policyId];
        return save(exchange, associated(group, { is_global: false, policy_ids }));
      });
    await Promise.all(saves);
  }),

  answer(api.removeRuleGroupFromPolicy, async (exchange) => {
    const policyId = await policyOf(exchange);
    const group = groupInPolicy(exchange, exchange.params.groupId, policyId);
    if (group.associations.is_global) {
      const message = `${group.name} is in every policy. Turn its rules off here, or choose its policies.`;
      throw new ApiError(409, 'GLOBAL_RULE_GROUP', message);
    }
    const policy_ids = group.associations.policy_ids.filter((id) => id !== policyId);
    await save(exchange, associated(group, { is_global: false, policy_ids }));
  }),

  answer(api.setReportingActions, async (exchange) => {
    const policyId = await policyOf(exchange);
    const group = groupInPolicy(exchange, exchange.params.groupId, policyId);
    const allowed = api.actionsFor(group.rule_config_category);
    const chosen = { ...group.actions[policyId] };
    for (const { rule_id, action } of exchange.body.reporting_actions) {
      if (!group.rules.some(({ id }) => id === rule_id)) throw notFound(`The rule ${rule_id}`);
      if (!allowed.includes(action))
        throw invalid(`In this group, an action must be one of ${allowed.join(', ')}.`, 'reporting_actions');
      chosen[rule_id] = action;
    }
    const saved = await save(exchange, { ...group, actions: { ...group.actions, [policyId]: chosen } });
    return associationOf(saved, policyId);
  }),
];

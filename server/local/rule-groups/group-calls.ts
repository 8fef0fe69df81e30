import { randomUUID } from 'node:crypto';
import * as api from '../../../shared/api/rule-groups';
import { ApiError, invalid, notFound } from '../../errors';
import { answer, type Handler } from '../../gateway/exchange';
import {
  associated,
  ruleGroupIdsOf,
  wireRuleGroup,
  type StoredRuleGroup,
} from '../../store/groups/rule-groups';
import { checkPolicies, groupCalled, groupsIn, isSameName, policyIdsIn, save, stampOf, wired } from './find';

const NOWHERE: api.Associations = { is_global: false, policy_ids: [] };

function checkName(
  named: { id?: string; name: string },
  all: { id: string; name: string }[],
  kind: string,
): void {
  const twin = all.find((other) => other.id !== named.id && isSameName(other, named));
  if (twin) {
    throw new ApiError(409, 'DUPLICATE_NAME', `There is already a ${kind} called ${twin.name}.`, {
      members: { field: 'name' },
    });
  }
}

function ruleIn({ rules }: StoredRuleGroup, ruleId: string): api.GroupRule {
  const rule = rules.find(({ id }) => id === ruleId);
  if (!rule) throw notFound('The rule');
  return rule;
}

export const ruleGroupHandlers: Handler[] = [
  answer(api.searchRuleGroups, async (exchange) => {
    const { core, tenant, body } = exchange;
    const policyIds = await policyIdsIn(exchange);
    const { results, num_found } = await ruleGroupIdsOf(core.database, tenant.key).search(body);
    return {
      results: results
        .flatMap(({ id }) => core.ruleGroups.get(id) ?? [])
        .map((group) => wireRuleGroup(group, policyIds)),
      num_found,
    };
  }),

  answer(api.getRuleGroup, (exchange) => wired(exchange, groupCalled(exchange, exchange.params.groupId))),

  answer(api.addRuleGroup, async (exchange) => {
    const { body, tenant } = exchange;
    await checkPolicies(exchange, body.associations);
    const others = groupsIn(exchange);
    checkName(body, others, 'rule group');
    if (others.length >= api.MAX_RULE_GROUPS)
      throw new ApiError(409, 'TOO_MANY', `A tenant can have at most ${api.MAX_RULE_GROUPS} rule groups.`);
    const empty = {
      ...body,
      id: randomUUID(),
      org: tenant.key,
      associations: NOWHERE,
      rules: [],
      actions: {},
    };
    return wired(exchange, await save(exchange, associated(empty, body.associations ?? NOWHERE)));
  }),

  answer(api.updateRuleGroup, async (exchange) => {
    const { name, description, rule_config_category, associations } = exchange.body;
    await checkPolicies(exchange, associations);
    const group = groupCalled(exchange, exchange.params.groupId);
    checkName({ id: group.id, name }, groupsIn(exchange), 'rule group');
    if (rule_config_category !== group.rule_config_category)
      throw invalid('A rule group keeps its category. Make a new group instead.', 'rule_config_category');
    const changed = associated({ ...group, name, description }, associations ?? group.associations);
    return wired(exchange, await save(exchange, changed));
  }),

  answer(api.deleteRuleGroup, (exchange) =>
    exchange.core.ruleGroups.remove(groupCalled(exchange, exchange.params.groupId).id),
  ),

  answer(api.listGroupRules, (exchange) => ({
    results: groupCalled(exchange, exchange.params.groupId).rules,
  })),

  answer(api.getGroupRule, (exchange) =>
    ruleIn(groupCalled(exchange, exchange.params.groupId), exchange.params.ruleId),
  ),

  answer(api.addGroupRule, async (exchange) => {
    const group = groupCalled(exchange, exchange.params.groupId);
    checkName(exchange.body, group.rules, 'rule');
    if (group.rules.length >= api.MAX_GROUP_RULES)
      throw new ApiError(409, 'TOO_MANY', `A rule group can have at most ${api.MAX_GROUP_RULES} rules.`);
    const stamp = stampOf(exchange);
    const origin = { id: randomUUID(), created_at: stamp.modified_at, created_by: stamp.modified_by };
    const rule = { ...exchange.body, ...origin, ...stamp };
    await save(exchange, { ...group, rules: [...group.rules, rule] });
    return rule;
  }),

  answer(api.updateGroupRule, async (exchange) => {
    const group = groupCalled(exchange, exchange.params.groupId);
    const rule = { ...ruleIn(group, exchange.params.ruleId), ...exchange.body, ...stampOf(exchange) };
    checkName(rule, group.rules, 'rule');
    await save(exchange, { ...group, rules: group.rules.map((old) => (old.id === rule.id ? rule : old)) });
    return rule;
  }),

  answer(api.deleteGroupRule, async (exchange) => {
    const group = groupCalled(exchange, exchange.params.groupId);
    const rule = ruleIn(group, exchange.params.ruleId);
    await save(exchange, { ...group, rules: group.rules.filter((other) => other !== rule) });
  }),
];

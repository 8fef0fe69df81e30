/** Changes to parts of one policy or of many. */
import * as api from '../../../shared/api/policies';
import type { FirewallGroup, Policy } from '../../../shared/api/policy';
import { FIREWALL, groupsOf, isSameName, withoutIds } from '../../../shared/policies/firewall';
import { planRuleChanges, problemsWithRule } from '../../../shared/policies/rules';
import { readSetting, withSetting } from '../../../shared/policies/sensor-settings';
import { invalid, notFound } from '../../errors';
import { answer, type Handler } from '../../gateway/exchange';
import { PRESENTATION } from '../../store/policies/configs';
import { policiesOf, policyAmong, type PolicyDesk } from '../../store/policies/policies';
import { changePolicies } from './desk';

async function changeRulesAt(
  desk: PolicyDesk,
  body: api.RuleChanges,
  isDryRun = false,
): Promise<Required<api.RuleChangesAnswer>> {
  for (const [index, { new_rule }] of body.changes.entries()) {
    const [member, message] =
      Object.entries(new_rule ? problemsWithRule(new_rule) : {}).find(([, found]) => found) ?? [];
    const field = `changes.${index}.new_rule.${member}`;
    if (message) throw invalid(`${field}: ${message}`, field);
  }
  const targets = [...new Set(body.target_policy_ids)].map((id) => desk.get(id));
  const plan = planRuleChanges(targets, body);
  if (plan.answer.success && !isDryRun) for (const policy of plan.changed) await desk.save(policy.id, policy);
  return plan.answer;
}

/** A group takes the place of one with its name. The others go last. */
function withGroups(policy: Policy, copies: FirewallGroup[]): Policy {
  const held = groupsOf(policy);
  const rule_groups = [
    ...held.map((group) => copies.find((copy) => isSameName(copy, group)) ?? group),
    ...copies.filter((copy) => !held.some((group) => isSameName(copy, group))),
  ];
  const rule_configs = policy.rule_configs?.map((config) =>
    config.category === FIREWALL ? { ...config, parameters: { ...config.parameters, rule_groups } } : config,
  );
  return { ...policy, rule_configs };
}

export const policyRuleHandlers: Handler[] = [
  answer(api.changeRules, (exchange) =>
    changePolicies(exchange, (desk) => changeRulesAt(desk, exchange.body, exchange.query.dry_run === 'true')),
  ),
  answer(api.presentConfigs, () => ({ configs: PRESENTATION })),
  answer(api.presentPolicyConfigs, async ({ core, tenant, params }) => {
    policyAmong(await policiesOf(core.database, tenant.key), params.policyId);
    return { configs: PRESENTATION };
  }),
  answer(api.updateRuleConfigs, (exchange) =>
    changePolicies(exchange, async (desk) => {
      const { params, body } = exchange;
      const policy = desk.get(params.policyId);
      const changes = body.map((change) => ({ ...change, category: params.category }));
      for (const { id, category } of changes) {
        if (!policy.rule_configs?.some((config) => config.id === id && config.category === category))
          throw notFound(`The ${category} rule config ${id}`);
      }
      const { rule_configs } = await desk.save(policy.id, { ...policy, rule_configs: changes });
      return {
        successful: rule_configs?.filter((config) => body.some(({ id }) => id === config.id)),
        failed: [],
      };
    }),
  ),
  answer(api.copyFirewallGroups, (exchange) =>
    changePolicies(exchange, async (desk) => {
      const { target_policy_ids, parameters } = exchange.body;
      const targets = [...new Set(target_policy_ids)];
      const known = targets.filter((id) => desk.all.some(({ policy }) => policy.id === id));
      for (const id of known)
        await desk.save(id, withGroups(desk.get(id), parameters.rule_groups.map(withoutIds)));
      const failed_policy_ids = targets.filter((id) => !known.includes(id));
      return { success: known.length > 0, num_applied: known.length, failed_policy_ids };
    }),
  ),
  answer(api.listSensorSettings, async ({ core, tenant }) => {
    const [first, ...others] = (await policiesOf(core.database, tenant.key)).map(
      ({ policy }) => policy.sensor_settings ?? [],
    );
    return {
      results: (first ?? []).filter((setting) =>
        others.every((list) =>
          list.some((one) => one.name === setting.name && readSetting(one) === readSetting(setting)),
        ),
      ),
    };
  }),
  answer(api.setSensorSetting, (exchange) =>
    changePolicies(exchange, async (desk) => {
      const { name, value } = exchange.body;
      for (const { policy } of desk.all) await desk.save(policy.id, withSetting(policy, name, value));
      return { success: true };
    }),
  ),
];

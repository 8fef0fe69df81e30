import * as v from 'valibot';
import * as api from '../../../shared/api/policies';
import { CONFIG_CATEGORIES, type NewPolicy, type PolicyRule } from '../../../shared/api/policy';
import { FIREWALL, firewallOf, groupsOf } from '../../../shared/policies/firewall';
import { isAmong } from '../../../shared/policies/rules';
import { isSame } from '../../../shared/policies/same';
import { ApiError, notFound } from '../../errors';
import type { Exchange } from '../exchange';
import { contract, type Contract } from './contract';
import { configEntries, firewallGroup, listOf, policy, policyId, rule } from './policy-schemas';
import { oneOf, text } from './schemas';

function mayChangeFirewall({ rights }: Pick<Exchange, 'rights'>): boolean {
  return rights.permissions.includes(api.FIREWALL_PERMISSION);
}

function needsFirewallRight(): ApiError {
  return new ApiError(
    403,
    'MISSING_PERMISSION',
    `Your role lacks the permission ${api.FIREWALL_PERMISSION}.`,
  );
}

function hasFirewall(given: NewPolicy): boolean {
  const parameters = firewallOf(given)?.parameters;
  return (
    Boolean(parameters?.enable_host_based_firewall) ||
    parameters?.default_rule?.action === 'BLOCK' ||
    groupsOf(given).length > 0
  );
}

function describeRule({ action, operation, application }: PolicyRule): string {
  return `${action} ${operation} for ${application.value}`;
}

function describeChange({ new_rule, old_rule, resolution, policy_id }: api.RuleChange): string {
  const verb = new_rule ? (resolution === 'TAKE_OLD' ? 'leave out' : 'add') : 'remove';
  const subject = new_rule ?? old_rule;
  return `${verb} ${subject ? describeRule(subject) : ''}${policy_id ? ` in ${policy_id}` : ''}`;
}

const ruleChange = v.pipe(
  v.looseObject({
    new_rule: v.nullish(rule),
    old_rule: v.nullish(rule),
    policy_id: v.nullish(policyId),
    resolution: v.nullish(oneOf(['TAKE_NEW', 'TAKE_OLD'])),
  }),
  v.check(({ new_rule, old_rule }) => Boolean(new_rule ?? old_rule), 'Give new_rule or old_rule.'),
);

export const policyContracts: Contract[] = [
  contract(api.createPolicy, {
    body: policy,
    check(exchange) {
      if (hasFirewall(exchange.body) && !mayChangeFirewall(exchange)) throw needsFirewallRight();
    },
    audit: ({ body }) => `Added the policy ${body.name}`,
  }),
  contract(api.updatePolicy, {
    body: policy,
    async around(exchange, send) {
      const { tenant, params, body } = exchange;
      if (!mayChangeFirewall(exchange)) {
        const before = await tenant.call(api.getPolicy, { params });
        if (!isSame(firewallOf(before)?.parameters, firewallOf(body)?.parameters)) throw needsFirewallRight();
      }
      return send();
    },
    audit: ({ params, body }) => `Changed the policy ${body.name} (${params.policyId})`,
  }),
  contract(api.deletePolicy, { audit: ({ params }) => `Deleted the policy ${params.policyId}` }),
  contract(api.changeRules, {
    query: v.object({ dry_run: v.optional(v.picklist(['true', 'false'], 'It must be true or false.')) }),
    body: v.object({
      changes: listOf(ruleChange, 1),
      conflict_resolution_mode: v.optional(oneOf(api.CONFLICT_MODES), 'ABORT'),
      target_policy_ids: listOf(policyId, 1),
    }),
    audit: ({ query, body }) =>
      `${query.dry_run === 'true' ? 'Made a dry run of changes to' : 'Asked to change'} the rules of the policies ${body.target_policy_ids.join(', ')}: ${body.changes.map(describeChange).join('; ')}`,
  }),
  contract(api.updateRuleConfigs, {
    body: listOf(v.looseObject(configEntries), 1),
    check(exchange) {
      const { category } = exchange.params;
      if (!isAmong(CONFIG_CATEGORIES, category)) throw notFound('The category');
      if (category === FIREWALL && !mayChangeFirewall(exchange)) throw needsFirewallRight();
    },
    audit: ({ params, body }) =>
      `Changed ${params.category} in the policy ${params.policyId} to ${JSON.stringify(body)}`,
  }),
  contract(api.copyFirewallGroups, {
    body: v.object({
      target_policy_ids: listOf(policyId, 1),
      parameters: v.object({ rule_groups: listOf(firewallGroup, 1) }),
    }),
    audit: ({ body }) =>
      `Copied the firewall groups ${body.parameters.rule_groups.map(({ name }) => name).join(', ')} to the policies ${body.target_policy_ids.join(', ')}`,
  }),
  contract(api.setSensorSetting, {
    body: v.object({ name: text(100), value: v.string() }),
    audit: ({ body }) => `Set ${body.name} to “${body.value}” in every policy`,
  }),
];

import * as v from 'valibot';
import { countFirewallHits } from '../../../shared/api/alert-rules';
import * as api from '../../../shared/api/policies';
import { CONFIG_CATEGORIES, type ConfigParameters, type PolicyRule } from '../../../shared/api/policy';
import { FIREWALL } from '../../../shared/policies/firewall';
import { isAmong } from '../../../shared/policies/rules';
import { isSame } from '../../../shared/policies/same';
import { ApiError, notFound } from '../../errors';
import { sendRuleChanges } from '../../services/rule-changes';
import { checkEntitlement } from '../entitlement';
import type { Exchange } from '../exchange';
import { contract, type Contract } from './contract';
import { configEntries, firewallGroup, listOf, policy, policyId, rule } from './policy-schemas';
import { oneOf, text, wholeNumber } from './schemas';

const MAX_COUNTED_RULES = 50;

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

const FIREWALL_MEMBERS = ['enable_host_based_firewall', 'default_rule', 'rule_groups', 'rulesets'];

/** Told by their members, since the category is only what the caller says. */
function firewallsIn(configs: api.ConfigChange[] | null | undefined): ConfigParameters[] {
  return (configs ?? [])
    .map(({ parameters }) => parameters ?? {})
    .filter((parameters) => FIREWALL_MEMBERS.some((name) => name in parameters));
}

function isInUse({
  enable_host_based_firewall: isOn,
  default_rule,
  rule_groups,
  rulesets,
}: ConfigParameters): boolean {
  const hasGroups = [rule_groups, rulesets].some((list) => Array.isArray(list) && list.length > 0);
  return Boolean(isOn) || default_rule?.action === 'BLOCK' || hasGroups;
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
      if (firewallsIn(exchange.body.rule_configs).some(isInUse) && !mayChangeFirewall(exchange))
        throw needsFirewallRight();
    },
    audit: ({ body }) => `Added the policy ${body.name}`,
  }),
  contract(api.updatePolicy, {
    body: policy,
    async around(exchange, send) {
      const { tenant, params, body } = exchange;
      if (!mayChangeFirewall(exchange)) {
        const before = await tenant.call(api.getPolicy, { params });
        if (!isSame(firewallsIn(before.rule_configs), firewallsIn(body.rule_configs)))
          throw needsFirewallRight();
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
    around: ({ tenant, query, body }) => sendRuleChanges(tenant, body, query.dry_run === 'true'),
    audit: ({ query, body }) =>
      `${query.dry_run === 'true' ? 'Made a dry run of changes to' : 'Asked to change'} the rules of the policies ${body.target_policy_ids.join(', ')}: ${body.changes.map(describeChange).join('; ')}`,
  }),
  contract(api.updateRuleConfigs, {
    body: listOf(v.looseObject(configEntries), 1),
    check(exchange) {
      const { category } = exchange.params;
      if (!isAmong(CONFIG_CATEGORIES, category)) throw notFound('The category');
      if (category !== FIREWALL && firewallsIn(exchange.body).length === 0) return;
      if (!mayChangeFirewall(exchange)) throw needsFirewallRight();
      checkEntitlement(exchange.tenant, api.copyFirewallGroups);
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
  contract(countFirewallHits, {
    body: v.object({
      rule_ids: v.pipe(
        listOf(text(100), 1),
        v.maxLength(MAX_COUNTED_RULES, `Name at most ${MAX_COUNTED_RULES}.`),
      ),
      device_ids: v.nullish(listOf(wholeNumber(0, Number.MAX_SAFE_INTEGER))),
    }),
  }),
  contract(api.setSensorSetting, {
    body: v.object({ name: text(100), value: v.string() }),
    audit: ({ body }) => `Set ${body.name} to “${body.value}” in every policy`,
  }),
];

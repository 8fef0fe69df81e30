import * as v from 'valibot';
import * as api from '../../../shared/api/rule-groups';
import { problemWithRule, RULE_PROBLEMS } from '../../../shared/groups/rule-checks';
import { invalid } from '../../errors';
import { contract, type Contract } from './contract';
import { id, oneOf, optionalText, searchEntries, text, wholeNumber } from './schemas';

const MAX_POLICIES = 1000;
const MAX_CONDITIONS = 8;

const associations = v.object({
  is_global: v.boolean(),
  policy_ids: v.nullish(
    v.pipe(v.array(wholeNumber(0, Number.MAX_SAFE_INTEGER)), v.maxLength(MAX_POLICIES)),
    [],
  ),
});

function among<const T extends string>(names: readonly T[]): v.GenericSchema<unknown, T> {
  return v.picklist(names, `It must be one of ${names.join(', ')}.`);
}

// Loose, so that what the vendor has added to a record goes back to it.
const group = v.looseObject({
  name: text(api.MAX_RULE_NAME_LENGTH),
  description: optionalText(api.MAX_RULE_TEXT_LENGTH),
  rule_config_category: text(api.MAX_RULE_NAME_LENGTH),
  associations: v.nullish(associations),
});

function criterion(
  types: readonly string[],
  names: readonly string[],
): v.GenericSchema<unknown, api.RuleCriterion> {
  const attribute = v.object({ name: among(names), values: v.array(v.pipe(v.string(), v.trim())) });
  return v.object({
    type: among(types),
    attributes: v.pipe(v.array(attribute), v.maxLength(MAX_CONDITIONS)),
  });
}

const onProcess = criterion([...api.RULE_SUBJECTS, 'operation'], api.RULE_ATTRIBUTES);
const onOperation = criterion(['operation'], ['operation_type']);

const rule = {
  body: v.object({
    name: text(api.MAX_RULE_NAME_LENGTH),
    comments: optionalText(api.MAX_RULE_TEXT_LENGTH),
    os: oneOf(api.RULE_PLATFORMS),
    criteria: v.pipe(
      v.array(
        v.lazy((given) =>
          v.is(v.object({ type: v.literal('operation') }), given) ? onOperation : onProcess,
        ),
      ),
      v.maxLength(MAX_CONDITIONS),
    ),
    apply_to_descendent_processes: v.nullish(v.boolean(), false),
  }),
  check({ body }: { body: api.RuleSettings }): void {
    const problem = problemWithRule(body);
    if (problem) throw invalid(RULE_PROBLEMS[problem], 'criteria');
  },
};

function reachOf(given: api.Associations | null | undefined): string {
  return given?.is_global ? 'every policy' : `policies [${given?.policy_ids.join(', ') ?? ''}]`;
}

export const ruleGroupContracts: Contract[] = [
  contract(api.searchRuleGroups, { body: v.object(searchEntries) }),
  contract(api.addRuleGroup, {
    body: v.object({ ...group.entries, rule_config_category: among(api.RULE_CATEGORIES) }),
    audit: ({ body }) => `Added the rule group ${body.name} to ${reachOf(body.associations)}`,
  }),
  contract(api.updateRuleGroup, {
    body: group,
    audit: ({ params, body }) => `Changed the rule group ${body.name} (${params.groupId})`,
  }),
  contract(api.deleteRuleGroup, { audit: ({ params }) => `Deleted the rule group ${params.groupId}` }),
  contract(api.addGroupRule, {
    ...rule,
    audit: ({ params, body }) => `Added the rule ${body.name} to the rule group ${params.groupId}`,
  }),
  contract(api.updateGroupRule, {
    ...rule,
    audit: ({ params, body }) => `Changed the rule ${body.name} of the rule group ${params.groupId}`,
  }),
  contract(api.deleteGroupRule, {
    audit: ({ params }) => `Deleted the rule ${params.ruleId} of the rule group ${params.groupId}`,
  }),
  contract(api.setPolicyAssociations, {
    body: associations,
    audit: ({ params, body }) => `Put the rule group ${params.groupId} in ${reachOf(body)}`,
  }),
  contract(api.importRuleGroups, {
    body: v.object({
      rule_group_ids: v.pipe(
        v.array(id),
        v.minLength(1, 'Name a rule group.'),
        v.maxLength(api.MAX_RULE_GROUPS),
      ),
    }),
    audit: ({ params, body }) =>
      `Imported the rule groups ${body.rule_group_ids.join(', ')} into policy ${params.policyId}`,
  }),
  contract(api.removeRuleGroupFromPolicy, {
    audit: ({ params }) => `Removed the rule group ${params.groupId} from policy ${params.policyId}`,
  }),
  contract(api.setReportingActions, {
    body: v.object({
      reporting_actions: v.pipe(
        v.array(v.object({ rule_id: id, action: text(50) })),
        v.minLength(1, 'Name a rule.'),
        v.maxLength(api.MAX_GROUP_RULES),
      ),
    }),
    audit({ params, body }) {
      const actions = body.reporting_actions.map(({ rule_id, action }) => `${rule_id} to ${action}`);
      return `In policy ${params.policyId}, set the rules ${actions.join(', ')}`;
    },
  }),
];

/** A rule group is one document, with its rules and what each policy does with them. */
import {
  actionsFor,
  type Associations,
  type GroupRule,
  type PolicyAssociation,
  type RuleGroup,
} from '../../../shared/api/rule-groups';
import { RULE_GROUP_FIELDS } from '../../../shared/query/group-fields';
import { Collection } from '../collection';
import type { Reader } from '../database';

export const RULE_GROUP_RECORDS = 'rule-groups';

export interface StoredRuleGroup extends Omit<RuleGroup, 'rules_count'> {
  org: string;
  rules: GroupRule[];
  /** By policy, then by rule. A rule that is not named has its category's first action. */
  actions: Record<string, Record<string, string>>;
}

const ROWS = `(SELECT key AS id, doc->>'org' AS org_key, doc->>'name' AS name, doc->>'description' AS description,
    doc->>'rule_config_category' AS rule_config_category, (doc->>'$.associations.is_global')::BOOLEAN AS is_global,
    doc->>'$.rules[*].name' AS rule_name, json_array_length(doc, 'rules') AS rules_count,
    doc->>'modified_by' AS modified_by, epoch_ms((doc->>'modified_at')::TIMESTAMP) AS modified_at
  FROM (SELECT key, doc FROM records WHERE collection = '${RULE_GROUP_RECORDS}'))`;

export function ruleGroupIdsOf(reader: Reader, org: string): Collection<{ id: string }> {
  return new Collection(
    reader,
    {
      source: ROWS,
      columns: 'id',
      key: 'id',
      firstRow: 0,
      fields: RULE_GROUP_FIELDS,
      placeOf: (field) => ({ expressions: [field], isList: field === 'rule_name' }),
      sortsBy: { name: 'lower(name)' },
      freeText: { expressions: ['name', 'description', `array_to_string(rule_name, ' ')`] },
      timeField: 'modified_at',
    },
    org,
  );
}

export function isInPolicy({ is_global, policy_ids }: Associations, policyId: number): boolean {
  return is_global || policy_ids.includes(policyId);
}

export function actionOf(group: StoredRuleGroup, policyId: number, ruleId: string): string {
  return group.actions[policyId]?.[ruleId] ?? actionsFor(group.rule_config_category)[0] ?? '';
}

export function associationOf(group: StoredRuleGroup, policy_id: number): PolicyAssociation {
  const reporting_actions = group.rules.map(({ id }) => ({
    rule_id: id,
    action: actionOf(group, policy_id, id),
  }));
  const enabled = reporting_actions.filter(({ action }) => action !== 'DISABLED');
  return { policy_id, enabled_rules_count: enabled.length, reporting_actions };
}

/** A policy that lets go of a group also forgets what it did with the rules. */
export function associated(group: StoredRuleGroup, { is_global, policy_ids }: Associations): StoredRuleGroup {
  const associations = { is_global, policy_ids: is_global ? [] : [...new Set(policy_ids)] };
  const kept = Object.entries(group.actions).filter(([id]) => isInPolicy(associations, Number(id)));
  return { ...group, associations, actions: Object.fromEntries(kept) };
}

/** `policyIds` are those that still exist. */
export function wireRuleGroup(group: StoredRuleGroup, policyIds: number[]): RuleGroup {
  const { id, name, description, rule_config_category, modified_by, modified_at } = group;
  const policy_ids = group.associations.policy_ids.filter((policyId) => policyIds.includes(policyId));
  const associations = { ...group.associations, policy_ids };
  const rules_count = group.rules.length;
  return { id, name, description, rule_config_category, associations, rules_count, modified_by, modified_at };
}

/** Sets of rules about processes that are written once and shared by policies. */
import { declareCall } from './call';
import type { Page, SearchAnswer, SearchBody } from './search';

const tenant = { scope: 'tenant', home: 'tenant' } as const;
const reads = { ...tenant, method: 'GET', access: 'read', permission: 'org.policies:READ' } as const;
const writes = { ...tenant, access: 'write', permission: 'org.policies:UPDATE' } as const;

const BASE = '/policyservice/v1/orgs/{org}';
const GROUP = `${BASE}/rule_groups/{groupId}`;
const POLICY = `${BASE}/policies/{policyId}`;

export const MAX_RULE_GROUPS = 200;
export const MAX_GROUP_RULES = 100;
export const MAX_RULE_VALUES = 20;
export const MAX_RULE_NAME_LENGTH = 100;
export const MAX_RULE_TEXT_LENGTH = 1000;

/** What a policy can do with a rule of each category. A rule starts with the first. */
export const REPORTING_ACTIONS = {
  bypass: ['EXCLUDE_EVENTS', 'EXCLUDE_ALL', 'DISABLED'],
  data_collection: ['REPORT', 'ALERT', 'DISABLED'],
} as const;

export type RuleCategory = keyof typeof REPORTING_ACTIONS;
export const RULE_CATEGORIES = Object.keys(REPORTING_ACTIONS) as RuleCategory[];

export function actionsFor(category: string): readonly string[] {
  return REPORTING_ACTIONS[RULE_CATEGORIES.find((known) => known === category) ?? 'data_collection'];
}

export const RULE_PLATFORMS = ['WINDOWS', 'MAC', 'LINUX'] as const;
export const RULE_OPERATIONS = ['ALL', 'FILEMOD', 'REGMOD', 'NETCONN', 'MODLOAD', 'CROSSPROC'] as const;
export const RULE_SUBJECTS = ['initiator_process', 'parent_process'] as const;
export const RULE_ATTRIBUTES = [
  'process_name',
  'process_cmdline',
  'process_sha256',
  'process_publisher',
] as const;

/** A global group is in every policy, also in those that are added later. */
export interface Associations {
  is_global: boolean;
  policy_ids: number[];
}

export interface RuleGroupSettings {
  name: string;
  description?: string | null;
  rule_config_category: string;
  associations?: Associations | null;
}

export interface RuleGroup extends RuleGroupSettings {
  id: string;
  associations: Associations;
  rules_count?: number;
  modified_by?: string;
  modified_at?: string;
}

/** As in a policy's own exclusions. Every attribute must match, by any of its values. */
export interface RuleCriterion {
  /** A subject, or `operation` with the attribute `operation_type`. */
  type: string;
  attributes: { name: string; values: string[] }[];
}

export interface RuleSettings {
  name: string;
  comments?: string | null;
  os: string;
  criteria: RuleCriterion[];
  apply_to_descendent_processes: boolean;
}

export interface GroupRule extends RuleSettings {
  id: string;
  created_at: string;
  created_by?: string;
  modified_at?: string;
  modified_by?: string;
}

export interface ReportingAction {
  rule_id: string;
  action: string;
}

export interface PolicyAssociation {
  policy_id: number;
  enabled_rules_count: number;
  reporting_actions: ReportingAction[];
}

type OfGroup = { groupId: string };
type OfRule = OfGroup & { ruleId: string };
type OfPolicy = { policyId: number };

interface Listing<Row> {
  answer: { results: Row[] };
  result: Row[];
}

const read = <Row>({ results }: { results: Row[] }): Row[] => [...results];

/** `start` counts from 0. */
export const searchRuleGroups = declareCall<{
  body: SearchBody;
  answer: SearchAnswer<RuleGroup>;
  result: Page<RuleGroup>;
}>({
  ...reads,
  method: 'POST',
  path: `${BASE}/rule_groups/_search`,
  read: (answer) => ({ rows: read(answer), total: answer.num_found }),
});

export const getRuleGroup = declareCall<{ params: OfGroup; answer: RuleGroup }>({ ...reads, path: GROUP });

export const addRuleGroup = declareCall<{ body: RuleGroupSettings; answer: RuleGroup }>({
  ...writes,
  method: 'POST',
  path: `${BASE}/rule_groups`,
});

/** Associations that are left out stay as they are. */
export const updateRuleGroup = declareCall<{ params: OfGroup; body: RuleGroupSettings; answer: RuleGroup }>({
  ...writes,
  method: 'PUT',
  path: GROUP,
});

export const deleteRuleGroup = declareCall<{ params: OfGroup; answer: undefined }>({
  ...writes,
  method: 'DELETE',
  path: GROUP,
});

export const listGroupRules = declareCall<Listing<GroupRule> & { params: OfGroup }>({
  ...reads,
  path: `${GROUP}/rules`,
  read,
});

export const addGroupRule = declareCall<{ params: OfGroup; body: RuleSettings; answer: GroupRule }>({
  ...writes,
  method: 'POST',
  path: `${GROUP}/rules`,
});

export const getGroupRule = declareCall<{ params: OfRule; answer: GroupRule }>({
  ...reads,
  path: `${GROUP}/rules/{ruleId}`,
});

export const updateGroupRule = declareCall<{ params: OfRule; body: RuleSettings; answer: GroupRule }>({
  ...writes,
  method: 'PUT',
  path: `${GROUP}/rules/{ruleId}`,
});

export const deleteGroupRule = declareCall<{ params: OfRule; answer: undefined }>({
  ...writes,
  method: 'DELETE',
  path: `${GROUP}/rules/{ruleId}`,
});

export const listPolicyAssociations = declareCall<Listing<PolicyAssociation> & { params: OfGroup }>({
  ...reads,
  path: `${GROUP}/policy_associations`,
  read,
});

/** It replaces them. */
export const setPolicyAssociations = declareCall<{ params: OfGroup; body: Associations; answer: RuleGroup }>({
  ...writes,
  method: 'POST',
  path: `${GROUP}/policy_associations`,
});

export type RuleGroupInPolicy = RuleGroup & Pick<PolicyAssociation, 'enabled_rules_count'>;

export const listRuleGroupsOfPolicy = declareCall<Listing<RuleGroupInPolicy> & { params: OfPolicy }>({
  ...reads,
  path: `${POLICY}/rule_groups`,
  read,
});

export type RuleInPolicy = GroupRule & { reporting_action: string };

export const listRulesInPolicy = declareCall<Listing<RuleInPolicy> & { params: OfPolicy & OfGroup }>({
  ...reads,
  path: `${POLICY}/rule_groups/{groupId}/rules`,
  read,
});

export const importRuleGroups = declareCall<{
  params: OfPolicy;
  body: { rule_group_ids: string[] };
  answer: undefined;
}>({ ...writes, method: 'POST', path: `${POLICY}/rule_group_associations` });

export const removeRuleGroupFromPolicy = declareCall<{ params: OfPolicy & OfGroup; answer: undefined }>({
  ...writes,
  method: 'DELETE',
  path: `${POLICY}/rule_group_associations/{groupId}`,
});

/** Rules that are not named keep their action. */
export const setReportingActions = declareCall<{
  params: OfPolicy & OfGroup;
  body: { reporting_actions: ReportingAction[] };
  answer: PolicyAssociation;
}>({ ...writes, method: 'POST', path: `${POLICY}/rule_groups/{groupId}/reporting_actions/_bulk` });

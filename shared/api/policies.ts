import { declareCall } from './call';
import type { FirewallGroup, NewPolicy, Policy, PolicyRule, RuleConfig, SensorSetting } from './policy';

const BASE = '/policyservice/v1/orgs/{org}';
const READ = { access: 'read', scope: 'tenant', home: 'tenant', permission: 'org.policies:READ' } as const;
const WRITE = {
  access: 'write',
  scope: 'tenant',
  home: 'tenant',
  permission: 'org.policies:UPDATE',
} as const;

export const FIREWALL_PERMISSION = 'org.firewall.rules:UPDATE';

export interface PolicySummary {
  id: number;
  name: string;
  num_devices: number;
  description?: string | null;
  priority_level?: string;
  /** The rank. 1 wins. */
  position: number;
  is_system: boolean;
}

export const listPolicies = declareCall<{ answer: { policies: PolicySummary[] }; result: PolicySummary[] }>({
  method: 'GET',
  path: '/policyservice/v1/orgs/{org}/policies/summary',
  access: 'read',
  scope: 'tenant',
  home: 'tenant',
  permission: 'org.policies:READ',
  read: ({ policies }) => [...policies],
});

type OfPolicy = { policyId: number | string };

export const getPolicy = declareCall<{ params: OfPolicy; answer: Policy }>({
  ...READ,
  method: 'GET',
  path: `${BASE}/policies/{policyId}`,
});

export const createPolicy = declareCall<{ body: NewPolicy; answer: Policy }>({
  ...WRITE,
  method: 'POST',
  path: `${BASE}/policies`,
  permission: 'org.policies:CREATE',
});

/** It replaces the policy, so the body is the whole record as it was read. */
export const updatePolicy = declareCall<{ params: OfPolicy; body: NewPolicy; answer: Policy }>({
  ...WRITE,
  method: 'PUT',
  path: `${BASE}/policies/{policyId}`,
});

export const deletePolicy = declareCall<{ params: OfPolicy; answer: undefined }>({
  ...WRITE,
  method: 'DELETE',
  path: `${BASE}/policies/{policyId}`,
  permission: 'org.policies:DELETE',
});

export const CONFLICT_MODES = ['ABORT', 'TAKE_NEW', 'TAKE_OLD'] as const;

/**
 * With `new_rule` it adds a rule, and with only `old_rule` it removes one. A conflict is a rule for the same
 * application and operation with another action.
 */
export interface RuleChange {
  new_rule?: PolicyRule | null;
  /** Beside a `resolution`, the rule that the choice was made about. */
  old_rule?: PolicyRule | null;
  /** Without it, the change is for every target. */
  policy_id?: number | null;
  resolution?: string | null;
}

export interface RuleOutcome extends RuleChange {
  policy_id: number;
  /** `APPLIED`, `SKIPPED` or `CONFLICT`. */
  state: string;
}

export interface RuleChanges {
  changes: RuleChange[];
  conflict_resolution_mode: (typeof CONFLICT_MODES)[number];
  target_policy_ids: number[];
}

export interface RuleChangesAnswer {
  changes?: RuleOutcome[];
  failed_policy_ids?: number[];
  num_applied?: number;
  num_conflicts?: number;
  success?: boolean;
}

/** In `ABORT` mode, one conflict without a resolution leaves every policy as it was. */
export const changeRules = declareCall<{
  query: { dry_run?: string };
  body: RuleChanges;
  answer: RuleChangesAnswer;
}>({ ...WRITE, method: 'POST', path: `${BASE}/policies/rules/changes` });

export interface ConfigParameter {
  name: string;
  description?: string;
  default?: unknown;
  recommended?: unknown;
  validations?: { type: string; values?: string[] }[];
}

export interface ConfigPresentation {
  id: string;
  name: string;
  description?: string;
  presentation?: { category?: string };
  parameters?: ConfigParameter[];
}

type Presented = { answer: { configs?: ConfigPresentation[] }; result: ConfigPresentation[] };

export const presentConfigs = declareCall<Presented>({
  ...READ,
  method: 'GET',
  path: `${BASE}/configs/presentation`,
  read: ({ configs }) => configs ?? [],
});

export const presentPolicyConfigs = declareCall<Presented & { params: OfPolicy }>({
  ...READ,
  method: 'GET',
  path: `${BASE}/policies/{policyId}/configs/presentation`,
  read: ({ configs }) => configs ?? [],
});

export type ConfigChange = Pick<RuleConfig, 'id' | 'parameters' | 'exclusions'>;

/** It can fail inside a 200. */
export const updateRuleConfigs = declareCall<{
  params: OfPolicy & { category: string };
  body: ConfigChange[];
  answer: { successful?: RuleConfig[]; failed?: { id: string; error_code?: string; message?: string }[] };
}>({ ...WRITE, method: 'PUT', path: `${BASE}/policies/{policyId}/rule_configs/{category}` });

export const copyFirewallGroups = declareCall<{
  body: { target_policy_ids: number[]; parameters: { rule_groups: FirewallGroup[] } };
  answer: { success?: boolean; num_applied?: number; failed_policy_ids?: number[]; message?: string };
}>({
  ...WRITE,
  method: 'POST',
  path: `${BASE}/policies/rule_configs/host_based_firewall/_copy`,
  bodyPermissions: () => [FIREWALL_PERMISSION],
  entitlement: 'FIREWALL',
});

/** The settings that hold in the whole tenant. */
export const listSensorSettings = declareCall<{
  answer: SensorSetting[] | { results?: SensorSetting[] };
  result: SensorSetting[];
}>({
  ...READ,
  method: 'GET',
  path: `${BASE}/sensor_settings`,
  read: (answer) => (Array.isArray(answer) ? answer : (answer.results ?? [])),
});

/** Sets one setting in every policy. */
export const setSensorSetting = declareCall<{
  body: { name: string; value: string };
  answer: { success?: boolean; message?: string };
}>({ ...WRITE, method: 'POST', path: '/appservices/v5/orgs/{orgId}/settings/general/policy/sensorsettings' });

/** Rules that tell people and systems of new alerts, and of appliances in trouble. Merlon runs them on every tenant. */
import { declareCall } from './call';
import type { Delivery } from './deliveries';

export const MAX_RULES = 100;
export const MAX_RULE_NAME_LENGTH = 100;
export const MAX_RULE_ADDRESSES = 20;

export interface RuleTerms {
  name: string;
  enabled: boolean;
  emails: string[];
  /** Empty for none. Someone who cannot change the rule gets only its origin. */
  webhookUrl: string;
  inApp: boolean;
  /** In a change, it replaces the webhook's secret. */
  renewSecret?: boolean;
  /** In a change, the version that it was made against. */
  version?: number;
}

export interface RuleFacts {
  version: number;
  updatedBy: string;
  updatedAt: string;
  canManage: boolean;
  /** Only in the answer to the change that made it. */
  webhookSecret?: string;
}

export interface AlertCriteria {
  minimumSeverity: number;
  alertTypes: string[];
  watchlistIds: string[];
  query: string;
  /** The rule's own tenant, and those that it manages. */
  orgKeys: string[];
  /** Also every tenant that it manages, now or later. */
  allCustomers: boolean;
}

export interface AlertRuleTerms extends RuleTerms, AlertCriteria {
  /** Tells of each threat at most once in 24 hours. The vendor's clients send it as a string. */
  threatSuppression: 'true' | 'false';
}

export type AlertRule = AlertRuleTerms & RuleFacts & { alertRuleId: string; lastMatchedAt?: string };

/** What a form needs to know of the server and of the caller. */
export interface RuleChoices {
  canMail: boolean;
  /** Those that a rule here may cover, as far as the caller knows of them. */
  tenants: { org_key: string; name: string; isAllowed: boolean }[];
  canCoverAll: boolean;
}

const here = { scope: 'tenant', home: 'merlon' } as const;
const reads = { ...here, method: 'GET', access: 'read', permission: 'merlon.notifications:READ' } as const;
const writes = { ...here, access: 'write', permission: 'merlon.notifications:UPDATE' } as const;
const BASE = '/rules/notifications/v1/{org}';
const OWN = '/merlon/v1/orgs/{org}/notification-rules';

export const listAlertRules = declareCall<{ answer: RuleChoices & { results: AlertRule[] } }>({
  ...reads,
  path: `${BASE}/rules`,
});

export const addAlertRule = declareCall<{ body: AlertRuleTerms; answer: AlertRule }>({
  ...writes,
  method: 'POST',
  path: `${BASE}/rules`,
});

export const updateAlertRule = declareCall<{
  params: { alertRuleId: string };
  body: AlertRuleTerms;
  answer: AlertRule;
}>({ ...writes, method: 'PUT', path: `${BASE}/rules/{alertRuleId}` });

export const deleteAlertRule = declareCall<{ params: { alertRuleId: string }; answer: undefined }>({
  ...writes,
  method: 'DELETE',
  path: `${BASE}/rules/{alertRuleId}`,
});

/** How many alerts of the last seven days meet the criteria. */
export const previewAlertRule = declareCall<{ body: AlertCriteria; answer: { count: number } }>({
  ...writes,
  method: 'POST',
  path: `${OWN}/_preview`,
  access: 'read',
});

/** For a rule of either kind. */
export const testRule = declareCall<{ params: { ruleId: string }; body: object; answer: undefined }>({
  ...writes,
  method: 'POST',
  path: `${OWN}/{ruleId}/_test`,
});

/** What one rule made of an alert. */
export interface Telling {
  rule_id: string;
  rule_name: string;
  time: string;
  /** Nobody was told, because the rule had told of the same threat within 24 hours. */
  is_repeat: boolean;
  /** How many were given a notice in their centre. */
  people: number;
  deliveries: Delivery[];
}

export const getNotificationHistory = declareCall<{
  body: { alert_id: string };
  answer: { results: Telling[] };
}>({
  ...reads,
  method: 'POST',
  path: `${BASE}/notifications/history`,
  permission: 'org.alerts:READ',
});

export const COMPONENTS = ['APPLIANCE', 'VCENTER', 'NSX'] as const;
export type Component = (typeof COMPONENTS)[number];
export type Condition = 'DISCONNECTED' | 'NO_HEARTBEAT' | 'RECOVERED';

export interface ApplianceRuleTerms extends RuleTerms {
  component: Component;
  conditions: Condition[];
  /** Empty for all, now or later. */
  applianceIds: string[];
}

export interface ApplianceRule extends Omit<ApplianceRuleTerms, 'version'>, RuleFacts {
  id: string;
  checkedAt?: string;
  /** Why the appliances could not be read at the last check. */
  checkFailure?: string;
  /** The appliances that are in trouble now, by name. */
  troubled: string[];
}

const APPLIANCE_RULES = '/applianceservice/v1/orgs/{org}/notifications';

export const listApplianceRules = declareCall<{ answer: { results: ApplianceRule[]; canMail: boolean } }>({
  ...reads,
  path: APPLIANCE_RULES,
});

export const addApplianceRule = declareCall<{ body: ApplianceRuleTerms; answer: ApplianceRule }>({
  ...writes,
  method: 'POST',
  path: APPLIANCE_RULES,
  bodyPermissions: () => ['appliances.registration:READ'],
});

export const updateApplianceRule = declareCall<{
  params: { notificationId: string };
  body: ApplianceRuleTerms;
  answer: ApplianceRule;
}>({
  ...writes,
  method: 'PUT',
  path: `${APPLIANCE_RULES}/{notificationId}`,
  bodyPermissions: () => ['appliances.registration:READ'],
});

export const deleteApplianceRule = declareCall<{ params: { notificationId: string }; answer: undefined }>({
  ...writes,
  method: 'DELETE',
  path: `${APPLIANCE_RULES}/{notificationId}`,
});

export const listConditions = declareCall<{
  params: { component: string };
  answer: { results: Condition[] };
}>({
  ...reads,
  path: '/applianceservice/v1/notifications/components/{component}/conditions',
});

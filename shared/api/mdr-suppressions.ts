/** Rules that close new alerts before anyone has to look at them. Rows count from 1. */
import { declareCall } from './call';
import { readsMdr, type Faceting, type TenantFailure } from './mdr-queue';
import type { Permission } from './permissions';
import { readFacets, type SearchAnswer, type SearchBody } from './search';

const writes = { ...readsMdr, access: 'write', permission: 'merlon.mdr.suppressions:UPDATE' } as const;
const VIEW = '/alert-suppression/view/v1/private/rules';
const RULES = '/alert-suppression/v1/private/rules';

/** What a rule's maker needs in each of its tenants. */
export const TO_SUPPRESS: Permission[] = ['merlon.mdr.suppressions:UPDATE', 'org.alerts.close:EXECUTE'];

export const MAX_NAME_LENGTH = 200;
export const MAX_DESCRIPTION_LENGTH = 2000;

export const DURATIONS = [
  'ONE_DAY',
  'SEVEN_DAYS',
  'THIRTY_DAYS',
  'SIX_MONTHS',
  'ONE_YEAR',
  'INDEFINITE',
] as const;
export type Duration = (typeof DURATIONS)[number];

export const RULE_STATUSES = ['ACTIVE', 'INACTIVE', 'EXPIRED'] as const;

/** Which tenants a rule or a hunt is for. */
export interface Coverage {
  all_orgs: boolean;
  orgs: string[];
}

export interface RuleMatch {
  query: string;
  criteria: Record<string, string[]>;
  exclusions: Record<string, string[]>;
}

export interface NewRule extends Coverage, RuleMatch {
  name: string;
  description: string;
  duration: Duration;
  /** An end that comes sooner than the duration's. */
  ends_at?: string;
}

export interface Rule extends Omit<NewRule, 'ends_at'> {
  guid: string;
  status: (typeof RULE_STATUSES)[number];
  version: number;
  expires_at: string | null;
  created_by: string;
  create_time: string;
  updated_by: string;
  update_time: string;
  /** False where it reaches a tenant in which the caller may not suppress. */
  may_change: boolean;
}

export interface RuleHits {
  rule_id: string;
  total: number;
  sevenDaysHitCount: number;
  last_hit_time: string | null;
  /** Closures that a tenant has not taken yet, and why. */
  pending: TenantFailure[];
}

type OfRule = { params: { ruleId: string } };

export const searchRules = declareCall<{ body: SearchBody; answer: SearchAnswer<Rule> }>({
  ...readsMdr,
  path: `${VIEW}/_search`,
});

export const facetRules = declareCall<Faceting>({
  ...readsMdr,
  path: `${VIEW}/_facet`,
  read: ({ results }) => readFacets(results),
});

export const getRule = declareCall<OfRule & { answer: Rule }>({
  ...readsMdr,
  method: 'GET',
  path: `${VIEW}/{ruleId}`,
});

export const countRuleHits = declareCall<{ body: { rule_ids: string[] }; answer: { results: RuleHits[] } }>({
  ...readsMdr,
  path: `${RULES}/hits`,
});

export const createRule = declareCall<{ body: NewRule; answer: Rule }>({ ...writes, path: RULES });

/** Another duration counts from now. A `version` that is no longer the rule's is refused. */
export const updateRule = declareCall<OfRule & { body: NewRule & { version?: number }; answer: Rule }>({
  ...writes,
  method: 'PUT',
  path: `${RULES}/{ruleId}`,
});

export const deleteRule = declareCall<OfRule & { answer: undefined }>({
  ...writes,
  method: 'DELETE',
  path: `${RULES}/{ruleId}`,
});

/** Turning an expired rule on starts its duration again. */
export const setRuleStatus = declareCall<{
  body: { rule_ids: string[]; status: 'ACTIVE' | 'INACTIVE' };
  answer: { num_hits: number; num_success: number };
}>({ ...writes, path: `${RULES}/actions` });

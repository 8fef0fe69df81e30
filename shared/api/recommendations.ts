/** Approvals and policy rules that the vendor's cloud proposes. Rows count from 0. */
import { declareCall } from './call';
import type { Permission } from './permissions';
import type { PolicyRule } from './policy';
import type { NewOverride } from './reputation';
import type { SearchAnswer, SearchBody } from './search';

const BASE = '/recommendation-service/v1/orgs/{org}/recommendation';
const reads = {
  access: 'read',
  scope: 'tenant',
  home: 'tenant',
  permission: 'org.recommendations:READ',
  entitlement: 'ENDPOINT_STANDARD',
  needsCloud: true,
} as const;

export const STATUSES = ['NEW', 'ACCEPTED', 'REJECTED'] as const;
export const RULE_TYPES = ['reputation_override', 'sensor_policy'] as const;
export const WORKFLOW_ACTIONS = ['ACCEPT', 'REJECT', 'RESET'] as const;
export type Status = (typeof STATUSES)[number];
export type WorkflowAction = (typeof WORKFLOW_ACTIONS)[number];

export const STATUS_AFTER: Record<WorkflowAction, Status> = {
  ACCEPT: 'ACCEPTED',
  REJECT: 'REJECTED',
  RESET: 'NEW',
};
export const MAX_COMMENT_LENGTH = 1000;

export interface Recommendation {
  recommendation_id: string;
  rule_type: string;
  /** 0 for an override, which holds in the whole tenant. */
  policy_id?: number | null;
  /** Merlon's addition: the further policies that it was accepted for. */
  target_policy_ids?: number[];
  new_rule: Partial<NewOverride & PolicyRule>;
  workflow: {
    status: string;
    changed_by?: string | null;
    create_time?: string;
    update_time?: string;
    comment?: string | null;
    /** The override that accepting it made. */
    ref_id?: string | null;
  };
  impact?: {
    org_adoption?: string;
    impacted_devices?: number;
    event_count?: number;
    impact_score?: number;
    update_time?: string;
  } | null;
}

/** Undefined for an override. The vendor's overrides can have an `application` too. */
export function policyRuleOf({ rule_type, new_rule }: Recommendation): PolicyRule | undefined {
  const { action, operation, application } = new_rule;
  return rule_type === 'sensor_policy' && action && operation && application
    ? { action, operation, application }
    : undefined;
}

/** Deciding is no way round the permission for the change itself. */
export function permissionFor(
  { rule_type, workflow }: Recommendation,
  action: WorkflowAction,
): Permission | undefined {
  if (action !== 'ACCEPT' && workflow.status !== 'ACCEPTED') return undefined;
  if (rule_type !== 'reputation_override') return 'org.policies:UPDATE';
  return action === 'ACCEPT' ? 'org.reputations:CREATE' : 'org.reputations:DELETE';
}

export interface RecommendationSearch extends Pick<SearchBody, 'start' | 'rows' | 'sort'> {
  /** Without a status, only new ones are found. */
  criteria?: { status?: Status[] | null; policy_type?: string[] | null; hashes?: string[] | null } | null;
}

export const searchRecommendations = declareCall<{
  body: RecommendationSearch;
  answer: SearchAnswer<Recommendation>;
}>({ ...reads, method: 'POST', path: `${BASE}/_search` });

export interface Decision {
  action: WorkflowAction;
  comment?: string | null;
  /** Merlon's addition: further policies to give an accepted rule. */
  target_policy_ids?: number[];
}

export const decideRecommendation = declareCall<{
  params: { recommendationId: string };
  body: Decision;
  answer: undefined;
}>({
  ...reads,
  access: 'write',
  method: 'PUT',
  path: `${BASE}/{recommendationId}/workflow`,
  permission: 'org.recommendations:CREATE',
});

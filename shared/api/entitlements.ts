/** What a tenant is entitled to, and the requests by which the operator changes that. */
import { declareCall } from './call';
import type { Feature } from './permissions';

const BASE = '/entitlements/v1';
const ORG = `${BASE}/orgs/{org}`;
const reads = { method: 'GET', access: 'read', home: 'merlon' } as const;
const ofTenant = { ...reads, scope: 'tenant', permission: 'merlon.settings:READ' } as const;
const ofOperator = { ...reads, scope: 'server' } as const;

export const MAX_LICENSES = 1_000_000;
export const RETENTION_DAYS = [30, 60, 90, 180, 365] as const;
export const GRACE_DAYS = [30, 7, 0] as const;
export const MAX_EXECUTION_ROWS = 200;

export interface Product {
  product_id: string;
  features: Feature[];
}

export interface Terms {
  /** Null is no limit. */
  licenses: number | null;
  begin_date: string;
  /** The last moment of its day in UTC. Null is no end. */
  end_date: string | null;
  eval: boolean;
  custom_attr: { retention_days?: number };
}

export interface StoredEntitlement extends Terms {
  id: string;
  product_id: string;
  status: 'active' | 'inactive';
  /** `CARRIED_OVER` is what the tenant had when it was registered. */
  origin: 'SUPPORT' | 'CARRIED_OVER';
}

export type Standing = 'IN_FORCE' | 'SCHEDULED' | 'EXPIRED' | 'INACTIVE';

export interface Entitlement extends StoredEntitlement {
  system: 'MERLON';
  standing: Standing;
  external_id: string;
  org_key: string;
  org_name: string;
}

export interface FeatureDetail {
  feature: Feature;
  enabled: boolean;
  /** Why it is on or off. */
  reason: 'ENTITLED' | 'UNREGISTERED' | 'VENDOR' | 'NOT_ENTITLED' | 'FLAG_OFF';
}

export interface Overview {
  is_registered: boolean;
  external_id?: string;
  mode: 'TRIAL' | 'PAID';
  has_trial_ended: boolean;
  /** Absent on a linked tenant. */
  devices?: number;
}

export type Order = { org_key: string } & (
  | { operation: 'register'; external_id?: string }
  | ({ operation: 'entitle'; product_id: string } & Terms)
  | ({ operation: 'reentitle'; entitlement_id: string } & Terms)
  | { operation: 'retention'; retention_days: number | null }
  | { operation: 'deprovision'; grace_days: number; confirm_key: string }
  | { operation: 'cancel_deprovision' }
);

export const EXECUTION_STATUSES = ['IN_PROGRESS', 'WAIT', 'SUCCEEDED', 'FAILED', 'CANCELLED'] as const;

export interface Execution {
  id: string;
  org_key: string;
  org_name: string;
  operation: Order['operation'] | 'deactivate';
  product_id?: string;
  retention_days?: number | null;
  status: (typeof EXECUTION_STATUSES)[number];
  /** Why it failed. */
  message?: string;
  requested_by: string;
  create_time: string;
  /** When a deprovisioning stops waiting. */
  due_time?: string;
}

export interface Executions {
  results: Execution[];
  num_found: number;
}

type OfOrg = { org: string };

export const getCatalog = declareCall<{ answer: { results: Product[] } }>({
  ...ofTenant,
  path: `${BASE}/catalog`,
});

/** `gates` has the widgets that lose a call without the feature. */
export const listFeatures = declareCall<{ answer: { results: { feature: Feature; gates: string[] }[] } }>({
  ...ofTenant,
  path: `${BASE}/features`,
});

export const getOverview = declareCall<{ answer: Overview }>({ ...ofTenant, path: `${ORG}/overview` });

export const listEntitlements = declareCall<{ answer: { results: Entitlement[] } }>({
  ...ofTenant,
  path: `${ORG}/entitlements`,
});

export const getFeatureDetails = declareCall<{ answer: { results: FeatureDetail[] } }>({
  ...ofTenant,
  path: `${ORG}/features/details`,
});

export const deactivateEntitlement = declareCall<{ params: { entitlementId: string }; answer: Execution }>({
  ...ofOperator,
  method: 'DELETE',
  access: 'write',
  path: `${ORG}/entitlements/{entitlementId}`,
});

/** The newest come first. */
export const listExecutions = declareCall<{ answer: Executions }>({
  ...ofOperator,
  path: `${ORG}/executions`,
});

export const searchExecutions = declareCall<{
  body: { query?: string; status?: Execution['status']; start?: number; rows?: number };
  answer: Executions;
}>({ ...ofOperator, method: 'POST', path: `${BASE}/executions/_search` });

export const startExecution = declareCall<{ body: Order; answer: Execution }>({
  ...ofOperator,
  method: 'POST',
  access: 'write',
  path: `${BASE}/executions/start`,
});

/** The latest deprovisioning, even of a tenant that is gone. Without one, it is 404 `DEREGISTRATION_NOTFOUND`. */
export const getDeprovisioning = declareCall<{ params: OfOrg; answer: Execution }>({
  ...ofOperator,
  path: `${ORG}/details`,
});

export interface Retention {
  /** Null keeps everything. */
  retention_days: number | null;
  /** The longest that an entitlement promises. Nothing younger is deleted. */
  promised_days: number;
  request?: Execution;
}

export const getRetention = declareCall<{ params: OfOrg; answer: Retention }>({
  ...ofOperator,
  path: `${ORG}/retention/request`,
});

export const listRetentionClasses = declareCall<{
  params: OfOrg;
  answer: { results: { retention_days: number; events_beyond: number }[] };
}>({ ...ofOperator, path: '/provisioning/retention/v1/orgs/{org}/classes' });

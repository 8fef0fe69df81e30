/** Which tenants a caller has, and what the caller may do in one. */
import type { Brand } from './branding';
import { declareCall } from './call';
import { FEATURES, type Feature } from './permissions';
import type { Rights, TenantKind } from './rights';

const reads = { method: 'GET', access: 'read', home: 'merlon' } as const;

export interface TenantSummary {
  org_key: string;
  org_id: number;
  name: string;
  kind: TenantKind;
  /** The MSSP that manages it, where the caller may know. */
  parent_org_key?: string;
  /** The vendor's console, on a linked tenant. */
  vendor_url?: string;
}

export interface TenantContext {
  tenant: TenantSummary;
  rights: Rights;
  actor: { id: string; name: string; isOperator?: boolean };
  /** Set for embed tokens: the widgets they name. */
  widgets?: string[];
  /** Set for embed tokens that are confined to devices. */
  device_ids?: number[];
  /** Absent for the standard look. */
  brand?: Brand;
  /** For the address of a frame. Absent for embed tokens. */
  frame_id?: string;
  read_only_mode: boolean;
  server_time: string;
}

export const getContext = declareCall<{ answer: TenantContext }>({
  ...reads,
  path: '/merlon/v1/orgs/{org}/context',
  scope: 'tenant',
});

export const listTenants = declareCall<{ answer: { results: TenantSummary[] } }>({
  ...reads,
  path: '/merlon/v1/tenants',
  scope: 'tenants',
});

/** Makes an empty local tenant, for files to be imported into. */
export const addLocalTenant = declareCall<{ body: { org_key: string; name: string }; answer: TenantSummary }>(
  {
    method: 'POST',
    path: '/merlon/v1/tenants',
    access: 'write',
    scope: 'server',
    home: 'merlon',
  },
);

/** Off while a tenant still uses sensor groups. Unlike the other flags, it is not a licence. */
export const ASSET_GROUPS_FLAG = 'ASSET_GROUPS_MANAGEMENT';

export const getFeatureFlags = declareCall<{
  answer: { uifeatureData: { featureName: string; enabled: boolean }[] };
  result: Feature[];
}>({
  ...reads,
  path: '/appservices/v5/orgs/{orgId}/ui-feature-flags',
  scope: 'tenant',
  read: ({ uifeatureData }) =>
    FEATURES.filter((name) => uifeatureData.some((flag) => flag.enabled && flag.featureName === name)),
});

/**
 * Many tenants at once. Each call is made in one tenant, and its answer covers every tenant in which the caller may
 * read them. For an embed token, those are its own tenant and that tenant's customers, as far as its key reaches.
 */
import { declareCall } from './call';
import type { Module } from './permissions';
import { readFacets, type Facet, type FacetBody, type SearchAnswer, type SearchBody } from './search';
import type { TenantSummary } from './tenants';

const merlon = { scope: 'tenant', home: 'merlon' } as const;
const reads = { ...merlon, access: 'read', permission: 'merlon.tenants:READ' } as const;

/** How far back the mirror reaches, and so what the overview counts. */
export const MIRROR_RANGE = '-90d';
export const SEVERE = 7;

/** `HELD` is for a tenant whose data is here, and `OFF` for a server that mirrors nothing. */
export type SyncState = 'HELD' | 'OFF' | 'BACKFILLING' | 'CURRENT' | 'STALE' | 'FAILING';

export interface Sync {
  state: SyncState;
  /** The mirror holds every change up to this time. */
  as_of?: string;
  error?: string;
  /** Alerts that the vendor's search could not reach. */
  missed?: number;
}

export interface SensorHealth {
  devices: number;
  active: number;
  inactive: number;
  out_of_date: number;
  quarantined: number;
  bypassed: number;
}

export interface TenantOverview {
  tenant: TenantSummary;
  sync: Sync;
  /** Absent where nothing has been mirrored, or the caller may not read alerts. */
  alerts?: {
    open: number;
    severe: number;
    /** Raised since the last visit, whatever their status. */
    fresh: number;
    oldest_severe?: { id: string; time: string; severity: number; reason: string | null };
  };
  sensors?: SensorHealth & { as_of: string; is_stale: boolean };
  sensors_error?: string;
}

export const getOverview = declareCall<{ answer: { since: string; results: TenantOverview[] } }>({
  ...reads,
  method: 'GET',
  path: '/merlon/v1/orgs/{org}/overview',
});

/** It changes only what the caller is shown as new, so it counts as a read. */
export const markOverviewSeen = declareCall<{ answer: undefined }>({
  ...reads,
  method: 'DELETE',
  path: '/merlon/v1/orgs/{org}/overview/news',
});

export interface Customer extends TenantSummary {
  parent_name?: string;
  sync: Sync;
  features: Module[];
  /** For those who manage it. Its own people do not get it. */
  note?: { text: string; by: string; time: string };
  may_note: boolean;
}

const CUSTOMERS = '/customer_service/v1/private/mdr/customers';

/** `start` counts from 0. */
export const searchCustomers = declareCall<{ body: SearchBody; answer: SearchAnswer<Customer> }>({
  ...reads,
  method: 'POST',
  path: `${CUSTOMERS}/_search`,
});

export const facetCustomers = declareCall<{ body: FacetBody; answer: { results: Facet[] }; result: Facet[] }>(
  {
    ...reads,
    method: 'POST',
    path: `${CUSTOMERS}/_facet`,
    read: ({ results }) => readFacets(results),
  },
);

export const MAX_CUSTOMER_NOTE_LENGTH = 5000;

/** It is made in the tenant that manages the customer. An empty note removes it. */
export const setCustomerNote = declareCall<{
  params: { customerKey: string };
  body: { note: string };
  answer: undefined;
}>({
  ...merlon,
  method: 'PUT',
  path: `${CUSTOMERS}/{customerKey}`,
  access: 'write',
  permission: 'merlon.tenants:UPDATE',
});

const delegates = { ...merlon, permission: 'merlon.delegation:UPDATE' } as const;

interface Organizations {
  organizations: TenantSummary[];
  numHits: number;
}

/** The tenants that the caller can switch to. `fromRow` counts from 1. */
export const findSwitchable = declareCall<{
  query: { q?: string; fromRow?: number; maxRows?: number };
  answer: Organizations;
}>({ method: 'GET', path: '/appservices/v5/delegations', access: 'read', scope: 'tenants', home: 'merlon' });

export const MAX_SWITCHABLE_ROWS = 200;

/** The tenants that this one manages, and the one that manages it. */
export const listDelegations = declareCall<{
  query: { q?: string };
  answer: Organizations & { manager?: { name: string; may_end: boolean } };
}>({ ...delegates, method: 'GET', path: '/appservices/v5/orgs/{orgId}/delegations', access: 'read' });

/** A new token takes the place of the last. */
export const makeManagementToken = declareCall<{
  body: object;
  answer: { token: string; expires_at: string };
}>({
  ...delegates,
  method: 'POST',
  path: '/identity/v5/orgs/{org}/tokens/mssp/generate',
  access: 'write',
});

export const takeOverTenant = declareCall<{
  body: { targetOrgKey: string; token: string };
  answer: TenantSummary;
}>({ ...delegates, method: 'POST', path: '/identity/v5/orgs/{org}/tokens/mssp/delegate', access: 'write' });

export const endManagement = declareCall<{ answer: undefined }>({
  ...delegates,
  method: 'DELETE',
  path: '/merlon/v1/orgs/{org}/manager',
  access: 'write',
});

/** Linking tenants to the vendor. Only the operator may. */
import { declareCall } from './call';
import type { Module, Permission } from './permissions';
import type { TenantSummary } from './tenants';

const operates = { scope: 'server', home: 'merlon' } as const;
const LINKS = '/merlon/v1/links';

export const API_KEY_FORM = /^[!-~]{6,}\/[!-.0-~]+$/;
export const ORG_KEY_FORM = /^[A-Za-z0-9][\w-]{0,63}$/;

/** `UNKNOWN` has left no trace either way, and is treated as licensed. */
export type Licensing = Record<Module, 'YES' | 'NO' | 'UNKNOWN'>;

export interface LinkReport {
  tenant: TenantSummary;
  missing: Permission[];
  /** Rights that cannot be tried without changing something, or whose trial failed for another reason. */
  unchecked: Permission[];
  licensing: Licensing;
}

export interface NewLink {
  org_key: string;
  name: string;
  url: string;
  token: string;
  /** The MSSP that manages it. */
  parent_org_key?: string;
}

export const addLink = declareCall<{ body: NewLink; answer: LinkReport }>({
  ...operates,
  method: 'POST',
  path: LINKS,
  access: 'write',
});

interface OfLink {
  params: { tenantKey: string };
}

/** The old key stays if the new one fails. */
export const rekeyLink = declareCall<OfLink & { body: Pick<NewLink, 'url' | 'token'>; answer: LinkReport }>({
  ...operates,
  method: 'PUT',
  path: `${LINKS}/{tenantKey}`,
  access: 'write',
});

/** It stores what it finds the tenant licensed for, and has the mirror try again at once. */
export const testLink = declareCall<OfLink & { body: object; answer: LinkReport }>({
  ...operates,
  method: 'POST',
  path: `${LINKS}/{tenantKey}/_test`,
  access: 'write',
});

export const removeLink = declareCall<OfLink & { answer: undefined }>({
  ...operates,
  method: 'DELETE',
  path: `${LINKS}/{tenantKey}`,
  access: 'write',
});

/** What a vendor key needs for each widget. */
export const listVendorRights = declareCall<{
  answer: { results: { widget: string; rights: Permission[] }[] };
}>({
  ...operates,
  method: 'GET',
  path: '/merlon/v1/vendor-rights',
  access: 'read',
});

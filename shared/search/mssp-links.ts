import type { Destination } from './address';

export const MSSP_VIEWS = ['overview', 'customers', 'hash', 'delegation', 'set-up'] as const;
export type MsspView = (typeof MSSP_VIEWS)[number];

export function toMssp(view: string): Destination {
  return { page: view === 'overview' ? 'mssp' : `mssp/${view}` };
}

/** The `merlon-action` events after which a host's list of tenants is out of date. */
export const TENANT_CHANGES = [
  'link-tenant',
  'unlink-tenant',
  'take-over-tenant',
  'end-management',
  'create-org',
  'edit-org',
  'load-sample',
  'deprovision',
];

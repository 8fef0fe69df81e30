import { callId, type Call } from '../api/call';
import { ROLES, type Feature } from '../api/permissions';
import { refusalOf } from '../api/rights';
import type { TenantContext, TenantSummary } from '../api/tenants';
import { extensionCalls, privateLookupCalls } from './calls';
import type { Access } from './inquiry';

const refusals = new Map<string, Set<string>>();

/** Without `features`, nothing is held back, and the server refuses what is not licensed. */
export function accessTo(
  client: Access['client'],
  { tenant, rights }: Pick<TenantContext, 'tenant' | 'rights'>,
  features?: readonly Feature[],
): Access {
  const key = `${tenant.vendor_url} ${tenant.org_key}`;
  const refused = refusals.get(key) ?? new Set();
  refusals.set(key, refused);
  const isLicensed = ({ entitlement }: Call): boolean =>
    !entitlement || (features?.includes(entitlement) ?? true);
  return {
    client,
    refused,
    isLinked: tenant.kind === 'linked',
    offers: (call) => !refusalOf(rights, call) && isLicensed(call),
  };
}

/** The vendor does not say what a key may do, so every public call is offered, and it refuses what it must. */
export function vendorFacts(tenant: TenantSummary): TenantContext {
  const calls = extensionCalls().filter(
    (call) => call.home === 'tenant' && !privateLookupCalls().includes(call),
  );
  const rights = { permissions: ROLES.admin, access: 'write', calls: calls.map(callId) } as const;
  return { tenant, rights, actor: { id: '', name: '' }, read_only_mode: false, server_time: '' };
}

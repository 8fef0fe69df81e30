import { getContext, getFeatureFlags } from '../api/tenants';
import type { TenantBasics } from './tenant';

/** Another tenant of the same server, as this widget may use it. */
export async function visit(here: TenantBasics, org: string, signal: AbortSignal): Promise<TenantBasics> {
  if (org === here.tenant.org_key || !here.reach) return here;
  const facts = await here.reach(org).client.call(getContext, {}, signal);
  const reached = here.reach(org, facts.tenant.org_id);
  const features = await reached.client.call(getFeatureFlags, {}, signal).catch(() => undefined);
  const rights =
    here.rights.access === 'read' ? ({ ...facts.rights, access: 'read' } as const) : facts.rights;
  return { ...here, ...facts, ...reached, rights, features };
}

import type { Call } from '../../shared/api/call';
import type { SearchFilter } from '../../shared/api/search';
import { FLEET_FEATURES, FLEETS, VIRTUAL_FLEETS } from '../../shared/search/fleet-links';
import { ApiError } from '../errors';
import { featuresOf, type Tenant } from '../services/tenants';

export function checkEntitlement(tenant: Tenant, { entitlement }: Pick<Call, 'entitlement'>): void {
  if (entitlement && !featuresOf(tenant).includes(entitlement)) {
    throw new ApiError(501, 'NOT_ENTITLED', `${tenant.name} is not licensed for ${entitlement}.`);
  }
}

/** A search for machines without a sensor needs the licence of each kind that it names, or of all if it names none. */
export function checkFleets({ tenant, body }: { tenant: Tenant; body: SearchFilter }): void {
  const named = JSON.stringify(body.criteria?.deployment_type ?? []).toUpperCase();
  const asked = VIRTUAL_FLEETS.filter((fleet) => named.includes(`"${FLEETS[fleet]}"`));
  for (const fleet of asked.length > 0 ? asked : VIRTUAL_FLEETS)
    checkEntitlement(tenant, { entitlement: FLEET_FEATURES[fleet] });
}

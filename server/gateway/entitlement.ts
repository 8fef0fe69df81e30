import type { Call } from '../../shared/api/call';
import { ApiError } from '../errors';
import { featuresOf, type Tenant } from '../services/tenants';

export function checkEntitlement(tenant: Tenant, { entitlement }: Call): void {
  if (entitlement && !featuresOf(tenant).includes(entitlement)) {
    throw new ApiError(501, 'NOT_ENTITLED', `${tenant.name} is not licensed for ${entitlement}.`);
  }
}

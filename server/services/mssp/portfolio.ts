/** The tenants that a request about many of them may cover. */
import type { Permission } from '../../../shared/api/permissions';
import { holdingsOfKey } from '../../gateway/callers';
import type { Exchange } from '../../gateway/exchange';
import type { Tenant } from '../tenants';

type Asker = Pick<Exchange, 'core' | 'caller'>;

/** A token holds nothing outside its tenant. For this one purpose, it sees that tenant's customers as its key does. */
export function holds({ core, caller }: Asker, org: string, permission: Permission): boolean {
  const isCustomer = caller.kind === 'embed' && core.tenants.get(org)?.parentKey === caller.claims.org;
  const holdings = isCustomer ? holdingsOfKey(core, caller.key) : caller.holdings;
  return holdings(org)?.includes(permission) ?? false;
}

export function portfolioOf(asker: Asker): Tenant[] {
  return asker.core.tenants.all().filter(({ key }) => holds(asker, key, 'merlon.tenants:READ'));
}

/** A tenant and those that it manages, as far as the caller holds the permission there. A token has only its own. */
export function familyOf(
  { core, caller, tenant }: Asker & Pick<Exchange, 'tenant'>,
  permission: Permission,
): Tenant[] {
  return [tenant, ...core.tenants.customersOf(tenant.key)].filter(({ key }) =>
    caller.holdings(key)?.includes(permission),
  );
}

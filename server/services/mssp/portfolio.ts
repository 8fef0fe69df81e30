/** The tenants that a request about many of them may cover. */
import type { Permission } from '../../../shared/api/permissions';
import { rightsIn } from '../../gateway/authorize';
import type { Exchange } from '../../gateway/exchange';
import type { Tenant } from '../tenants';

type Asker = Pick<Exchange, 'core' | 'caller'>;

/** A token holds nothing outside its tenant. For this one purpose, it sees that tenant's customers as its key does. */
export function holds({ core, caller }: Asker, org: string, permission: Permission): boolean {
  const isCustomer = caller.kind === 'embed' && core.tenants.get(org)?.parentKey === caller.claims.org;
  const asker = isCustomer ? ({ ...caller, kind: 'key' } as const) : caller;
  return rightsIn(asker, org)?.permissions.includes(permission) ?? false;
}

export function portfolioOf(asker: Asker): Tenant[] {
  return asker.core.tenants.all().filter(({ key }) => holds(asker, key, 'merlon.tenants:READ'));
}

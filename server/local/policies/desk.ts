import type { Exchange } from '../../gateway/exchange';
import { PolicyDesk } from '../../store/policies/policies';

/** Runs a change to the tenant's policies, which is stored whole or not at all. */
export function changePolicies<T>(
  { core, tenant, caller }: Pick<Exchange, 'core' | 'tenant' | 'caller'>,
  work: (desk: PolicyDesk) => Promise<T>,
): Promise<T> {
  return core.database.write(async (transaction) =>
    work(await PolicyDesk.open(transaction, tenant.key, caller.name)),
  );
}

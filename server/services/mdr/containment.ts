/** A policy says what managed detection may do to its devices. */
import type { Device } from '../../../shared/api/devices';
import { getPolicy } from '../../../shared/api/policies';
import type { DeviceAction } from '../../../shared/devices/orders';
import { ApiError } from '../../errors';
import { holdingsOfKey } from '../../gateway/callers';
import type { Exchange } from '../../gateway/exchange';
import type { Tenant } from '../tenants';
import type { Asker } from './desk';

const GOVERNED: Partial<Record<DeviceAction, 'quarantine' | 'policy_modification'>> = {
  QUARANTINE: 'quarantine',
  RELEASE: 'quarantine',
  NSX_TAG: 'quarantine',
  NSX_UNTAG: 'quarantine',
  CHANGE_POLICY: 'policy_modification',
};

/**
 * On a linked tenant those switches are about the vendor's own staff, so Merlon's role decides alone. Someone who may
 * edit the policy is not bound by it.
 */
export function isBoundByPolicy({ core, caller }: Asker, { key, kind, parentKey }: Tenant): boolean {
  if (kind === 'linked' || !parentKey) return false;
  const holdings = caller.kind === 'embed' ? holdingsOfKey(core, caller.key) : caller.holdings;
  const isOnTeam = holdings(parentKey)?.includes('merlon.mdr:READ') ?? false;
  return isOnTeam && !holdings(key)?.includes('org.policies:UPDATE');
}

export async function checkContainment(
  exchange: Exchange,
  action: DeviceAction,
  devices: Device[],
): Promise<void> {
  const needed = GOVERNED[action];
  if (!needed || !isBoundByPolicy(exchange, exchange.tenant)) return;
  for (const policyId of new Set(devices.flatMap(({ policy_id }) => policy_id ?? []))) {
    const policy = await exchange.tenant.call(getPolicy, { params: { policyId } });
    if (policy.managed_detection_response_permissions?.[needed]) continue;
    const deed = needed === 'quarantine' ? 'quarantine or release its devices' : 'move its devices';
    throw new ApiError(
      403,
      'POLICY_FORBIDS',
      `The policy ${policy.name} does not let managed detection ${deed}. Ask the customer.`,
    );
  }
}

import { getPolicy, type PolicySummary } from '../../shared/api/policies';
import type { Policy } from '../../shared/api/policy';
import type { Client } from '../../shared/client/client';
import { mapLimited } from '../../shared/client/map-limited';

const READS_AT_ONCE = 4;

export function readPolicies(client: Client, ids: number[], signal?: AbortSignal): Promise<Policy[]> {
  return mapLimited(ids, READS_AT_ONCE, (policyId) =>
    client.call(getPolicy, { params: { policyId } }, signal),
  );
}

export function devicesIn(policies: PolicySummary[], ids: number[]): number {
  return policies.reduce((sum, { id, num_devices }) => sum + (ids.includes(id) ? num_devices : 0), 0);
}

import type { Feature } from '../../shared/api/permissions';
import type { PolicySummary } from '../../shared/api/policies';

/** Built-in policies that differ from Standard only in their prevention. */
const PREVENTION_ONLY = ['Monitored', 'Advanced'];

export function byRank(policies: PolicySummary[]): PolicySummary[] {
  const rankOf = ({ position }: PolicySummary): number => (position > 0 ? position : Number.MAX_SAFE_INTEGER);
  return policies.toSorted((one, other) => rankOf(one) - rankOf(other));
}

/** The policies that lists show, in the order of their rank. */
export function listed(policies: PolicySummary[], features: readonly Feature[] | undefined): PolicySummary[] {
  const hasNoPrevention = features?.includes('ENTERPRISE_EDR') && !features.includes('ENDPOINT_STANDARD');
  return byRank(policies).filter(
    ({ is_system, name }) => !(hasNoPrevention && is_system && PREVENTION_ONLY.includes(name)),
  );
}

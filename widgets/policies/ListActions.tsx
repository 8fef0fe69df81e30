import type { ReactNode } from 'react';
import type { PolicySummary } from '../../shared/api/policies';

/** The buttons over the list that concern the policies' order. `policies` are in the order of their rank. */
export function ListActions({ policies }: { policies: PolicySummary[] }): ReactNode {
  return policies.length > 0 && <></>;
}

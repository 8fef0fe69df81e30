import type { ReactNode } from 'react';
import type { PolicySummary } from '../../shared/api/policies';
import { RankingActions } from './ranking/RankingActions';

/** The buttons over the list that concern the policies' order. `policies` are in the order of their rank. */
export function ListActions({ policies }: { policies: PolicySummary[] }): ReactNode {
  return <RankingActions policies={policies} />;
}

import type { ReactNode } from 'react';
import { listPolicies, type PolicySummary } from '../../shared/api/policies';
import type { Associations } from '../../shared/api/rule-groups';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeReview, type Change } from '../../shared/ui/ChangeReview';
import type { Request } from '../../shared/ui/request';
import { Failure } from '../../shared/ui/States';
import { useCall } from '../../shared/ui/tenant';
import { ruleGroupMessages } from './messages';

export function policiesWith({ is_global, policy_ids }: Associations, all: PolicySummary[]): PolicySummary[] {
  return all.filter(({ id }) => is_global || policy_ids.includes(id));
}

export interface Reach extends Pick<Request<unknown>, 'error' | 'isLoading' | 'reload'> {
  policies: PolicySummary[] | undefined;
}

/** The policies that a change touches. `also` is a request that `choose` depends on. */
export function useReach(choose: (all: PolicySummary[]) => PolicySummary[], also?: Request<unknown>): Reach {
  const all = useCall(listPolicies, {});
  const { error, reload } = also?.error ? also : all;
  const isLoading = all.isLoading || also?.isLoading === true;
  return { error, reload, isLoading, policies: all.data && !error ? choose(all.data) : undefined };
}

export function ReachReview({ changes, reach }: { changes: Change[]; reach: Reach }): ReactNode {
  const t = useMessages(ruleGroupMessages);
  const inUse = reach.policies?.filter(({ num_devices }) => num_devices > 0);
  const devices = inUse?.reduce((sum, { num_devices }) => sum + num_devices, 0);
  return (
    <>
      <ChangeReview changes={changes} devices={reach.isLoading ? 'counting' : devices}>
        {inUse?.length ? t.reach({ names: inUse.map(({ name }) => name).join(', ') }) : null}
      </ChangeReview>
      {reach.error && <Failure error={reach.error} title={t.policiesFailed} onRetry={reach.reload} />}
    </>
  );
}

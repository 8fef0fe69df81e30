import type { ReactNode } from 'react';
import type { PolicySummary } from '../../shared/api/policies';
import * as api from '../../shared/api/recommendations';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeReview, type Change } from '../../shared/ui/ChangeReview';
import type { Request } from '../../shared/ui/request';
import { policyIdsOf, subjectOf, useDescriber } from './describe';
import { recommendationMessages } from './messages';

interface Props {
  action: api.WorkflowAction;
  rows: api.Recommendation[];
  policies: Request<PolicySummary[]>;
}

/** The approvals and rules that a decision adds or removes. */
export function DecisionReach({ action, rows, policies }: Props): ReactNode {
  const t = useMessages(recommendationMessages);
  const { effectOf, policyName } = useDescriber();
  const effective = rows.filter((row) => api.permissionFor(row, action));
  const changes = rows.flatMap((row): Change[] => {
    const label = subjectOf(row);
    const status = api.STATUSES.find((known) => known === row.workflow.status) ?? 'NEW';
    if (!effective.includes(row)) return [{ label, before: t[status], after: t[api.STATUS_AFTER[action]] }];
    const change = { label, [action === 'ACCEPT' ? 'after' : 'before']: effectOf(row) };
    if (row.rule_type !== 'sensor_policy') return [{ ...change, section: t.wholeTenant }];
    return policyIdsOf(row).map((id) => ({ ...change, section: t.inPolicy({ name: policyName(id) }) }));
  });

  const overrides = effective.filter(({ rule_type }) => rule_type !== 'sensor_policy');
  const policyIds = new Set(effective.filter((row) => !overrides.includes(row)).flatMap(policyIdsOf));
  const counts = [
    ...overrides.map(({ impact }) => impact?.impacted_devices),
    ...[...policyIds].map((id) => policies.data?.find((policy) => policy.id === id)?.num_devices),
  ];
  // A device has one policy, but may have seen several of the files, so those counts cannot be added.
  const isKnown = !counts.includes(undefined) && (overrides.length === 0 || counts.length === 1);
  const devices = isKnown ? counts.reduce((sum: number, count = 0) => sum + count, 0) : undefined;
  return (
    <ChangeReview
      changes={changes.sort((a, b) => (a.section ?? '').localeCompare(b.section ?? ''))}
      devices={policyIds.size > 0 && policies.isLoading && !policies.data ? 'counting' : devices}
    >
      {overrides.length > 0 && (isKnown ? t.overrideEffect : t.overridesEffect)}{' '}
      {action !== 'ACCEPT' && effective.length > 0 && t.keptIfOlder}
    </ChangeReview>
  );
}

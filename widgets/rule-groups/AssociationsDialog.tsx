import { useState, type ReactNode } from 'react';
import { listPolicies, type PolicySummary } from '../../shared/api/policies';
import {
  getRuleGroup,
  setPolicyAssociations,
  type Associations,
  type RuleGroup,
} from '../../shared/api/rule-groups';
import { MerlonError } from '../../shared/client/errors';
import { useMessages } from '../../shared/ui/catalogue';
import { useChanged } from '../../shared/ui/changes';
import { CheckList } from '../../shared/ui/CheckList';
import { CheckField } from '../../shared/ui/Field';
import { Loaded } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { TwoStepDialog, useStep } from '../../shared/ui/TwoStepDialog';
import { ruleGroupMessages } from './messages';
import { policiesWith, ReachReview } from './Reach';

function gistOf({ is_global, policy_ids }: Associations): string {
  return is_global ? 'all' : policy_ids.toSorted((a, b) => a - b).join();
}

export function AssociationsDialog({ group }: { group: RuleGroup }): ReactNode {
  const t = useMessages(ruleGroupMessages);
  const { client } = useTenant();
  const announce = useChanged();
  const step = useStep();
  const request = useCall(listPolicies, {});
  const all = request.data ?? [];
  const [before, setBefore] = useState(group.associations);
  const [draft, setDraft] = useState(before);
  const [had, has] = [policiesWith(before, all), policiesWith(draft, all)];
  const touched = all.filter((policy) => had.includes(policy) !== has.includes(policy));
  const changeOf = (policy: PolicySummary): { label: string } => ({
    label: policy.name,
    [has.includes(policy) ? 'after' : 'before']: t.deviceCount(policy.num_devices),
  });
  const later = { label: t.laterPolicies, [draft.is_global ? 'after' : 'before']: '' };
  const changes = [...touched.map(changeOf), ...(draft.is_global === before.is_global ? [] : [later])];

  async function save(): Promise<void> {
    const params = { groupId: group.id };
    const { associations: latest } = await client.call(getRuleGroup, { params });
    if (gistOf(latest) !== gistOf(before)) {
      const theirs = policiesWith(latest, all);
      const kept = all.filter((policy) => (touched.includes(policy) ? has : theirs).includes(policy));
      const wantsAll = draft.is_global === before.is_global ? latest.is_global : draft.is_global;
      setDraft({ is_global: wantsAll && kept.length === all.length, policy_ids: kept.map(({ id }) => id) });
      setBefore(latest);
      throw new MerlonError('invalid', t.overtaken);
    }
    const body = draft.is_global ? { is_global: true, policy_ids: [] } : draft;
    await client.call(setPolicyAssociations, { params, body });
    announce('associate-rule-group', t.savedToast({ name: group.name }), { id: group.id, ...body });
  }

  return (
    <TwoStepDialog
      title={t.choosePoliciesTitle({ name: group.name })}
      step={step}
      saveLabel={t.save}
      hasEdits={changes.length > 0}
      isWaiting={!request.data}
      review={<ReachReview changes={changes} reach={{ ...request, policies: request.data && touched }} />}
      onSave={save}
    >
      <CheckField
        label={t.global}
        value={draft.is_global}
        // A group that stops being global stays where it is, until a policy is unticked.
        onChange={(is_global) => setDraft({ is_global, policy_ids: had.map(({ id }) => id) })}
      />
      <Loaded request={request} failureTitle={t.policiesFailed}>
        {() => (
          <CheckList
            label={t.policies}
            items={all.map(({ id, name, num_devices }) => {
              return { id, name, hint: t.deviceCount(num_devices), isDisabled: draft.is_global };
            })}
            chosen={has.map(({ id }) => id)}
            onChange={(policy_ids) => setDraft({ is_global: false, policy_ids })}
          />
        )}
      </Loaded>
    </TwoStepDialog>
  );
}

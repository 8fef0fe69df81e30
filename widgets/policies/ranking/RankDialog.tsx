import { useState, type ReactNode } from 'react';
import { listPolicies, type PolicySummary } from '../../../shared/api/policies';
import { previewRanking, rankPolicies } from '../../../shared/api/policy-assignment';
import { MerlonError } from '../../../shared/client/errors';
import { useMessages } from '../../../shared/ui/catalogue';
import { useChanged } from '../../../shared/ui/changes';
import { AssignmentReview, usePreview } from '../../../shared/ui/groups/AssignmentReview';
import { useAllGroups } from '../../../shared/ui/groups/use-all-groups';
import { Muted } from '../../../shared/ui/layout';
import { useTenant } from '../../../shared/ui/tenant';
import { TwoStepDialog, useStep } from '../../../shared/ui/TwoStepDialog';
import { byRank } from '../listed';
import { rankingMessages } from './messages';
import { RankList } from '../../../shared/ui/RankList';

const gistOf = (policies: PolicySummary[]): string =>
  policies.map(({ id, position }) => `${id}:${position}`).join();

/** `policies` may leave out some that the tenant is not licensed for. Those keep their places. */
export function RankDialog({ policies }: { policies: PolicySummary[] }): ReactNode {
  const t = useMessages(rankingMessages);
  const { client } = useTenant();
  const announce = useChanged();
  const step = useStep();
  const groups = useAllGroups().data?.rows;
  const [before, setBefore] = useState(() => byRank(policies));
  const [order, setOrder] = useState(before);
  const positionAt = (index: number): number => before[index]?.position ?? index + 1;
  const ranks = order.map(({ id }, index) => ({ id, position: positionAt(index) }));
  const changes = order.flatMap((policy, index) => {
    const was = before.findIndex(({ id }) => id === policy.id);
    const wordsFor = (at: number): string => t.position({ position: positionAt(at) });
    return was === index ? [] : { label: policy.name, before: wordsFor(was), after: wordsFor(index) };
  });
  const preview = usePreview(previewRanking, step[0] ? { policies: ranks } : undefined);

  async function save(): Promise<void> {
    const known = (policy: PolicySummary, among: PolicySummary[]): boolean =>
      among.some(({ id }) => id === policy.id);
    const latest = byRank(await client.call(listPolicies, {})).filter((policy) => known(policy, before));
    if (gistOf(latest) !== gistOf(before)) {
      setBefore(latest);
      setOrder(order.filter((policy) => known(policy, latest)));
      throw new MerlonError('invalid', t.overtaken);
    }
    await preview.confirm();
    await client.call(rankPolicies, { body: { policies: ranks } });
    announce('rank-policies', t.ranked, { policies: ranks });
  }

  function noteOf({ id, num_devices }: PolicySummary): string {
    const givers = groups?.filter(({ policy_id }) => policy_id === id).length;
    return [t.devices(num_devices), ...(givers === undefined ? [] : [t.groups(givers)])].join(' · ');
  }

  return (
    <TwoStepDialog
      title={t.rankTitle}
      step={step}
      width={560}
      saveLabel={t.saveRanking}
      hasEdits={changes.length > 0}
      isWaiting={preview.isLoading}
      review={<AssignmentReview {...{ changes, preview }} />}
      onSave={save}
    >
      <Muted>{t.rankHint}</Muted>
      <RankList {...{ order, positionAt, noteOf }} onChange={setOrder} />
    </TwoStepDialog>
  );
}

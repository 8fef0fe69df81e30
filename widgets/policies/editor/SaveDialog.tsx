import { useState, type ReactNode } from 'react';
import { getPolicy, listPolicies } from '../../../shared/api/policies';
import type { Policy } from '../../../shared/api/policy';
import { asMerlonError, MerlonError } from '../../../shared/client/errors';
import { mergePolicies } from '../../../shared/policies/merge';
import { isSame } from '../../../shared/policies/same';
import { ChangeList, ChangeReview, type Change } from '../../../shared/ui/ChangeReview';
import { ChangeDialog, useChanged } from '../../../shared/ui/changes';
import { CheckField } from '../../../shared/ui/Field';
import { Stack, Strong } from '../../../shared/ui/layout';
import { readAgain } from '../../../shared/ui/request';
import { Loaded, Notice } from '../../../shared/ui/States';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { useNameConflict } from '../name-conflict';
import { describeChanges } from './describe';
import { stepsOfSave } from './save';
import type { Draft } from './use-draft';
import { useWords, type Words } from './words';

/** Ranking moves a policy without changing it. */
function isUnchanged(one: Policy, other: Policy): boolean {
  const ignored = { position: 0, update_time: 0 };
  return isSame({ ...one, ...ignored }, { ...other, ...ignored });
}

function changesByOthers(base: Policy, stored: Policy, words: Words): Change[] {
  const named = describeChanges(base, stored, words);
  return named.length > 0 || isUnchanged(base, stored)
    ? named
    : [{ label: words.t.hiddenChange, before: '', after: '' }];
}

/** Reads the policy again, shows what others did to it and what the save will do, and reads it once more to save. */
export function SaveDialog({ edits }: { edits: Draft }): ReactNode {
  const words = useWords();
  const { t } = words;
  const { client } = useTenant();
  const changed = useChanged();
  const explain = useNameConflict();
  const [{ base, draft }, setEdits] = useState<Pick<Draft, 'base' | 'draft'>>(edits);
  const [isMineWinning, setMineWinning] = useState(false);
  const input = { params: { policyId: base.id } };
  const request = useCall(getPolicy, input);
  const list = useCall(listPolicies, {});
  const devices = list.isLoading ? 'counting' : list.data?.find(({ id }) => id === base.id)?.num_devices;

  const stored = request.isLoading ? undefined : request.data;
  const [kept, replaced] = (['theirs', 'mine'] as const).map(
    (side) => stored && mergePolicies(base, draft, stored, side),
  );
  const wanted = isMineWinning ? replaced : kept;
  const changes = stored && wanted ? describeChanges(stored, wanted, words) : [];

  /** What was saved leaves the draft, so that trying again sends only the rest. */
  async function keepRest(sent: Policy, over: Policy): Promise<void> {
    const now = await client.call(getPolicy, input);
    const rest = mergePolicies(over, sent, now, 'theirs');
    edits.rebase(now, rest);
    setEdits({ base: now, draft: rest });
    changed('change-policy', undefined, { id: base.id });
  }

  async function save(): Promise<void> {
    if (!stored || !wanted) return;
    const latest = await client.call(getPolicy, input);
    if (!isUnchanged(latest, stored)) {
      setMineWinning(false);
      request.reload();
      throw new MerlonError('invalid', t.changedAgain);
    }
    const sent = mergePolicies(stored, wanted, latest, 'mine');
    for (const [index, step] of (changes.length > 0
      ? stepsOfSave(client, latest, sent, t.notConfirmed)
      : []
    ).entries()) {
      await step().catch(async (failure: unknown) => {
        const error = explain(asMerlonError(failure), sent.name);
        if (error.code === 'POLICY_CHANGED') request.reload();
        // One call can store some configs and refuse others.
        const isPartial =
          index > 0 || !isUnchanged(await client.call(getPolicy, input).catch(() => latest), latest);
        if (!isPartial || error.code === 'POLICY_CHANGED') throw error;
        await keepRest(sent, latest).catch(() => undefined);
        throw new MerlonError(error.kind, t.partlySaved({ cause: error.message }), error);
      });
    }
    edits.discard();
    if (changes.length > 0) changed('change-policy', t.saved({ name: sent.name }), { id: base.id });
    else readAgain();
  }

  const theirs = stored ? changesByOthers(base, stored, words) : [];
  const clashes = kept && replaced ? describeChanges(kept, replaced, words) : [];
  return (
    <ChangeDialog
      title={t.saveTitle({ name: base.name })}
      width={640}
      submitLabel={stored && changes.length === 0 ? t.finish : t.save}
      isDisabled={!stored || devices === 'counting'}
      onSubmit={save}
    >
      <Loaded request={{ ...request, data: stored }} failureTitle={t.rereadFailed}>
        {() => (
          <>
            {theirs.length > 0 && (
              <Stack $gap={4}>
                <Notice tone="accent">{t.theirChanges}</Notice>
                <ChangeList label={t.theirList} changes={theirs} />
              </Stack>
            )}
            {clashes.length > 0 && (
              <Stack $gap={4}>
                <Notice tone="warning">{t.clashes}</Notice>
                <ChangeList label={t.clashList} changes={clashes} />
                <CheckField label={t.takeMine} value={isMineWinning} onChange={setMineWinning} />
              </Stack>
            )}
            {theirs.length > 0 && <Strong>{t.yourChanges}</Strong>}
            <ChangeReview changes={changes} devices={changes.length > 0 ? devices : 0} />
          </>
        )}
      </Loaded>
    </ChangeDialog>
  );
}

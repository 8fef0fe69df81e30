import { useState, type ReactNode } from 'react';
import * as api from '../../shared/api/asset-groups';
import { listPolicies } from '../../shared/api/policies';
import { previewGroupChange, type GroupChange } from '../../shared/api/policy-assignment';
import { MerlonError } from '../../shared/client/errors';
import { merged } from '../../shared/groups/merge';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeList, type Change } from '../../shared/ui/ChangeReview';
import { useChanged } from '../../shared/ui/changes';
import { SelectField, TextField } from '../../shared/ui/Field';
import { FieldPairs } from '../../shared/ui/FieldPairs';
import { AssignmentReview, NO_MOVES, usePreview } from '../../shared/ui/groups/AssignmentReview';
import { Section } from '../../shared/ui/Panel';
import { Failure } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { TwoStepDialog, useStep } from '../../shared/ui/TwoStepDialog';
import { CriteriaField } from './criteria/CriteriaField';
import { useCriteria } from './criteria/use-criteria';
import { useDescribeCriteria } from '../../shared/ui/groups/criteria/use-describe';
import { groupMessages } from './messages';
import { explainRefusal } from './refusals';

const NONE = -1;
const MEMBERS = ['name', 'description', 'query', 'policy_id'] as const;

interface Settings {
  name: string;
  description: string;
  query: string | null;
  policy_id: number | null;
}

function settingsOf(group: api.GroupSettings | undefined): Settings {
  return {
    name: group?.name.trim() ?? '',
    description: group?.description?.trim() ?? '',
    query: group?.query?.trim() || null,
    policy_id: group?.policy_id ?? null,
  };
}

/** It gives nothing for a change that can move no device. */
function previewOf(id: string | undefined, before: Settings, after: Settings): GroupChange | undefined {
  const { policy_id, query: asset_group_query } = after;
  if (!id)
    return policy_id !== null && asset_group_query
      ? { action: 'ASSET_GROUPS_CREATE', policy_id, asset_group_query }
      : undefined;
  const changed = {
    ...(policy_id !== before.policy_id && { policy_id }),
    ...(asset_group_query !== before.query && { asset_group_query }),
  };
  return Object.keys(changed).length > 0
    ? { action: 'ASSET_GROUPS_UPDATE', asset_group_ids: [id], ...changed }
    : undefined;
}

interface Props {
  /** Without it, a new one is made. */
  group?: api.AssetGroup;
  onAdded?: (id: string) => void;
}

export function GroupDialog({ group, onAdded }: Props): ReactNode {
  const t = useMessages(groupMessages);
  const { client } = useTenant();
  const announce = useChanged();
  const describe = useDescribeCriteria();
  const step = useStep();
  const policies = useCall(listPolicies, {});
  const [before, setBefore] = useState(settingsOf(group));
  const [theirs, setTheirs] = useState<Change[]>();
  const [draft, setDraft] = useState(before);
  const criteria = useCriteria(before.query ?? '');
  const after = settingsOf({ ...draft, query: criteria.query });
  const change = previewOf(group?.id, before, after);
  const asked = usePreview(previewGroupChange, step[0] ? change : undefined);
  const preview = change ? asked : NO_MOVES;
  const ranked = policies.data?.toSorted((a, b) => a.position - b.position) ?? [];
  const nameProblem =
    after.name === '' ? t.nameRequired : after.name.toLowerCase() === 'none' && t.nameReserved;
  const isQueryUsable =
    after.query === before.query || (!criteria.lacksValue && criteria.verdict?.valid !== false);

  function policyName(id: number | null): string {
    if (id === null || id === NONE) return t.noPolicy;
    const policy = ranked.find((other) => other.id === id);
    return policy ? t.rankedPolicy(policy) : (id === group?.policy_id && group.policy_name) || String(id);
  }

  function changesBetween(from: Settings, to: Settings): Change[] {
    const labels = { name: t.name, description: t.description, query: t.criteria, policy_id: t.policy };
    const wordsOf = (settings: Settings): Record<keyof Settings, string | undefined> => ({
      name: settings.name || undefined,
      description: settings.description || undefined,
      query: describe(settings.query) || undefined,
      policy_id: settings.policy_id === null ? undefined : policyName(settings.policy_id),
    });
    return MEMBERS.filter((member) => from[member] !== to[member]).map((member) => ({
      label: labels[member],
      before: wordsOf(from)[member],
      after: wordsOf(to)[member],
    }));
  }

  function takeIn(latest: Settings): void {
    const next = merged(before, after, latest);
    setTheirs(changesBetween(before, latest));
    setBefore(latest);
    setDraft(next);
    criteria.load(next.query ?? '');
  }

  async function send(): Promise<api.AssetGroup> {
    if (!group) {
      await preview.confirm();
      const given = { ...after, query: after.query ?? undefined, policy_id: after.policy_id ?? undefined };
      return client.call(api.addAssetGroup, { body: { ...given, member_type: 'DEVICE' } });
    }
    const params = { groupId: group.id };
    const latest = await client.call(api.getAssetGroup, { params });
    if (changesBetween(before, settingsOf(latest)).length > 0) {
      takeIn(settingsOf(latest));
      throw new MerlonError('invalid', t.overtaken);
    }
    await preview.confirm();
    return client.call(api.updateAssetGroup, { params, body: { ...latest, ...after } });
  }

  async function save(): Promise<void> {
    const item = await send().catch((error: unknown) => {
      throw explainRefusal(error, after.name, t);
    });
    announce(
      group ? 'update-asset-group' : 'add-asset-group',
      (group ? t.savedToast : t.createdToast)(after),
      { item },
    );
    onAdded?.(item.id);
  }

  const matching = criteria.verdict?.num_found;
  const changes = changesBetween(before, after).map((one) =>
    one.label === t.criteria && one.after && matching !== undefined
      ? { ...one, after: t.metBy({ criteria: one.after, devices: t.devices(matching) }) }
      : one,
  );
  return (
    <TwoStepDialog
      title={group ? t.editTitle({ name: group.name }) : t.addTitle}
      step={step}
      width={680}
      saveLabel={group ? t.save : t.create}
      isValid={!nameProblem && (isQueryUsable || step[0])}
      hasEdits={changes.length > 0}
      isWaiting={preview.isLoading}
      fields={['name', 'description', 'policy_id']}
      onSave={save}
      review={
        <>
          {theirs && (
            <Section title={t.theirChanges}>
              <ChangeList changes={theirs} label={t.theirChanges} />
            </Section>
          )}
          <AssignmentReview changes={changes} preview={preview} />
        </>
      }
    >
      <FieldPairs>
        <TextField
          name="name"
          label={t.name}
          problem={nameProblem}
          maxLength={api.MAX_GROUP_NAME_LENGTH}
          value={draft.name}
          onChange={(name) => setDraft({ ...draft, name })}
        />
        <TextField
          name="description"
          label={t.optionalDescription}
          maxLength={api.MAX_GROUP_DESCRIPTION_LENGTH}
          value={draft.description}
          onChange={(description) => setDraft({ ...draft, description })}
        />
      </FieldPairs>
      <CriteriaField draft={criteria} />
      <SelectField
        name="policy_id"
        label={t.policy}
        hint={t.policyHint}
        options={[...new Set([NONE, ...ranked.map(({ id }) => id), draft.policy_id ?? NONE])]}
        labelOf={policyName}
        value={draft.policy_id ?? NONE}
        onChange={(id) => setDraft({ ...draft, policy_id: id === NONE ? null : id })}
      />
      {policies.error && (
        <Failure error={policies.error} title={t.policiesFailed} onRetry={policies.reload} />
      )}
    </TwoStepDialog>
  );
}

import { useState, type ReactNode } from 'react';
import * as api from '../../shared/api/rule-groups';
import { MerlonError } from '../../shared/client/errors';
import { merged } from '../../shared/groups/merge';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeReview, differences } from '../../shared/ui/ChangeReview';
import { DangerDialog, Opener, useChanged } from '../../shared/ui/changes';
import { SelectField, TextField } from '../../shared/ui/Field';
import { useTenant } from '../../shared/ui/tenant';
import { TwoStepDialog, useStep } from '../../shared/ui/TwoStepDialog';
import { ruleGroupMessages, useTerm } from './messages';
import { policiesWith, ReachReview, useReach } from './Reach';

const BLANK: api.RuleGroupSettings = { name: '', description: '', rule_config_category: 'bypass' };

interface Props {
  /** Without it, a new one is made. */
  group?: api.RuleGroup;
  onAdded?: (id: string) => void;
}

/** A new group has no rules and a name reaches no sensor, so neither affects a device. */
export function GroupDialog({ group, onAdded }: Props): ReactNode {
  const t = useMessages(ruleGroupMessages);
  const term = useTerm();
  const { client } = useTenant();
  const announce = useChanged();
  const step = useStep();
  const [before, setBefore] = useState(group);
  const [draft, setDraft] = useState(group ?? BLANK);
  const texts = { name: draft.name.trim(), description: draft.description?.trim() ?? '' };
  const wordsOf = (settings: api.RuleGroupSettings | undefined): Record<string, string> => ({
    [t.name]: settings?.name ?? '',
    [t.description]: settings?.description ?? '',
    [t.category]: settings?.name ? term(settings.rule_config_category) : '',
  });
  const changes = differences(wordsOf(before), wordsOf({ ...draft, ...texts }));

  async function send(): Promise<api.RuleGroup> {
    if (!before) {
      const associations = { is_global: false, policy_ids: [] };
      return client.call(api.addRuleGroup, { body: { ...draft, ...texts, associations } });
    }
    const params = { groupId: before.id };
    const latest = await client.call(api.getRuleGroup, { params });
    if (differences(wordsOf(before), wordsOf(latest)).length > 0) {
      setDraft(merged<api.RuleGroupSettings>(before, draft, latest));
      setBefore(latest);
      throw new MerlonError('invalid', t.overtaken);
    }
    return client.call(api.updateRuleGroup, { params, body: { ...latest, ...texts } });
  }

  async function save(): Promise<void> {
    const item = await send();
    announce(group ? 'update-rule-group' : 'add-rule-group', (group ? t.savedToast : t.createdToast)(texts), {
      item,
    });
    onAdded?.(item.id);
  }

  return (
    <TwoStepDialog
      title={group ? t.editOf({ name: group.name }) : t.addTitle}
      step={step}
      saveLabel={group ? t.save : t.create}
      isValid={texts.name !== ''}
      hasEdits={changes.length > 0}
      fields={['name', 'description']}
      review={<ChangeReview changes={changes} devices={0} />}
      onSave={save}
    >
      <TextField
        name="name"
        label={t.name}
        problem={texts.name === '' && t.required}
        maxLength={api.MAX_RULE_NAME_LENGTH}
        value={draft.name}
        onChange={(name) => setDraft({ ...draft, name })}
      />
      <TextField
        name="description"
        label={t.optionalDescription}
        maxLength={api.MAX_RULE_TEXT_LENGTH}
        value={draft.description ?? ''}
        onChange={(description) => setDraft({ ...draft, description })}
      />
      {!group && (
        <SelectField<string>
          label={t.category}
          hint={term(`about_${draft.rule_config_category}`)}
          options={api.RULE_CATEGORIES}
          labelOf={term}
          value={draft.rule_config_category}
          onChange={(rule_config_category) => setDraft({ ...draft, rule_config_category })}
        />
      )}
    </TwoStepDialog>
  );
}

interface ActionProps {
  group: api.RuleGroup;
  onDeleted: () => void;
}

function DeleteDialog({ group, onDeleted }: ActionProps): ReactNode {
  const t = useMessages(ruleGroupMessages);
  const { client } = useTenant();
  const { id, name, rules_count } = group;
  const reach = useReach((all) => policiesWith(group.associations, all));

  const before = rules_count === undefined ? name : t.groupWith({ name, rules: t.ruleCount(rules_count) });
  return (
    <DangerDialog
      title={t.removeTitle({ name })}
      submitLabel={t.removeSubmit}
      isDisabled={reach.isLoading}
      change={() => client.call(api.deleteRuleGroup, { params: { groupId: id } })}
      onDone={onDeleted}
      news={['delete-rule-group', t.removedToast({ name }), { id }]}
    >
      <ReachReview changes={[{ label: t.group, before }]} reach={reach} />
    </DangerDialog>
  );
}

export function GroupActions({ group, onDeleted }: ActionProps): ReactNode {
  const t = useMessages(ruleGroupMessages);
  return (
    <>
      <Opener call={api.updateRuleGroup} dialog={<GroupDialog group={group} />}>
        {t.edit}
      </Opener>
      <Opener call={api.deleteRuleGroup} dialog={<DeleteDialog {...{ group, onDeleted }} />}>
        {t.remove}
      </Opener>
    </>
  );
}

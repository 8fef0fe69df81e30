import { useState, type ReactNode } from 'react';
import * as api from '../../../shared/api/rule-groups';
import { MerlonError } from '../../../shared/client/errors';
import { problemWithRule } from '../../../shared/groups/rule-checks';
import { merged } from '../../../shared/groups/merge';
import { useMessages } from '../../../shared/ui/catalogue';
import { differences } from '../../../shared/ui/ChangeReview';
import { DangerDialog, useChanged } from '../../../shared/ui/changes';
import { Muted } from '../../../shared/ui/layout';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { TwoStepDialog, useStep } from '../../../shared/ui/TwoStepDialog';
import { ruleGroupMessages, useTerm } from '../messages';
import { ReachReview, useReach, type Reach } from '../Reach';
import { draftOf, ruleOf } from './draft';
import { RuleFields } from './RuleFields';
import { useRuleWords } from './use-rule-words';

/** The group's policies, without those that have turned the rule off. */
function useRuleReach(groupId: string, ruleId: string | undefined): Reach {
  const associations = useCall(api.listPolicyAssociations, { params: { groupId } });
  const isOff = ({ rule_id, action }: api.ReportingAction): boolean =>
    rule_id === ruleId && action === 'DISABLED';
  const using = associations.data?.filter(({ reporting_actions }) => !reporting_actions.some(isOff)) ?? [];
  return useReach(
    (all) => all.filter(({ id }) => using.some(({ policy_id }) => policy_id === id)),
    associations,
  );
}

/** Without `rule`, it adds one. */
export function RuleDialog({ group, rule }: { group: api.RuleGroup; rule?: api.GroupRule }): ReactNode {
  const t = useMessages(ruleGroupMessages);
  const term = useTerm();
  const { wordsOf } = useRuleWords();
  const { client } = useTenant();
  const announce = useChanged();
  const step = useStep();
  const [before, setBefore] = useState(rule);
  const [draft, setDraft] = useState(() => draftOf(rule));
  const reach = useRuleReach(group.id, rule?.id);
  const after = ruleOf(draft);
  const hasEdits = differences(wordsOf(before ?? ruleOf(draftOf(undefined))), wordsOf(after)).length > 0;

  async function send(): Promise<api.GroupRule> {
    if (!before) return client.call(api.addGroupRule, { params: { groupId: group.id }, body: after });
    const params = { groupId: group.id, ruleId: before.id };
    const latest = await client.call(api.getGroupRule, { params });
    if (differences(wordsOf(before), wordsOf(latest)).length > 0) {
      setDraft(merged(draftOf(before), draft, draftOf(latest)));
      setBefore(latest);
      throw new MerlonError('invalid', t.overtaken);
    }
    return client.call(api.updateGroupRule, { params, body: { ...latest, ...after } });
  }

  async function save(): Promise<void> {
    const item = await send();
    announce(rule ? 'update-group-rule' : 'add-group-rule', t.savedToast(after), { id: group.id, item });
  }

  const [usual = ''] = api.actionsFor(group.rule_config_category);
  return (
    <TwoStepDialog
      {...{ step, hasEdits }}
      title={rule ? t.editOf({ name: rule.name }) : t.addRuleTitle({ name: group.name })}
      width={640}
      saveLabel={rule ? t.save : t.addRuleSubmit}
      isValid={after.name !== '' && !problemWithRule(after)}
      isWaiting={reach.isLoading}
      fields={['name', 'comments']}
      review={
        <>
          <ReachReview changes={differences(before ? wordsOf(before) : {}, wordsOf(after))} reach={reach} />
          {!rule && <Muted>{t.startsAs({ action: term(usual) })}</Muted>}
        </>
      }
      onSave={save}
    >
      <RuleFields draft={draft} onChange={setDraft} />
    </TwoStepDialog>
  );
}

export function DeleteRuleDialog({ group, rule }: { group: api.RuleGroup; rule: api.GroupRule }): ReactNode {
  const t = useMessages(ruleGroupMessages);
  const { client } = useTenant();
  const reach = useRuleReach(group.id, rule.id);
  const { name } = rule;

  return (
    <DangerDialog
      title={t.removeTitle({ name })}
      submitLabel={t.removeSubmit}
      isDisabled={reach.isLoading}
      change={() => client.call(api.deleteGroupRule, { params: { groupId: group.id, ruleId: rule.id } })}
      news={['delete-group-rule', t.removedToast({ name }), { id: group.id, rule_id: rule.id }]}
    >
      <ReachReview changes={[{ label: t.rule, before: name }]} reach={reach} />
    </DangerDialog>
  );
}

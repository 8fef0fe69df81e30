import { useState, type ReactNode } from 'react';
import { listPolicies } from '../../shared/api/policies';
import * as api from '../../shared/api/recommendations';
import { asMerlonError } from '../../shared/client/errors';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, useChanged } from '../../shared/ui/changes';
import { CheckList } from '../../shared/ui/CheckList';
import { TextField } from '../../shared/ui/Field';
import { inSteps, type Step } from '../../shared/ui/in-steps';
import { Section } from '../../shared/ui/Panel';
import { ProgressBar } from '../../shared/ui/ProgressBar';
import { useRequest } from '../../shared/ui/request';
import type { SearchStore } from '../../shared/ui/search/store';
import { Loaded, Notice } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { useToast } from '../../shared/ui/Toasts';
import { DecisionReach } from './DecisionReach';
import { subjectOf, useMayDecide } from './describe';
import { recommendationMessages } from './messages';

interface Props {
  action: api.WorkflowAction;
  load: (signal: AbortSignal) => Promise<api.Recommendation[]>;
  store: SearchStore;
}

/** The decision that brings back what a recommendation was. */
function restoring({ workflow: { status, comment }, target_policy_ids }: api.Recommendation): api.Decision {
  const action = api.WORKFLOW_ACTIONS.find((one) => api.STATUS_AFTER[one] === status) ?? 'RESET';
  return {
    action,
    comment: comment?.slice(0, api.MAX_COMMENT_LENGTH),
    target_policy_ids: action === 'ACCEPT' ? target_policy_ids : undefined,
  };
}

export function DecisionDialog({ action, load, store }: Props): ReactNode {
  const t = useMessages(recommendationMessages);
  const { client } = useTenant();
  const [changed, toast, mayDecide] = [useChanged(), useToast(), useMayDecide()];
  const request = useRequest([], load);
  const policies = useCall(listPolicies, {});
  const [comment, setComment] = useState('');
  const [further, setFurther] = useState<number[]>([]);
  /** After a failure, a retry takes only the rest. */
  const [decided, setDecided] = useState<string[]>([]);
  const [done, setDone] = useState<number>();
  const open = request.data?.filter(({ recommendation_id }) => !decided.includes(recommendation_id)) ?? [];
  const rows = open.filter((row) => mayDecide(row, action));
  const only = rows.length === 1 ? rows[0] : undefined;
  const takesPolicies = only && action === 'ACCEPT' && api.policyRuleOf(only) !== undefined;
  const lacksPolicy = takesPolicies && !only.policy_id && further.length === 0;

  const send = (
    { recommendation_id: recommendationId }: api.Recommendation,
    body: api.Decision,
  ): Promise<unknown> => client.call(api.decideRecommendation, { params: { recommendationId }, body });

  function undo(): void {
    const ids = rows.map(({ recommendation_id }) => recommendation_id);
    inSteps(
      rows.map((row): Step => [1, () => send(row, restoring(row))]),
      t.stopped,
    ).then(
      () => changed('undo-recommendations', t.undone, { ids }),
      (error: unknown) =>
        toast({ text: t.undoFailed({ reason: asMerlonError(error).message }), isError: true, cause: error }),
    );
  }

  async function submit(): Promise<void> {
    const body = {
      action,
      comment: comment.trim() || undefined,
      target_policy_ids: takesPolicies ? further : undefined,
    };
    const ids: string[] = [];
    const steps = rows.map((row): Step => [
      1,
      () => send(row, body).then(() => ids.push(row.recommendation_id)),
    ]);
    await inSteps(steps, t.stopped, setDone).catch((error: unknown) => {
      setDecided([...decided, ...ids]);
      throw error;
    });
    store.clearSelection();
    store.refresh({ focusRows: true });
    changed(`${action.toLowerCase()}-recommendations`, undefined, { ids });
    const mayUndo = rows.every((row) => {
      const now = { ...row, workflow: { status: api.STATUS_AFTER[action] } };
      return mayDecide(now, restoring(row).action);
    });
    toast({
      text: t[`done_${action}`](ids.length),
      action: mayUndo ? { label: t.undo, run: undo } : undefined,
    });
  }

  return (
    <ChangeDialog
      title={t.dialogTitle({ verb: t[action], what: only ? subjectOf(only) : t.items(rows.length) })}
      width={560}
      submitLabel={t[action]}
      isDisabled={rows.length === 0 || lacksPolicy}
      hasEdits={comment !== '' || further.length > 0}
      fields={['comment']}
      onSubmit={submit}
    >
      <TextField
        name="comment"
        label={t.commentLabel}
        rows={2}
        maxLength={api.MAX_COMMENT_LENGTH}
        value={comment}
        onChange={setComment}
      />
      {takesPolicies && (
        <Section title={t.furtherPolicies}>
          <Loaded request={policies}>
            {(all) => (
              <CheckList
                label={t.furtherPolicies}
                items={all
                  .filter(({ id }) => id !== only.policy_id)
                  .map(({ id, name, num_devices }) => ({ id, name, hint: t.deviceCount(num_devices) }))}
                chosen={further}
                onChange={setFurther}
              />
            )}
          </Loaded>
        </Section>
      )}
      {lacksPolicy && <Notice>{t.noOwnPolicy}</Notice>}
      <Loaded request={request}>
        {() => (
          <DecisionReach
            {...{ action, policies }}
            rows={takesPolicies ? [{ ...only, target_policy_ids: further }] : rows}
          />
        )}
      </Loaded>
      {rows.length < open.length && <Notice tone="warning">{t.leftAlone(open.length - rows.length)}</Notice>}
      {done !== undefined && rows.length > 1 && (
        <ProgressBar label={t.working} done={done} total={rows.length} />
      )}
    </ChangeDialog>
  );
}

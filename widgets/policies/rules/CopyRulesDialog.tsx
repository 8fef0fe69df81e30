import { useContext, useState, type ReactNode } from 'react';
import { changeRules, listPolicies, type RuleChanges, type RuleOutcome } from '../../../shared/api/policies';
import type { PolicyRule } from '../../../shared/api/policy';
import { MerlonError } from '../../../shared/client/errors';
import { subjectOf } from '../../../shared/policies/rules';
import { BackLink } from '../../../shared/ui/BackLink';
import { useMessages } from '../../../shared/ui/catalogue';
import { ChangeReview } from '../../../shared/ui/ChangeReview';
import { ChangeDialog, useChanged } from '../../../shared/ui/changes';
import { Choice, LinkButton } from '../../../shared/ui/controls';
import { FormContext, Problem } from '../../../shared/ui/Field';
import { Muted, Row, Stack, Strong } from '../../../shared/ui/layout';
import { ResultDialog } from '../../../shared/ui/ResultDialog';
import { Loaded, Notice } from '../../../shared/ui/States';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { useWords } from '../editor/words';
import { policyMessages } from '../messages';
import { devicesIn } from '../read-policies';
import { Legend, Targets, useNames } from '../Targets';
import { nameOfRule } from './describe';

type Step = RuleOutcome & { new_rule: PolicyRule };

function stepsIn(outcomes: RuleOutcome[] = []): Step[] {
  return outcomes.flatMap(({ new_rule, ...rest }) =>
    new_rule ? [{ ...rest, new_rule, resolution: undefined }] : [],
  );
}

const isConflict = ({ state }: Step): boolean => state === 'CONFLICT';
const isChange = (step: Step): boolean =>
  isConflict(step) ? step.resolution === 'TAKE_NEW' : step.state !== 'SKIPPED';
const idsIn = (steps: Step[]): number[] => [...new Set(steps.map(({ policy_id }) => policy_id))];

interface ConflictProps {
  steps: Step[];
  names: (ids: number[]) => string;
  onChange: (steps: Step[]) => void;
}

function Conflicts({ steps, names, onChange }: ConflictProps): ReactNode {
  const words = useWords();
  const t = words.rules;
  const { wasTried } = useContext(FormContext);
  const conflicts = steps.filter(isConflict);
  const resolve = (some: Step[], resolution: string): void =>
    onChange(steps.map((step) => (some.includes(step) ? { ...step, resolution } : step)));
  return (
    <>
      <Notice tone="warning">{t.conflictHint}</Notice>
      {conflicts.length > 1 && (
        <Row $gap={16}>
          <LinkButton onClick={() => resolve(conflicts, 'TAKE_OLD')}>{t.keepAll}</LinkButton>
          <LinkButton onClick={() => resolve(conflicts, 'TAKE_NEW')}>{t.replaceAll}</LinkButton>
        </Row>
      )}
      {conflicts.map((step) => {
        const key = `${step.policy_id} ${subjectOf(step.new_rule)}`;
        const choices = {
          TAKE_OLD: t.keepOld({ action: words.value(step.old_rule?.action ?? '') }),
          TAKE_NEW: t.takeNew({ action: words.value(step.new_rule.action) }),
        };
        return (
          <Stack as="fieldset" key={key} $gap={0}>
            <Legend>
              <Strong>{visible(names([step.policy_id]))}</Strong> · {nameOfRule(step.new_rule, words)}
            </Legend>
            <Row $wrap $gap={16}>
              {Object.entries(choices).map(([resolution, label]) => (
                <Choice key={resolution}>
                  <input
                    type="radio"
                    name={key}
                    checked={step.resolution === resolution}
                    onChange={() => resolve([step], resolution)}
                  />
                  {label}
                </Choice>
              ))}
            </Row>
          </Stack>
        );
      })}
      {wasTried && conflicts.some(({ resolution }) => !resolution) && (
        <Problem role="alert">{t.choose}</Problem>
      )}
    </>
  );
}

/** Asks for the targets, makes a dry run, and copies once each conflict has been decided. */
export function CopyRulesDialog({ sourceId, rules }: { sourceId: number; rules: PolicyRule[] }): ReactNode {
  const words = useWords();
  const [t, list] = [words.rules, useMessages(policyMessages)];
  const { client, show } = useTenant();
  const request = useCall(listPolicies, {});
  const [names, changed] = [useNames(request.data), useChanged()];
  const [targets, setTargets] = useState<number[]>([]);
  const [steps, setSteps] = useState<Step[]>();
  // Every request is in abort mode, so that no rule is replaced without a choice about that rule.
  const bodyOf = (changes: RuleChanges['changes'], target_policy_ids: number[]): RuleChanges => ({
    changes,
    target_policy_ids,
    conflict_resolution_mode: 'ABORT',
  });

  async function tryOut(): Promise<void> {
    const changes = rules.map((rule) => ({ new_rule: { ...rule, id: undefined } }));
    const trial = await client.call(changeRules, {
      query: { dry_run: 'true' },
      body: bodyOf(changes, targets),
    });
    const found = stepsIn(trial.changes);
    if (found.length === 0) throw new MerlonError('upstream', t.noOutcome, { code: 'UNEXPECTED_ANSWER' });
    setSteps(found);
  }

  async function copy(wanted: Step[]): Promise<void> {
    const changes = wanted.map(({ policy_id, new_rule, old_rule, resolution }) => ({
      policy_id,
      new_rule,
      old_rule,
      resolution,
    }));
    const answer = await client.call(changeRules, { query: {}, body: bodyOf(changes, idsIn(wanted)) });
    if (stepsIn(answer.changes).some(isConflict)) {
      await tryOut();
      throw new MerlonError('invalid', t.changedMeanwhile);
    }
    const failed = answer.failed_policy_ids ?? [];
    const done = idsIn(wanted).filter((id) => !failed.includes(id));
    if (done.length === 0 || (answer.success === false && failed.length === 0))
      throw new MerlonError('upstream', list.notCopied({ names: names(idsIn(wanted)) }));
    const message = t.copied({ names: names(done) });
    changed('copy-rules', message, { policyIds: done });
    show(
      failed.length > 0 && (
        <ResultDialog title={message}>
          <Notice tone="critical">{list.notCopied({ names: names(failed) })}</Notice>
        </ResultDialog>
      ),
    );
  }

  if (!steps) {
    return (
      <ChangeDialog
        key="targets"
        title={t.copyTitle(rules.length)}
        submitLabel={list.review}
        isValid={targets.length > 0}
        leadsOn
        onSubmit={tryOut}
      >
        <Loaded request={request} failureTitle={list.loadFailed}>
          {(policies) => <Targets {...{ policies, sourceId }} chosen={targets} onChange={setTargets} />}
        </Loaded>
      </ChangeDialog>
    );
  }
  const [conflicts, wanted] = [steps.filter(isConflict), steps.filter(isChange)];
  const isDecided = conflicts.every(({ resolution }) => resolution);
  const skipped = steps.filter(({ state }) => state === 'SKIPPED').length;
  return (
    <ChangeDialog
      title={conflicts.length > 0 ? t.conflictTitle(conflicts.length) : t.copyTitle(rules.length)}
      width={640}
      submitLabel={t.copySubmit}
      isValid={isDecided}
      isDisabled={isDecided && wanted.length === 0}
      leadsOn
      onSubmit={() => copy(wanted)}
    >
      <BackLink onClick={() => setSteps(undefined)}>{list.backToTargets}</BackLink>
      {conflicts.length > 0 && <Conflicts {...{ steps, names }} onChange={setSteps} />}
      <ChangeReview
        changes={wanted.map(({ policy_id, new_rule, old_rule }) => ({
          section: names([policy_id]),
          label: nameOfRule(new_rule, words),
          before: old_rule ? words.value(old_rule.action) : undefined,
          after: words.value(new_rule.action),
        }))}
        devices={request.data && devicesIn(request.data, idsIn(wanted))}
      />
      {skipped > 0 && <Muted>{t.already(skipped)}</Muted>}
    </ChangeDialog>
  );
}

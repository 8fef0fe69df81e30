import { useState, type ReactNode } from 'react';
import { changeQueue } from '../../shared/api/mdr-queue';
import * as api from '../../shared/api/mdr-suppressions';
import { asMerlonError } from '../../shared/client/errors';
import { ALERT_FIELDS } from '../../shared/query/alert-fields';
import { parseQuery } from '../../shared/query/parse';
import { describeProblem } from '../../shared/query/problems';
import { toRule } from '../../shared/search/mdr-links';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, useChanged } from '../../shared/ui/changes';
import { CheckList } from '../../shared/ui/CheckList';
import { CheckField, ignoreEnter, SelectField, TextField } from '../../shared/ui/Field';
import { Muted } from '../../shared/ui/layout';
import { useTeam } from '../../shared/ui/mdr/desk';
import { CoverageFields, isCovering, NameFields, useDraft } from '../../shared/ui/mdr/fields';
import { useMdrLabel } from '../../shared/ui/mdr/messages';
import { OutcomeDialog, requestChange } from '../../shared/ui/mdr/outcome';
import { Section } from '../../shared/ui/Panel';
import { useTenant } from '../../shared/ui/tenant';
import { useToast } from '../../shared/ui/Toasts';
import { conditionsOf, matchOf, type Condition } from './conditions';
import { fieldMessages, ruleMessages } from './messages';
import { Preview, usePreview } from './Preview';

interface Props {
  initial: api.NewRule;
  /** The conditions to choose from, if there are more than it starts with. */
  offered?: Condition[];
  /** The rule that is being edited. */
  rule?: api.Rule;
  /** Without it, the toast leads to the rule. */
  onSaved?: (rule: api.Rule) => void;
}

export function RuleDialog({ initial, offered = conditionsOf(initial), rule, onSaved }: Props): ReactNode {
  const t = useMessages(ruleMessages);
  const fieldNames = useMessages(fieldMessages);
  const label = useMdrLabel();
  const team = useTeam();
  const { show, navigate, can } = useTenant();
  const changed = useChanged();
  const toast = useToast();
  const draft = useDraft(initial);
  const [applies, setApplies] = useState(false);
  const { name, query, criteria, exclusions, duration, all_orgs, orgs } = draft.value;

  const parsed = parseQuery(query, ALERT_FIELDS);
  const matchesAll = parsed.query.type === 'all' && Object.keys(criteria).length === 0;
  const problem = parsed.problems[0] ? describeProblem(parsed.problems[0]) : matchesAll && t.matchesAll;
  const allowed = team.where(...api.TO_SUPPRESS);
  const isSound = !problem && isCovering(draft.value);
  const preview = usePreview(
    isSound ? { query, criteria, exclusions } : undefined,
    all_orgs ? allowed : orgs,
  );
  const closable = can(changeQueue) ? (preview.data?.closable ?? 0) : 0;

  async function save(): Promise<void> {
    const { client } = team;
    const saved = rule
      ? await client.call(api.updateRule, {
          params: { ruleId: rule.guid },
          body: { ...draft.value, version: rule.version },
        })
      : await client.call(api.createRule, { body: draft.value });
    // From here on the rule exists, so no failure may leave the form to make a second one.
    const applying = { type: 'CLOSE', suppression_rule_id: saved.guid } as const;
    const outcome =
      applies && closable > 0
        ? await requestChange(client, applying, new AbortController().signal).catch((error: unknown) => {
            toast({
              text: t.notApplied({ cause: asMerlonError(error).message }),
              isError: true,
              cause: error,
            });
          })
        : undefined;
    const isShort = outcome && (outcome.status !== 'COMPLETED' || outcome.failures.length > 0);
    show(isShort ? <OutcomeDialog {...{ outcome, team }}>{t.pending}</OutcomeDialog> : undefined);
    changed('save-suppression-rule', undefined, { id: saved.guid });
    toast({
      text: outcome?.num_success ? t.savedAndClosed(outcome.num_success) : t.saved,
      action: onSaved ? undefined : { label: t.open, run: () => navigate(toRule(saved.guid)) },
    });
    onSaved?.(saved);
  }

  const items = offered.map(({ id, field, values, isExcluded }) => ({
    id,
    name: `${isExcluded ? `${t.except} · ` : ''}${fieldNames[field] ?? field}: ${values.join(', ')}`,
  }));
  return (
    <ChangeDialog
      title={rule ? t.editTitle : t.newTitle}
      submitLabel={rule ? t.save : t.create}
      width={600}
      leadsOn
      fields={['query']}
      hasEdits={draft.hasEdits}
      isValid={isSound && name.trim() !== ''}
      onSubmit={save}
    >
      <NameFields {...draft} />
      {items.length > 0 && (
        <Section title={t.conditions}>
          <CheckList
            label={t.conditions}
            items={items}
            chosen={conditionsOf(draft.value).map(({ id }) => id)}
            onChange={(chosen) => draft.onChange(matchOf(offered.filter(({ id }) => chosen.includes(id))))}
          />
        </Section>
      )}
      <TextField
        label={items.length > 0 ? t.furtherQuery : t.query}
        name="query"
        hint={parsed.problems[0] ? describeProblem(parsed.problems[0]) : t.queryHint}
        problem={problem}
        value={query}
        onChange={(query) => draft.onChange({ query })}
        onKeyDown={ignoreEnter}
      />
      <CoverageFields {...draft} offered={allowed} />
      {all_orgs && <Muted>{t.laterCustomers}</Muted>}
      <SelectField
        label={t.duration}
        hint={rule && t.durationHint}
        options={api.DURATIONS}
        labelOf={label}
        value={duration}
        onChange={(duration) => draft.onChange({ duration })}
      />
      {isSound && (
        <Preview request={preview}>
          {closable > 0 && <CheckField label={t.apply(closable)} value={applies} onChange={setApplies} />}
        </Preview>
      )}
    </ChangeDialog>
  );
}

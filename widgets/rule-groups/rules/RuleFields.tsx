import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import * as api from '../../../shared/api/rule-groups';
import { problemWithValues, RULE_PROBLEMS } from '../../../shared/groups/rule-checks';
import { defineMessages, useMessages } from '../../../shared/ui/catalogue';
import { Button, LinkButton } from '../../../shared/ui/controls';
import { CheckField, SelectField, TextField } from '../../../shared/ui/Field';
import { FieldPairs } from '../../../shared/ui/FieldPairs';
import { Muted, Row, Stack } from '../../../shared/ui/layout';
import { color, line, radius } from '../../../shared/ui/tokens';
import { ruleGroupMessages, useTerm } from '../messages';
import { valuesIn, type ConditionDraft, type RuleDraft } from './draft';
import { useRuleWords } from './use-rule-words';

const problems = defineMessages('rule-problems', RULE_PROBLEMS);

const COMPARABLE = api.RULE_SUBJECTS.flatMap((subject) =>
  api.RULE_ATTRIBUTES.map((name) => ({ subject, name })),
);

type Compared = Pick<ConditionDraft, 'subject' | 'name'>;

const keyOf = ({ subject, name }: Compared): string => `${subject} ${name}`;

function comparedIn(key: string): Compared {
  const [subject = '', name = ''] = key.split(' ');
  return { subject, name };
}

export function RuleFields({
  draft,
  onChange,
}: {
  draft: RuleDraft;
  onChange: (draft: RuleDraft) => void;
}): ReactNode {
  const t = useMessages(ruleGroupMessages);
  const problemWords = useMessages(problems);
  const term = useTerm();
  const { labelOf } = useRuleWords();
  const { conditions, operations } = draft;
  const set = (change: Partial<RuleDraft>): void => onChange({ ...draft, ...change });
  const unused = COMPARABLE.filter((one) => !conditions.some((condition) => keyOf(condition) === keyOf(one)));
  const [next] = unused;
  const isOffered = (name: string, os: string): boolean =>
    name !== 'ALL' && (name !== 'REGMOD' || os === 'WINDOWS');

  function conditionFields(condition: ConditionDraft, index: number): ReactNode {
    const change = (part: Partial<ConditionDraft>): void =>
      set({ conditions: conditions.with(index, { ...condition, ...part }) });
    const problem = problemWithValues(condition.name, valuesIn(condition));
    return (
      <Box key={index} $gap={4} role="group" aria-label={t.condition({ number: index + 1 })}>
        <FieldPairs>
          <Stack $gap={4}>
            <SelectField
              label={t.conditionOn}
              options={[condition, ...unused].map(keyOf).sort()}
              labelOf={(key) => labelOf(comparedIn(key))}
              value={keyOf(condition)}
              onChange={(key) => change(comparedIn(key))}
            />
            {conditions.length > 1 && (
              <LinkButton
                style={{ justifySelf: 'start' }}
                onClick={() => set({ conditions: conditions.toSpliced(index, 1) })}
              >
                {t.removeCondition}
              </LinkButton>
            )}
          </Stack>
          <TextField
            label={t.values}
            hint={condition.name === 'process_name' ? t.pathsHint : t.valuesHint}
            problem={problem && problemWords[problem]}
            rows={2}
            value={condition.text}
            onChange={(text) => change({ text })}
          />
        </FieldPairs>
      </Box>
    );
  }

  return (
    <>
      <FieldPairs>
        <TextField
          name="name"
          label={t.name}
          problem={draft.name.trim() === '' && t.required}
          maxLength={api.MAX_RULE_NAME_LENGTH}
          value={draft.name}
          onChange={(name) => set({ name })}
        />
        <SelectField<string>
          label={t.platform}
          options={api.RULE_PLATFORMS}
          labelOf={term}
          value={draft.os}
          onChange={(os) => set({ os, operations: operations.filter((name) => isOffered(name, os)) })}
        />
      </FieldPairs>
      {conditions.map(conditionFields)}
      <Row $wrap>
        <Button
          disabled={!next}
          onClick={() => next && set({ conditions: [...conditions, { ...next, text: '' }] })}
        >
          <Plus />
          {t.addCondition}
        </Button>
        <Muted>{t.allConditions}</Muted>
      </Row>
      <Stack $gap={0} role="group" aria-label={t.activity}>
        <span>
          <span style={{ fontWeight: 500 }}>{t.activity}</span> <Muted>{t.activityHint}</Muted>
        </span>
        <Choices $wrap>
          {api.RULE_OPERATIONS.filter((name) => isOffered(name, draft.os)).map((name) => (
            <CheckField
              key={name}
              label={term(name)}
              value={operations.includes(name)}
              onChange={(isOn) =>
                set({
                  operations: isOn ? [...operations, name] : operations.filter((other) => other !== name),
                })
              }
            />
          ))}
        </Choices>
      </Stack>
      <CheckField
        label={t.descendants}
        value={draft.hasDescendants}
        onChange={(hasDescendants) => set({ hasDescendants })}
      />
      <TextField
        name="comments"
        label={t.comments}
        maxLength={api.MAX_RULE_TEXT_LENGTH}
        value={draft.comments}
        onChange={(comments) => set({ comments })}
      />
    </>
  );
}

const Box = styled(Stack)`
  padding: 8px;
  border: ${line};
  border-radius: ${radius.card};
  background: ${color.background};
`;

const Choices = styled(Row)`
  gap: 0 16px;
`;

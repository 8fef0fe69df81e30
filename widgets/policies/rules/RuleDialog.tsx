import { useState, type ReactNode } from 'react';
import * as wire from '../../../shared/api/policy';
import type { PolicyRule } from '../../../shared/api/policy';
import { isAmong, problemsWithRule, subjectOf } from '../../../shared/policies/rules';
import { isSame } from '../../../shared/policies/same';
import { Button } from '../../../shared/ui/controls';
import { SelectField, TextField } from '../../../shared/ui/Field';
import { FieldPairs } from '../../../shared/ui/FieldPairs';
import { Heading, Row, Stack } from '../../../shared/ui/layout';
import { Card } from '../../../shared/ui/page';
import { Notice } from '../../../shared/ui/States';
import { useTenant } from '../../../shared/ui/tenant';
import { ItemDialog } from '../editor/ItemDialog';
import { useWords } from '../editor/words';
import { RuleTest, useRuleSearch } from './RuleTest';

const BLANK: PolicyRule = {
  required: false,
  action: 'DENY',
  operation: 'RUN',
  application: { type: 'NAME_PATH', value: '' },
};

interface Props {
  given?: PolicyRule;
  all: PolicyRule[];
  policyId: number;
  keep: (rule: PolicyRule) => void;
}

export function RuleDialog({ given = BLANK, all, policyId, keep }: Props): ReactNode {
  const words = useWords();
  const t = words.rules;
  const mayTest = useTenant().can(useRuleSearch().startCounts);
  const [typed, setRule] = useState(given);
  const [tested, setTested] = useState<string>();
  const { application, operation, action } = typed;
  const tidy = { ...typed, application: { ...application, value: application.value.trim() } };
  // A rule for something else is a new rule.
  const rule = subjectOf(tidy) === subjectOf(given) ? tidy : { ...tidy, id: undefined };
  const isTaken = all.some((other) => other !== given && subjectOf(other) === subjectOf(rule));
  const isUntouched = given !== BLANK && isSame(application, given.application);
  const problem = isUntouched ? undefined : problemsWithRule(rule).value;
  const isBypass = isAmong(wire.BYPASS_OPERATIONS, operation);
  const including = (options: readonly string[], value: string): string[] => [
    ...new Set([...options, value]),
  ];
  const setValue = (value: string): void => setRule({ ...typed, application: { ...application, value } });

  return (
    <ItemDialog
      title={t.ruleTitle}
      isValid={!problem && !isTaken}
      hasEdits={typed !== given}
      onKeep={() => keep(rule)}
    >
      <SelectField
        label={t.type}
        options={including(wire.APPLICATION_TYPES, application.type)}
        labelOf={words.value}
        value={application.type}
        onChange={(type) =>
          setRule({
            ...typed,
            application: { ...application, type, value: type === 'REPUTATION' ? 'NOT_LISTED' : '' },
          })
        }
      />
      {application.type === 'REPUTATION' ? (
        <SelectField
          label={words.value('REPUTATION')}
          options={including(wire.RULE_REPUTATIONS, application.value)}
          labelOf={words.value}
          value={application.value}
          onChange={setValue}
        />
      ) : (
        <TextField
          label={words.value(application.type)}
          hint={application.type === 'NAME_PATH' ? t.pathHint : undefined}
          problem={problem}
          value={application.value}
          onChange={setValue}
        />
      )}
      {/^[*\\/]*\*[*\\/]*$/.test(rule.application.value) && <Notice tone="warning">{t.everything}</Notice>}
      <FieldPairs>
        <SelectField
          label={t.operation}
          problem={isTaken && t.taken}
          options={including(wire.RULE_OPERATIONS, operation)}
          labelOf={words.value}
          value={operation}
          onChange={(next) =>
            setRule({
              ...typed,
              operation: next,
              action: isAmong(wire.BYPASS_OPERATIONS, next) ? 'IGNORE' : isBypass ? BLANK.action : action,
            })
          }
        />
        <SelectField
          label={t.action}
          options={including(isBypass ? [] : wire.RULE_ACTIONS, action)}
          labelOf={words.value}
          value={action}
          onChange={(next) => setRule({ ...typed, action: next })}
        />
      </FieldPairs>
      {tested === subjectOf(rule) ? (
        <Card>
          <Stack $gap={8}>
            <Heading>{t.testTitle}</Heading>
            <RuleTest {...{ rule, policyId }} />
          </Stack>
        </Card>
      ) : (
        mayTest && (
          <Row>
            <Button disabled={Boolean(problem)} onClick={() => setTested(subjectOf(rule))}>
              {t.testRule}
            </Button>
          </Row>
        )
      )}
    </ItemDialog>
  );
}

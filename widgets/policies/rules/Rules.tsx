import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { changeRules } from '../../../shared/api/policies';
import type { PolicyRule } from '../../../shared/api/policy';
import { isBlocking, subjectOf } from '../../../shared/policies/rules';
import { Opener } from '../../../shared/ui/changes';
import { Button, Checkbox, Pill } from '../../../shared/ui/controls';
import { Heading, Muted, Stack } from '../../../shared/ui/layout';
import { ResultDialog } from '../../../shared/ui/ResultDialog';
import { useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { EditorSection } from '../editor/EditorSection';
import { Item, ItemButtons, Main, Mono } from '../editor/items';
import type { Draft } from '../editor/use-draft';
import { useWords } from '../editor/words';
import { toggled } from '../Targets';
import { CopyRulesDialog } from './CopyRulesDialog';
import { nameOfApplication, nameOfRule } from './describe';
import { RuleDialog } from './RuleDialog';
import { RuleTest, useRuleSearch } from './RuleTest';

export function Rules({ edits }: { edits: Draft }): ReactNode {
  const words = useWords();
  const t = words.rules;
  const { can, show } = useTenant();
  const search = useRuleSearch();
  const [selected, select] = useState<string[]>([]);
  const policyId = edits.base.id;
  const all = edits.draft.rules ?? [];
  const chosen = all.filter((rule) => selected.includes(subjectOf(rule)));
  const set = (rules: PolicyRule[]): void => edits.change((draft) => ({ ...draft, rules }));

  function row(rule: PolicyRule, isEditing: boolean): ReactNode {
    const index = all.indexOf(rule);
    const name = nameOfRule(rule, words);
    const application = visible(nameOfApplication(rule.application, words));
    const test = (
      <ResultDialog title={t.testTitle} width={640}>
        <p style={{ overflowWrap: 'anywhere' }}>{name}</p>
        <RuleTest {...{ rule, policyId }} />
      </ResultDialog>
    );
    return (
      <Item key={index}>
        {!isEditing && can(changeRules) && (
          <Checkbox
            aria-label={t.select({ name })}
            checked={chosen.includes(rule)}
            onChange={() => select(toggled(selected, subjectOf(rule)))}
          />
        )}
        <Subject>
          <Main>{rule.application.type === 'NAME_PATH' ? <Mono>{application}</Mono> : application}</Main>
          <Main>{words.value(rule.operation)}</Main>
        </Subject>
        <div style={{ minWidth: 80 }}>
          <Pill $tone={isBlocking(rule) ? 'critical' : 'good'}>{words.value(rule.action)}</Pill>
        </div>
        <Opener call={search.startCounts} look="link" label={t.testNamed({ name })} dialog={test}>
          {t.test}
        </Opener>
        {isEditing && (
          <ItemButtons
            {...{ name, index }}
            items={all}
            onChange={set}
            dialog={(keep) => <RuleDialog given={rule} {...{ all, policyId, keep }} />}
          />
        )}
      </Item>
    );
  }

  const actions = (isEditing: boolean): ReactNode =>
    isEditing ? (
      <Button
        onClick={() => show(<RuleDialog {...{ all, policyId }} keep={(rule) => set([...all, rule])} />)}
      >
        {t.add}
      </Button>
    ) : (
      all.length > 0 && (
        <Opener
          call={changeRules}
          whyNot={edits.isStale ? words.t.reading : chosen.length === 0 && t.selectFirst}
          dialog={<CopyRulesDialog sourceId={policyId} rules={chosen} />}
        >
          {t.copy}
        </Opener>
      )
    );

  const kinds = [
    { title: t.blocking, rules: all.filter(isBlocking) },
    { title: t.permissions, rules: all.filter((rule) => !isBlocking(rule)) },
  ].filter(({ rules }) => rules.length > 0);
  return (
    <EditorSection id="rules" title={t.title} {...{ edits, actions }}>
      {(isEditing) => (
        <Stack>
          {all.length === 0 && <Muted>{t.none}</Muted>}
          {kinds.map(({ title, rules }) => (
            <Stack key={title} $gap={4}>
              <Heading>{title}</Heading>
              <ul aria-label={title}>{rules.map((rule) => row(rule, isEditing))}</ul>
            </Stack>
          ))}
        </Stack>
      )}
    </EditorSection>
  );
}

/** The application and the operation, side by side where there is room. */
const Subject = styled.div`
  display: flex;
  flex: 1 1 140px;
  flex-wrap: wrap;
  column-gap: 12px;
  min-width: 0;
`;

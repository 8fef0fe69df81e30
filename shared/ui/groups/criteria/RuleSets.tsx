import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { GroupAttribute } from '../../../api/asset-groups';
import {
  MAX_RULE_SETS,
  MAX_RULES_IN_SET,
  type Criteria,
  type Match,
  type RuleSet,
} from '../../../groups/criteria';
import { useMessages } from '../../catalogue';
import { Button, Select } from '../../controls';
import { Muted, Row, Stack } from '../../layout';
import { color, line, radius } from '../../tokens';
import { criteriaMessages } from './messages';
import { RuleRow, startingRule } from './RuleRow';

function replaced<T>(items: T[], index: number, item: T | undefined): T[] {
  return item ? items.with(index, item) : items.toSpliced(index, 1);
}

interface MatchProps {
  of: 'rules' | 'sets';
  value: Match;
  onChange: (match: Match) => void;
}

function MatchSelect({ of, value, onChange }: MatchProps): ReactNode {
  const t = useMessages(criteriaMessages);
  return (
    <Select
      style={{ width: 'auto', justifySelf: 'start' }}
      aria-label={of === 'rules' ? t.matchRules : t.matchSets}
      value={value}
      onChange={({ currentTarget }) => onChange(currentTarget.value === 'any' ? 'any' : 'all')}
    >
      <option value="all">{t[`all_${of}`]}</option>
      <option value="any">{t[`any_${of}`]}</option>
    </Select>
  );
}

function AddButton(props: { label: string; whyNot: string | false; onClick: () => void }): ReactNode {
  return (
    <Row $wrap>
      <Button disabled={Boolean(props.whyNot)} onClick={props.onClick}>
        <Plus />
        {props.label}
      </Button>
      {props.whyNot && <Muted>{props.whyNot}</Muted>}
    </Row>
  );
}

interface SetProps {
  label: string;
  set: RuleSet;
  attributes: GroupAttribute[];
  onChange: (set: RuleSet) => void;
}

export function RuleSetBox({ label, set, attributes, onChange }: SetProps): ReactNode {
  const t = useMessages(criteriaMessages);
  return (
    <Box $gap={8} role="group" aria-label={label}>
      {set.rules.length > 1 && (
        <MatchSelect of="rules" value={set.match} onChange={(match) => onChange({ ...set, match })} />
      )}
      {set.rules.map((rule, at) => (
        <RuleRow
          key={at}
          label={t.rule({ number: at + 1 })}
          {...{ rule, attributes }}
          onChange={(next) => onChange({ ...set, rules: replaced(set.rules, at, next) })}
        />
      ))}
      <AddButton
        label={t.addRule}
        whyNot={set.rules.length >= MAX_RULES_IN_SET && t.fullSet({ limit: MAX_RULES_IN_SET })}
        onClick={() => onChange({ ...set, rules: [...set.rules, startingRule(attributes[0])] })}
      />
    </Box>
  );
}

interface Props {
  criteria: Criteria;
  attributes: GroupAttribute[];
  onChange: (criteria: Criteria) => void;
}

export function RuleSets({ criteria, attributes, onChange }: Props): ReactNode {
  const t = useMessages(criteriaMessages);
  const { sets } = criteria;
  const fresh = startingRule(attributes[0]);
  const setAt = (index: number, set: RuleSet): void =>
    onChange({ ...criteria, sets: replaced(sets, index, set.rules.length > 0 ? set : undefined) });
  return (
    <>
      {sets.length === 0 && <Muted>{t.none}</Muted>}
      {sets.length > 1 && (
        <MatchSelect
          of="sets"
          value={criteria.match}
          onChange={(match) => onChange({ ...criteria, match })}
        />
      )}
      {sets.map((set, index) => (
        <RuleSetBox
          key={index}
          label={t.set({ number: index + 1 })}
          {...{ set, attributes }}
          onChange={(next) => setAt(index, next)}
        />
      ))}
      <AddButton
        label={sets.length === 0 ? t.addRule : t.addSet}
        whyNot={sets.length >= MAX_RULE_SETS && t.fullCriteria({ limit: MAX_RULE_SETS })}
        onClick={() => onChange({ ...criteria, sets: [...sets, { match: 'all', rules: [fresh] }] })}
      />
    </>
  );
}

const Box = styled(Stack)`
  padding: 8px 4px 8px 8px;
  border: ${line};
  border-radius: ${radius.card};
  background: ${color.background};
`;

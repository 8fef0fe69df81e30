import { useState, type ReactNode } from 'react';
import * as wire from '../../../shared/api/policy';
import type { FirewallGroup, FirewallRule } from '../../../shared/api/policy';
import { MAX_DESCRIPTION_LENGTH } from '../../../shared/policies/checks';
import { isSameName, problemsWithFirewallRule, problemWithName } from '../../../shared/policies/firewall';
import { CheckField, SelectField, TextField } from '../../../shared/ui/Field';
import { FieldPairs } from '../../../shared/ui/FieldPairs';
import { Muted } from '../../../shared/ui/layout';
import { ItemDialog } from '../editor/ItemDialog';
import { useWords } from '../editor/words';
import { CONDITIONS } from './describe';

interface Props<T> {
  given?: T;
  all: T[];
  keep: (item: T) => void;
}

const BLANK_GROUP: FirewallGroup = { name: '', description: '', rules: [] };

export function GroupDialog({ given = BLANK_GROUP, all, keep }: Props<FirewallGroup>): ReactNode {
  const t = useWords().firewall;
  const [group, setGroup] = useState(given);
  const isTaken = all.some((other) => other !== given && isSameName(other, group));
  const problem = problemWithName(group.name) ?? (isTaken && t.groupTaken);
  return (
    <ItemDialog
      title={t.groupTitle}
      isValid={!problem}
      hasEdits={group !== given}
      onKeep={() => keep({ ...group, name: group.name.trim() })}
    >
      <TextField
        label={t.name}
        problem={problem}
        value={group.name}
        onChange={(name) => setGroup({ ...group, name })}
      />
      <TextField
        label={t.description}
        maxLength={MAX_DESCRIPTION_LENGTH}
        value={group.description ?? ''}
        onChange={(description) => setGroup({ ...group, description })}
      />
    </ItemDialog>
  );
}

const BLANK_RULE: FirewallRule = {
  name: '',
  action: 'BLOCK',
  direction: 'IN',
  protocol: 'TCP',
  enabled: true,
  test_mode: false,
  ...Object.fromEntries(CONDITIONS.map((name) => [name, '*'])),
};

const CHOICES = {
  action: wire.FIREWALL_ACTIONS,
  direction: wire.FIREWALL_DIRECTIONS,
  protocol: wire.FIREWALL_PROTOCOLS,
};

export function FirewallRuleDialog({ given = BLANK_RULE, all, keep }: Props<FirewallRule>): ReactNode {
  const words = useWords();
  const t = words.firewall;
  const [rule, setRule] = useState(given);
  const found = problemsWithFirewallRule(rule);
  const typed = (['name', ...CONDITIONS] as const).filter(
    (name) => given === BLANK_RULE || rule[name] !== given[name],
  );
  const isTaken = all.some((other) => other !== given && isSameName(other, rule));
  const problemOf = (name: (typeof typed)[number]): string | false | undefined =>
    typed.includes(name) && (found[name] ?? (name === 'name' && isTaken && t.ruleTaken));
  const tidy = Object.fromEntries(
    typed.map((name) => [
      name,
      name === 'name' || name === 'application_path' ? rule[name]?.trim() : rule[name]?.replace(/\s/g, ''),
    ]),
  );

  const text = (name: (typeof typed)[number]): ReactNode => (
    <TextField
      label={t[name]}
      problem={problemOf(name)}
      value={rule[name] ?? '*'}
      onChange={(value) => setRule({ ...rule, [name]: value })}
    />
  );
  const choice = (name: keyof typeof CHOICES): ReactNode => (
    <SelectField
      label={t[name]}
      options={[...new Set([...CHOICES[name], given[name]])]}
      labelOf={words.value}
      value={rule[name]}
      onChange={(value) => setRule({ ...rule, [name]: value })}
    />
  );
  return (
    <ItemDialog
      title={t.ruleTitle}
      isValid={!typed.some(problemOf)}
      hasEdits={rule !== given}
      onKeep={() => keep({ ...rule, ...tidy })}
    >
      <FieldPairs>
        {text('name')}
        {choice('action')}
        {choice('direction')}
        {choice('protocol')}
        {text('local_ip_address')}
        {text('local_port_ranges')}
        {text('remote_ip_address')}
        {text('remote_port_ranges')}
      </FieldPairs>
      <Muted>{t.listHint}</Muted>
      {text('application_path')}
      <div>
        <CheckField
          label={t.enabled}
          value={rule.enabled ?? true}
          onChange={(enabled) => setRule({ ...rule, enabled })}
        />
        <CheckField
          label={t.testMode}
          value={rule.test_mode ?? false}
          onChange={(test_mode) => setRule({ ...rule, test_mode })}
        />
      </div>
    </ItemDialog>
  );
}

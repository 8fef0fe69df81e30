/** Prevention rules: which are the same, which are well formed, and what a set of changes does to them. */
import type { RuleChange, RuleChanges, RuleOutcome } from '../api/policies';
import * as wire from '../api/policy';
import type { PolicyRule } from '../api/policy';

export const MAX_RULE_TEXT = 2048;

export function isAmong(values: readonly string[], value: string): boolean {
  return values.includes(value);
}

/** A policy has one rule at most for an application and an operation. Only Unix paths tell case apart. */
export function subjectOf({ application: { type, value }, operation }: PolicyRule): string {
  const isUnixPath = type === 'NAME_PATH' && value.includes('/');
  return JSON.stringify([type, isUnixPath ? value : value.toLowerCase(), operation]);
}

export function isBlocking({ action }: PolicyRule): boolean {
  return isAmong(wire.BLOCKING_ACTIONS, action);
}

export type RuleProblems = Partial<Record<'type' | 'value' | 'operation' | 'action', string>>;

export function problemsWithRule(rule: PolicyRule): RuleProblems {
  const { type, value } = rule.application;
  const oneOf = (values: readonly string[], given: string): string | undefined =>
    isAmong(values, given) ? undefined : `It must be one of ${values.join(', ')}.`;
  const problemWithValue = (): string | undefined => {
    if (type === 'REPUTATION') return oneOf(wire.RULE_REPUTATIONS, value);
    if (!value.trim()) return 'It cannot be empty.';
    return value.length > MAX_RULE_TEXT ? `It can be at most ${MAX_RULE_TEXT} characters long.` : undefined;
  };
  const isBypass = isAmong(wire.BYPASS_OPERATIONS, rule.operation);
  return {
    type: oneOf(wire.APPLICATION_TYPES, type),
    value: problemWithValue(),
    operation: oneOf(wire.RULE_OPERATIONS, rule.operation),
    action:
      isBypass && rule.action !== 'IGNORE'
        ? 'This operation can only be bypassed.'
        : oneOf(wire.RULE_ACTIONS, rule.action),
  };
}

/** Gives the policy's rules after one change, and what became of the change. */
export function applyRuleChange(
  rules: PolicyRule[],
  change: RuleChange,
  mode: RuleChanges['conflict_resolution_mode'],
): { rules: PolicyRule[]; outcome: Omit<RuleOutcome, 'policy_id'> } {
  const { new_rule, old_rule } = change;
  const subject = new_rule ?? old_rule;
  const held = subject ? rules.find((rule) => subjectOf(rule) === subjectOf(subject)) : undefined;
  const outcome = (state: string): Omit<RuleOutcome, 'policy_id'> => ({ new_rule, old_rule: held, state });
  if (!new_rule) {
    return held && held.action === old_rule?.action
      ? { rules: rules.filter((rule) => rule !== held), outcome: outcome('APPLIED') }
      : { rules, outcome: outcome('SKIPPED') };
  }
  if (!held) return { rules: [...rules, { ...new_rule, id: undefined }], outcome: outcome('APPLIED') };
  if (held.action === new_rule.action) return { rules, outcome: outcome('SKIPPED') };
  // A choice that was made about a rule which has changed since no longer counts.
  const isStale = old_rule && old_rule.action !== held.action;
  const resolution = (isStale ? undefined : change.resolution) ?? mode;
  if (resolution !== 'TAKE_NEW')
    return { rules, outcome: outcome(resolution === 'TAKE_OLD' ? 'SKIPPED' : 'CONFLICT') };
  return {
    rules: rules.map((rule) => (rule === held ? { ...held, action: new_rule.action } : rule)),
    outcome: outcome('APPLIED'),
  };
}

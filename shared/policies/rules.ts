/** Prevention rules: which are the same, which are well formed, and what a set of changes does to them. */
import type { RuleChange, RuleChanges, RuleChangesAnswer, RuleOutcome } from '../api/policies';
import * as wire from '../api/policy';
import type { Policy, PolicyRule } from '../api/policy';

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
function applyRuleChange(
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

/** What the changes would do to these policies. `changed` is to be stored only if the answer is a success. */
export function planRuleChanges(
  policies: Policy[],
  { changes, conflict_resolution_mode }: RuleChanges,
): { answer: Required<RuleChangesAnswer>; changed: Policy[] } {
  const outcomes: RuleOutcome[] = [];
  const changed: Policy[] = [];
  for (const policy of policies) {
    const before = policy.rules ?? [];
    let rules = before;
    for (const change of changes.filter(({ policy_id }) => (policy_id ?? policy.id) === policy.id)) {
      const step = applyRuleChange(rules, change, conflict_resolution_mode);
      outcomes.push({ ...step.outcome, policy_id: policy.id });
      rules = step.rules;
    }
    if (rules !== before) changed.push({ ...policy, rules });
  }
  const count = (wanted: string): number => outcomes.filter(({ state }) => state === wanted).length;
  const num_conflicts = count('CONFLICT');
  const success = num_conflicts === 0;
  const num_applied = success ? count('APPLIED') : 0;
  return {
    answer: { changes: outcomes, failed_policy_ids: [], num_applied, num_conflicts, success },
    changed,
  };
}

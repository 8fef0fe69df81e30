/** What makes a rule of a rule group unusable. The server and the form both ask this. */
import { isSha256 } from '../api/activity';
import {
  MAX_RULE_TEXT_LENGTH,
  MAX_RULE_VALUES,
  RULE_OPERATIONS,
  type RuleSettings,
} from '../api/rule-groups';

export const RULE_PROBLEMS = {
  NO_PROCESS: 'Give at least one condition on the process or its parent.',
  NO_VALUE: 'Each condition needs a value.',
  TOO_MANY_VALUES: `A condition can have at most ${MAX_RULE_VALUES} values.`,
  TOO_LONG: `A value can be at most ${MAX_RULE_TEXT_LENGTH} characters long.`,
  NOT_A_HASH: 'A SHA-256 is 64 hexadecimal digits.',
  ONLY_WILDCARDS: 'A value must be more than wildcards, which would match every process.',
  UNKNOWN_OPERATION: `An operation must be one of ${RULE_OPERATIONS.join(', ')}.`,
  NO_REGISTRY: 'Only Windows has a registry.',
};

export type RuleProblem = keyof typeof RULE_PROBLEMS;

export function problemWithValues(name: string, values: string[]): RuleProblem | undefined {
  if (values.length === 0) return 'NO_VALUE';
  if (values.length > MAX_RULE_VALUES) return 'TOO_MANY_VALUES';
  if (values.some(({ length }) => length > MAX_RULE_TEXT_LENGTH)) return 'TOO_LONG';
  if (name === 'process_sha256' && !values.every(isSha256)) return 'NOT_A_HASH';
  return values.some((value) => /^([a-z]:)?[*?\\/.\s]*$/i.test(value)) ? 'ONLY_WILDCARDS' : undefined;
}

export function operationsOf({ criteria }: Pick<RuleSettings, 'criteria'>): string[] {
  const given = criteria.filter(({ type }) => type === 'operation');
  return given.flatMap(({ attributes }) => attributes.flatMap(({ values }) => values));
}

/** One attribute of the process or of its parent. */
export interface Condition {
  subject: string;
  name: string;
  values: string[];
}

export function conditionsOf({ criteria }: Pick<RuleSettings, 'criteria'>): Condition[] {
  return criteria
    .filter(({ type }) => type !== 'operation')
    .flatMap(({ type, attributes }) =>
      attributes.map(({ name, values }) => ({ subject: type, name, values })),
    );
}

export function problemWithRule(rule: RuleSettings): RuleProblem | undefined {
  const [conditions, operations] = [conditionsOf(rule), operationsOf(rule)];
  if (conditions.length === 0) return 'NO_PROCESS';
  if (!operations.every((name) => RULE_OPERATIONS.some((known) => known === name)))
    return 'UNKNOWN_OPERATION';
  if (rule.os !== 'WINDOWS' && operations.includes('REGMOD')) return 'NO_REGISTRY';
  return conditions.map(({ name, values }) => problemWithValues(name, values)).find(Boolean);
}

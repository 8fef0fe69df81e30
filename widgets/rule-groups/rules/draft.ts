/** A rule as its form holds it. */
import type { RuleSettings } from '../../../shared/api/rule-groups';
import { conditionsOf, operationsOf } from '../../../shared/groups/rule-checks';

export interface ConditionDraft {
  subject: string;
  name: string;
  /** A value on each line. */
  text: string;
}

export interface RuleDraft {
  name: string;
  comments: string;
  os: string;
  conditions: ConditionDraft[];
  /** None means all. */
  operations: string[];
  hasDescendants: boolean;
}

export function draftOf(rule: RuleSettings | undefined): RuleDraft {
  const conditions = rule
    ? conditionsOf(rule)
    : [{ subject: 'initiator_process', name: 'process_name', values: [] }];
  const operations = rule ? operationsOf(rule) : [];
  return {
    name: rule?.name ?? '',
    comments: rule?.comments ?? '',
    os: rule?.os ?? 'WINDOWS',
    conditions: conditions.map(({ subject, name, values }) => ({ subject, name, text: values.join('\n') })),
    operations: operations.includes('ALL') ? [] : operations,
    hasDescendants: rule?.apply_to_descendent_processes ?? false,
  };
}

export function valuesIn({ text }: ConditionDraft): string[] {
  return [...new Set(text.split('\n').map((line) => line.trim()))].filter(Boolean);
}

export function ruleOf({
  name,
  comments,
  os,
  conditions,
  operations,
  hasDescendants,
}: RuleDraft): RuleSettings {
  const onProcesses = [...new Set(conditions.map(({ subject }) => subject))].map((type) => ({
    type,
    attributes: conditions
      .filter(({ subject }) => subject === type)
      .map((condition) => ({ name: condition.name, values: valuesIn(condition) })),
  }));
  const values = operations.length > 0 ? operations : ['ALL'];
  return {
    name: name.trim(),
    comments: comments.trim(),
    os,
    criteria: [...onProcesses, { type: 'operation', attributes: [{ name: 'operation_type', values }] }],
    apply_to_descendent_processes: hasDescendants,
  };
}

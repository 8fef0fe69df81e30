/** The telemetry search that finds what a rule is about. */
import type { RuleSettings } from '../../../shared/api/rule-groups';
import { conditionsOf, operationsOf, type Condition } from '../../../shared/groups/rule-checks';
import { clause } from '../../../shared/query/escape';
import { PROCESS_FIELDS } from '../../../shared/query/telemetry-fields';
import { pathClause, patternClause } from '../../../shared/query/wildcards';

function termFor(field: string, value: string): string {
  if (field.endsWith('_name')) return pathClause(field, value);
  // A search finds a part of a command without any stars.
  return patternClause(field, field.endsWith('_cmdline') ? value.replace(/^\*+|\*+$/g, '') || '*' : value);
}

function anyOf(terms: string[]): string {
  return terms.length > 1 ? `(${terms.join(' OR ')})` : terms.join();
}

function fieldOf({ subject, name }: Condition): string {
  const field = name === 'process_sha256' ? 'process_hash' : name;
  return subject === 'parent_process' ? field.replace('process_', 'parent_') : field;
}

/** It gives nothing for a rule about something that telemetry lacks, such as a parent's signer. */
export function pastActivityOf(rule: RuleSettings): string | undefined {
  const conditions = conditionsOf(rule);
  if (!conditions.every((condition) => PROCESS_FIELDS.has(fieldOf(condition)))) return undefined;
  const operations = operationsOf(rule);
  const counts = operations.includes('ALL') ? [] : operations.map((name) => `${name.toLowerCase()}_count`);
  return [
    clause('device_os', rule.os),
    ...conditions.map((condition) =>
      anyOf(condition.values.map((value) => termFor(fieldOf(condition), value))),
    ),
    anyOf(counts.filter((field) => PROCESS_FIELDS.has(field)).map((field) => `${field}:[1 TO *]`)),
  ]
    .filter(Boolean)
    .join(' AND ');
}

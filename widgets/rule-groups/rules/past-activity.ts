/** The telemetry search that finds what a rule is about. */
import type { RuleSettings } from '../../../shared/api/rule-groups';
import { conditionsOf, operationsOf, type Condition } from '../../../shared/groups/rule-checks';
import { clause } from '../../../shared/query/escape';
import { PROCESS_FIELDS } from '../../../shared/query/telemetry-fields';

/** A search has one `*` for both kinds, and finds the end of a path or a part of a command without any. */
function termFor(field: string, value: string): string {
  const core = value.replace(/^\*+[\\/]?|\*+$/g, '');
  const ending = value.endsWith('*') && core.length > 1 && field.endsWith('_name') ? '*' : '';
  return (
    clause(field, core)
      .replace(/\\./g, (escaped) => (/[*?]/.test(escaped) ? escaped.slice(1) : escaped))
      .replace(/\*\*+/g, '*') + ending
  );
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

/** One value of a policy. The same description draws it, edits it and lists its change. */
import type { Policy } from '../../../shared/api/policy';
import type { FieldKind } from '../../../shared/policies/fields';
import { DAY, HOUR } from '../../../shared/time/relative';
import type { Words } from './words';

export type Control =
  | FieldKind
  | { kind: 'text'; rows?: number }
  /** A list of texts. */
  | { kind: 'lines' }
  | { kind: 'days' }
  /** A choice among texts that are shown as they are, or none. */
  | { kind: 'pick'; options: readonly string[] }
  /** It is shown, and cannot be changed. */
  | { kind: 'fixed' };

export interface Setting {
  key: string;
  label: string;
  hint?: string;
  control: Control;
  read: (policy: Policy) => unknown;
  write: (policy: Policy, value: unknown) => Policy;
  problem?: (value: unknown) => string | undefined;
}

export function textsIn(value: unknown): string[] {
  return Array.isArray(value) ? value.map(String) : [];
}

export function asText(value: unknown): string {
  return typeof value === 'string' ? value : (JSON.stringify(value ?? undefined) ?? '');
}

export function showValue(control: Control, value: unknown, words: Words): string {
  const { t } = words;
  if (control.kind === 'delay') {
    const delay = Number(value ?? 0);
    return delay <= 0 ? t.never : delay % DAY === 0 ? t.days(delay / DAY) : t.hours(delay / HOUR);
  }
  if (control.kind === 'lines') return textsIn(value).join('\n') || t.none;
  if (control.kind === 'days') return textsIn(value).map(words.value).join(', ') || t.none;
  if (typeof value === 'boolean') return value ? t.on : t.off;
  const text = asText(value);
  if (text === '') return control.kind === 'text' || control.kind === 'pick' ? t.none : t.notSet;
  return control.kind === 'choice' ? words.value(text) : text;
}

/** A value that came from the vendor is never held against the person who did not touch it. */
export function problemOf(setting: Setting, base: Policy, draft: Policy): string | undefined {
  const value = setting.read(draft);
  return asText(value) === asText(setting.read(base)) ? undefined : setting.problem?.(value);
}

/** The legacy filter list: conditions on four fields, all of which must hold. It is stored as one include filter. */
import type { FilterSettings } from '../api/forwarders';
import { clause } from '../query/escape';
import { parseQuery } from '../query/parse';
import type { Query } from '../query/tree';
import { FIELD_VALUES, filterFieldsOf } from './filters';

export const BASIC_FIELDS = ['type', 'event_origin', 'sensor_action', 'alert_id'] as const;
export type BasicField = (typeof BASIC_FIELDS)[number];

export interface Condition {
  field: BasicField;
  isNegated: boolean;
  /** Any one of them. `alert_id` has none, since only its presence counts. */
  values: string[];
}

export function choicesOf(field: BasicField): string[] {
  return field === 'alert_id' ? [] : FIELD_VALUES[field];
}

export function isComplete({ field, values }: Condition): boolean {
  return field === 'alert_id' || values.length > 0;
}

export function queryOf(conditions: Condition[]): string {
  const parts = conditions.filter(isComplete).map(({ field, isNegated, values }) => {
    const terms = field === 'alert_id' ? [`${field}:*`] : values.map((value) => clause(field, value));
    const any = terms.length > 1 ? `(${terms.join(' OR ')})` : terms.join('');
    return isNegated ? `NOT ${any}` : any;
  });
  return parts.join(' AND ');
}

function conditionOf(query: Query): Condition | undefined {
  const isNegated = query.type === 'not';
  const inner = query.type === 'not' ? query.child : query;
  const terms = inner.type === 'or' ? inner.children : [inner];
  const field = BASIC_FIELDS.find((name) =>
    terms.every((term) => term.type === 'term' && term.field === name),
  );
  if (!field) return undefined;
  const given = terms.flatMap((term) => (term.type === 'term' ? [term.value] : []));
  if (field === 'alert_id')
    return given.every(({ type }) => type === 'present') ? { field, isNegated, values: [] } : undefined;
  const values = given.map((value) => (value.type === 'literal' ? value.text : ''));
  return values.every((value) => choicesOf(field).includes(value)) ? { field, isNegated, values } : undefined;
}

/** Nothing, where the list could not say the same. */
export function conditionsOf(filters: FilterSettings[]): Condition[] | undefined {
  const [only, ...more] = filters;
  if (!only) return [];
  if (more.length > 0 || !only.enabled || only.action.toUpperCase() !== 'INCLUDE') return undefined;
  const { query, problems } = parseQuery(only.query, filterFieldsOf(undefined));
  if (problems.length > 0) return undefined;
  if (query.type === 'all') return [];
  const conditions = (query.type === 'and' ? query.children : [query]).map(conditionOf);
  return conditions.every((condition) => condition !== undefined) ? conditions : undefined;
}

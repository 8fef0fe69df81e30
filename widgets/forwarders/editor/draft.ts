/** Filters while they are being written: as the legacy list, or as queries. */
import type { FilterSettings } from '../../../shared/api/forwarders';
import { conditionsOf, isComplete, queryOf, type Condition } from '../../../shared/forwarders/basic';
import { problemWithFilter, settingsOf, type FILTER_PROBLEMS } from '../../../shared/forwarders/filters';
import type { FieldCatalogue } from '../../../shared/query/fields';
import { parseQuery } from '../../../shared/query/parse';

export interface FilterDraft {
  filters: FilterSettings[];
  /** Set while they are written as the list, which `filters` then follow. */
  conditions?: Condition[];
}

export function draftOf(stored: FilterSettings[]): FilterDraft {
  return { filters: stored.map(settingsOf), conditions: conditionsOf(stored) };
}

export function withConditions(
  { filters }: FilterDraft,
  conditions: Condition[],
  basicName: string,
): FilterDraft {
  const query = queryOf(conditions);
  const name = filters[0]?.name || basicName;
  return { conditions, filters: query ? [{ name, action: 'INCLUDE', enabled: true, query }] : [] };
}

/** The vendor may know fields that we do not, so its own check decides on those. */
export function problemWithQuery(
  text: string,
  fields: FieldCatalogue,
): keyof typeof FILTER_PROBLEMS | 'SYNTAX' | undefined {
  const { query, problems } = parseQuery(text, fields);
  if (problems.some(({ code }) => code !== 'UNDEFINED_FIELD')) return 'SYNTAX';
  return problems.length > 0 ? undefined : problemWithFilter(query);
}

export function isSound({ filters, conditions }: FilterDraft, fields: FieldCatalogue): boolean {
  if (conditions) return conditions.every(isComplete);
  return filters.every(({ name, query }) => name.trim() !== '' && !problemWithQuery(query, fields));
}

/** Devices are paged by the tenant. Sets and rules are few, and the vendor publishes no filters for them, so they are read whole. */
import * as api from '../../shared/api/compliance';
import { MAX_SEARCH_DEPTH, type Sort } from '../../shared/api/search';
import type { Client } from '../../shared/client/client';
import { catalogue } from '../../shared/query/fields';
import type { PinnedFilter } from '../../shared/search/state';
import type { SearchSource } from '../../shared/ui/search/config';
import { listSource, matchesIn, type WholeList } from '../../shared/ui/search/list-source';

export const EVERYTHING = { start: 0, rows: MAX_SEARCH_DEPTH };
export const RULE_FIELDS = catalogue({ text: 'name section' });

export function setList(client: Client): WholeList<api.BenchmarkSet> {
  return {
    fields: catalogue({ text: 'name system' }),
    load: async (signal) => (await client.call(api.searchBenchmarkSets, { body: EVERYTHING }, signal)).rows,
    textsOf: ({ name, supported_os_info }) => ({
      name,
      system: supported_os_info?.map(({ os_name }) => os_name),
    }),
    ordersOf: ({ create_time, enabled }) => ({ create_time, state: String(enabled) }),
  };
}

export interface SectionLine extends api.BenchmarkSection {
  /** Its own id, after those of the sections above it. */
  path: string[];
}

/** Each section comes after its parent. One whose parent is not listed stands at the top. */
export function outlineOf(sections: api.BenchmarkSection[]): SectionLine[] {
  const ids = new Set<string | null>(sections.map(({ section_id }) => section_id));
  const under = (path: string[]): SectionLine[] =>
    sections
      .filter(({ parent_id }) => (path.length > 0 ? parent_id === path.at(-1) : !ids.has(parent_id)))
      .filter(({ section_id }) => !path.includes(section_id))
      .sort((a, b) => a.section_name.localeCompare(b.section_name))
      .map((section) => ({ ...section, path: [...path, section.section_id] }))
      .flatMap((line) => [line, ...under(line.path)]);
  return under([]);
}

async function inSection<Row extends { section_id: string }>(
  client: Client,
  setId: string,
  rows: Row[],
  { criteria }: PinnedFilter,
  signal: AbortSignal,
): Promise<Row[]> {
  const [wanted] = criteria.section ?? [];
  if (!wanted) return rows;
  const outline = outlineOf(await client.call(api.listSections, { params: { setId } }, signal));
  const ids = new Set(
    outline.filter(({ path }) => path.includes(wanted)).map(({ section_id }) => section_id),
  );
  return rows.filter(({ section_id }) => ids.has(section_id));
}

export function ruleList(client: Client, setId: string): WholeList<api.BenchmarkRule> {
  return {
    fields: RULE_FIELDS,
    async load(signal, filter) {
      const { rows } = await client.call(
        api.searchBenchmarkRules,
        { params: { setId }, body: EVERYTHING },
        signal,
      );
      const [state] = filter.criteria.state ?? [];
      const kept = rows.filter(({ enabled }) => !state || enabled === (state === 'on'));
      return inSection(client, setId, kept, filter, signal);
    },
    textsOf: ({ rule_name, section_name }) => ({ name: rule_name, section: section_name }),
    ordersOf: ({ enabled }) => ({ state: String(enabled) }),
  };
}

export function resultSource(client: Client, setId: string): SearchSource<api.RuleResult> {
  const params = { setId };
  const list: WholeList<api.RuleResult> = {
    fields: RULE_FIELDS,
    async load(signal, filter) {
      const { rows } = await client.call(api.searchRuleResults, { params, body: EVERYTHING }, signal);
      const [outcome] = filter.criteria.outcome ?? [];
      const kept = rows.filter((row) => !outcome || row.non_compliant_assets > 0 === (outcome === 'failing'));
      return inSection(client, setId, kept, filter, signal);
    },
    textsOf: ({ rule_name, section_name }) => ({ name: rule_name, section: section_name }),
    ordersOf: (row) => ({ failing: String(row.non_compliant_assets), passing: String(row.compliant_assets) }),
  };
  return {
    ...listSource(list),
    async exportFile(filter, sort, time_zone, signal) {
      const rule_ids = (await matchesIn(list, { filter, sort }, signal)).map(({ rule_id }) => rule_id);
      return client.call(api.exportRuleResults, { params, query: { time_zone }, body: { rule_ids } }, signal);
    },
  };
}

export function deviceSearch({ query }: PinnedFilter, sort: Sort): api.ComplianceSearch {
  return { query: query.trim() || undefined, sort: [sort] };
}

export function deviceSource(client: Client, setId: string): SearchSource<api.DeviceResult> {
  const params = { setId };
  return {
    async page({ filter, sort, fromRow, size }, signal) {
      const body = { ...deviceSearch(filter, sort), start: fromRow - 1, rows: size };
      const page = await client.call(api.searchDeviceResults, { params, body }, signal);
      return { ...page, itemCount: page.total };
    },
    exportLimit: MAX_SEARCH_DEPTH,
    exportFile: (filter, sort, time_zone, signal) =>
      client.call(
        api.exportDeviceResults,
        { params, query: { time_zone }, body: deviceSearch(filter, sort) },
        signal,
      ),
  };
}

import { MAX_SEARCH_DEPTH, type Sort } from '../../shared/api/search';
import * as api from '../../shared/api/vulnerabilities';
import type { Client } from '../../shared/client/client';
import { ALL_TIME, type Filters, type SearchState } from '../../shared/search/state';
import * as links from '../../shared/search/vulnerability-links';
import type { PageRequest, SearchSource } from '../../shared/ui/search/config';
import { osName, productName } from './describe';

export const OS_TYPES = ['WINDOWS', 'LINUX', 'MAC'];
export const RISKIEST_FIRST: Sort = { field: 'risk_meter_score', order: 'DESC' };

const ASSET_SORTS = ['highest_risk_score', 'name', 'vuln_count', 'last_sync_ts'];
const SORTS: Record<links.VulnerabilityView, string[]> = {
  cves: ['risk_meter_score', 'device_count'],
  products: ['highest_risk_score', 'os_name', 'critical_count', 'vuln_count', 'device_count'],
  assets: ASSET_SORTS,
  cloud: ASSET_SORTS,
};

export function viewOf(scope: unknown): links.VulnerabilityView {
  return links.VULNERABILITY_VIEWS.find((view) => view === scope) ?? 'cves';
}

/** The values that each criterion can have in a view. It takes one at a time. */
export function choicesIn(view: links.VulnerabilityView): Record<string, readonly string[]> {
  return {
    severity: api.VULNERABILITY_SEVERITIES,
    os_type: OS_TYPES,
    deployment_type: view === 'cloud' ? links.CLOUD_TYPES : links.ASSET_KINDS,
    visibility: ['DISMISSED'],
  };
}

/** These lists have no time range, exclusions or groups. */
export function repair(state: SearchState): SearchState {
  const scope = viewOf(state.scope);
  const criteria: Filters = {};
  for (const [field, choices] of Object.entries(choicesIn(scope))) {
    const value = state.criteria[field]?.find((given) => choices.includes(given));
    if (value) criteria[field] = [value];
  }
  const sorts = SORTS[scope];
  const sort: Sort = sorts.includes(state.sort.field) ? state.sort : { field: sorts[0] ?? '', order: 'DESC' };
  return { ...state, scope, criteria, sort, exclusions: {}, time_range: ALL_TIME, grouped: false };
}

/** The request for the rows that a view shows. */
export function requestFor(
  filter: { query?: string | null; criteria?: unknown },
  view?: string,
): { query: api.Visible; body: api.AssessmentFilter } {
  const criteria = (filter.criteria ?? {}) as Filters;
  return {
    query: { vulnerabilityVisibility: links.visibilityOf(criteria) },
    body: links.assessmentFilter({ query: filter.query ?? '', criteria }, view),
  };
}

function pageRequest({ filter, scope, sort, fromRow, size }: PageRequest): {
  query: api.Visible;
  body: api.AssessmentSearch;
} {
  const { query, body } = requestFor(filter, scope);
  return { query, body: { ...body, sort: [sort], start: fromRow - 1, rows: size } };
}

export function vulnerabilitySource(client: Client): SearchSource<api.Vulnerability> {
  return {
    async page(request, signal) {
      const page = await client.call(api.searchVulnerabilities, pageRequest(request), signal);
      return { ...page, itemCount: page.total };
    },
    startExport(filter, _sort, _grouped, signal) {
      const { query, body } = requestFor(filter);
      return client.call(api.exportVulnerabilities, { query: { ...query, async: 'true' }, body }, signal);
    },
  };
}

export function assetSource(client: Client, view: string): SearchSource<api.VulnerableAsset> {
  return {
    async page(request, signal) {
      const page = await client.call(api.searchVulnerableAssets, pageRequest(request), signal);
      return { ...page, itemCount: page.total };
    },
    startExport(filter, _sort, _grouped, signal) {
      const { query, body } = requestFor(filter, view);
      return client.call(api.exportVulnerableAssets, { query: { ...query, async: 'true' }, body }, signal);
    },
  };
}

function inOrder(rows: api.VulnerableProduct[], { field, order }: Sort): api.VulnerableProduct[] {
  const counted = (['critical_count', 'vuln_count', 'device_count'] as const).find((name) => name === field);
  const compare = (a: api.VulnerableProduct, b: api.VulnerableProduct): number => {
    if (field === 'os_name') return osName(a.os_info).localeCompare(osName(b.os_info));
    return counted ? a[counted] - b[counted] : a.highest_risk_score - b.highest_risk_score;
  };
  return rows.toSorted(
    (a, b) =>
      compare(a, b) * (order === 'ASC' ? 1 : -1) ||
      b.device_count - a.device_count ||
      productName(a).localeCompare(productName(b)),
  );
}

/** The whole list is read once for each search, since adding it up can take the vendor ten requests. */
export function productSource(
  client: Client,
  onLeftOut: (count: number) => void,
): SearchSource<api.VulnerableProduct> {
  let held: { key: string; rows: api.VulnerableProduct[] } | undefined;
  return {
    async page({ filter, revision, sort, fromRow, size }, signal) {
      const key = JSON.stringify([filter, revision]);
      if (held?.key !== key) {
        const found = await client.call(api.listVulnerableProducts, requestFor(filter), signal);
        held = { key, rows: found.results };
        onLeftOut(found.vulnerabilities_left_out);
      }
      const total = held.rows.length;
      return {
        rows: inOrder(held.rows, sort).slice(fromRow - 1, fromRow - 1 + size),
        total,
        itemCount: total,
      };
    },
    exportLimit: MAX_SEARCH_DEPTH,
    exportFile: (filter, _sort, _zone, signal) =>
      client.call(api.exportVulnerableProducts, requestFor(filter), signal),
  };
}

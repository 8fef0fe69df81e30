import * as api from '../../shared/api/device-control';
import { listPolicies } from '../../shared/api/policies';
import type { SearchBody, SearchFilter, Sort } from '../../shared/api/search';
import type { Client } from '../../shared/client/client';
import { catalogue } from '../../shared/query/fields';
import { ALL_TIME, type SearchState } from '../../shared/search/state';
import type { SearchSource } from '../../shared/ui/search/config';
import type { WholeList } from '../../shared/ui/search/list-source';

export const VIEWS = ['inventory', 'approvals', 'blocking'] as const;
export type View = (typeof VIEWS)[number];

export function viewOf(scope: string | undefined): View {
  return VIEWS.find((view) => view === scope) ?? 'inventory';
}

export const FIRST_SORTS: Record<View, Sort> = {
  inventory: { field: 'last_seen', order: 'DESC' },
  approvals: { field: 'updated_at', order: 'DESC' },
  blocking: { field: 'name', order: 'ASC' },
};

const SORTS: Record<View, string[]> = {
  inventory: ['last_seen', 'first_seen', 'vendor_name', 'serial_number', 'status', 'endpoint_count'],
  approvals: ['updated_at', 'approval_name'],
  blocking: ['name', 'devices', 'blocked'],
};

/** The vendor's lists have no time range, exclusions or groups. */
export function repair(state: SearchState): SearchState {
  const scope = viewOf(state.scope);
  return {
    ...state,
    scope,
    sort: SORTS[scope].includes(state.sort.field) ? state.sort : FIRST_SORTS[scope],
    criteria: scope === 'inventory' ? state.criteria : {},
    exclusions: {},
    time_range: ALL_TIME,
    grouped: false,
  };
}

const FACET_ROWS = 50;

export function searchFor({ query, criteria }: SearchFilter, sort?: Sort): SearchBody {
  return { query: query?.trim() || undefined, criteria, sort: sort && [sort] };
}

export function driveSource(client: Client): SearchSource<api.Drive> {
  return {
    async page({ filter, sort, fromRow, size }, signal) {
      const body = { ...searchFor(filter, sort), start: fromRow - 1, rows: size };
      const page = await client.call(api.searchDrives, { body }, signal);
      return { ...page, itemCount: page.total };
    },
    facets: (filter, fields, _, signal) =>
      client.call(
        api.facetDrives,
        { body: { ...searchFor(filter), terms: { fields, rows: FACET_ROWS } } },
        signal,
      ),
    startExport: (filter, sort, _, signal) =>
      client.call(api.exportDrives, { body: { ...searchFor(filter, sort), format: 'CSV' } }, signal),
  };
}

export function approvalSource(client: Client): SearchSource<api.Approval> {
  return {
    async page({ filter, sort, fromRow, size }, signal) {
      const body = { ...searchFor(filter, sort), start: fromRow - 1, rows: size };
      const page = await client.call(api.searchApprovals, { body }, signal);
      return { ...page, itemCount: page.total };
    },
    startExport: (filter, sort, _, signal) =>
      client.call(api.exportApprovals, { body: { ...searchFor(filter, sort), format: 'CSV' } }, signal),
  };
}

export interface PolicyBlock {
  id: string;
  name: string;
  /** Unknown for a block whose policy is not listed. */
  devices?: number;
  block?: api.Block;
}

export async function loadPolicyBlocks(
  client: Client,
  nameFor: (policyId: string) => string,
  signal?: AbortSignal,
): Promise<PolicyBlock[]> {
  const [policies, blocks] = await Promise.all([
    client.call(listPolicies, {}, signal),
    client.call(api.listBlocks, {}, signal),
  ]);
  const rows = new Map<string, PolicyBlock>(
    policies.map(({ id, name, num_devices }) => [String(id), { id: String(id), name, devices: num_devices }]),
  );
  for (const block of blocks) {
    const id = block.policy_id;
    rows.set(id, { id, name: nameFor(id), ...rows.get(id), block });
  }
  return [...rows.values()];
}

export function policyList(client: Client, nameFor: (policyId: string) => string): WholeList<PolicyBlock> {
  return {
    fields: catalogue({ text: 'name' }),
    load: (signal) => loadPolicyBlocks(client, nameFor, signal),
    textsOf: ({ name }) => ({ name }),
    ordersOf: ({ devices, block }) => ({ devices: String(devices ?? 0), blocked: String(Boolean(block)) }),
  };
}

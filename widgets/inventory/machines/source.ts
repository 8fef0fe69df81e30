import * as api from '../../../shared/api/compute-resources';
import type { SearchFilter } from '../../../shared/api/search';
import type { Client } from '../../../shared/client/client';
import { resourceFilter, type VirtualFleet } from '../../../shared/search/fleet-links';
import { readSearchFilter } from '../../../shared/search/state';
import type { SearchSource } from '../../../shared/ui/search/config';
import { FACET_ROWS } from '../device-source';

export function isOnVSphere(fleet: VirtualFleet): boolean {
  return fleet === 'vdis' || fleet === 'workloads';
}

export function createdField(fleet: VirtualFleet): string {
  return isOnVSphere(fleet) ? 'created_at' : 'create_time';
}

export function machineSource(client: Client, fleet: VirtualFleet): SearchSource<api.ComputeResource> {
  const wire = (filter: SearchFilter): ReturnType<typeof resourceFilter> =>
    resourceFilter(readSearchFilter(filter), fleet);
  return {
    async page({ filter, sort, fromRow, size }, signal) {
      const body = { ...wire(filter), sort: [sort], start: fromRow - 1, rows: size };
      const page = await client.call(api.searchResources, { body }, signal);
      return { ...page, itemCount: page.total };
    },
    facets: (filter, fields, _, signal) =>
      client.call(
        api.facetResources,
        { body: { ...wire(filter), terms: { fields, rows: FACET_ROWS } } },
        signal,
      ),
    startExport: (filter, sort, _, signal) =>
      client.call(api.exportResources, { body: { ...wire(filter), sort: [sort], format: 'CSV' } }, signal),
  };
}

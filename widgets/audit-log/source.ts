import * as api from '../../shared/api/audit';
import { MAX_SEARCH_DEPTH, type Criteria, type SearchFilter } from '../../shared/api/search';
import type { Client } from '../../shared/client/client';
import type { PinnedFilter } from '../../shared/search/state';
import type { SearchSource } from '../../shared/ui/search/config';

/** `tenant` is the one log of a tenant that Merlon holds. A linked tenant has `merlon` and `vendor`. */
export type Trail = 'tenant' | 'merlon' | 'vendor' | 'server';

export interface Entry extends api.AuditEntry {
  id: string;
}

const CALLS: Record<Trail, { search: api.AuditSearch; file: api.AuditExport; facet?: api.AuditFacets }> = {
  tenant: { search: api.searchAuditLog, file: api.exportAuditTrail, facet: api.facetAuditTrail },
  merlon: { search: api.searchAuditTrail, file: api.exportAuditTrail, facet: api.facetAuditTrail },
  vendor: { search: api.searchAuditLog, file: api.exportAuditLog },
  server: { search: api.searchServerTrail, file: api.exportServerTrail, facet: api.facetServerTrail },
};

const FLAGS = ['flagged', 'verbose'];

/** The vendor takes the time as a criterion, and one boolean for a flag. Nothing, if a flag may be neither. */
function wireFilter({ query, criteria, exclusions, time_range }: PinnedFilter): SearchFilter | undefined {
  const wanted: Criteria = { ...criteria, create_time: time_range };
  const unwanted: Criteria = { ...exclusions };
  for (const flag of FLAGS) {
    const values = ['true', 'false'].filter(
      (value) => (criteria[flag]?.includes(value) ?? true) && !exclusions[flag]?.includes(value),
    );
    if (values.length === 0) return undefined;
    delete wanted[flag];
    delete unwanted[flag];
    if (values.length === 1) wanted[flag] = values[0] === 'true';
  }
  return { query: query.trim() || undefined, criteria: wanted, exclusions: unwanted };
}

/** Entries have no id, so one is known by its time, and by its turn among those of that time. */
function identified(entries: api.AuditEntry[]): Entry[] {
  const seen = new Map<string, number>();
  return entries.map((entry) => {
    const turn = seen.get(entry.create_time) ?? 0;
    seen.set(entry.create_time, turn + 1);
    return { ...entry, id: `${Date.parse(entry.create_time)}-${turn}` };
  });
}

export function auditSource(client: Client, trail: Trail): SearchSource<Entry> {
  const { search, file, facet } = CALLS[trail];
  return {
    async page({ filter, sort, fromRow, size }, signal) {
      const wire = wireFilter(filter);
      if (!wire) return { rows: [], total: 0, itemCount: 0 };
      const body = { ...wire, sort: [sort], start: fromRow - 1, rows: size };
      const { results, num_found } = await client.call(search, { body }, signal);
      return { rows: identified(results), total: num_found, itemCount: num_found };
    },
    facets:
      facet &&
      ((filter, fields, _, signal) => client.call(facet, { body: { ...filter, terms: { fields } } }, signal)),
    exportLimit: trail === 'vendor' ? MAX_SEARCH_DEPTH : undefined,
    exportFile: (filter, sort, time_zone, signal) =>
      client.call(file, { query: { time_zone }, body: { ...wireFilter(filter), sort: [sort] } }, signal),
  };
}

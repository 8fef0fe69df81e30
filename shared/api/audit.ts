import { declareCall, type Call } from './call';
import { readFacets, type Facet, type FacetBody, type SearchAnswer, type SearchBody } from './search';

export interface AuditEntry {
  create_time: string;
  actor: string | null;
  actor_ip: string | null;
  description: string | null;
  request_url: string | null;
  /** A refused or failed attempt. */
  flagged: boolean;
  /** Routine, such as signing out or switching tenant. */
  verbose: boolean;
}

export type AuditSearch = Call<{ body: SearchBody; answer: SearchAnswer<AuditEntry> }>;
export type AuditFacets = Call<{ body: FacetBody; answer: { results: Facet[] }; result: Facet[] }>;
export type AuditExport = Call<{
  body: SearchBody;
  query: { time_zone?: string };
  answer: AsyncIterable<Uint8Array | string>;
  result: Blob;
}>;

const reads = { method: 'POST', access: 'read', home: 'merlon' } as const;
const ofServer = { ...reads, scope: 'server' } as const;
const ofTenant = { ...reads, scope: 'tenant', permission: 'org.audits:READ' } as const;
const SERVER = '/merlon/v1/audit';
const TENANT = '/merlon/v1/orgs/{org}/audit';

function read({ results }: { results: Facet[] }): Facet[] {
  return readFacets(results);
}

/** What belongs to no tenant: the operator's account, unknown accounts, and attempts on tenants not granted. */
export const searchServerTrail: AuditSearch = declareCall({ ...ofServer, path: `${SERVER}/_search` });
export const facetServerTrail: AuditFacets = declareCall({ ...ofServer, path: `${SERVER}/_facet`, read });
export const exportServerTrail: AuditExport = declareCall({
  ...ofServer,
  path: `${SERVER}/_export`,
  download: true,
});

/** What was done in the tenant through Merlon. */
export const searchAuditTrail: AuditSearch = declareCall({ ...ofTenant, path: `${TENANT}/_search` });
export const facetAuditTrail: AuditFacets = declareCall({ ...ofTenant, path: `${TENANT}/_facet`, read });
export const exportAuditTrail: AuditExport = declareCall({
  ...ofTenant,
  path: `${TENANT}/_export`,
  download: true,
});

/** The vendor's log on a linked tenant, and Merlon's trail on the others. Its time is `criteria.create_time`. */
export const searchAuditLog: AuditSearch = declareCall({
  ...ofTenant,
  home: 'tenant',
  path: '/audit_log/v1/orgs/{org}/logs/_search',
});
export const exportAuditLog: AuditExport = declareCall({
  ...ofTenant,
  path: '/merlon/v1/orgs/{org}/vendor-audit/_export',
  download: true,
});

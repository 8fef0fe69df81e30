import { declareCall } from './call';
import type { SearchAnswer, SearchBody } from './search';

export interface AuditEntry {
  create_time: string;
  actor: string;
  actor_ip: string;
  description: string;
  request_url: string;
  /** A refused or failed attempt. */
  flagged: boolean;
}

/** What belongs to no tenant: the operator's account, failed sign-ins, and attempts on tenants not granted. */
export const searchServerTrail = declareCall<{ body: SearchBody; answer: SearchAnswer<AuditEntry> }>({
  method: 'POST',
  path: '/merlon/v1/audit/_search',
  access: 'read',
  scope: 'server',
  home: 'merlon',
});

export const searchAuditTrail = declareCall<{ body: SearchBody; answer: SearchAnswer<AuditEntry> }>({
  method: 'POST',
  path: '/merlon/v1/orgs/{org}/audit/_search',
  access: 'read',
  scope: 'tenant',
  home: 'merlon',
  permission: 'org.audits:READ',
});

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

export const searchAuditTrail = declareCall<{ body: SearchBody; answer: SearchAnswer<AuditEntry> }>({
  method: 'POST',
  path: '/merlon/v1/orgs/{org}/audit/_search',
  access: 'read',
  scope: 'tenant',
  home: 'merlon',
  permission: 'org.audits:READ',
});

import { searchAuditLog } from '../../shared/api/audit';
import { answer, type Handler } from '../gateway/exchange';

/** Nothing reaches a tenant that Merlon holds but through Merlon, so its trail is the whole log. */
export const auditLogHandlers: Handler[] = [
  answer(searchAuditLog, ({ core, tenant, body }) => core.auditTrail.search(tenant.key, body)),
];

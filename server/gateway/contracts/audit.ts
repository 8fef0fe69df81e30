import * as v from 'valibot';
import * as api from '../../../shared/api/audit';
import { contract, type Contract } from './contract';
import { describeFilter, facetEntries, searchEntries, timeZone } from './schemas';

const body = v.object(searchEntries);

export const auditContracts: Contract[] = [
  ...[api.searchServerTrail, api.searchAuditTrail, api.searchAuditLog].map((call) =>
    contract(call, { body }),
  ),
  ...[api.facetServerTrail, api.facetAuditTrail].map((call) =>
    contract(call, { body: v.object(facetEntries) }),
  ),
  ...[api.exportServerTrail, api.exportAuditTrail, api.exportAuditLog].map((call) =>
    contract(call, {
      body,
      query: v.object({ time_zone: v.optional(timeZone) }),
      audit: (exchange) =>
        `Exported ${call === api.exportAuditLog ? 'the vendor’s' : 'the'} audit log: ${describeFilter(exchange.body)}`,
    }),
  ),
];

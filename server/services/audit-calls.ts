import { stringify } from 'csv-stringify/sync';
import * as api from '../../shared/api/audit';
import { MAX_SEARCH_DEPTH } from '../../shared/api/search';
import { ApiError } from '../errors';
import { answer, type Handler } from '../gateway/exchange';

const COLUMNS = [
  'create_time',
  'actor',
  'actor_ip',
  'description',
  'request_url',
  'flagged',
  'verbose',
] as const;

async function* csvOf(batches: AsyncIterable<api.AuditEntry[]> | api.AuditEntry[][]): AsyncGenerator<string> {
  yield stringify([[...COLUMNS]]);
  for await (const entries of batches) {
    const rows = entries.map((entry) => COLUMNS.map((name) => String(entry[name] ?? '')));
    yield stringify(rows, { quoted: true });
  }
}

export const auditHandlers: Handler[] = [
  answer(api.searchServerTrail, ({ core, body }) => core.auditTrail.search(undefined, body)),
  answer(api.facetServerTrail, ({ core, body }) => core.auditTrail.facets(undefined, body)),
  answer(api.exportServerTrail, async ({ core, body }) =>
    csvOf(await core.auditTrail.matches(undefined, body)),
  ),

  answer(api.searchAuditTrail, ({ core, tenant, body }) => core.auditTrail.search(tenant.key, body)),
  answer(api.facetAuditTrail, ({ core, tenant, body }) => core.auditTrail.facets(tenant.key, body)),
  answer(api.exportAuditTrail, async ({ core, tenant, body }) =>
    csvOf(await core.auditTrail.matches(tenant.key, body)),
  ),

  answer(api.exportAuditLog, async ({ tenant, body }) => {
    const { results } = await tenant.call(api.searchAuditLog, {
      body: { ...body, start: 0, rows: MAX_SEARCH_DEPTH },
    });
    if (!Array.isArray(results))
      throw new ApiError(502, 'UPSTREAM_NOT_JSON', 'The vendor’s answer holds no list.');
    return csvOf([results]);
  }),
];

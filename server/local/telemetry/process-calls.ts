import * as api from '../../../shared/api/process-analysis';
import { MAX_SEARCH_DEPTH, type SearchFilter } from '../../../shared/api/search';
import { answer, type Handler } from '../../gateway/exchange';
import type { Scope } from '../../store/telemetry/collections';
import { TelemetrySearch } from '../../store/telemetry/search';
import { summaryOf, treeAround } from '../../store/telemetry/tree';
import { suggest, validate } from './investigate-calls';
import { scopeOf } from './scope';

const WHOLE = { total_segments: 1, processed_segments: 1 };
const NO_SUMMARY = { process: null, parent: null, siblings: null, children: null };

export function eventsOf(scope: Scope, guid: string, body: SearchFilter): TelemetrySearch {
  return new TelemetrySearch(scope, 'process_events', {
    ...body,
    criteria: { ...body.criteria, process_guid: [guid] },
  });
}

export const processHandlers: Handler[] = [
  answer(api.startTree, ({ core, tenant, body }) => {
    return core.searchJobs.start(tenant.key, 'tree', (scope) => ({ scope, guid: body.process_guid }));
  }),

  answer(api.getTree, async ({ core, tenant, params, query: { format } }) => {
    const job = core.searchJobs.get<{ scope: Scope; guid: string }>(tenant.key, 'tree', params.jobId);
    const { scope, guid } = job.task();
    async function find(): Promise<api.TreeAnswer> {
      if (format === 'tree') {
        const tree = await treeAround(scope, guid);
        return { exception: tree ? '' : 'NOT_FOUND', tree: tree ?? {} };
      }
      const summary = await summaryOf(scope, guid);
      return { exception: summary ? '' : 'NOT_FOUND', summary: summary ?? NO_SUMMARY };
    }
    const { found, ...progress } = await job.gather({ found: [format, find] }, ['found']);
    return { exception: '', ...found, ...progress };
  }),

  answer(api.searchProcessEvents, async (exchange) => {
    const { params, body } = exchange;
    const search = eventsOf(scopeOf(exchange), params.processGuid, body);
    const [results, total] = await Promise.all([
      search.rows({ start: body.start, rows: body.rows }),
      search.count(),
    ]);
    return { ...WHOLE, results, num_found: total, num_available: Math.min(total, MAX_SEARCH_DEPTH) };
  }),

  answer(api.countProcessEvents, async (exchange) => {
    const search = eventsOf(scopeOf(exchange), exchange.params.processGuid, exchange.body);
    const [{ facets, total }, ranges] = await Promise.all([search.facets(), search.ranges()]);
    return { ...WHOLE, terms: facets, ranges, num_found: total };
  }),

  answer(api.suggestEventTerms, (exchange) => suggest(exchange, 'process_events')),
  answer(api.validateEventSearch, (exchange) => validate(exchange, 'process_events', exchange.body.query)),
];

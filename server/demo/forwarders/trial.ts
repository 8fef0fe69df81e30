/** Shows what filters would let through, on the events of a demo tenant's first few devices. */
import { FILTERED_TYPE, tryFilters, type FilterTrial } from '../../../shared/api/forwarders';
import { filterFieldsOf } from '../../../shared/forwarders/filters';
import { parseQuery } from '../../../shared/query/parse';
import type { Query } from '../../../shared/query/tree';
import { ApiError, invalid } from '../../errors';
import { answer, type Handler } from '../../gateway/exchange';
import { DEMO_TENANTS } from '../customers';
import type { Members } from '../event-record';
import { demoRecords } from '../telemetry';
import { insistOn, verdictOnFilter, versionOf } from './checks';
import { matchesRecord } from './match';

const SAMPLE_SIZE = 1000;
/** The trial runs on the server's own thread. */
const MAX_TRIED_LENGTH = 4000;

const samples = new Map<string, Members[]>();

function sampleOf(org: string): Members[] {
  const customer = DEMO_TENANTS.find(({ key }) => key === org);
  const known = samples.get(org);
  if (known || !customer) return known ?? [];
  const events: Members[] = [];
  for (const records of demoRecords(customer, Date.now())) {
    events.push(...records.filter(({ type }) => String(type).startsWith(FILTERED_TYPE)));
    if (events.length >= SAMPLE_SIZE) break;
  }
  samples.set(org, events);
  return events;
}

export const filterTrialHandlers: Handler[] = [
  answer(tryFilters, ({ tenant, body }) => {
    if (tenant.kind !== 'demo')
      throw new ApiError(
        501,
        'NEEDS_DEMO_TENANT',
        'Filters can be tried only on a demo tenant’s simulated events.',
      );
    const active = body.filters.filter(({ enabled }) => enabled);
    if (active.reduce((sum, { query }) => sum + query.length, 0) > MAX_TRIED_LENGTH)
      throw invalid(`A trial takes filters of up to ${MAX_TRIED_LENGTH} characters together.`);
    const version = versionOf({ type: FILTERED_TYPE, version_constraint: '1.*.*' });
    for (const { query } of active) insistOn(verdictOnFilter(query, version), 'query');
    const fields = filterFieldsOf(version);
    const queriesTo = (wanted: string): Query[] =>
      active.filter(({ action }) => action === wanted).map(({ query }) => parseQuery(query, fields).query);
    const [included, excluded] = [queriesTo('INCLUDE'), queriesTo('EXCLUDE')];

    const byType = new Map<string, FilterTrial['results'][number]>();
    for (const event of sampleOf(tenant.key)) {
      const matches = (query: Query): boolean => matchesRecord(query, fields, event);
      const type = String(event.type);
      const { seen, forwarded } = byType.get(type) ?? { seen: 0, forwarded: 0 };
      const isForwarded = (included.length === 0 || included.some(matches)) && !excluded.some(matches);
      byType.set(type, { type, seen: seen + 1, forwarded: forwarded + Number(isForwarded) });
    }
    return { results: [...byType.values()].sort((a, b) => b.seen - a.seen) };
  }),
];

import type { WireActivity } from '../../../shared/api/activity';
import * as api from '../../../shared/api/investigate';
import { MAX_SEARCH_DEPTH, type Suggestion, type Validation } from '../../../shared/api/search';
import { parseQuery } from '../../../shared/query/parse';
import type { Query } from '../../../shared/query/tree';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import { collectionOf, type Scope, type Searched } from '../../store/telemetry/collections';
import { processesByGuid } from '../../store/telemetry/rows';
import { TelemetrySearch } from '../../store/telemetry/search';
import { wireProcesses } from '../../store/telemetry/wire';
import { AUTH_DESCRIPTIONS } from './auth-descriptions';
import { scopeOf } from './scope';

const DEFAULT_ROWS = 500;
const MAX_DETAILS = 1000;

function hasBareValue(query: Query): boolean {
  if (query.type === 'term') return query.field === undefined;
  return query.type === 'not'
    ? hasBareValue(query.child)
    : query.type !== 'all' && query.children.some(hasBareValue);
}

export async function validate(exchange: Exchange, type: Searched, query: string): Promise<Validation> {
  const collection = collectionOf(scopeOf(exchange), type);
  const isBare = hasBareValue(parseQuery(query, collection.config.fields).query);
  return { ...(await collection.validate({ query })), value_search_query: isBare };
}

export async function suggest(
  exchange: Exchange<api.SuggestShape>,
  type: Searched,
): Promise<{ suggestions: Suggestion[] }> {
  const { 'suggest.q': typed, 'suggest.count': count } = exchange.query;
  const [field = ''] = typed.split(':');
  const scope = scopeOf(exchange);
  const collection = collectionOf(scope, type);
  const { fields } = collection.config;
  // A process matches on the values of its events.
  const isOfEvents =
    typed.includes(':') && fields.has(field) && collection.config.placeOf(field).expressions.length === 0;
  const suggestions = await (isOfEvents ? collectionOf(scope, 'unified') : collection).suggest(typed);
  return { suggestions: suggestions.slice(0, count) };
}

async function findDetails(
  scope: Scope,
  type: api.SearchType,
  body: api.DetailsBody,
): Promise<WireActivity[]> {
  if (type === 'processes' && body.process_guids?.length) {
    // Unlike a search, this also finds a process that only others name.
    return wireProcesses(scope, await processesByGuid(scope, body.process_guids));
  }
  const criteria = {
    process_guid: body.process_guids ?? null,
    event_id: body.event_ids ?? null,
    ...(body.observation_ids && { observation_id: body.observation_ids }),
    ...(body.alert_id && { alert_id: [body.alert_id] }),
  };
  const sort = [{ field: 'device_timestamp', order: 'ASC' } as const];
  return new TelemetrySearch(scope, type, { criteria, sort }).rows({ rows: MAX_DETAILS });
}

function handlersFor(type: api.SearchType): Handler[] {
  const calls = api.SEARCHES[type];
  const [rows, counts, details] = [`${type} rows`, `${type} counts`, `${type} details`];
  return [
    answer(calls.suggest, (exchange) => suggest(exchange, type)),

    answer(calls.start, ({ core, tenant, body }) => {
      const limit = body.rows ?? DEFAULT_ROWS;
      return core.searchJobs.start(tenant.key, rows, (scope) => ({
        limit,
        body,
        search: new TelemetrySearch(scope, type, body),
      }));
    }),

    answer(calls.results, async ({ core, tenant, params, query }) => {
      const job = core.searchJobs.get<{ limit: number; body: api.JobBody; search: TelemetrySearch }>(
        tenant.key,
        rows,
        params.jobId,
      );
      const { limit, body, search } = job.task();
      const start = Math.min(query.start ?? 0, limit);
      const page = { start, rows: Math.min(query.rows ?? DEFAULT_ROWS, limit - start) };
      const {
        results = [],
        total = start + results.length,
        ...progress
      } = await job.gather(
        {
          results: [`rows ${page.start} ${page.rows}`, () => search.rows(page)],
          total: ['total', () => search.count()],
        },
        ['results'],
      );
      const num_aggregated = body.collapse_field?.length ? total : undefined;
      return {
        ...progress,
        results,
        num_found: total,
        num_aggregated,
        num_available: Math.min(total, limit),
      };
    }),

    answer(calls.groups, async ({ core, tenant, params, body }) => {
      const job = core.searchJobs.get<{ search: TelemetrySearch }>(tenant.key, rows, params.jobId);
      const { search } = job.task();
      const [field = ''] = body.fields;
      const {
        groups = [],
        size = groups.length,
        total = 0,
        ...progress
      } = await job.gather(
        {
          groups: [`groups ${JSON.stringify(body)}`, () => search.groups(body)],
          size: [`size ${field}`, () => search.countGroups(field)],
          total: ['total', () => search.count()],
        },
        ['groups'],
      );
      return { ...progress, group_results: groups, groups_num_available: size, num_found: total };
    }),

    answer(calls.startCounts, ({ core, tenant, body }) => {
      return core.searchJobs.start(tenant.key, counts, (scope) => new TelemetrySearch(scope, type, body));
    }),

    answer(calls.counts, async ({ core, tenant, params, query }) => {
      const job = core.searchJobs.get<TelemetrySearch>(tenant.key, counts, params.jobId);
      const {
        terms: { facets, total } = { facets: [], total: 0 },
        ranges = [],
        ...progress
      } = await job.gather(
        {
          terms: ['terms', () => job.task().facets()],
          ranges: ['ranges', () => job.task().ranges()],
        },
        ['terms', 'ranges'],
      );
      const limited = facets.map(({ field, values }) => ({
        field,
        values: values.slice(0, query.limit ?? MAX_SEARCH_DEPTH),
      }));
      return { ...progress, terms: limited, ranges, num_found: total };
    }),

    answer(calls.startDetails, ({ core, tenant, body }) => {
      return core.searchJobs.start(tenant.key, details, (scope) => () => findDetails(scope, type, body));
    }),

    answer(calls.details, async ({ core, tenant, params }) => {
      const job = core.searchJobs.get<() => Promise<WireActivity[]>>(tenant.key, details, params.jobId);
      const { results = [], ...progress } = await job.gather({ results: ['results', job.task()] }, [
        'results',
      ]);
      return { ...progress, results, num_found: results.length, num_available: results.length };
    }),
  ];
}

export const investigateHandlers: Handler[] = [
  ...api.SEARCH_TYPES.flatMap(handlersFor),
  answer(api.validateProcessSearch, (exchange) => validate(exchange, 'processes', exchange.body.query)),
  answer(api.validateUnifiedSearch, (exchange) => validate(exchange, 'unified', exchange.body.query)),
  answer(api.validateObservationSearch, (exchange) => validate(exchange, 'observations', exchange.query.q)),
  answer(api.validateAuthSearch, (exchange) => validate(exchange, 'auth_events', exchange.query.q)),
  answer(api.cancelSearch, ({ core, tenant, params }) => core.searchJobs.cancel(tenant.key, params.jobId)),
  answer(api.describeAuthEvents, () => AUTH_DESCRIPTIONS),
];

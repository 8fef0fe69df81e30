import * as v from 'valibot';
import * as api from '../../../shared/api/investigate';
import * as analysis from '../../../shared/api/process-analysis';
import { MAX_SEARCH_DEPTH, type SearchFilter } from '../../../shared/api/search';
import { checkEntitlement } from '../entitlement';
import { confineFilter, confineProcess, keepRowsOf, keepTreeOf } from './confine';
import { contract, needsNoConfining, type Contract } from './contract';
import {
  describeFilter,
  filterEntries,
  id,
  numberInText,
  oneOf,
  queryText,
  searchEntries,
  text,
  windowedRange,
  wholeNumber,
} from './schemas';

const MAX_IDS = 100;
const MAX_RANGES = 10;
const MAX_FACET_ROWS = 2000;

const names = (most: number): v.GenericSchema<unknown, string[]> =>
  v.pipe(v.array(text(100)), v.maxLength(most));
const ids = v.nullish(v.pipe(v.array(id), v.minLength(1), v.maxLength(MAX_IDS)));
const bound = v.union([v.pipe(v.string(), v.maxLength(100)), v.number()]);

const telemetryEntries = {
  time_range: v.nullish(windowedRange),
  collapse_field: v.nullish(names(1)),
  collapse_sort: searchEntries.sort,
};
const jobBody = v.object({ ...searchEntries, ...telemetryEntries, fields: v.nullish(names(300)) });
const countsBody = v.object({
  ...filterEntries,
  ...telemetryEntries,
  terms: v.nullish(v.object({ fields: names(50), rows: v.nullish(wholeNumber(0, MAX_FACET_ROWS)) })),
  ranges: v.nullish(
    v.pipe(
      v.array(v.object({ field: text(100), start: bound, end: bound, bucket_size: bound })),
      v.maxLength(MAX_RANGES),
    ),
  ),
});
const detailsBody = v.pipe(
  v.object({ process_guids: ids, observation_ids: ids, event_ids: ids, alert_id: v.nullish(id) }),
  v.check((body) => Object.values(body).some(Boolean), 'Name processes, observations, events or an alert.'),
);
const suggesting = {
  query: v.object({ 'suggest.q': v.optional(queryText, ''), 'suggest.count': v.optional(numberInText(100)) }),
};
const validatedByPost = { body: v.object({ query: queryText }), confine: needsNoConfining };
const validatedByGet = { query: v.object({ q: v.optional(queryText, '') }), confine: needsNoConfining };

/** The spec writes a relative range as `range`, but the vendor takes only `window` here. */
function withWindow<Body extends SearchFilter>({ body }: { body: Body }): Body {
  const { range, ...rest } = body.time_range ?? {};
  return range ? { ...body, time_range: { ...rest, window: range } } : body;
}

const startsJob = { jobId: ({ job_id }: { job_id: string }) => job_id, isSearchJob: true };
const filtered = { confine: confineFilter, forVendor: withWindow };

function searchContracts(calls: api.SearchCalls): Contract[] {
  const depth = v.optional(numberInText(MAX_SEARCH_DEPTH));
  return [
    contract(calls.suggest, suggesting),
    contract(calls.start, { ...startsJob, ...filtered, body: jobBody }),
    // A job belongs to the token that started it, whose search was confined then.
    contract(calls.results, { query: v.object({ start: depth, rows: depth }), confine: needsNoConfining }),
    contract(calls.groups, {
      body: v.object({
        fields: v.pipe(
          v.array(text(100)),
          v.minLength(1, 'Name a field.'),
          v.maxLength(1, 'Name one field.'),
        ),
        start: searchEntries.start,
        rows: searchEntries.rows,
        sort: searchEntries.sort,
        max_events_per_group: v.nullish(wholeNumber(0, MAX_SEARCH_DEPTH)),
        range: v.nullish(v.object({ field: text(100), duration: text(20), method: text(20) })),
      }),
      confine: needsNoConfining,
      forVendor: ({ body }) => ({ ...body, sort: undefined }),
    }),
    contract(calls.startCounts, { ...startsJob, ...filtered, body: countsBody }),
    contract(calls.counts, { query: v.object({ limit: depth }), confine: needsNoConfining }),
    contract(calls.startDetails, { ...startsJob, body: detailsBody, confine: needsNoConfining }),
    contract(calls.details, { confine: needsNoConfining, confineAnswer: keepRowsOf }),
  ];
}

const ofProcess = {
  confine: <Body>(
    exchange: Parameters<typeof confineProcess>[0] & { params: { processGuid: string }; body: Body },
    devices: number[],
  ) => confineProcess(exchange, exchange.params.processGuid, devices).then(() => exchange.body),
  forVendor: withWindow,
};

export const telemetryContracts: Contract[] = [
  ...Object.values(api.SEARCHES).flatMap(searchContracts),
  contract(api.validateProcessSearch, validatedByPost),
  contract(api.validateUnifiedSearch, validatedByPost),
  contract(api.validateObservationSearch, validatedByGet),
  contract(api.validateAuthSearch, validatedByGet),
  contract(api.cancelSearch, { confine: needsNoConfining }),
  contract(api.describeAuthEvents, { confine: needsNoConfining }),

  contract(api.exportEvents, {
    body: v.pipe(
      v.object({
        api_resource: oneOf(api.EXPORTED_RESOURCES),
        version: v.optional(v.literal('v2'), 'v2'),
        query: jobBody,
        process_guid: v.nullish(id),
      }),
      v.check(
        (body) => body.api_resource !== 'PROCESS_EVENTS' || Boolean(body.process_guid),
        'Name the process whose events to export.',
      ),
    ),
    check({ tenant, body }) {
      if (body.api_resource !== 'OBSERVATIONS') checkEntitlement(tenant, api.processSearch.start);
    },
    audit: ({ body }) => {
      const what = body.api_resource.toLowerCase().replace('_', ' ');
      return `Exported ${what}${body.process_guid ? ` of ${body.process_guid}` : ''} where ${describeFilter(body.query)}`;
    },
    async confine(exchange, devices) {
      const { body } = exchange;
      if (body.api_resource !== 'PROCESS_EVENTS')
        return { ...body, query: confineFilter({ body: body.query }, devices) };
      await confineProcess(exchange, body.process_guid ?? '', devices);
      return body;
    },
    forVendor: ({ body }) => ({ ...body, query: withWindow({ body: body.query }) }),
    jobId: (answer) => answer.id,
  }),

  contract(analysis.startTree, {
    ...startsJob,
    body: v.object({ process_guid: id, parent_guid: v.nullish(id) }),
    confine: needsNoConfining,
  }),
  contract(analysis.getTree, {
    query: v.object({ format: v.optional(v.picklist(['tree', 'summary']), 'summary') }),
    confine: needsNoConfining,
    confineAnswer: keepTreeOf,
  }),
  contract(analysis.searchProcessEvents, { ...ofProcess, body: jobBody }),
  contract(analysis.countProcessEvents, { ...ofProcess, body: countsBody }),
  contract(analysis.suggestEventTerms, suggesting),
  contract(analysis.validateEventSearch, validatedByPost),
];

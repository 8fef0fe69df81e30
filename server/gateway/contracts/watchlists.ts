import * as v from 'valibot';
import type { Shape } from '../../../shared/api/call';
import * as api from '../../../shared/api/watchlists';
import { iocsOf, problemOfIoc } from '../../../shared/watchlists/iocs';
import { REPORT_SORTS } from '../../../shared/watchlists/reports';
import { invalid } from '../../errors';
import type { Exchange } from '../exchange';
import { confineProcess } from './confine';
import { contract, needsNoConfining, type Contract } from './contract';
import { numberInText, optionalText, searchEntries, text, timeZone, wholeNumber } from './schemas';

/** Room for a report of 10,000 indicators. */
const MAX_REPORT_BYTES = 8 * 1024 * 1024;
const MAX_VALUE_LENGTH = 20_000;

const id = text(256);
const flag = v.nullish(v.boolean());
const description = optionalText(api.MAX_DESCRIPTION_LENGTH);
const link = v.nullish(v.pipe(v.string(), v.maxLength(2000)));
const values = v.pipe(
  v.array(v.pipe(v.string(), v.maxLength(MAX_VALUE_LENGTH))),
  v.maxLength(api.MAX_IOCS, `It can have at most ${api.MAX_IOCS} values.`),
);

const watchlist = v.pipe(
  v.looseObject({
    name: text(api.MAX_TITLE_LENGTH),
    description: v.optional(v.nullable(v.pipe(v.string(), v.maxLength(api.MAX_DESCRIPTION_LENGTH)))),
    tags_enabled: flag,
    alerts_enabled: flag,
    alert_classification_enabled: flag,
    report_ids: v.nullish(
      v.pipe(
        v.array(id),
        v.maxLength(api.MAX_REPORTS, `A watchlist holds at most ${api.MAX_REPORTS} reports.`),
      ),
    ),
    classifier: v.nullish(v.object({ key: v.literal('feed_id'), value: id })),
  }),
  v.check(
    ({ classifier, report_ids }) => !classifier || !report_ids?.length,
    'A watchlist has reports or follows a feed, not both.',
  ),
);

const report = v.looseObject({
  title: text(api.MAX_TITLE_LENGTH),
  description,
  severity: wholeNumber(1, 10),
  timestamp: v.nullish(v.number()),
  link,
  tags: v.nullish(v.pipe(v.array(text(api.MAX_TAG_LENGTH)), v.maxLength(api.MAX_TAGS))),
  iocs: v.nullish(
    v.looseObject({
      ...v.entriesFromList(['md5', 'ipv4', 'ipv6', 'dns'], v.nullish(values)),
      query: v.nullish(v.array(v.looseObject({ search_query: v.string() }))),
    }),
  ),
  iocs_v2: v.nullish(
    v.array(
      v.looseObject({
        id,
        match_type: v.picklist(api.MATCH_TYPES),
        field: v.nullish(v.string()),
        values,
        link,
      }),
    ),
  ),
});

/** On a linked tenant the vendor judges the indicators: it may hold some that we would refuse, and they must survive an edit. */
function checkIocs({ body, tenant }: Exchange<Shape & { body: api.NewReport }>): void {
  const iocs = iocsOf(body);
  if (iocs.length === 0) throw invalid('A report needs an indicator.', 'iocs_v2');
  if (iocs.length > api.MAX_IOCS)
    throw invalid(`A report holds at most ${api.MAX_IOCS} indicators.`, 'iocs_v2');
  if (tenant.kind === 'linked') return;
  const ids = new Set<string>();
  for (const [index, ioc] of iocs.entries()) {
    const problem = ids.has(ioc.id) ? `The id ${ioc.id} is used twice.` : problemOfIoc(ioc, true);
    if (problem) throw invalid(`Indicator ${index + 1}: ${problem}`, `iocs_v2.${index}`);
    ids.add(ioc.id);
  }
}

const reportTerms = { body: report, maxBodyBytes: MAX_REPORT_BYTES, check: checkIocs };

const reportSearch = {
  body: v.object(searchEntries),
  check({ body }: { body: { sort?: { field: string }[] | null } }): void {
    const unknown = body.sort?.find(({ field }) => !REPORT_SORTS.includes(field));
    if (unknown) throw invalid(`The results cannot be sorted by ${unknown.field}.`, 'sort');
  },
};

/** The vendor's PUTs that switch something on take no body. */
const noBody = { body: v.object({}) };

function listWords({ core, tenant, params }: Exchange<Shape & { params: api.OfWatchlist }>): string {
  const name = core.watchlists.watchlist(tenant.key, params.watchlistId)?.name;
  return `the watchlist ${name ? `"${name}" (${params.watchlistId})` : params.watchlistId}`;
}

function reportWords({ core, tenant, params }: Exchange<Shape & { params: api.OfReport }>): string {
  const title = core.watchlists.report(tenant.key, params.reportId)?.title;
  return `the report ${title ? `"${title}" (${params.reportId})` : params.reportId}`;
}

/** The name is read while it still exists. */
function deleting<S extends Shape>(
  wordsOf: (exchange: Exchange<S>) => string,
): Pick<Contract<S>, 'audit' | 'around'> {
  const audit = (exchange: Exchange<S>): string => `Deleted ${wordsOf(exchange)}`;
  return {
    audit,
    around(exchange, send) {
      exchange.noteForAudit({ words: audit(exchange) });
      return send();
    },
  };
}

export const watchlistContracts: Contract[] = [
  contract(api.createWatchlist, {
    body: watchlist,
    audit: ({ body }) => `Made the watchlist "${body.name}"`,
  }),
  contract(api.updateWatchlist, {
    body: watchlist,
    audit: ({ body, params }) =>
      `Changed the watchlist "${body.name}" (${params.watchlistId})${body.report_ids ? `, which has ${body.report_ids.length} reports` : ''}`,
  }),
  contract(api.deleteWatchlist, deleting(listWords)),
  contract(api.enableTags, { ...noBody, audit: (exchange) => `Switched on hits for ${listWords(exchange)}` }),
  contract(api.disableTags, { audit: (exchange) => `Switched off hits for ${listWords(exchange)}` }),
  contract(api.enableAlerts, {
    ...noBody,
    audit: (exchange) => `Switched on alerts for ${listWords(exchange)}`,
  }),
  contract(api.disableAlerts, { audit: (exchange) => `Switched off alerts for ${listWords(exchange)}` }),
  contract(api.countWatchlistHits, {
    body: v.object({
      watchlist_ids: v.pipe(v.array(id), v.maxLength(1000)),
      intervals: v.pipe(v.array(wholeNumber(1, 10_000_000)), v.maxLength(10)),
    }),
  }),
  contract(api.createReport, { ...reportTerms, audit: ({ body }) => `Made the report "${body.title}"` }),
  contract(api.updateReport, {
    ...reportTerms,
    audit: ({ body, params }) =>
      `Changed the report "${body.title}" (${params.reportId}), which has ${iocsOf(body).length} indicators`,
  }),
  contract(api.deleteReport, deleting(reportWords)),
  contract(api.ignoreReport, { ...noBody, audit: (exchange) => `Disabled ${reportWords(exchange)}` }),
  contract(api.heedReport, { audit: (exchange) => `Enabled ${reportWords(exchange)}` }),
  contract(api.ignoreIoc, {
    ...noBody,
    audit: (exchange) => `Disabled indicator ${exchange.params.iocId} of ${reportWords(exchange)}`,
  }),
  contract(api.heedIoc, {
    audit: (exchange) => `Enabled indicator ${exchange.params.iocId} of ${reportWords(exchange)}`,
  }),
  contract(api.listFeeds, {
    query: v.object({ include_public: v.optional(v.pipe(v.string(), v.toLowerCase())) }),
  }),
  contract(api.listFeedReports, {
    query: v.object({
      start: v.optional(numberInText(1_000_000)),
      rows: v.optional(numberInText(1_000_000)),
    }),
  }),
  contract(api.searchReports, reportSearch),
  contract(api.gatherReports, { query: v.object({ watchlist_id: v.optional(id), feed_id: v.optional(id) }) }),
  contract(api.exportReports, { ...reportSearch, query: v.object({ time_zone: v.optional(timeZone) }) }),
  contract(api.evaluateWatchlist, {
    body: v.object({ watchlist_id: id, report_id: v.optional(id) }),
    audit: ({ body }) =>
      `Ran the watchlist ${body.watchlist_id}${body.report_id ? `, report ${body.report_id},` : ''} on past data`,
  }),
  contract(api.startReportHits, {
    body: v.object({ process_guid: id }),
    jobId: ({ job_id }) => job_id,
    isSearchJob: true,
    async confine(exchange, deviceIds) {
      await confineProcess(exchange, exchange.body.process_guid, deviceIds);
      return exchange.body;
    },
  }),
  contract(api.getReportHits, { confine: needsNoConfining }),
];

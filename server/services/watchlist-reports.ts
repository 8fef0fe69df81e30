/** The vendor's search of reports is not public, so a linked tenant's are gathered through the calls that are. */
import { stringify } from 'csv-stringify/sync';
import { MAX_SEARCH_DEPTH, type SearchBody } from '../../shared/api/search';
import * as api from '../../shared/api/watchlists';
import { MerlonError } from '../../shared/client/errors';
import { mapLimited } from '../../shared/client/map-limited';
import { isoTime, SECOND } from '../../shared/time/relative';
import { feedOfReport, foundReport, idInFeed, matchingReports } from '../../shared/watchlists/reports';
import { ApiError, invalid } from '../errors';
import { answer, type Handler, type TenantHandle } from '../gateway/exchange';

/** Each report outside a feed costs the vendor a request. */
const MAX_SINGLE_READS = 150;
const READS_AT_ONCE = 4;

export function reportsMatching(reports: api.FoundReport[], body: SearchBody): api.FoundReport[] {
  try {
    return matchingReports(reports, body);
  } catch (error) {
    throw error instanceof MerlonError ? invalid(error.message, 'query') : error;
  }
}

/** A watchlist may name a report or a feed that has since gone. */
async function unlessGone<T>(reading: Promise<T>): Promise<T | undefined> {
  return reading.catch((error: unknown) => {
    if (error instanceof ApiError && error.status === 404) return undefined;
    throw error;
  });
}

/** Those of one watchlist, of one feed, or of every watchlist. */
async function gather(
  tenant: TenantHandle,
  { watchlist_id, feed_id }: { watchlist_id?: string; feed_id?: string },
): Promise<{ results: api.FoundReport[]; unread: number }> {
  const [{ results: watchlists }, { results: feeds }] = await Promise.all([
    tenant.call(api.listWatchlists, {}),
    tenant.call(api.listFeeds, { query: { include_public: 'true' } }),
  ]);
  const asked = feed_id ? [] : watchlists.filter(({ id }) => id === (watchlist_id ?? id));
  const named = [...new Set(asked.flatMap(({ report_ids }) => report_ids ?? []))];
  const feedIds = new Set([
    feed_id,
    ...asked.map(api.feedIdOf),
    ...named.map((id) => feedOfReport(id, feeds)?.id),
  ]);
  const fromFeeds = await mapLimited(
    [...feedIds].flatMap((id) => id ?? []),
    READS_AT_ONCE,
    async (feedId) => {
      const listed = await unlessGone(tenant.call(api.listFeedReports, { params: { feedId }, query: {} }));
      return (listed?.results ?? []).map((report) => ({ ...report, id: idInFeed(feedId, report.id) }));
    },
  );
  const singles = named.filter((id) => !feedOfReport(id, feeds));
  const own = await mapLimited(singles.slice(0, MAX_SINGLE_READS), READS_AT_ONCE, async (reportId) => {
    const report = await unlessGone(tenant.call(api.getReport, { params: { reportId } }));
    return report ? [{ ...report, id: reportId }] : [];
  });
  const results = [...own, ...fromFeeds]
    .flat()
    .map((report) => foundReport(report, watchlists, feedOfReport(report.id, feeds)))
    .filter(({ watchlist_ids }) => feed_id || asked.some(({ id }) => watchlist_ids.includes(id)));
  return { results, unread: Math.max(singles.length - MAX_SINGLE_READS, 0) };
}

async function everyMatch(tenant: TenantHandle, body: SearchBody): Promise<api.FoundReport[]> {
  if (tenant.kind !== 'linked')
    return (await tenant.call(api.searchReports, { body: { ...body, start: 0, rows: MAX_SEARCH_DEPTH } }))
      .results;
  const [watchlist_id, feed_id] = ['watchlist_id', 'feed_id'].map((name) =>
    [body.criteria?.[name]].flat().find((id) => typeof id === 'string'),
  );
  return reportsMatching((await gather(tenant, { watchlist_id, feed_id })).results, body);
}

export const gatheredReportHandlers: Handler[] = [
  answer(api.gatherReports, ({ tenant, query }) => gather(tenant, query)),
  answer(api.exportReports, async ({ tenant, body }) => {
    const rows = (await everyMatch(tenant, body)).map((report) => [
      report.id,
      report.title,
      report.severity,
      report.description,
      report.tags?.join(', '),
      report.source_label,
      report.ioc_count,
      report.ignored === undefined ? '' : String(!report.ignored),
      report.link,
      report.timestamp ? isoTime(report.timestamp * SECOND) : '',
    ]);
    return [
      stringify([
        'id title severity description tags feed ioc_count enabled link timestamp'.split(' '),
        ...rows,
      ]),
    ];
  }),
];

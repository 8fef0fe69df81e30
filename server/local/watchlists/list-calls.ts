/** Watchlists, feeds and hits, for tenants whose data Merlon holds. */
import type { Call, Shape } from '../../../shared/api/call';
import * as api from '../../../shared/api/watchlists';
import { MINUTE } from '../../../shared/time/relative';
import { readHitTag } from '../../../shared/watchlists/hits';
import { holdsReport } from '../../../shared/watchlists/reports';
import { ApiError, invalid, notFound } from '../../errors';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import { sql } from '../../store/sql';
import type { Scope } from '../../store/telemetry/collections';
import { hitsWhere } from '../../store/telemetry/hits';
import { newId, type WatchlistStore } from './store';
import { STARTER_FEED, STARTER_REPORTS } from './starter-feed';

const REPORT_HITS = 'report_hits';

function held({ core, tenant }: Exchange, id: string): api.Watchlist {
  const watchlist = core.watchlists.watchlist(tenant.key, id);
  if (!watchlist) throw notFound('The watchlist');
  return watchlist;
}

function checkFeed(id: string): void {
  if (id !== STARTER_FEED.id) throw notFound('The feed');
}

function save({ core, tenant }: Exchange, id: string, given: api.NewWatchlist): Promise<api.Watchlist> {
  const others = core.watchlists.watchlistsOf(tenant.key).filter((other) => other.id !== id);
  const feedId = api.feedIdOf(given);
  if (feedId !== undefined) checkFeed(feedId);
  if (feedId && others.some((other) => api.feedIdOf(other) === feedId))
    throw new ApiError(409, 'ALREADY_SUBSCRIBED', 'A watchlist already follows this feed.');
  const unknown = given.report_ids?.find((reportId) => !core.watchlists.report(tenant.key, reportId));
  if (unknown) throw invalid(`There is no report ${unknown}.`, 'report_ids');
  return core.watchlists.saveWatchlist(tenant.key, id, given);
}

function switching<S extends Shape & { params: api.OfWatchlist; answer: unknown }>(
  call: Call<S>,
  change: Partial<api.NewWatchlist>,
  answered?: object,
): Handler {
  return {
    call,
    async handle(exchange: Exchange<S>) {
      const watchlist = held(exchange, exchange.params.watchlistId);
      await exchange.core.watchlists.saveWatchlist(exchange.tenant.key, watchlist.id, {
        ...watchlist,
        ...change,
      });
      return answered;
    },
  };
}

/** A hit that the vendor made, and that was imported, is only a tag and the event that carried it. */
async function hitsOfProcess(
  { reader, org }: Scope,
  store: WatchlistStore,
  guid: string,
): Promise<api.ReportHit[]> {
  const own = await hitsWhere(reader, org, sql`process_guid = ${guid}`);
  const tags = await reader.all<{ tag: string; name: string | null }>(
    sql`SELECT tag, max(name) AS name FROM (
      SELECT unnest(watchlist_hit) AS tag, NULL AS name FROM processes WHERE org_key = ${org} AND process_guid = ${guid}
      UNION ALL SELECT unnest(watchlist_hit), json_extract_string(details, '$.report_name') FROM events
        WHERE org_key = ${org} AND process_guid = ${guid} AND event_type = 'watchlist_hit'
    ) GROUP BY tag ORDER BY tag`,
  );
  return tags.map(({ tag, name }) => {
    const hit = readHitTag(tag);
    const { ioc_id, ioc_hit } = own.find((other) => other.report_id === hit.report_id) ?? {};
    const report_name = store.report(org, hit.report_id)?.title ?? name ?? undefined;
    return {
      ...hit,
      ioc_id,
      ioc_hit,
      report_name,
      watchlist_name: store.watchlist(org, hit.watchlist_id)?.name,
    };
  });
}

export const watchlistHandlers: Handler[] = [
  answer(api.listWatchlists, ({ core, tenant }) => ({ results: core.watchlists.watchlistsOf(tenant.key) })),
  answer(api.getWatchlist, (exchange) => held(exchange, exchange.params.watchlistId)),
  answer(api.createWatchlist, (exchange) => save(exchange, newId(), exchange.body)),
  answer(api.updateWatchlist, (exchange) => {
    const before = held(exchange, exchange.params.watchlistId);
    return save(exchange, before.id, { ...before, ...exchange.body });
  }),
  answer(api.deleteWatchlist, (exchange) =>
    exchange.core.watchlists.removeWatchlist(
      exchange.tenant.key,
      held(exchange, exchange.params.watchlistId).id,
    ),
  ),
  switching(api.enableTags, { tags_enabled: true }, { tag: true }),
  switching(api.disableTags, { tags_enabled: false }),
  switching(api.enableAlerts, { alerts_enabled: true }, { alert: true }),
  switching(api.disableAlerts, { alerts_enabled: false }),

  answer(api.listFeeds, ({ query }) => ({ results: query.include_public === 'true' ? [STARTER_FEED] : [] })),
  answer(api.getFeed, ({ params }) => {
    checkFeed(params.feedId);
    return { feedinfo: STARTER_FEED, reports: STARTER_REPORTS };
  }),
  answer(api.listFeedReports, ({ params, query: { start = 0, rows = Infinity } }) => {
    checkFeed(params.feedId);
    return { results: STARTER_REPORTS.slice(start, start + rows) };
  }),

  answer(api.evaluateWatchlist, (exchange) => {
    const { core, tenant, body } = exchange;
    const watchlist = held(exchange, body.watchlist_id);
    if (body.report_id && !holdsReport(watchlist, body.report_id))
      throw notFound('That report of the watchlist');
    if (!watchlist.tags_enabled && !watchlist.alerts_enabled)
      throw new ApiError(409, 'WATCHLIST_OFF', 'The watchlist is off. Switch on its hits first.');
    return core.detector.overHistory(tenant.key, watchlist, body.report_id);
  }),

  answer(api.countWatchlistHits, async ({ core, tenant, body }) => {
    const rows = await core.database.all<{ watchlist_id: string; time: number; hits: number }>(
      sql`SELECT watchlist_id, time, count(*) AS hits FROM watchlist_hits WHERE org_key = ${tenant.key} GROUP BY ALL`,
    );
    const countOf = (id: string, interval: number): number =>
      rows
        .filter(({ watchlist_id, time }) => watchlist_id === id && time >= Date.now() - interval * MINUTE)
        .reduce((sum, { hits }) => sum + hits, 0);
    return {
      results: body.watchlist_ids.map((watchlist_id) => ({
        watchlist_id,
        telemetry: body.intervals.map((interval) => ({ interval, hits: countOf(watchlist_id, interval) })),
      })),
    };
  }),

  answer(api.startReportHits, ({ core, tenant, body }) =>
    core.searchJobs.start(
      tenant.key,
      REPORT_HITS,
      (scope) => () => hitsOfProcess(scope, core.watchlists, body.process_guid),
    ),
  ),
  answer(api.getReportHits, async ({ core, tenant, params }) => {
    const job = core.searchJobs.get<() => Promise<api.ReportHit[]>>(tenant.key, REPORT_HITS, params.jobId);
    const { results = [], contacted, completed } = await job.gather({ results: ['hits', job.task()] });
    return { results, total_segments: contacted, processed_segments: completed };
  }),
];

/** Standing searches: a watchlist holds reports, or follows a feed of them, and a report holds indicators (IOCs). */
import { declareCall } from './call';
import { INVESTIGATE_BASE, readsTelemetry, startsSearch } from './investigate';
import type { SearchAnswer, SearchBody } from './search';
import { readJobId, readProgress, type JobStarted, type Progress, type WireProgress } from './search-jobs';

const LISTS = '/threathunter/watchlistmgr/v3/orgs/{org}/watchlists';
const REPORTS = '/threathunter/watchlistmgr/v3/orgs/{org}/reports';
const FEEDS = '/threathunter/feedmgr/v2/orgs/{org}/feeds';

const common = { scope: 'tenant', home: 'tenant', entitlement: 'ENTERPRISE_EDR' } as const;
const reads = { ...common, method: 'GET', access: 'read', permission: 'org.watchlists:READ' } as const;
const creates = { ...common, method: 'POST', access: 'write', permission: 'org.watchlists:CREATE' } as const;
const updates = { ...common, method: 'PUT', access: 'write', permission: 'org.watchlists:UPDATE' } as const;
const deletes = {
  ...common,
  method: 'DELETE',
  access: 'write',
  permission: 'org.watchlists:DELETE',
} as const;
const unsets = { ...updates, method: 'DELETE' } as const;

export const MAX_IOCS = 10_000;
export const MAX_REPORTS = 10_000;
export const MAX_TITLE_LENGTH = 255;
export const MAX_DESCRIPTION_LENGTH = 10_000;
export const MAX_TAGS = 200;
export const MAX_TAG_LENGTH = 200;

/** It has `report_ids` or a `classifier`, never both. Members that we do not know are kept. */
export interface NewWatchlist {
  name: string;
  description?: string | null;
  /** It marks matching processes. Without this it is off. */
  tags_enabled?: boolean | null;
  alerts_enabled?: boolean | null;
  alert_classification_enabled?: boolean | null;
  report_ids?: string[] | null;
  classifier?: { key: string; value: string } | null;
}

/** Times are in seconds. */
export interface Watchlist extends NewWatchlist {
  id: string;
  create_timestamp?: number;
  last_update_timestamp?: number;
}

export function feedIdOf({ classifier }: NewWatchlist): string | undefined {
  return classifier?.key === 'feed_id' ? classifier.value : undefined;
}

export type OfWatchlist = { watchlistId: string };

export const listWatchlists = declareCall<{ answer: { results: Watchlist[] }; result: Watchlist[] }>({
  ...reads,
  path: LISTS,
  read: ({ results }) => [...results],
});
export const createWatchlist = declareCall<{ body: NewWatchlist; answer: Watchlist }>({
  ...creates,
  path: LISTS,
});
export const getWatchlist = declareCall<{ params: OfWatchlist; answer: Watchlist }>({
  ...reads,
  path: `${LISTS}/{watchlistId}`,
});
export const updateWatchlist = declareCall<{ params: OfWatchlist; body: NewWatchlist; answer: Watchlist }>({
  ...updates,
  path: `${LISTS}/{watchlistId}`,
});
export const deleteWatchlist = declareCall<{ params: OfWatchlist; answer: undefined }>({
  ...deletes,
  path: `${LISTS}/{watchlistId}`,
});

type Switch<Params> = { params: Params; body?: object; answer: unknown };

export const enableTags = declareCall<Switch<OfWatchlist>>({
  ...updates,
  path: `${LISTS}/{watchlistId}/tag`,
});
export const disableTags = declareCall<Switch<OfWatchlist>>({
  ...unsets,
  path: `${LISTS}/{watchlistId}/tag`,
});
export const enableAlerts = declareCall<Switch<OfWatchlist>>({
  ...updates,
  path: `${LISTS}/{watchlistId}/alert`,
});
export const disableAlerts = declareCall<Switch<OfWatchlist>>({
  ...unsets,
  path: `${LISTS}/{watchlistId}/alert`,
});

/** Intervals are in minutes before now. */
export const countWatchlistHits = declareCall<{
  body: { watchlist_ids: string[]; intervals: number[] };
  answer: { results: { watchlist_id: string; telemetry: { interval: number; hits: number }[] }[] };
  result: Map<string, number | undefined>;
}>({
  ...reads,
  method: 'POST',
  path: '/api/watchlistmgr/v3/orgs/{org}/watchlists/telemetry',
  read: ({ results }) =>
    new Map(results.map(({ watchlist_id, telemetry }) => [watchlist_id, telemetry[0]?.hits])),
});

export const MATCH_TYPES = ['query', 'equality', 'regex'] as const;

/** A `query` has one value and no field. */
export interface Ioc {
  id: string;
  match_type: (typeof MATCH_TYPES)[number];
  field?: string | null;
  values: string[];
  link?: string | null;
}

/** The older form, which feeds still use. */
export interface OldIocs {
  md5?: string[] | null;
  ipv4?: string[] | null;
  ipv6?: string[] | null;
  dns?: string[] | null;
  query?: { search_query: string }[] | null;
}

/** `timestamp` is in seconds. Members that we do not know are kept. */
export interface NewReport {
  title: string;
  description?: string | null;
  severity: number;
  timestamp?: number | null;
  link?: string | null;
  tags?: string[] | null;
  iocs?: OldIocs | null;
  iocs_v2?: Ioc[] | null;
}

export interface Report extends NewReport {
  id: string;
}

/** Outside its feed, a feed's report has the feed's id and a dash before its own. */
export type OfReport = { reportId: string };
export type OfIoc = OfReport & { iocId: string };

export const createReport = declareCall<{ body: NewReport; answer: Report }>({ ...creates, path: REPORTS });
export const getReport = declareCall<{ params: OfReport; answer: Report }>({
  ...reads,
  path: `${REPORTS}/{reportId}`,
});
export const updateReport = declareCall<{ params: OfReport; body: NewReport; answer: Report }>({
  ...updates,
  path: `${REPORTS}/{reportId}`,
});
export const deleteReport = declareCall<{ params: OfReport; answer: undefined }>({
  ...deletes,
  path: `${REPORTS}/{reportId}`,
});

type Ignored<Params> = { params: Params; answer: { ignored: boolean }; result: boolean };
const readsIgnored = { ...reads, read: ({ ignored }: { ignored: boolean }) => ignored === true };

export const isReportIgnored = declareCall<Ignored<OfReport>>({
  ...readsIgnored,
  path: `${REPORTS}/{reportId}/ignore`,
});
export const ignoreReport = declareCall<Switch<OfReport>>({
  ...updates,
  path: `${REPORTS}/{reportId}/ignore`,
});
export const heedReport = declareCall<Switch<OfReport>>({ ...unsets, path: `${REPORTS}/{reportId}/ignore` });
export const isIocIgnored = declareCall<Ignored<OfIoc>>({
  ...readsIgnored,
  path: `${REPORTS}/{reportId}/iocs/{iocId}/ignore`,
});
export const ignoreIoc = declareCall<Switch<OfIoc>>({
  ...updates,
  path: `${REPORTS}/{reportId}/iocs/{iocId}/ignore`,
});
export const heedIoc = declareCall<Switch<OfIoc>>({
  ...unsets,
  path: `${REPORTS}/{reportId}/iocs/{iocId}/ignore`,
});

export interface Feed {
  id: string;
  name: string;
  owner?: string | null;
  provider_url?: string | null;
  summary?: string | null;
  category?: string | null;
  source_label?: string | null;
  access?: string | null;
  reports_count?: number | null;
}

const readsFeeds = { ...reads, permission: 'org.feeds:READ' } as const;

export const listFeeds = declareCall<{
  query: { include_public?: string };
  answer: { results: Feed[] };
  result: Feed[];
}>({
  ...readsFeeds,
  path: FEEDS,
  read: ({ results }) => [...results],
});
export const getFeed = declareCall<{
  params: { feedId: string };
  answer: { feedinfo: Feed; reports?: Report[] | null };
}>({
  ...readsFeeds,
  path: `${FEEDS}/{feedId}`,
});
export const listFeedReports = declareCall<{
  params: { feedId: string };
  query: { start?: number; rows?: number };
  answer: { results: Report[] };
}>({ ...readsFeeds, path: `${FEEDS}/{feedId}/reports` });

/** A report as a search finds it, without its indicators. */
export interface FoundReport extends Omit<Report, 'iocs' | 'iocs_v2'> {
  feed_id?: string;
  source_label?: string;
  watchlist_ids: string[];
  ioc_count: number;
  /** Absent where it is not known. */
  ignored?: boolean;
}

/** Its criteria are `watchlist_id` and `feed_id`, and `start` counts from 0. */
export const searchReports = declareCall<{ body: SearchBody; answer: SearchAnswer<FoundReport> }>({
  ...reads,
  method: 'POST',
  path: '/api/feedsearch/v1/orgs/{org}/reports/_search',
});

const GATHERED = '/merlon/v1/orgs/{org}/watchlist-reports';

/** The same reports, read through public calls. `unread` counts those that it would take too many calls to read. */
export const gatherReports = declareCall<{
  query: { watchlist_id?: string; feed_id?: string };
  answer: { results: FoundReport[]; unread: number };
}>({ ...reads, home: 'merlon', path: GATHERED });

export const exportReports = declareCall<{
  query: { time_zone?: string };
  body: SearchBody;
  answer: Iterable<string>;
  result: Blob;
}>({ ...reads, method: 'POST', home: 'merlon', path: `${GATHERED}/_export`, download: true });

/** What one run found that no earlier run had. With `is_capped`, another run finds more. */
export interface Detected {
  hits: number;
  alerts: number;
  is_capped?: boolean;
}

/** The vendor works in the background, and answers with no counts. */
export const evaluateWatchlist = declareCall<{
  body: { watchlist_id: string; report_id?: string };
  answer: Partial<Detected> | undefined;
}>({ ...updates, method: 'POST', path: '/api/investigate/v1/orgs/{org}/processes/watchlist_evaluation' });

export interface ReportHit {
  watchlist_id: string;
  watchlist_name?: string;
  report_id: string;
  report_name?: string;
  severity?: number;
  ioc_id?: string;
  ioc_hit?: string;
}

export const startReportHits = declareCall<{
  body: { process_guid: string };
  answer: JobStarted;
  result: string;
}>({
  ...startsSearch,
  entitlement: 'ENTERPRISE_EDR',
  path: `${INVESTIGATE_BASE}/report_hits`,
  read: readJobId,
});

export const getReportHits = declareCall<{
  params: { jobId: string };
  answer: WireProgress & { results?: ReportHit[] | null };
  result: Progress & { hits: ReportHit[] };
}>({
  ...readsTelemetry,
  method: 'GET',
  entitlement: 'ENTERPRISE_EDR',
  path: `${INVESTIGATE_BASE}/report_hits/{jobId}/results`,
  read: (answer) => ({
    ...readProgress(answer),
    hits: (answer.results ?? []).filter((hit) => hit.report_id),
  }),
});

/** Searching reports, which are few enough to be searched in memory. */
import type { SearchBody } from '../api/search';
import { feedIdOf, type Feed, type FoundReport, type Report, type Watchlist } from '../api/watchlists';
import { MerlonError } from '../client/errors';
import { catalogue } from '../query/fields';
import { matchesQuery, type Texts } from '../query/match';
import { parseQuery } from '../query/parse';
import { describeProblem } from '../query/problems';
import { iocsOf } from './iocs';

export const REPORT_FIELDS = catalogue({ text: 'name description tags source id' });

const ORDER = new Intl.Collator('en', { numeric: true });

export function idInFeed(feedId: string, reportId: string): string {
  return `${feedId}-${reportId}`;
}

export function feedOfReport(reportId: string, feeds: Feed[]): Feed | undefined {
  return feeds.find(({ id }) => reportId.startsWith(idInFeed(id, '')));
}

export function holdsReport(watchlist: Watchlist, reportId: string): boolean {
  const feedId = feedIdOf(watchlist);
  return feedId
    ? reportId.startsWith(idInFeed(feedId, ''))
    : (watchlist.report_ids?.includes(reportId) ?? false);
}

/** `report` has its id from outside its feed. */
export function foundReport(report: Report, watchlists: Watchlist[], feed: Feed | undefined): FoundReport {
  const { id, title, description, severity, timestamp, link, tags } = report;
  return {
    ...{ id, title, description, severity, timestamp, link, tags },
    feed_id: feed?.id,
    source_label: feed?.name,
    watchlist_ids: watchlists
      .filter((watchlist) => holdsReport(watchlist, id))
      .map((watchlist) => watchlist.id),
    ioc_count: iocsOf(report).reduce((count, { values }) => count + values.length, 0),
  };
}

function textsOf({ id, title, description, tags, source_label }: FoundReport): Texts {
  return { id, name: title, description, tags, source: source_label };
}

export const REPORT_SORTS = ['name', 'severity', 'source', 'timestamp', 'ioc_count'];

/** Every match, in order. */
export function matchingReports(
  reports: FoundReport[],
  { query: text, criteria, sort }: SearchBody,
): FoundReport[] {
  const { query, problems } = parseQuery(text ?? '', REPORT_FIELDS);
  if (problems[0]) throw new MerlonError('invalid', describeProblem(problems[0]));
  const isAmong = (name: string, held: (string | undefined)[]): boolean => {
    const wanted = [criteria?.[name] ?? []].flat();
    return wanted.length === 0 || wanted.some((value) => held.some((id) => id === value));
  };
  const { field = 'name', order = 'ASC' } = sort?.[0] ?? {};
  const keyOf = (report: FoundReport): string => {
    const { severity, timestamp, ioc_count } = report;
    const keys: Record<string, unknown> = { ...textsOf(report), severity, timestamp, ioc_count };
    return [keys[field]].join();
  };
  return reports
    .filter((report) => isAmong('watchlist_id', report.watchlist_ids) && isAmong('feed_id', [report.feed_id]))
    .filter((report) => matchesQuery(query, textsOf(report)))
    .map((report) => ({ report, key: keyOf(report) }))
    .sort(
      (a, b) =>
        ORDER.compare(a.key, b.key) * (order === 'ASC' ? 1 : -1) ||
        ORDER.compare(a.report.title, b.report.title),
    )
    .map(({ report }) => report);
}

/** A hit is a tag on a process: `watchlistId:reportId:severity`. */
import type { ReportHit } from '../api/watchlists';
import { clause } from '../query/escape';

export function hitTag(watchlistId: string, reportId: string, severity: number): string {
  return [watchlistId, reportId, severity].join(':');
}

/** A report's id may itself hold colons. */
export function readHitTag(tag: string): ReportHit {
  const [watchlist_id = '', ...rest] = tag.split(':');
  const severity = Number(rest.length > 1 ? rest.pop() : undefined) || undefined;
  return { watchlist_id, report_id: rest.join(':'), severity };
}

/** The process search for the hits of these watchlists, or of one report in them. */
export function hitsQuery(watchlistIds: string[], reportId?: string): string {
  const starts = watchlistIds.map((id) => (reportId === undefined ? `${id}:` : `${id}:${reportId}:`));
  return starts.map((start) => `${clause('watchlist_hit', start)}*`).join(' OR ');
}

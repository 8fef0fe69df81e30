/** Changes that take several calls. The vendor takes only whole records, so each is read afresh before it is written. */
import * as api from '../../shared/api/watchlists';
import type { Client } from '../../shared/client/client';
import { SECOND } from '../../shared/time/relative';

export async function changeWatchlist(
  client: Client,
  watchlistId: string,
  change: (current: api.Watchlist) => Partial<api.NewWatchlist>,
): Promise<api.Watchlist> {
  const params = { watchlistId };
  const current = await client.call(api.getWatchlist, { params });
  const body = { ...current, ...change(current) };
  await client.call(api.updateWatchlist, { params, body });
  return body;
}

export function addReports(client: Client, watchlistId: string, ids: string[]): Promise<api.Watchlist> {
  return changeWatchlist(client, watchlistId, ({ report_ids }) => ({
    report_ids: [...new Set([...(report_ids ?? []), ...ids])],
  }));
}

export function removeReport(client: Client, watchlistId: string, id: string): Promise<api.Watchlist> {
  return changeWatchlist(client, watchlistId, ({ report_ids }) => ({
    report_ids: report_ids?.filter((other) => other !== id),
  }));
}

export function stamped<Report extends api.NewReport>(report: Report): Report {
  return { ...report, timestamp: Math.floor(Date.now() / SECOND) };
}

export async function deleteIoc(client: Client, { reportId, iocId }: api.OfIoc): Promise<void> {
  const params = { reportId };
  const current = await client.call(api.getReport, { params });
  const iocs_v2 = current.iocs_v2?.filter(({ id }) => id !== iocId);
  await client.call(api.updateReport, { params, body: stamped({ ...current, iocs_v2 }) });
}

/** The vendor would leave its id behind in them. */
export async function deleteReport(client: Client, reportId: string): Promise<void> {
  for (const { id, report_ids } of await client.call(api.listWatchlists, {})) {
    if (report_ids?.includes(reportId)) await removeReport(client, id, reportId);
  }
  await client.call(api.deleteReport, { params: { reportId } });
}

import * as api from '../../shared/api/watchlists';

export const queryIoc = (query, id = 'query') => ({ id, match_type: 'query', values: [query] });
export const listIoc = (field, values, id = field) => ({ id, match_type: 'equality', field, values });

/** Makes a watchlist of one report. */
export async function watch(merlon, org, iocs_v2, { title = 'Sample report', ...members } = {}) {
  const report = await merlon.call(api.createReport, {
    org,
    body: { title, description: 'Why', severity: 7, iocs_v2 },
  });
  const body = {
    name: 'Sample list',
    tags_enabled: true,
    alerts_enabled: true,
    report_ids: [report.id],
    ...members,
  };
  const watchlist = await merlon.call(api.createWatchlist, { org, body });
  return {
    params: { watchlistId: watchlist.id, reportId: report.id },
    evaluate: () => merlon.call(api.evaluateWatchlist, { org, body: { watchlist_id: watchlist.id } }),
  };
}

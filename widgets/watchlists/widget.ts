import type { Call } from '../../shared/api/call';
import { processSearch } from '../../shared/api/investigate';
import * as api from '../../shared/api/watchlists';
import { defineWidget, type About } from '../../shared/element/widget';
import type { WatchlistsProps } from './Watchlists';

const permission = 'org.watchlists:READ';

export const watchlistsWidget = defineWidget<WatchlistsProps>({
  name: 'watchlists',
  props: { query: 'string', scope: 'string', state: 'property' },
  events: ['ready', 'error', 'select', 'state', 'action', 'navigate'],
  load: async () => (await import('./Watchlists')).Watchlists,
  contributes: [
    {
      slot: 'alert.panels',
      permission,
      load: async () => (await import('./offers/AlertSection')).AlertSection,
    },
    {
      slot: 'process.hits',
      permission,
      load: async () => (await import('./offers/ProcessHits')).ProcessHits,
    },
    {
      slot: 'process-search.buttons',
      permission,
      load: async () => (await import('./offers/AddSearch')).AddSearch,
    },
  ],
});

export const about: About = {
  summary:
    'Watchlists, reports and feeds. With it in the token, a search can become a report, and an alert can silence its own.',
  props: { scope: '`watchlists`, `reports` or `feeds`.' },
};

/** All that an embed token for this widget may call. */
export function calls(): Call[] {
  return [
    api.listWatchlists,
    api.getWatchlist,
    api.createWatchlist,
    api.updateWatchlist,
    api.deleteWatchlist,
    api.enableTags,
    api.disableTags,
    api.enableAlerts,
    api.disableAlerts,
    api.countWatchlistHits,
    api.getReport,
    api.createReport,
    api.updateReport,
    api.deleteReport,
    api.isReportIgnored,
    api.ignoreReport,
    api.heedReport,
    api.isIocIgnored,
    api.ignoreIoc,
    api.heedIoc,
    api.listFeeds,
    api.getFeed,
    api.listFeedReports,
    api.searchReports,
    api.gatherReports,
    api.exportReports,
    api.evaluateWatchlist,
    api.startReportHits,
    api.getReportHits,
    processSearch.startCounts,
    processSearch.counts,
  ];
}

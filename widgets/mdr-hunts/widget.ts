import type { Call } from '../../shared/api/call';
import * as api from '../../shared/api/mdr-hunts';
import { getDesk } from '../../shared/api/mdr-queue';
import { getFeed, listFeeds } from '../../shared/api/watchlists';
import { defineWidget, type About } from '../../shared/element/widget';
import type { SearchProps } from '../../shared/ui/search/use-search-store';

export const mdrHuntsWidget = defineWidget<Omit<SearchProps, 'timeRange'>>({
  name: 'mdr-hunts',
  props: { query: 'string', state: 'property' },
  events: ['ready', 'error', 'select', 'state', 'action', 'navigate'],
  load: async () => (await import('./Hunts')).Hunts,
  contributes: [
    {
      slot: 'value.actions',
      permission: 'merlon.mdr:READ',
      load: async () => (await import('./Offer')).Offer,
    },
  ],
});

export const about: About = { summary: 'Hunts for one indicator across the team’s customers.' };

/** All that an embed token for this widget may call. The token must be for the tenant that manages the customers. */
export function calls(): Call[] {
  return [
    getDesk,
    api.searchHunts,
    api.facetHunts,
    api.getHunt,
    api.startPreview,
    api.getPreview,
    api.cancelPreview,
    api.createHunt,
    api.retryHunt,
    api.completeHunt,
    api.cancelHunt,
    api.addHuntNote,
    api.deleteHuntNote,
    listFeeds,
    getFeed,
  ];
}

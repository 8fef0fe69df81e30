import type { Call } from '../../shared/api/call';
import { getDevice } from '../../shared/api/devices';
import { addFavorite, deleteFavorite, listFavorites, updateFavorite } from '../../shared/api/favorites';
import * as api from '../../shared/api/mdr-queue';
import { getPolicy } from '../../shared/api/policies';
import { defineWidget, type About } from '../../shared/element/widget';
import type { SearchProps } from '../../shared/ui/search/use-search-store';

export const mdrQueueWidget = defineWidget<SearchProps>({
  name: 'mdr-queue',
  props: { query: 'string', timeRange: 'range', state: 'property' },
  events: ['ready', 'error', 'select', 'state', 'action', 'navigate'],
  load: async () => (await import('./Queue')).Queue,
  contributes: [],
});

export const about: About = { summary: 'The managed-detection team’s alerts, across all of its customers.' };

/** All that an embed token for this widget may call. The token must be for the tenant that manages the customers. */
export function calls(): Call[] {
  return [
    api.getDesk,
    api.searchQueue,
    api.facetQueue,
    api.queueHistogram,
    api.validateQueueSearch,
    api.suggestQueueTerms,
    api.exportQueue,
    api.changeQueue,
    api.getQueueOutcome,
    api.getQueueHistory,
    api.addQueueNote,
    api.markQueueNotesRead,
    api.changeQueueNote,
    api.deleteQueueNote,
    api.lookUpInVirusTotal,
    api.listContainments,
    listFavorites,
    addFavorite,
    updateFavorite,
    deleteFavorite,
    getDevice,
    getPolicy,
  ];
}

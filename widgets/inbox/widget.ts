import type { Call } from '../../shared/api/call';
import { facetDeviceRequests, searchDeviceRequests } from '../../shared/api/device-actions';
import * as favorites from '../../shared/api/favorites';
import { countSensorActions, searchSensorActions, searchUploadedFiles } from '../../shared/api/inbox';
import { listPolicies } from '../../shared/api/policies';
import { defineWidget, type About } from '../../shared/element/widget';
import type { InboxProps } from './Inbox';

export const inboxWidget = defineWidget<InboxProps>({
  name: 'inbox',
  props: { query: 'string', state: 'property' },
  events: ['ready', 'error', 'select', 'state', 'action', 'navigate'],
  load: async () => (await import('./Inbox')).Inbox,
  contributes: [],
});

export const about: About = { summary: 'Requests to devices, and how far each has come.' };

/** All that an embed token for this widget may call. */
export function calls(): Call[] {
  return [
    searchDeviceRequests,
    facetDeviceRequests,
    searchSensorActions,
    countSensorActions,
    searchUploadedFiles,
    listPolicies,
    favorites.listFavorites,
    favorites.addFavorite,
    favorites.updateFavorite,
    favorites.deleteFavorite,
  ];
}

import { revealScript } from '../../shared/api/alert-details';
import { getPrevalence } from '../../shared/api/binaries';
import type { Call } from '../../shared/api/call';
import * as favorites from '../../shared/api/favorites';
import * as api from '../../shared/api/investigate';
import { downloadJob, getJob } from '../../shared/api/jobs';
import { defineWidget, type About } from '../../shared/element/widget';
import type { InvestigateProps } from './Investigate';

export const investigateWidget = defineWidget<InvestigateProps>({
  name: 'investigate',
  props: { query: 'string', timeRange: 'range', scope: 'string', state: 'property' },
  events: ['ready', 'error', 'select', 'state', 'navigate'],
  load: async () => (await import('./Investigate')).Investigate,
  contributes: [
    {
      slot: 'device.actions',
      permission: 'org.search.events:CREATE',
      load: async () => (await import('./PivotItems')).DeviceActivityItem,
    },
    {
      slot: 'hash.actions',
      permission: 'org.search.events:CREATE',
      load: async () => (await import('./PivotItems')).HashActivityItem,
    },
  ],
});

export const about: About = {
  summary: 'Search processes, observations, auth events and files.',
  props: { scope: '`processes`, `observations`, `auth_events`, `unified` or `files`.' },
};

/** All that an embed token for this widget may call. It is apart from the rest so that bundles leave it out. */
export function calls(): Call[] {
  return [
    ...Object.values(api.SEARCHES).flatMap((search) => Object.values<Call>({ ...search })),
    api.validateProcessSearch,
    api.validateObservationSearch,
    api.validateAuthSearch,
    api.validateUnifiedSearch,
    api.cancelSearch,
    api.describeAuthEvents,
    api.exportEvents,
    favorites.listFavorites,
    favorites.addFavorite,
    favorites.updateFavorite,
    favorites.deleteFavorite,
    getJob,
    downloadJob,
    getPrevalence,
    revealScript,
  ];
}

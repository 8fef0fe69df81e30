import { searchAssetGroups } from '../../shared/api/asset-groups';
import type { Call } from '../../shared/api/call';
import { searchDevices } from '../../shared/api/devices';
import * as api from '../../shared/api/live-query';
import { listPolicies } from '../../shared/api/policies';
import { defineWidget, type About } from '../../shared/element/widget';
import type { LiveQueryProps } from './LiveQuery';

export const liveQueryWidget = defineWidget<LiveQueryProps>({
  name: 'live-query',
  props: {
    view: 'string',
    runId: 'string',
    scheduleId: 'string',
    recommendedId: 'string',
    deviceId: 'string',
    query: 'string',
    state: 'property',
  },
  events: ['ready', 'error', 'select', 'state', 'action', 'navigate'],
  load: async () => (await import('./LiveQuery')).LiveQuery,
  contributes: [
    {
      slot: 'device.actions',
      permission: 'livequery.manage:CREATE',
      load: async () => (await import('./Offer')).LiveQueryItem,
    },
  ],
});

export const about: About = {
  summary: 'Asks devices a question in SQL, once or on a schedule, and shows their answers.',
  props: {
    view: '`new`, `recommended`, `history`, `schedules` or `run`.',
    runId: 'The run to show or, in `new`, to copy.',
    scheduleId: 'The schedule to edit or, in `history`, whose runs to list.',
    recommendedId: 'The recommended query that `new` starts from.',
    deviceId: 'The device that `new` starts with.',
  },
};

/** All that an embed token for this widget may call. */
export function calls(): Call[] {
  return [
    api.startRun,
    api.searchRuns,
    api.getRun,
    api.stopRun,
    api.deleteRun,
    api.searchResults,
    api.facetResults,
    api.exportResults,
    api.searchSummaries,
    api.facetSummaries,
    api.createTemplate,
    api.searchTemplates,
    api.facetTemplates,
    api.getTemplate,
    api.updateTemplate,
    api.deleteTemplate,
    api.listRecommendedQueries,
    api.getNoticeAddress,
    searchDevices,
    listPolicies,
    searchAssetGroups,
  ];
}

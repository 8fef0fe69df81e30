import type { Call } from '../../shared/api/call';
import { changeQueue, facetQueue, getDesk, getQueueOutcome, searchQueue } from '../../shared/api/mdr-queue';
import * as api from '../../shared/api/mdr-suppressions';
import { defineWidget, type About } from '../../shared/element/widget';
import type { SearchProps } from '../../shared/ui/search/use-search-store';

export const mdrSuppressionsWidget = defineWidget<Omit<SearchProps, 'timeRange'>>({
  name: 'mdr-suppressions',
  props: { query: 'string', state: 'property' },
  events: ['ready', 'error', 'select', 'state', 'action', 'navigate'],
  load: async () => (await import('./Rules')).Rules,
  contributes: [
    {
      slot: 'alert.panels',
      permission: 'merlon.mdr:READ',
      load: async () => (await import('./Offer')).Offer,
    },
  ],
});

export const about: About = { summary: 'Rules that close the team’s expected alerts as they arrive.' };

/** All that an embed token for this widget may call. The token must be for the tenant that manages the customers. */
export function calls(): Call[] {
  return [
    getDesk,
    searchQueue,
    facetQueue,
    changeQueue,
    getQueueOutcome,
    api.searchRules,
    api.facetRules,
    api.getRule,
    api.countRuleHits,
    api.createRule,
    api.updateRule,
    api.deleteRule,
    api.setRuleStatus,
  ];
}

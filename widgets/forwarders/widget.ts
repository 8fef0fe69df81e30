import type { Call } from '../../shared/api/call';
import * as api from '../../shared/api/forwarders';
import { defineWidget, type About } from '../../shared/element/widget';
import type { ListProps } from '../../shared/ui/search/ListPage';

export const forwardersWidget = defineWidget<ListProps>({
  name: 'forwarders',
  props: { query: 'string', state: 'property' },
  events: ['ready', 'error', 'select', 'state', 'action', 'navigate'],
  load: async () => (await import('./Forwarders')).Forwarders,
  contributes: [],
});

export const about: About = {
  summary: 'The forwarders that write alerts and events to cloud storage, with their filters and health.',
  props: {},
};

/** All that an embed token for this widget may call. */
export function calls(): Call[] {
  return [
    api.listForwarders,
    api.getForwarder,
    api.addForwarder,
    api.updateForwarder,
    api.deleteForwarder,
    api.checkForwarderHealth,
    api.listFilters,
    api.addFilter,
    api.addFilters,
    api.deleteFilter,
    api.listSchemaVersions,
    api.listFilterableFields,
    api.validateFilter,
    api.tryFilters,
  ];
}

import type { Call } from '../../shared/api/call';
import * as api from '../../shared/api/connectors';
import { getPermittedRoles, translateOrgs } from '../../shared/api/grants';
import { defineWidget, type About } from '../../shared/element/widget';
import type { ListProps } from '../../shared/ui/search/ListPage';

export const connectorsWidget = defineWidget<ListProps>({
  name: 'connectors',
  props: { query: 'string', state: 'property' },
  events: ['ready', 'error', 'select', 'state', 'action'],
  load: async () => (await import('./Connectors')).Connectors,
  contributes: [],
});

export const about: About = { summary: 'API keys and appliances. It needs an administrator’s key.' };

/** All that an embed token for this widget may call. */
export function calls(): Call[] {
  return [
    api.findConnectors,
    api.addConnector,
    api.updateConnector,
    api.deleteConnector,
    api.regenerateKey,
    api.listAppliances,
    api.getAppliance,
    getPermittedRoles,
    translateOrgs,
  ];
}

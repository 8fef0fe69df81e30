import type { Call } from '../../shared/api/call';
import { getIdentity } from '../../shared/api/support-orgs';
import { defineWidget, type About } from '../../shared/element/widget';
import type { ListProps } from '../../shared/ui/search/ListPage';

export const supportOrgsWidget = defineWidget<ListProps>({
  name: 'support-orgs',
  props: { query: 'string', state: 'property' },
  events: ['ready', 'error', 'select', 'state', 'action', 'navigate'],
  load: async () => (await import('./SupportOrgs')).SupportOrgs,
  contributes: [],
});

export const about: About = {
  summary:
    'A tenant’s own organisation record. In the console, the operator runs every organisation from it.',
  props: {},
};

/** All that an embed token for this widget may call. No token is ever the operator. */
export function calls(): Call[] {
  return [getIdentity];
}

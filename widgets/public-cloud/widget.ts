import type { Call } from '../../shared/api/call';
import * as api from '../../shared/api/public-cloud';
import { defineWidget, type About } from '../../shared/element/widget';
import type { ListProps } from '../../shared/ui/search/ListPage';

export const publicCloudWidget = defineWidget<ListProps>({
  name: 'public-cloud',
  props: { query: 'string', state: 'property' },
  events: ['ready', 'error', 'select', 'state', 'action', 'navigate'],
  load: async () => (await import('./PublicCloud')).PublicCloud,
  contributes: [],
});

export const about: About = {
  summary:
    'The AWS, Azure and Google Cloud accounts whose machines are listed, and the ways to onboard more.',
  props: {},
};

/** All that an embed token for this widget may call. */
export function calls(): Call[] {
  return [
    api.searchAccounts,
    api.facetAccounts,
    api.getAccount,
    api.listAccountRegions,
    api.getProvider,
    api.getExternalId,
    api.validateRole,
    api.addAccount,
    api.updateAccount,
    api.importAccounts,
    api.onboardMembers,
    api.deleteAccount,
    api.deleteAccounts,
    api.actOnAccounts,
  ];
}

import type { Call } from '../../shared/api/call';
import * as grants from '../../shared/api/grants';
import { getUserPermissions } from '../../shared/api/roles';
import * as api from '../../shared/api/users';
import { defineWidget, type About } from '../../shared/element/widget';
import type { ListProps } from '../../shared/ui/search/ListPage';

export const usersWidget = defineWidget<ListProps>({
  name: 'users',
  props: { query: 'string', state: 'property' },
  events: ['ready', 'error', 'select', 'state', 'action'],
  load: async () => (await import('./Users')).Users,
  contributes: [],
});

export const about: About = { summary: 'People and their access. It needs an administrator’s key.' };

/** All that an embed token for this widget may call. */
export function calls(): Call[] {
  return [
    api.listUsers,
    api.addUser,
    api.updateUser,
    api.deleteUser,
    api.removeGuest,
    api.resetCredentials,
    api.getSignInRules,
    api.setSignInRules,
    grants.fetchGrants,
    grants.getGrant,
    grants.addGrant,
    grants.updateGrant,
    grants.deleteGrant,
    grants.addProfile,
    grants.updateProfile,
    grants.deleteProfile,
    grants.getPermittedRoles,
    grants.translateOrgs,
    getUserPermissions,
  ];
}

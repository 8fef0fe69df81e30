import type { Call } from '../../shared/api/call';
import * as api from '../../shared/api/roles';
import { defineWidget, type About } from '../../shared/element/widget';
import type { ListProps } from '../../shared/ui/search/ListPage';

export const rolesWidget = defineWidget<ListProps>({
  name: 'roles',
  props: { query: 'string', state: 'property' },
  events: ['ready', 'error', 'select', 'state', 'action'],
  load: async () => (await import('./Roles')).Roles,
  contributes: [],
});

export const about: About = { summary: 'Roles and their permissions. It needs an administrator’s key.' };

/** All that an embed token for this widget may call. */
export function calls(): Call[] {
  const { list, add, update, remove, getOwn, setOwn, getEffective } = api.TENANT_ROLES;
  return [
    ...[list, add, update, remove, getOwn, setOwn, getEffective],
    api.GLOBAL_ROLES.list,
    api.GLOBAL_ROLES.getOwn,
    api.GLOBAL_ROLES.getEffective,
    api.listSubroles,
    api.listPermissions,
    api.getSubroleLinks,
    api.setSubroleLinks,
    api.getOverride,
    api.addRoleOverride,
    api.updateRoleOverride,
  ];
}

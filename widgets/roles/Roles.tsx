import { useStore } from '@nanostores/react';
import { useMemo, type ReactNode } from 'react';
import * as api from '../../shared/api/roles';
import { catalogue } from '../../shared/query/fields';
import { useMessages } from '../../shared/ui/catalogue';
import { Opener } from '../../shared/ui/changes';
import { Pill } from '../../shared/ui/controls';
import { Forbidden } from '../../shared/ui/Forbidden';
import { ListPage, useListStore, type ListProps } from '../../shared/ui/search/ListPage';
import type { Column } from '../../shared/ui/table/columns';
import { agoCell, twoLines } from '../../shared/ui/table/contents';
import { useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { kindOf, loadRoles } from './catalogue';
import { CompareDialog } from './CompareDialog';
import { roleMessages } from './messages';
import { NewRoleDialog } from './NewRoleDialog';
import { RolePanel } from './RolePanel';

const FIELDS = catalogue({ text: 'name description kind permission' });

export function Roles(props: ListProps): ReactNode {
  return useTenant().can(api.TENANT_ROLES.list) ? <RoleList {...props} /> : <Forbidden />;
}

function RoleList(props: ListProps): ReactNode {
  const t = useMessages(roleMessages);
  const { client } = useTenant();
  const store = useListStore('roles', props, ['roles', 'subroles']);
  const isSubroles = useStore(store.$view).state.scope === 'subroles';
  const columns = useMemo(
    (): Column<api.WireRole>[] => [
      {
        id: 'name',
        label: t.name,
        width: 220,
        sortField: 'name',
        cell: ({ name, desc, disabled }) => (
          <>
            {twoLines(name, desc)}
            {disabled && <Pill $tone="warning">{t.off}</Pill>}
          </>
        ),
      },
      {
        id: 'kind',
        label: t.kind,
        width: 116,
        sortField: 'kind',
        cell: (role) => <Pill $tone={role.scoped ? 'accent' : 'plain'}>{t[kindOf(role)]}</Pill>,
      },
      {
        id: 'permissions',
        label: t.permissions,
        width: 104,
        isNumeric: true,
        cell: (role) => role.permissions.length,
      },
      {
        id: 'holders',
        label: t.holders,
        width: 84,
        isNumeric: true,
        showFrom: isSubroles ? Infinity : 0,
        cell: (role) => role.holder_count,
      },
      {
        id: 'changed',
        label: t.changed,
        width: 112,
        showFrom: 720,
        sortField: 'changed',
        cell: (role) => agoCell(role.update_time),
      },
    ],
    [t, isSubroles],
  );
  const making = <NewRoleDialog isSubrole={isSubroles} onMade={({ urn }) => store.change({ open: urn })} />;
  return (
    <ListPage
      {...{ store, columns }}
      type="role"
      words={
        isSubroles
          ? { ...t, items: t.subroleCount, empty: t.noSubroles, nothingEver: t.subrolesAbout }
          : { ...t, items: t.roleCount }
      }
      fields={FIELDS}
      load={async (signal) =>
        isSubroles ? (await client.call(api.listSubroles, {}, signal)).results : loadRoles(client, signal)
      }
      textsOf={(role) => ({
        name: role.name,
        description: role.desc,
        kind: t[kindOf(role)],
        permission: role.permissions,
      })}
      ordersOf={(role) => ({ changed: role.update_time })}
      idOf={({ urn }) => urn}
      nameOf={({ name }) => visible(name)}
      tabs={[
        { id: 'roles', label: t.roles },
        { id: 'subroles', label: t.subroles },
      ]}
      actions={
        <>
          <Opener call={api.TENANT_ROLES.list} dialog={<CompareDialog />}>
            {t.compare}
          </Opener>
          <Opener call={isSubroles ? api.addSubrole : api.TENANT_ROLES.add} look="primary" dialog={making}>
            {isSubroles ? t.newSubrole : t.newRole}
          </Opener>
        </>
      }
      panel={(role) => <RolePanel role={role} onDeleted={() => store.change({ open: undefined })} />}
    />
  );
}

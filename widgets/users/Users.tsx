import { useMemo, type ReactNode } from 'react';
import * as api from '../../shared/api/users';
import { catalogue } from '../../shared/query/fields';
import { accessMessages } from '../../shared/ui/access/messages';
import { useMessages } from '../../shared/ui/catalogue';
import { Opener } from '../../shared/ui/changes';
import { Pill } from '../../shared/ui/controls';
import { Forbidden } from '../../shared/ui/Forbidden';
import { ListPage, useListStore, type ListProps } from '../../shared/ui/search/ListPage';
import { Notice } from '../../shared/ui/States';
import type { Column } from '../../shared/ui/table/columns';
import { agoCell, textCell, twoLines } from '../../shared/ui/table/contents';
import { useTenant } from '../../shared/ui/tenant';
import { AddDialog } from './AddDialog';
import { userMessages } from './messages';
import { loadPeople, nameOf, wayOf, type Person } from './person';
import { RulesDialog } from './RulesDialog';
import { UserPanel } from './UserPanel';

const FIELDS = catalogue({ text: 'name email role status kind sign_in' });
const TONES = { ACTIVE: 'good', INVITED: 'accent', NO_ACCESS: 'warning' } as const;

export function Users(props: ListProps): ReactNode {
  return useTenant().can(api.listUsers) ? <UserList {...props} /> : <Forbidden />;
}

function UserList(props: ListProps): ReactNode {
  const t = useMessages(userMessages);
  const { never } = useMessages(accessMessages);
  const { client, tenant } = useTenant();
  const store = useListStore('users', props);
  const columns = useMemo((): Column<Person>[] => {
    const status = (person: Person): ReactNode => (
      <Pill $tone={TONES[person.status]}>{t[person.status]}</Pill>
    );
    return [
      {
        id: 'name',
        label: t.person,
        width: 240,
        sortField: 'name',
        cell: (person, drawn) => (
          <>
            {twoLines(
              nameOf(person),
              [person.email, ...(drawn.includes('role') ? [] : person.role_names)].join(' · '),
            )}
            {person.kind !== 'MEMBER' && <Pill>{t[person.kind]}</Pill>}
            {!drawn.includes('status') && person.status !== 'ACTIVE' && status(person)}
          </>
        ),
      },
      {
        id: 'role',
        label: t.roleHere,
        width: 150,
        sortField: 'role',
        cell: (person) => textCell(person.role_names.join(', ') || '—'),
      },
      {
        id: 'profiles',
        label: t.profiles,
        width: 80,
        isNumeric: true,
        showFrom: 1000,
        cell: (person) => person.grant?.profiles.length || '',
      },
      { id: 'status', label: t.status, width: 104, sortField: 'status', cell: status },
      {
        id: 'way',
        label: t.signsIn,
        width: 150,
        showFrom: 900,
        sortField: 'sign_in',
        cell: (person) => t[wayOf(person)],
      },
      {
        id: 'last',
        label: t.lastSignIn,
        width: 120,
        showFrom: 660,
        sortField: 'last',
        cell: (person) => agoCell(person.last_sign_in, never),
      },
    ];
  }, [t, never]);
  return (
    <ListPage
      {...{ store, columns, nameOf }}
      type="user"
      words={t}
      fields={FIELDS}
      load={(signal) => loadPeople(client, tenant.org_key, signal)}
      textsOf={(person) => ({
        name: nameOf(person),
        email: person.email,
        role: [...person.role_names, ...Object.values(person.grant?.role_names ?? {})],
        status: t[person.status],
        kind: t[person.kind],
        sign_in: t[wayOf(person)],
      })}
      ordersOf={(person) => ({ last: person.last_sign_in })}
      idOf={({ login_id }) => String(login_id)}
      note={tenant.kind === 'linked' && <Notice>{t.linkedNote}</Notice>}
      actions={
        <>
          <Opener call={api.setSignInRules} dialog={<RulesDialog />}>
            {t.rules}
          </Opener>
          <Opener
            call={api.addUser}
            look="primary"
            dialog={<AddDialog onAdded={(id) => store.change({ open: String(id) })} />}
          >
            {t.add}
          </Opener>
        </>
      }
      panel={(person) => <UserPanel person={person} onDeleted={() => store.change({ open: undefined })} />}
    />
  );
}

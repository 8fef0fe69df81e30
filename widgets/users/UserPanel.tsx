import type { ReactNode } from 'react';
import { getUserPermissions } from '../../shared/api/roles';
import * as api from '../../shared/api/users';
import { accessMessages } from '../../shared/ui/access/messages';
import { PermissionMatrix } from '../../shared/ui/access/PermissionMatrix';
import { useMessages } from '../../shared/ui/catalogue';
import { Opener } from '../../shared/ui/changes';
import { Row } from '../../shared/ui/layout';
import { Facts, Section } from '../../shared/ui/Panel';
import { Loaded, Notice } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { Time } from '../../shared/ui/Time';
import { Access } from './Access';
import { DeleteDialog, EditDialog, RemoveGuestDialog, ResetDialog } from './AccountDialogs';
import { userMessages } from './messages';
import { wayOf, type Person } from './person';

export function UserPanel({ person, onDeleted }: { person: Person; onDeleted: () => void }): ReactNode {
  const t = useMessages(userMessages);
  const words = useMessages(accessMessages);
  const { tenant, actor, can } = useTenant();
  const held = useCall(getUserPermissions, {
    params: { userId: person.login_id },
    query: { targetOrgKey: tenant.org_key },
  });
  const isMember = person.kind === 'MEMBER';
  const canDo = t.canDo({ tenant: tenant.name });
  return (
    <>
      {!isMember && <Notice>{person.kind === 'GUEST' ? t.guestNote : t.operatorNote}</Notice>}
      {isMember && !person.can_manage && can(api.updateUser) && <Notice>{t.holdsMore}</Notice>}
      {person.can_manage && can(api.updateUser) && (
        <Row $wrap $gap={6}>
          <Opener call={api.updateUser} dialog={<EditDialog person={person} />}>
            {words.edit}
          </Opener>
          {actor.id !== `user:${person.login_id}` && (
            <Opener call={api.resetCredentials} dialog={<ResetDialog person={person} />}>
              {t.reset}
            </Opener>
          )}
          <Opener call={api.deleteUser} dialog={<DeleteDialog {...{ person, onDeleted }} />}>
            {words.delete}
          </Opener>
        </Row>
      )}
      {person.kind === 'GUEST' && can(api.removeGuest) && (
        <Row>
          <Opener call={api.removeGuest} dialog={<RemoveGuestDialog {...{ person, onDeleted }} />}>
            {t.removeGuest}
          </Opener>
        </Row>
      )}
      <Facts
        facts={[
          [t.address, visible(person.email)],
          [t.phone, visible(person.phone)],
          [t.status, t[person.status]],
          [t.roleHere, !isMember && visible(person.role_names.join(', '))],
          [t.signsIn, t[wayOf(person)]],
          [t.lastSignIn, person.last_sign_in ? <Time value={person.last_sign_in} /> : words.never],
          [t.keys, person.key_count > 0 && t.keyCount(person.key_count)],
        ]}
      />
      {isMember && <Access person={person} />}
      <Section title={canDo}>
        <Loaded request={held}>
          {({ permissions }) => <PermissionMatrix label={canDo} given={permissions} />}
        </Loaded>
      </Section>
    </>
  );
}

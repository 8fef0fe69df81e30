/** Changing, resetting and deleting an account. */
import { useState, type ReactNode } from 'react';
import * as api from '../../shared/api/users';
import { accessMessages } from '../../shared/ui/access/messages';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, DangerDialog, useChanged } from '../../shared/ui/changes';
import { SelectField } from '../../shared/ui/Field';
import { Notice } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';
import { areWhole, DetailsFields } from './DetailsFields';
import { userMessages } from './messages';
import type { Person } from './person';
import { WelcomeDialog } from './WelcomeDialog';

export function EditDialog({ person }: { person: Person }): ReactNode {
  const t = useMessages(userMessages);
  const words = useMessages(accessMessages);
  const { client } = useTenant();
  const changed = useChanged();
  const [details, setDetails] = useState<api.UserDetails>(person);

  async function save(): Promise<void> {
    const { login_id, admin_login_version } = person;
    const { email, first_name, last_name, phone } = details;
    const body = { email, first_name, last_name, phone, admin_login_version };
    const saved = await client.call(api.updateUser, { params: { userId: login_id }, body });
    changed('change-user', t.saved(saved), { login_id });
  }

  return (
    <ChangeDialog
      title={t.editTitle(person)}
      width={560}
      submitLabel={words.save}
      isValid={areWhole(details)}
      hasEdits={details !== person}
      fields={['email']}
      onSubmit={save}
    >
      <DetailsFields
        details={details}
        emailHint={details.email === person.email ? undefined : t.emailHint}
        onChange={setDetails}
      />
    </ChangeDialog>
  );
}

export function ResetDialog({ person }: { person: Person }): ReactNode {
  const t = useMessages(userMessages);
  const { client, show } = useTenant();
  const changed = useChanged();
  const [reset, setReset] = useState<api.Reset>('LINK');
  const isOffered = { LINK: true, PASSWORD: person.auth_method === 'PASSWORD', CODES: person.has_codes };

  async function submit(): Promise<void> {
    const { login_id, email } = person;
    const welcome = await client.call(api.resetCredentials, {
      params: { userId: login_id },
      body: { reset },
    });
    show(reset !== 'CODES' && <WelcomeDialog {...{ email, welcome }} />);
    changed('reset-sign-in', reset === 'CODES' ? t.codesOff({ email }) : undefined, { login_id });
  }

  return (
    <ChangeDialog title={t.resetTitle(person)} submitLabel={t.resetSubmit} leadsOn onSubmit={submit}>
      <SelectField
        label={t.resetWhat}
        hint={t.resetReach}
        options={api.RESETS.filter((option) => isOffered[option])}
        labelOf={(option) => t[`reset_${option}`]}
        value={reset}
        onChange={setReset}
      />
    </ChangeDialog>
  );
}

export function DeleteDialog({ person, onDeleted }: { person: Person; onDeleted: () => void }): ReactNode {
  const t = useMessages(userMessages);
  const { client } = useTenant();

  return (
    <DangerDialog
      title={t.deleteTitle(person)}
      submitLabel={t.deleteSubmit}
      change={() => client.call(api.deleteUser, { params: { userId: person.login_id } })}
      onDone={onDeleted}
      news={['delete-user', t.deleted(person), { login_id: person.login_id }]}
    >
      <p>{t.deleteReach}</p>
      {person.key_count > 0 && <Notice tone="warning">{t.deleteKeys(person.key_count)}</Notice>}
    </DangerDialog>
  );
}

export function RemoveGuestDialog({
  person,
  onDeleted,
}: {
  person: Person;
  onDeleted: () => void;
}): ReactNode {
  const t = useMessages(userMessages);
  const { client, tenant } = useTenant();

  return (
    <DangerDialog
      title={t.removeTitle(person)}
      submitLabel={t.removeSubmit}
      change={() => client.call(api.removeGuest, { params: { userId: person.login_id } })}
      onDone={onDeleted}
      news={['change-access', t.accessChanged(person), { login_id: person.login_id }]}
    >
      <p>{t.removeGuestReach({ tenant: tenant.name })}</p>
    </DangerDialog>
  );
}

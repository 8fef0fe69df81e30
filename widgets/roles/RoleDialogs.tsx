/** Renaming a role, turning it off, and deleting it. */
import { useState, type ReactNode } from 'react';
import * as api from '../../shared/api/roles';
import { asMerlonError } from '../../shared/client/errors';
import { accessMessages } from '../../shared/ui/access/messages';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, useChanged } from '../../shared/ui/changes';
import { CheckField, TextField } from '../../shared/ui/Field';
import { FieldPairs } from '../../shared/ui/FieldPairs';
import { Prose } from '../../shared/ui/layout';
import { kitMessages } from '../../shared/ui/messages';
import { ResultDialog } from '../../shared/ui/ResultDialog';
import { useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { callsFor } from './catalogue';
import { roleMessages } from './messages';

export function DetailsFields({
  details,
  onChange,
}: {
  details: api.RoleDetails;
  onChange: (details: api.RoleDetails) => void;
}): ReactNode {
  const t = useMessages(roleMessages);
  const kit = useMessages(kitMessages);
  return (
    <FieldPairs>
      <TextField
        label={t.name}
        name="name"
        maxLength={api.MAX_ROLE_NAME_LENGTH}
        problem={!details.name.trim() && kit.required}
        value={details.name}
        onChange={(name) => onChange({ ...details, name })}
      />
      <TextField
        label={t.description}
        maxLength={api.MAX_ROLE_DESCRIPTION_LENGTH}
        value={details.desc}
        onChange={(desc) => onChange({ ...details, desc })}
      />
    </FieldPairs>
  );
}

export function DetailsDialog({ role }: { role: api.WireRole }): ReactNode {
  const t = useMessages(roleMessages);
  const words = useMessages(accessMessages);
  const { client } = useTenant();
  const changed = useChanged();
  const [details, setDetails] = useState<api.RoleDetails>(role);

  async function save(): Promise<void> {
    const { name, desc, disabled } = details;
    const body = { name, desc, disabled, version: role.version };
    await client.call(callsFor(role).update, { params: { roleUrn: role.urn }, body });
    changed('change-role', t.saved({ name }), { urn: role.urn });
  }

  return (
    <ChangeDialog
      title={t.editTitle(role)}
      submitLabel={words.save}
      isValid={details.name.trim() !== ''}
      hasEdits={details !== role}
      fields={['name']}
      onSubmit={save}
    >
      <DetailsFields details={details} onChange={setDetails} />
      <CheckField
        label={t.turnOff}
        value={details.disabled}
        onChange={(disabled) => setDetails({ ...details, disabled })}
      />
    </ChangeDialog>
  );
}

export function DeleteRoleDialog({
  role,
  onDeleted,
}: {
  role: api.WireRole;
  onDeleted: () => void;
}): ReactNode {
  const t = useMessages(roleMessages);
  const { client, tenant, show } = useTenant();
  const changed = useChanged();

  async function remove(): Promise<void> {
    try {
      await client.call(callsFor(role).remove, { params: { roleUrn: role.urn } });
    } catch (error) {
      const { code, message } = asMerlonError(error);
      if (code !== 'ROLE_IN_USE') throw error;
      return show(
        <ResultDialog title={t.blockedTitle(role)}>
          <Prose>{visible(message)}</Prose>
          <p>{t.blockedHint}</p>
        </ResultDialog>,
      );
    }
    show(undefined);
    onDeleted();
    changed('delete-role', t.deleted(role), { urn: role.urn });
  }

  return (
    <ChangeDialog
      title={t.deleteTitle(role)}
      submitLabel={t.deleteSubmit}
      submitLook="danger"
      leadsOn
      onSubmit={remove}
    >
      <p>{t.deleteReach({ name: role.name, where: role.scoped ? tenant.name : t.anyTenant })}</p>
    </ChangeDialog>
  );
}

import { useState, type ReactNode } from 'react';
import * as api from '../../shared/api/roles';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, useChanged, useMay } from '../../shared/ui/changes';
import { SelectField } from '../../shared/ui/Field';
import { FieldPairs } from '../../shared/ui/FieldPairs';
import { useRequest } from '../../shared/ui/request';
import { Loaded } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { loadParts } from './catalogue';
import { roleMessages } from './messages';
import { PermissionEditor } from './PermissionEditor';
import { DetailsFields } from './RoleDialogs';

const BLANK = { name: '', desc: '', disabled: false };
const NOTHING: api.OwnPermissions = { allow: [], deny: [] };

export function NewRoleDialog({
  isSubrole,
  onMade,
}: {
  isSubrole: boolean;
  onMade: (role: api.WireRole) => void;
}): ReactNode {
  const t = useMessages(roleMessages);
  const { client } = useTenant();
  const mayMakeGlobal = useMay()(api.GLOBAL_ROLES.add);
  const changed = useChanged();
  const parts = useRequest([], isSubrole ? undefined : (signal) => loadParts(client, signal));
  const [details, setDetails] = useState<api.RoleDetails>(BLANK);
  const [place, setPlace] = useState<'own' | 'global'>('own');
  const [base, setBase] = useState<api.WireRole>();
  const [own, setOwn] = useState(NOTHING);

  async function make(): Promise<void> {
    const call = isSubrole ? api.addSubrole : place === 'own' ? api.TENANT_ROLES.add : api.GLOBAL_ROLES.add;
    const subroles = base ? [{ child_urn: base.urn, disabled: false }] : [];
    const role = await client.call(call, { body: { ...details, permissions: own, subroles } });
    changed('add-role', t.made(role), { urn: role.urn });
    onMade(role);
  }

  return (
    <ChangeDialog
      title={isSubrole ? t.newSubroleTitle : t.newRoleTitle}
      width={640}
      submitLabel={t.make}
      isValid={details.name.trim() !== ''}
      hasEdits={details !== BLANK || own !== NOTHING}
      fields={['name']}
      onSubmit={make}
    >
      <DetailsFields details={details} onChange={setDetails} />
      {!isSubrole && (
        <FieldPairs>
          {mayMakeGlobal && (
            <SelectField
              label={t.offeredIn}
              options={['own', 'global']}
              labelOf={(option) => t[option]}
              value={place}
              onChange={setPlace}
            />
          )}
          <Loaded request={parts}>
            {(all) => (
              <SelectField
                label={t.buildsOn}
                hint={base && t.buildsOnHint}
                options={['', ...all.filter(({ disabled }) => !disabled).map(({ urn }) => urn)]}
                labelOf={(urn) => visible(all.find((part) => part.urn === urn)?.name ?? t.nothing)}
                value={base?.urn ?? ''}
                onChange={(urn) => setBase(all.find((part) => part.urn === urn))}
              />
            )}
          </Loaded>
        </FieldPairs>
      )}
      <PermissionEditor own={own} inherited={base?.permissions ?? []} onChange={setOwn} />
    </ChangeDialog>
  );
}

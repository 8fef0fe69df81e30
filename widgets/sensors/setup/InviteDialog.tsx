import { useState, type ReactNode } from 'react';
import { inviteOwner, inviteOwners, MAX_INVITATIONS_AT_ONCE } from '../../../shared/api/sensor-setup';
import { isEmailAddress } from '../../../shared/api/users';
import { useMessages } from '../../../shared/ui/catalogue';
import { ChangeDialog, useChanged } from '../../../shared/ui/changes';
import { NO_POLICY, PolicyField } from '../../../shared/ui/devices/PolicyField';
import { TextField } from '../../../shared/ui/Field';
import { Notice } from '../../../shared/ui/States';
import { useTenant } from '../../../shared/ui/tenant';
import { addressesIn } from './addresses';
import { invitationMessages } from './messages';

export function InviteDialog(): ReactNode {
  const t = useMessages(invitationMessages);
  const [{ client, tenant }, announce] = [useTenant(), useChanged()];
  const [typed, setTyped] = useState('');
  const [policyId, setPolicyId] = useState(NO_POLICY);
  const emails = addressesIn(typed);
  const stray = emails.find((text) => !isEmailAddress(text));
  const problem =
    (emails.length === 0 && t.needsAddress) ||
    (stray !== undefined && t.notAddress({ text: stray })) ||
    (emails.length > MAX_INVITATIONS_AT_ONCE && t.tooMany({ most: MAX_INVITATIONS_AT_ONCE }));

  async function submit(): Promise<void> {
    const placement = { deviceGroupId: policyId, organizationId: tenant.org_id };
    const contactList = emails.map((email) => ({ email }));
    const [only, second] = contactList;
    await (only && !second
      ? client.call(inviteOwner, { body: { ...placement, ...only } })
      : client.call(inviteOwners, { body: { ...placement, contactList } }));
    announce('invite-owners', t.invited(emails.length), { emails });
  }

  return (
    <ChangeDialog
      title={t.inviteTitle}
      submitLabel={t.inviteSubmit}
      isValid={!problem && policyId !== NO_POLICY}
      hasEdits={typed !== ''}
      onSubmit={submit}
    >
      <TextField
        label={t.addresses}
        hint={t.addressesHint}
        problem={problem}
        rows={4}
        value={typed}
        onChange={setTyped}
      />
      <PolicyField value={policyId} onChange={setPolicyId} />
      {tenant.kind === 'demo' && <Notice>{t.noMail}</Notice>}
    </ChangeDialog>
  );
}

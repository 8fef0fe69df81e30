import { useState, type ReactNode } from 'react';
import * as api from '../../shared/api/users';
import { homeDraft, plainRoleOf, termsOf } from '../../shared/ui/access/profile-draft';
import { ProfileFields, useIsWhole } from '../../shared/ui/access/ProfileFields';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, useChanged } from '../../shared/ui/changes';
import { useDisplay } from '../../shared/ui/display';
import { SelectField } from '../../shared/ui/Field';
import { Loaded } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { areWhole, DetailsFields } from './DetailsFields';
import { userMessages } from './messages';
import { WelcomeDialog } from './WelcomeDialog';

const BLANK = { email: '', first_name: '', last_name: '', phone: '' };

export function AddDialog({ onAdded }: { onAdded: (loginId: number) => void }): ReactNode {
  const t = useMessages(userMessages);
  const { client, tenant, show } = useTenant();
  const { timeZone } = useDisplay();
  const changed = useChanged();
  const isWhole = useIsWhole();
  const rules = useCall(api.getSignInRules, {});
  const [details, setDetails] = useState<api.UserDetails>(BLANK);
  const [draft, setDraft] = useState(() => homeDraft(tenant.org_key));
  const [way, setWay] = useState<'invite' | 'password'>('invite');

  async function add(): Promise<void> {
    const role_urn = plainRoleOf(draft, tenant.org_key);
    const access = role_urn ? { role_urn } : { profiles: [termsOf(draft, timeZone)] };
    const welcome = await client.call(api.addUser, {
      body: { ...details, ...access, add_without_invite: way === 'password' },
    });
    show(<WelcomeDialog email={details.email.trim()} welcome={welcome} />);
    changed('add-user', undefined, { login_id: welcome.login_id });
    onAdded(welcome.login_id);
  }

  return (
    <ChangeDialog
      title={t.addTitle({ tenant: tenant.name })}
      width={560}
      submitLabel={way === 'invite' ? t.invite : t.addSubmit}
      isValid={areWhole(details) && isWhole(draft)}
      hasEdits={details !== BLANK || draft.roles.length > 0}
      fields={['email']}
      leadsOn
      onSubmit={add}
    >
      <DetailsFields details={details} onChange={setDetails} />
      <ProfileFields type="USER" draft={draft} onChange={setDraft} />
      <Loaded request={rules}>
        {({ mail, sso_only }) => (
          <SelectField
            label={t.way}
            hint={mail ? undefined : t.noMail}
            options={sso_only ? ['invite'] : ['invite', 'password']}
            labelOf={(option) => (option === 'password' ? t.byPassword : mail ? t.byMail : t.byLink)}
            value={way}
            onChange={setWay}
          />
        )}
      </Loaded>
    </ChangeDialog>
  );
}

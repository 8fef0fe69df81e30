import { useState, type ReactNode } from 'react';
import { getSignInRules, setSignInRules } from '../../shared/api/users';
import { accessMessages } from '../../shared/ui/access/messages';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, useChanged } from '../../shared/ui/changes';
import { CheckField } from '../../shared/ui/Field';
import { Muted } from '../../shared/ui/layout';
import { Loaded } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { userMessages } from './messages';

export function RulesDialog(): ReactNode {
  const t = useMessages(userMessages);
  const words = useMessages(accessMessages);
  const { client, tenant } = useTenant();
  const changed = useChanged();
  const rules = useCall(getSignInRules, {});
  const [edited, setEdited] = useState<boolean>();

  async function save(): Promise<void> {
    const body = { require_codes: edited === true };
    await client.call(setSignInRules, { body });
    changed('set-sign-in-rules', t.rulesSaved, body);
  }

  return (
    <ChangeDialog
      title={t.rulesTitle({ tenant: tenant.name })}
      submitLabel={words.save}
      isDisabled={edited === undefined}
      onSubmit={save}
    >
      <Loaded request={rules}>
        {({ require_codes }) => (
          <CheckField label={t.requireCodes} value={edited ?? require_codes} onChange={setEdited} />
        )}
      </Loaded>
      <Muted>{t.requireAbout}</Muted>
    </ChangeDialog>
  );
}

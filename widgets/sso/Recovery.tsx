import { useState, type ReactNode } from 'react';
import { setRecoveryUser, type SsoState } from '../../shared/api/sso';
import { accessMessages } from '../../shared/ui/access/messages';
import { useNewPassword } from '../../shared/ui/access/use-new-password';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, Opener, useChanged } from '../../shared/ui/changes';
import { SelectField } from '../../shared/ui/Field';
import { Muted, Prose } from '../../shared/ui/layout';
import { useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { ssoMessages } from './messages';
import { Step, type StepProps } from './parts';

export function Recovery({ state: { accounts, recoveryUser }, whyNot }: StepProps): ReactNode {
  const t = useMessages(ssoMessages);
  const candidates = accounts.filter(({ mayRecover }) => mayRecover);
  const choosing = (
    <Opener
      call={setRecoveryUser}
      whyNot={whyNot || (candidates.length === 0 && t.noCandidates)}
      dialog={<ChooseDialog {...{ candidates, recoveryUser }} />}
    >
      {t.choose}
    </Opener>
  );
  return (
    <Step title={t.recovery} about={t.recoveryAbout} actions={choosing}>
      <Prose>
        {recoveryUser ? visible(recoveryUser.email) : candidates.length > 0 ? t.nobody : t.noCandidates}
      </Prose>
    </Step>
  );
}

function ChooseDialog({
  candidates,
  recoveryUser,
}: Pick<SsoState, 'recoveryUser'> & { candidates: SsoState['accounts'] }): ReactNode {
  const t = useMessages(ssoMessages);
  const words = useMessages(accessMessages);
  const { client } = useTenant();
  const changed = useChanged();
  const { password, isValid, fields } = useNewPassword();
  const emails = new Map(candidates.map(({ login_id, email }) => [login_id, email]));
  const [id, setId] = useState(
    recoveryUser && emails.has(recoveryUser.login_id)
      ? recoveryUser.login_id
      : (candidates[0]?.login_id ?? 0),
  );

  async function save(): Promise<void> {
    await client.call(setRecoveryUser, { body: { login_id: id, password } });
    changed('set-recovery-user', t.recoverySaved({ email: emails.get(id) ?? '' }), { login_id: id });
  }

  return (
    <ChangeDialog
      title={t.recovery}
      submitLabel={words.save}
      isValid={isValid}
      hasEdits={password !== ''}
      onSubmit={save}
    >
      <SelectField
        label={t.account}
        options={[...emails.keys()]}
        labelOf={(option) => emails.get(option) ?? ''}
        value={id}
        onChange={setId}
      />
      {fields}
      <Muted>{t.recoveryReach}</Muted>
    </ChangeDialog>
  );
}

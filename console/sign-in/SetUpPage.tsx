/** What a person must do after signing in, before the console opens. */
import { useState, type ReactNode } from 'react';
import { changePassword, type Session } from '../../shared/api/session';
import { useNewPassword } from '../../shared/ui/access/use-new-password';
import { useMessages } from '../../shared/ui/catalogue';
import { TextField } from '../../shared/ui/Field';
import { kitMessages } from '../../shared/ui/messages';
import { codeMessages } from '../account/codes/messages';
import { useCodeSteps } from '../account/codes/use-code-steps';
import { checkSession, clientFor } from '../session';
import { FormPage } from './FormPage';
import { signInMessages } from './messages';
import { SignOutButton } from './SignOutButton';

export function SetUpPage({ session }: { session: Session }): ReactNode {
  return session.setUp === 'password' ? <PasswordPage loginId={session.loginId} /> : <CodesPage />;
}

function PasswordPage({ loginId }: { loginId: number }): ReactNode {
  const t = useMessages(signInMessages);
  const kit = useMessages(kitMessages);
  const [oldPassword, setOldPassword] = useState('');
  const { password, isValid, fields } = useNewPassword();

  async function run(): Promise<void> {
    await clientFor().call(changePassword, { params: { loginId }, body: { oldPassword, password } });
    await checkSession();
  }

  const submit = {
    label: t.setPassword,
    failureTitle: t.resetFailed,
    isValid: isValid && oldPassword !== '',
    run,
  };
  return (
    <FormPage title={t.ownPasswordTitle} submit={submit} footer={<SignOutButton label={t.signOut} />}>
      <TextField
        label={t.oneTimePassword}
        type="password"
        autoComplete="current-password"
        autoFocus
        problem={!oldPassword && kit.required}
        value={oldPassword}
        onChange={setOldPassword}
      />
      {fields}
    </FormPage>
  );
}

function CodesPage(): ReactNode {
  const t = useMessages(codeMessages);
  const { signOut } = useMessages(signInMessages);
  const step = useCodeSteps('replace', checkSession);
  return (
    <FormPage
      key={step.name}
      title={t.setUpTitle}
      width={420}
      submit={step}
      footer={step.name !== 'keep' && <SignOutButton label={signOut} />}
    >
      {step.name === 'password' && <p>{t.required}</p>}
      {step.fields}
    </FormPage>
  );
}

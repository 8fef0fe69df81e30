import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { requestPasswordReset, resetPassword } from '../../shared/api/session';
import { useMessages } from '../../shared/ui/catalogue';
import { TextField } from '../../shared/ui/Field';
import { Code, Row } from '../../shared/ui/layout';
import { Notice } from '../../shared/ui/States';
import { useNewPassword } from '../../shared/ui/access/use-new-password';
import { checkSession, clientFor } from '../session';
import { FormPage } from './FormPage';
import { signInMessages } from './messages';

/** It is shown inside a shell command, so it may hold nothing that a shell acts on. */
const PLAIN_ADDRESS = /^\w[\w.+-]*@[\w.-]+$/;

export function ForgotPasswordPage(): ReactNode {
  const t = useMessages(signInMessages);
  const [typed, setTyped] = useState('');
  const [answer, setAnswer] = useState<{ by_mail: boolean }>();
  const email = typed.trim();
  const isValid = /^\S+@\S+$/.test(email);
  const run = async (): Promise<void> =>
    setAnswer(await clientFor().call(requestPasswordReset, { params: { loginId: email } }));
  return (
    <FormPage
      title={t.forgotTitle}
      submit={answer ? undefined : { label: t.sendLink, isValid, run }}
      footer={<Link href="/login">{t.back}</Link>}
    >
      {!answer && (
        <TextField
          label={t.email}
          type="email"
          autoComplete="username"
          autoFocus
          problem={!isValid && t.notAnAddress}
          value={typed}
          onChange={setTyped}
        />
      )}
      {answer && <p role="status">{answer.by_mail ? t.mailed({ email }) : t.noMail}</p>}
      {answer && !answer.by_mail && (
        <Code>merlon reset-password {PLAIN_ADDRESS.test(email) ? email : 'ADDRESS'}</Code>
      )}
    </FormPage>
  );
}

export function ResetPasswordPage({
  code,
  loginId,
}: {
  code: string | null;
  loginId: string | null;
}): ReactNode {
  const t = useMessages(signInMessages);
  const { password, isValid, fields } = useNewPassword();
  const [isDone, setDone] = useState(false);
  const isOpen = Boolean(code && loginId) && !isDone;

  async function run(): Promise<void> {
    await clientFor().call(resetPassword, {
      params: { loginId: loginId ?? '' },
      body: { newResetCode: code ?? '', password },
    });
    // The reset ended the account's sessions, which may include this tab's.
    await checkSession();
    setDone(true);
  }

  const submit = isOpen ? { label: t.setPassword, failureTitle: t.resetFailed, isValid, run } : undefined;
  const footer = (
    <Row $wrap $gap={16}>
      <Link href="/login">{t.back}</Link>
      {!isDone && <Link href="/forgot-password">{t.askAgain}</Link>}
    </Row>
  );
  return (
    <FormPage title={t.resetTitle} submit={submit} footer={footer}>
      {isOpen ? (
        fields
      ) : (
        <Notice tone={isDone ? 'good' : 'critical'}>{isDone ? t.resetDone : t.brokenLink}</Notice>
      )}
    </FormPage>
  );
}

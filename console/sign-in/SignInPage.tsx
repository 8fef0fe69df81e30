import { useStore } from '@nanostores/react';
import { useState, type ReactNode } from 'react';
import { Link, Redirect } from 'wouter';
import { signIn, signInWithLink } from '../../shared/api/session';
import { useMessages } from '../../shared/ui/catalogue';
import { TextField } from '../../shared/ui/Field';
import { kitMessages } from '../../shared/ui/messages';
import { useRequest } from '../../shared/ui/request';
import { Failure, Loading, Notice } from '../../shared/ui/States';
import { $session, clientFor, startSession } from '../session';
import { FormPage } from './FormPage';
import { signInMessages } from './messages';

/** Only this server's own pages are returned to. */
function returnAddress(): string {
  const asked = new URLSearchParams(location.search).get('redirectURL') ?? '/';
  const url = URL.canParse(asked, location.origin) ? new URL(asked, location.origin) : undefined;
  return url?.origin === location.origin && !/^\/(\/|login)/.test(url.pathname)
    ? url.pathname + url.search
    : '/';
}

export function SignInPage({ code }: { code: string | null }): ReactNode {
  const t = useMessages(signInMessages);
  const kit = useMessages(kitMessages);
  const state = useStore($session);
  const [username, setUsername] = useState('');
  const [password, setPassword] = useState('');
  const byLink = useRequest(
    code,
    code ? async () => startSession(await clientFor().call(signInWithLink, { body: { code } })) : undefined,
  );

  if (byLink.isLoading) return <Loading label={t.signingIn} isLarge />;
  if (state.status === 'signed-in') return <Redirect to={returnAddress()} replace />;

  const submit = {
    label: t.signIn,
    isValid: username.trim() !== '' && password !== '',
    failureTitle: t.notSignedIn,
    run: async () => startSession(await clientFor().call(signIn, { body: { username, password } })),
  };
  return (
    <FormPage title={t.signIn} submit={submit} footer={<Link href="/forgot-password">{t.forgot}</Link>}>
      {state.status === 'signed-out' && state.reason && <Notice>{t[state.reason]}</Notice>}
      {byLink.error && <Failure error={byLink.error} title={t.notSignedIn} />}
      <TextField
        label={t.email}
        type="email"
        autoComplete="username"
        autoFocus
        problem={!username.trim() && kit.required}
        value={username}
        onChange={setUsername}
      />
      <TextField
        label={t.password}
        type="password"
        autoComplete="current-password"
        problem={!password && kit.required}
        value={password}
        onChange={setPassword}
      />
    </FormPage>
  );
}

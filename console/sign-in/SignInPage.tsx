import { useStore } from '@nanostores/react';
import { useState, type ReactNode } from 'react';
import { Link, Redirect } from 'wouter';
import { signIn, signInWithLink } from '../../shared/api/session';
import { findSignOn, SIGN_ON_FAULTS } from '../../shared/api/sso';
import { asMerlonError, MerlonError } from '../../shared/client/errors';
import { useMessages } from '../../shared/ui/catalogue';
import { Button, LinkButton } from '../../shared/ui/controls';
import { TextField } from '../../shared/ui/Field';
import { kitMessages } from '../../shared/ui/messages';
import { useAction, useRequest } from '../../shared/ui/request';
import { Failure, Loading, Notice } from '../../shared/ui/States';
import { $session, clientFor, startSession } from '../session';
import { FormPage } from './FormPage';
import { signInMessages } from './messages';
import { comeBack, leaveForProvider } from './sign-on';

/** Only this server's own pages are returned to. */
function returnAddress(): string {
  const asked = new URLSearchParams(location.search).get('redirectURL') ?? '/';
  const url = URL.canParse(asked, location.origin) ? new URL(asked, location.origin) : undefined;
  return url?.origin === location.origin && !/^\/(\/|login)/.test(url.pathname)
    ? url.pathname + url.search
    : '/';
}

/** What the address asks for before any form: a sign-in link, or either half of single sign-on. */
function errandOf(secrets: URLSearchParams): (() => Promise<void>) | undefined {
  const [code, signOnCode] = [secrets.get('code'), secrets.get('sso')];
  const orgId = new URLSearchParams(location.search).get('sso');
  if (code && !secrets.has('user'))
    return async () => startSession(await clientFor().call(signInWithLink, { body: { code } }));
  if (signOnCode) return () => comeBack(signOnCode);
  // It never settles, so that nothing else is drawn while the browser leaves.
  return orgId
    ? () => leaveForProvider(orgId, returnAddress()).then(() => new Promise(() => undefined))
    : undefined;
}

export function SignInPage({ secrets }: { secrets: URLSearchParams }): ReactNode {
  const t = useMessages(signInMessages);
  const kit = useMessages(kitMessages);
  const state = useStore($session);
  const [username, setUsername] = useState('');
  const [password, setPassword] = useState('');
  const [code, setCode] = useState<string>();
  const [cameSignedIn] = useState(state.status === 'signed-in');
  const signingOn = useAction();
  const errand = useRequest(secrets.toString(), errandOf(secrets));
  const fault = secrets.get('sso-fault');
  const faultText = fault && t[SIGN_ON_FAULTS.find((known) => known === fault) ?? 'SSO_REFUSED'];

  if (errand.isLoading) return <Loading label={t.signingIn} isLarge />;
  if (state.status === 'signed-in') {
    // Someone who is trying the provider out must hear that it failed.
    const failure = faultText ?? (secrets.has('code') ? undefined : errand.error?.message);
    if (!failure || !cameSignedIn) return <Redirect to={returnAddress()} replace />;
    return (
      <FormPage title={t.signOnFailed} footer={<Link href="/">{t.stillIn}</Link>}>
        <Notice tone="critical">{failure}</Notice>
      </FormPage>
    );
  }

  async function run(): Promise<void> {
    try {
      startSession(await clientFor().call(signIn, { body: { username, password, code } }));
    } catch (error) {
      if (asMerlonError(error).code !== 'CODE_REQUIRED') throw error;
      setCode('');
    }
  }

  async function signOn(): Promise<void> {
    const email = username.trim();
    if (!email.includes('@')) throw new MerlonError('invalid', t.needsAddress);
    const { org_id } = await clientFor().call(findSignOn, { body: { email } });
    if (!org_id) throw new MerlonError('invalid', t.noSignOn);
    await leaveForProvider(org_id, returnAddress());
  }

  const submit = { label: t.signIn, failureTitle: t.notSignedIn, run };
  if (code !== undefined) {
    const back = <LinkButton onClick={() => setCode(undefined)}>{t.back}</LinkButton>;
    return (
      <FormPage
        key="code"
        title={t.codeTitle}
        submit={{ ...submit, isValid: code.trim() !== '' }}
        footer={back}
      >
        <TextField
          label={t.code}
          hint={t.codeHint}
          autoComplete="one-time-code"
          autoFocus
          problem={!code.trim() && kit.required}
          value={code}
          onChange={setCode}
        />
      </FormPage>
    );
  }

  const footer = (
    <>
      <Button aria-busy={signingOn.isBusy} onClick={() => signingOn.run(signOn)}>
        {t.signOn}
      </Button>
      {signingOn.error && <Failure error={signingOn.error} title={t.notSignedIn} />}
      <Link href="/forgot-password">{t.forgot}</Link>
    </>
  );
  return (
    <FormPage
      title={t.signIn}
      submit={{ ...submit, isValid: username.trim() !== '' && password !== '' }}
      footer={footer}
    >
      {state.status === 'signed-out' && state.reason && <Notice>{t[state.reason]}</Notice>}
      {errand.error && <Failure error={errand.error} title={t.notSignedIn} />}
      {faultText && <Notice tone="critical">{faultText}</Notice>}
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

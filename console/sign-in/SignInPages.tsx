import { useEffect, useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { ForgotPasswordPage, ResetPasswordPage } from './PasswordPages';
import { SignInPage } from './SignInPage';

function readFragment(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1));
}

export function SignInPages(): ReactNode {
  const [path] = useLocation();
  const [secrets, setSecrets] = useState(readFragment);

  // A one-time code is taken out of the address at once, so that it stays out of the history.
  useEffect(() => {
    const controller = new AbortController();
    history.replaceState(null, '', location.pathname + location.search);
    window.addEventListener('hashchange', () => location.hash && setSecrets(readFragment()), controller);
    return () => controller.abort();
  }, [secrets]);

  const code = secrets.get('code');
  const loginId = secrets.get('user');
  if (path === '/forgot-password') return <ForgotPasswordPage />;
  if (path === '/reset-password') return <ResetPasswordPage key={code} code={code} loginId={loginId} />;
  return <SignInPage secrets={secrets} />;
}

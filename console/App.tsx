import { useStore } from '@nanostores/react';
import { useEffect, type ReactNode } from 'react';
import { Redirect, useLocation } from 'wouter';
import { isTimeZone } from '../shared/time/zone';
import { browserTimeZone } from '../shared/ui/display';
import { onDemand } from '../shared/ui/lazy';
import { $preferences, prefer } from '../shared/ui/preferences';
import { Boundary, Failure, Loading } from '../shared/ui/States';
import { Surface } from '../shared/ui/Surface';
import { useConsoleLook, useHostBrand } from './brand';
import { reportError } from './error-log';
import { $locale } from './locale';
import { $session, checkSession } from './session';
import { SignedIn } from './SignedIn';

const SignInPages = onDemand(async () => (await import('./sign-in/SignInPages')).SignInPages);

const SetUpPage = onDemand(async () => (await import('./sign-in/SetUpPage')).SetUpPage);

const OPEN_PAGES = ['/login', '/forgot-password', '/reset-password'];

function setTimeZone(timeZone: string): void {
  prefer({ timeZone });
}

export function App(): ReactNode {
  const { theme = 'auto', timeZone } = useStore($preferences);
  const locale = useStore($locale);
  useEffect(() => void checkSession(), []);
  useEffect(() => void (document.documentElement.lang = locale), [locale]);
  return (
    <Surface
      {...{ theme, locale, setTimeZone }}
      timeZone={timeZone && isTimeZone(timeZone) ? timeZone : browserTimeZone()}
    >
      <Boundary isLarge fallback={<Loading isLarge />} onError={reportError}>
        <Routes />
      </Boundary>
    </Surface>
  );
}

function Routes(): ReactNode {
  const state = useStore($session);
  const [path] = useLocation();
  const isDressed = useHostBrand(OPEN_PAGES.includes(path));
  useConsoleLook();
  if (state.status === 'checking' || !isDressed) return <Loading isLarge />;
  if (state.status === 'unreachable')
    return <Failure error={state.error} onRetry={() => void checkSession()} isLarge />;
  if (OPEN_PAGES.includes(path)) return <SignInPages />;
  if (state.status === 'signed-in' && state.session.setUp) return <SetUpPage session={state.session} />;
  if (state.status === 'signed-in') return <SignedIn key={state.session.loginId} session={state.session} />;
  // Someone who signs out leaves nothing of their view for the next person.
  const back =
    state.reason === 'left' || path === '/'
      ? ''
      : `?${new URLSearchParams({ redirectURL: path + location.search })}`;
  return <Redirect to={`/login${back}`} replace />;
}

import { useStore } from '@nanostores/react';
import { createElement, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { getAcceptedLicence, getLocale, listLicences, type Session } from '../shared/api/session';
import { listTenants } from '../shared/api/tenants';
import { useSettled } from '../shared/ui/hooks';
import { onDemand } from '../shared/ui/lazy';
import { useRequest } from '../shared/ui/request';
import { Failure, Loading } from '../shared/ui/States';
import { POPUP_PATH } from './frame/address';
import { switchLocale } from './locale';
import { $tenantChanges, clientFor } from './session';
import { Shell } from './shell/Shell';

const LicencePage = onDemand(async () => (await import('./sign-in/LicencePage')).LicencePage);

/** A file of tenants makes many changes in a row. */
const CHANGE_PAUSE = 200;

/** Pages that are drawn without the console's navigation. */
const OWN_PAGES = new Map([
  ['/widgets', onDemand(async () => (await import('./gallery/Gallery')).Gallery)],
  [POPUP_PATH, onDemand(async () => (await import('./frame/AllowPage')).AllowPage)],
]);

/** Loads the person's account, and asks for the licence before anything else. */
export function SignedIn({ session }: { session: Session }): ReactNode {
  const [path] = useLocation();
  const { data, error, reload } = useRequest([], async (signal) => {
    const client = clientFor();
    const own = { params: { loginId: session.loginId } };
    const [{ eulas }, accepted, { locale, is_default }, { results: tenants }] = await Promise.all([
      client.call(listLicences, {}, signal),
      client.call(getAcceptedLicence, own, signal),
      client.call(getLocale, own, signal),
      client.call(listTenants, {}, signal),
    ]);
    if (!is_default) await switchLocale(locale);
    return { tenants, licence: eulas.find(({ version }) => version > (accepted.version ?? 0)) };
  });
  // If this fails, the list that the console started with stays.
  const changes = useSettled(useStore($tenantChanges), CHANGE_PAUSE);
  const fresh = useRequest(
    changes,
    changes > 0 ? (signal) => clientFor().call(listTenants, {}, signal) : undefined,
  );
  if (error) return <Failure error={error} onRetry={reload} isLarge />;
  if (!data) return <Loading isLarge />;
  if (data.licence) return <LicencePage session={session} licence={data.licence} onAccepted={reload} />;
  return createElement(OWN_PAGES.get(path) ?? Shell, {
    session,
    tenants: fresh.data?.results ?? data.tenants,
  });
}

/** The tab's part in single sign-on: leaving for the identity provider, and coming back. */
import { navigate } from 'wouter/use-browser-location';
import { finishSignOn, startSignOn } from '../../shared/api/sso';
import { keepInTab, readFromTab } from '../../shared/ui/tab-storage';
import { clientFor, startSession } from '../session';

const KEPT = 'sign-on';

/** It replaces the page in the history, so that Back from the provider does not lead there again. */
export async function leaveForProvider(orgId: number | string, returnTo: string): Promise<void> {
  const { url, verifier, origin } = await clientFor().call(startSignOn, { params: { orgId } });
  // The provider leads back to `origin`, which cannot read what the tab keeps under a brand's host name.
  if (new URL(origin).hostname !== location.hostname)
    return location.replace(
      `${origin}/login?${new URLSearchParams({ sso: String(orgId), redirectURL: returnTo })}`,
    );
  keepInTab(KEPT, { verifier, returnTo });
  location.replace(url);
}

export async function comeBack(code: string): Promise<void> {
  const { verifier = '', returnTo = '/' } = readFromTab<{ verifier: string; returnTo: string }>(KEPT) ?? {};
  keepInTab(KEPT, undefined);
  startSession(await clientFor().call(finishSignOn, { body: { code, verifier } }));
  navigate(returnTo, { replace: true });
}

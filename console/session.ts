/** The signed-in person, for this tab. */
import { atom } from 'nanostores';
import { navigate } from 'wouter/use-browser-location';
import * as api from '../shared/api/session';
import type { TenantSummary } from '../shared/api/tenants';
import { createClient, type Client } from '../shared/client/client';
import { asMerlonError, type MerlonError } from '../shared/client/errors';
import { SECOND } from '../shared/time/relative';
import { $locale } from './locale';

export type SessionState =
  | { status: 'checking' }
  | { status: 'unreachable'; error: MerlonError }
  | { status: 'signed-out'; reason?: 'expired' | 'left' }
  | { status: 'signed-in'; session: api.Session };

export const $session = atom<SessionState>({ status: 'checking' });

/** It rises when the person's tenants may have changed. */
export const $tenantChanges = atom(0);

export function reloadTenants(): void {
  $tenantChanges.set($tenantChanges.get() + 1);
}

let expiryTimer: ReturnType<typeof setTimeout> | undefined;

export function clientFor(tenant?: TenantSummary): Client {
  return createClient({
    baseUrl: location.origin,
    org: tenant?.org_key,
    orgId: tenant?.org_id,
    locale: $locale.get(),
    onError({ code }) {
      if (code === 'NOT_SIGNED_IN') endSession('expired');
      if (code === 'SET_UP_REQUIRED') void checkSession();
    },
  });
}

export function startSession(session: api.Session): void {
  clearTimeout(expiryTimer);
  // Another tab may have signed in again by then, so a lapse is checked rather than assumed.
  expiryTimer = setTimeout(() => void checkSession(), session.expiresInSeconds * SECOND);
  $session.set({ status: 'signed-in', session });
}

export function endSession(reason?: 'expired' | 'left'): void {
  if ($session.get().status === 'signed-out') return;
  clearTimeout(expiryTimer);
  $session.set({ status: 'signed-out', reason });
}

/** Draws the whole console afresh, for when what the person may do has changed. */
export function reopen(address?: string): Promise<void> {
  $session.set({ status: 'checking' });
  if (address) navigate(address);
  return checkSession();
}

export async function checkSession(): Promise<void> {
  const wasSignedIn = $session.get().status === 'signed-in';
  try {
    const answer = await clientFor().call(api.getSession, { query: { redirectURL: location.pathname } });
    if (answer.authenticated) startSession(answer);
    else endSession(wasSignedIn ? 'expired' : undefined);
  } catch (error) {
    if (!wasSignedIn) $session.set({ status: 'unreachable', error: asMerlonError(error) });
  }
}

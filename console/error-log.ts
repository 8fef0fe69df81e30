/** Sends the console's own failures to the server, where the operator can read them. */
import { atom } from 'nanostores';
import { logClientError, MAX_REPORT_LENGTH } from '../shared/api/support';
import type { TenantSummary } from '../shared/api/tenants';
import { clientFor } from './session';

const MAX_REPORTS_PER_PAGE_LOAD = 10;

/** The tenant on screen, which reports are filed under. */
export const $reportingTenant = atom<TenantSummary | undefined>();

const reported = new Set<string>();

export function reportError(error: unknown): void {
  const tenant = $reportingTenant.get();
  const message = (error instanceof Error ? (error.stack ?? error.message) : String(error)).slice(
    0,
    MAX_REPORT_LENGTH,
  );
  if (!tenant || reported.has(message) || reported.size >= MAX_REPORTS_PER_PAGE_LOAD) return;
  reported.add(message);
  // The path alone: the rest of the address holds what the person searched for.
  const body = { message, page: location.pathname.slice(0, 200) };
  clientFor(tenant)
    .call(logClientError, { body })
    .catch(() => undefined);
}

export function reportUncaughtErrors(): void {
  window.addEventListener('error', (event) => reportError(event.error ?? event.message));
  window.addEventListener('unhandledrejection', (event) => reportError(event.reason));
}

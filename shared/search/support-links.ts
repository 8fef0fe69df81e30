import type { Destination } from './address';

export function toEntitlements(view = 'overview'): Destination {
  return { page: 'settings/entitlements', params: { view: view === 'overview' ? undefined : view } };
}

import type { Destination } from './address';

/** A policy's page, or without one the list. `tab` is the editor's tab to open. */
export function toPolicy(id?: number | string, tab?: string): Destination {
  return { page: 'settings/policies', params: { id: id === undefined ? undefined : String(id), tab } };
}

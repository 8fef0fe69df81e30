import type { Destination } from './address';
import { ALL_TIME, type SearchState } from './state';

export function toQueue(search: Partial<SearchState>): Destination {
  return { page: 'mdr/alert-queue', state: { criteria: {}, time_range: ALL_TIME, ...search } };
}

export function toRule(open: string): Destination {
  return { page: 'mdr/suppressions', state: { open } };
}

export function toHunt(open: string): Destination {
  return { page: 'mdr/threat-hunting-manager', state: { open } };
}

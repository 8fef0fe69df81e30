/** The pages that areas lead to from one another. */
import { clause } from '../query/escape';
import type { Destination } from './address';
import { ALL_TIME } from './state';

export function toProcessTree(guid: string): Destination {
  return { page: 'analyze', params: { processGUID: guid } };
}

export function toTriage(alertId: string): Destination {
  return { page: 'triage', params: { alertId } };
}

export function toBinary(hash: string): Destination {
  return { page: 'binary', params: { hash } };
}

export function toHash(hash: string): Destination {
  return { page: 'hash', params: { hash } };
}

export function toOverrides(query: string): Destination {
  return { page: 'settings/reputation', state: { query } };
}

export function toSearch(query: string, scope = 'processes'): Destination {
  return { page: 'investigate', state: { scope, query, time_range: ALL_TIME } };
}

export function toAlerts(query: string): Destination {
  return { page: 'alerts', state: { query, criteria: {}, time_range: ALL_TIME } };
}

/** What ran, wrote or loaded the file, or was stopped from doing so. */
export function activityQueryForHash(hash: string): string {
  return ['process', 'filemod', 'modload', 'blocked']
    .map((role) => clause(`${role}_hash`, hash))
    .join(' OR ');
}

/** Alerts in which the file is the process, its parent, its child, or what was blocked. */
export function alertQueryForHash(hash: string): string {
  const kind = hash.length === 32 ? 'md5' : 'sha256';
  return ['process', 'parent', 'childproc', 'blocked']
    .map((role) => clause(`${role}_${kind}`, hash))
    .join(' OR ');
}

import { declareCall } from './call';

export interface SensorKit {
  /** Such as `WINDOWS`, `MAC` or `RHEL`. */
  type: string;
  version: string;
}

export const SENSOR_VERSION = /^\d+(\.\d+){2,3}$/;

export function compareVersions(a: string, b: string): number {
  return a.localeCompare(b, 'en', { numeric: true });
}

/** The newest come first. */
export const listPublishedKits = declareCall<{ answer: { kits: SensorKit[] }; result: SensorKit[] }>({
  method: 'GET',
  path: '/appservices/v5/orgs/{orgId}/kits/published',
  access: 'read',
  scope: 'tenant',
  home: 'tenant',
  needsCloud: true,
  permission: 'device:READ',
  read: ({ kits }) => kits.toSorted((a, b) => compareVersions(b.version, a.version)),
});

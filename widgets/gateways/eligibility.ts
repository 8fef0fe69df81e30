import type { Device } from '../../shared/api/devices';
import { compareVersions } from '../../shared/api/sensor-kits';

/** For a release that names none of its own. */
export const MINIMUM_VERSIONS: Record<string, string> = { WINDOWS: '3.8.0', LINUX: '2.13.2' };

export interface TooOld {
  os: string;
  version: string;
  needs: string;
  count: number;
}

/** The sensors that are older than a release needs, by system and version. */
export function ineligibleAmong(devices: Device[], minimums: Record<string, string> | undefined): TooOld[] {
  const needed = new Map(Object.entries({ ...MINIMUM_VERSIONS, ...minimums }));
  const groups = new Map<string, TooOld>();
  for (const { os = '', sensor_version: version } of devices) {
    const needs = needed.get(os);
    if (!needs || !version || compareVersions(version, needs) >= 0) continue;
    const key = `${os} ${version}`;
    groups.set(key, { os, version, needs, count: (groups.get(key)?.count ?? 0) + 1 });
  }
  return [...groups.values()].sort((a, b) => b.count - a.count);
}

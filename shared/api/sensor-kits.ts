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

export const KIT_TYPES = ['WINDOWS', 'MAC', 'RHEL', 'UBUNTU', 'SUSE', 'AMAZON_LINUX'];

type WireKits = { kits?: SensorKit[]; publishedKits?: SensorKit[] };

/** The newest come first. */
function readKits({ kits, publishedKits }: WireKits): SensorKit[] {
  const listed = kits ?? publishedKits;
  if (!listed) throw new TypeError('It has no kits.');
  return listed.toSorted((a, b) => compareVersions(b.version, a.version));
}

function isExcluded({ type, version }: SensorKit): boolean {
  return type === 'MAC' && version.startsWith('3.');
}

const reads = {
  access: 'read',
  scope: 'tenant',
  home: 'tenant',
  needsCloud: true,
  permission: 'device:READ',
} as const;

export const listPublishedKits = declareCall<{ answer: WireKits; result: SensorKit[] }>({
  ...reads,
  method: 'GET',
  path: '/appservices/v5/orgs/{orgId}/kits/published',
  read: readKits,
});

/** The kits for packages, update jobs and sensor groups. Those for Macs that begin with `3.` are set apart. */
export const filterKits = declareCall<{
  body: { types: string[] };
  answer: WireKits;
  result: { offered: SensorKit[]; excluded: SensorKit[] };
}>({
  ...reads,
  method: 'POST',
  path: '/appservices/v6/orgs/{org}/kits/published/filter',
  read(answer) {
    const kits = readKits(answer);
    return { offered: kits.filter((kit) => !isExcluded(kit)), excluded: kits.filter(isExcluded) };
  },
});

/** The simulated vendor's sensor versions, and its codes. */
import type { SensorKit } from '../../../shared/api/sensor-kits';
import { kitId } from '../../../shared/api/support-orgs';
import { invalid } from '../../errors';
import type { Tenant } from '../../services/tenants';
import { hexOf } from '../chance';

const LINUX = ['2.16.1.2891', '2.15.2.2321', '2.14.0.1321'];

/** The newest first. */
const VERSIONS: Record<string, string[]> = {
  WINDOWS: ['4.0.3.2029', '4.0.1.1428', '3.9.2.2698'],
  MAC: ['3.8.0.58', '3.7.4.53'],
  RHEL: LINUX,
  UBUNTU: LINUX,
  SUSE: LINUX,
  AMAZON_LINUX: LINUX,
};

export const KITS: SensorKit[] = Object.entries(VERSIONS).flatMap(([type, versions]) =>
  versions.map((version) => ({ type, version })),
);

export function versionsOf(kit: string): string[] {
  return KITS.filter(({ type }) => type === kit).map(({ version }) => version);
}

export function publishedTo({ withheldKits = [] }: Tenant): SensorKit[] {
  return KITS.filter((kit) => !withheldKits.includes(kitId(kit)));
}

export function checkPublished(
  tenant: Tenant,
  versions: Record<string, string> | undefined,
  member: string,
): void {
  for (const [kit, version] of Object.entries(versions ?? {})) {
    if (!publishedTo(tenant).some((one) => one.type === kit && one.version === version))
      throw invalid(`Version ${version} is not published for ${kit}.`, `${member}.${kit}`);
  }
}

export function codeFrom(seed: string, length = 8): string {
  return hexOf(`code ${seed}`, 32).slice(0, length).toUpperCase();
}

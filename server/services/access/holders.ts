/** What a person or a key has been given. */
import { randomUUID } from 'node:crypto';
import type { Role } from '../../../shared/api/permissions';
import { builtInUrn } from '../../../shared/api/roles';
import type { Records } from '../../store/records';
import { stamped, type Stamp } from './stamps';

export interface Profile {
  id: string;
  /** Org keys, each of which may end in `:CHILDREN`. */
  places: string[];
  roles: string[];
  expiresAt?: number;
  isDisabled?: boolean;
}

export interface Access {
  /** They hold in the home tenant. */
  roles: string[];
  profiles: Profile[];
}

export type Grant = Access & Stamp;

/** An operator administers the server and every tenant, and has no home. */
export interface Holder {
  isOperator: boolean;
  /** The tenant whose administrators look after it. */
  homeOrg?: string;
  grant?: Grant;
}

const HOME_PROFILE = 'home';

/** All of it in one form: the home tenant's roles are a profile with no conditions. */
export function profilesOf({ homeOrg, grant }: { homeOrg?: string; grant?: Access }): Profile[] {
  if (!grant || !homeOrg) return [];
  if (grant.roles.length === 0) return grant.profiles;
  return [{ id: HOME_PROFILE, places: [homeOrg], roles: grant.roles }, ...grant.profiles];
}

export function holdsRole(holder: Holder, urn: string): boolean {
  return profilesOf(holder).some(({ roles }) => roles.includes(urn));
}

export function homeRole(homeOrg: string, urn: string, by: string): Holder {
  return { isOperator: false, homeOrg, grant: { roles: [urn], profiles: [], ...stamped(by) } };
}

/** The first storage formats gave a holder a list of built-in roles, one for each tenant. */
type WithOldGrants = Holder & { grants?: { org: string; role: Role }[] };

/** The first tenant in an old list becomes the home. */
export async function upgradeHolders<T extends WithOldGrants & { id: string | number }>(
  records: Records<T>,
): Promise<Records<T>> {
  for (const holder of records.all().filter(({ grants }) => grants)) {
    const [first, ...others] = holder.grants ?? [];
    const profiles = [...new Set(others.map(({ role }) => role))].map((role) => ({
      id: randomUUID(),
      places: others.filter((other) => other.role === role).map(({ org }) => org),
      roles: [builtInUrn(role)],
    }));
    const grant = first && { roles: [builtInUrn(first.role)], profiles, ...stamped('Merlon') };
    await records.put(String(holder.id), { ...holder, grants: undefined, homeOrg: first?.org, grant });
  }
  return records;
}

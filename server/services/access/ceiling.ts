/** Nobody gives, or takes charge of, more than they hold themselves. */
import type { Permission } from '../../../shared/api/permissions';
import { ApiError } from '../../errors';
import type { Caller } from '../../gateway/callers';
import { profilesOf, type Holder, type Profile } from './holders';
import type { World } from './holdings';

export const MANAGES_USERS = 'merlon.users:UPDATE';
export const MANAGES_KEYS = 'merlon.keys:UPDATE';

export function beyondRights(message: string): ApiError {
  return new ApiError(403, 'BEYOND_YOUR_RIGHTS', message);
}

export function lackedBy(
  caller: Caller,
  place: string,
  permissions: readonly Permission[],
  at?: number,
): Permission | undefined {
  const held = caller.holdings(place, at) ?? [];
  return permissions.find((name) => !held.includes(name));
}

function hasEnded({ expiresAt = Infinity }: Profile): boolean {
  return expiresAt <= Date.now();
}

/**
 * Why the caller could not give this profile, if so. They must hold `manages` and all that it gives, in each of its
 * places, until it ends. What is turned off counts, since it can be turned on again.
 */
export function whyBeyond(
  world: World,
  caller: Caller,
  profile: Profile,
  manages: Permission,
): string | undefined {
  const needed = [manages, ...profile.roles.flatMap((urn) => world.roles.book.permissionsOf(urn))];
  const last = Math.max((profile.expiresAt ?? Infinity) - 1, Date.now());
  for (const place of profile.places) {
    const lacked = lackedBy(caller, place, needed);
    if (lacked)
      return caller.holdings(place)
        ? `you lack ${lacked} in ${place}`
        : 'it reaches a tenant that you cannot';
    if (lackedBy(caller, place, needed, last)) return `your own access to ${place} ends sooner`;
  }
  return undefined;
}

export function checkGivable(world: World, caller: Caller, profiles: Profile[], manages: Permission): void {
  for (const profile of profiles) {
    const reason = whyBeyond(world, caller, profile, manages);
    if (reason) throw beyondRights(`You cannot give this access, because ${reason}.`);
  }
}

export function canManage(world: World, caller: Caller, holder: Holder, manages: Permission): boolean {
  if (!holder.homeOrg || lackedBy(caller, holder.homeOrg, [manages])) return false;
  return profilesOf(holder).every(
    (profile) => hasEnded(profile) || !whyBeyond(world, caller, profile, manages),
  );
}

export function checkManageable(world: World, caller: Caller, holder: Holder, manages: Permission): void {
  if (canManage(world, caller, holder, manages)) return;
  throw beyondRights('It holds more than you do, or for longer, so you cannot change it.');
}

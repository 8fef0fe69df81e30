/** What a holder's grant comes to in one place, at one time. */
import { CHILDREN } from '../../../shared/api/grants';
import { ROLES, type Permission } from '../../../shared/api/permissions';
import type { Tenants } from '../tenants';
import { profilesOf, type Holder } from './holders';
import type { RoleBook } from './roles';

/** A `Core`, or one with a change to a role tried on it. */
export interface World {
  tenants: Tenants;
  roles: { book: RoleBook };
}

/** A place is an org key, or `<key>:CHILDREN`. Nothing at all means no access. `at` may be `Infinity`. */
export type Holdings = (place: string, at?: number) => readonly Permission[] | undefined;

/** The URNs of the roles in force. */
export function rolesIn({ tenants, roles }: World, holder: Holder, place: string, at = Date.now()): string[] {
  const parent = tenants.get(place)?.parentKey;
  const urns = profilesOf(holder)
    .filter(({ isDisabled, expiresAt }) => !isDisabled && (expiresAt === undefined || expiresAt > at))
    .filter(({ places }) => places.includes(place) || (parent && places.includes(parent + CHILDREN)))
    .flatMap((profile) => profile.roles);
  return [...new Set(urns)].filter((urn) => roles.book.get(urn)?.isDisabled === false);
}

/** Roles add up. A denial holds only within its own role, so that losing a role can never widen someone's rights. */
export function holdingsOf(world: World, holder: Holder | undefined): Holdings {
  return (place, at) => {
    if (holder?.isOperator) return ROLES.admin;
    const given = holder ? rolesIn(world, holder, place, at) : [];
    const lists = given.map((urn) => world.roles.book.permissionsOf(urn));
    return lists.length > 1
      ? ROLES.admin.filter((name) => lists.some((list) => list.includes(name)))
      : lists[0];
  };
}

/** What both hold. */
export function cappedBy(holdings: Holdings, cap: Holdings): Holdings {
  return (place, at) => {
    const most = cap(place, at);
    return most && holdings(place, at)?.filter((name) => most.includes(name));
  };
}

export function tenantsOpenTo(world: World, holder: Holder): string[] {
  const holdings = holdingsOf(world, holder);
  return world.tenants.all().flatMap(({ key }) => (holdings(key) ? [key] : []));
}

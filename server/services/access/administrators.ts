/** No change may leave a tenant without the people who can put it right. */
import { ROLES, type Permission } from '../../../shared/api/permissions';
import type { Core } from '../../core';
import { ApiError } from '../../errors';
import type { Caller } from '../../gateway/callers';
import type { User } from '../users';
import { MANAGES_USERS } from './ceiling';
import { holdingsOf, type World } from './holdings';
import type { RoleBook } from './roles';

/** A tenant keeps someone with each of these. With only the second, nobody could make an administrator again. */
const KEPT: (readonly Permission[])[] = [ROLES.admin, [MANAGES_USERS]];

function holdsForGood(
  world: World,
  user: User | undefined,
  org: string,
  needed: readonly Permission[],
): boolean {
  const held = holdingsOf(world, user)(org, Infinity);
  return held !== undefined && needed.every((name) => held.includes(name));
}

export function mayRecover(world: World, user: User | undefined, org: string): boolean {
  return holdsForGood(world, user, org, ['merlon.sso:READ', 'merlon.sso:UPDATE']);
}

/** The roles as they would be, or one person as they would be: nothing, if they are to be deleted. */
export type Change = { book: RoleBook } | { id: number; user: User | undefined };

export function checkAdministered(core: Core, caller: Caller, change: Change): void {
  const world = 'book' in change ? { ...core, roles: change } : core;
  const before = core.users.all().filter(({ isOperator }) => !isOperator);
  const after = before.flatMap((user) =>
    'id' in change && user.id === change.id ? (change.user ?? []) : user,
  );

  for (const { key, name } of core.tenants.all()) {
    const recoveryId = core.sso.isOnlyWayIn(key) ? core.sso.of(key).recoveryUserId : undefined;
    if (
      recoveryId &&
      !mayRecover(
        world,
        after.find(({ id }) => id === recoveryId),
        key,
      )
    ) {
      const message = 'This would lock out the recovery user of single sign-on. Choose another one first.';
      throw new ApiError(409, 'RECOVERY_USER', message);
    }
    // The operator administers every tenant, and must be able to remove anyone.
    if (caller.isOperator) continue;
    const isLost = (needed: readonly Permission[]): boolean =>
      before.some((user) => holdsForGood(core, user, key, needed)) &&
      !after.some((user) => holdsForGood(world, user, key, needed));
    if (KEPT.some(isLost)) {
      const message = `${name} would be left with no administrator. Make someone else one first, with no end date.`;
      throw new ApiError(409, 'LAST_ADMINISTRATOR', message);
    }
  }
}

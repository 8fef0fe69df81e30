/** Finding, describing and changing one role, within the caller's own rights. */
import { orgUrn } from '../../../shared/api/grants';
import type { Permission } from '../../../shared/api/permissions';
import type { SubroleLink, WireRole } from '../../../shared/api/roles';
import type { Core } from '../../core';
import { ApiError, invalid, notFound } from '../../errors';
import { needsOperator } from '../../gateway/authorize';
import type { Caller } from '../../gateway/callers';
import type { Exchange } from '../../gateway/exchange';
import { inLanguageOf } from '../../gateway/language';
import { checkAdministered } from './administrators';
import { beyondRights, lackedBy, whyBeyond } from './ceiling';
import { holdsRole, profilesOf, type Holder } from './holders';
import type { Inclusion, RoleBook, StoredRole } from './roles';
import { stamped, wireStamps } from './stamps';

const MANAGES_ROLES = 'merlon.roles:UPDATE';

/** With no org, only a role that every tenant has is found. */
export function findRole({ roles }: Core, urn: string, org: string | undefined): StoredRole {
  const role = roles.book.get(urn);
  if (!role || (role.org ?? org) !== org) throw notFound('The role');
  return role;
}

export function holdersOf({ users, apiKeys }: Core, urn: string): (Holder & { name: string })[] {
  const people = users.all().filter((user) => holdsRole(user, urn));
  return [
    ...people.map((user) => ({ ...user, name: user.email })),
    ...apiKeys.all().filter((key) => holdsRole(key, urn)),
  ];
}

/** Changing a role changes what each of its holders has, wherever they have it. */
function whyNotYours(core: Core, caller: Caller, role: StoredRole, book: RoleBook): string | undefined {
  const lacked = lackedBy(caller, role.org ?? '', [MANAGES_ROLES, ...book.permissionsOf(role.urn)]);
  if (lacked) return `you lack ${lacked}`;
  const world = { ...core, roles: { book } };
  return holdersOf(core, role.urn)
    .flatMap(profilesOf)
    .filter(({ roles, expiresAt = Infinity }) => roles.includes(role.urn) && expiresAt > Date.now())
    .map((profile) => whyBeyond(world, caller, { ...profile, roles: [role.urn] }, MANAGES_ROLES))
    .find(Boolean);
}

export function wireRole({ core, caller, locale }: Exchange, role: StoredRole): WireRole {
  const { urn, description, org, kind, isDisabled, stamp } = role;
  const isOwn = org ? !whyNotYours(core, caller, role, core.roles.book) : caller.isOperator;
  return {
    urn,
    scoped: org ? orgUrn(org) : null,
    name: kind === 'built-in' ? core.roles.book.nameOf(urn, locale) : role.name,
    desc: kind === 'built-in' ? inLanguageOf(locale, description) : description,
    disabled: isDisabled,
    capabilities: kind === 'custom' ? [] : [kind],
    version: stamp?.version ?? 0,
    permissions: core.roles.book.permissionsOf(urn),
    can_manage: kind !== 'built-in' && isOwn,
    ...(stamp && wireStamps(stamp)),
  };
}

export function checkChangeable(core: Core, caller: Caller, role: StoredRole, book = core.roles.book): void {
  if (role.kind === 'built-in')
    throw new ApiError(
      409,
      'BUILT_IN_ROLE',
      'A built-in role cannot be changed. Make one that builds on it.',
    );
  if (caller.isOperator) return;
  if (!role.org) throw needsOperator();
  const reason = whyNotYours(core, caller, role, book);
  if (reason) throw beyondRights(`You cannot set this role’s rights, because ${reason}.`);
}

function checkName({ book }: Core['roles'], role: StoredRole): void {
  const meets = (other: StoredRole): boolean => !role.org || (other.org ?? role.org) === role.org;
  const isTaken = book
    .all()
    .some(
      (other) =>
        other.urn !== role.urn && meets(other) && other.name.toLowerCase() === role.name.toLowerCase(),
    );
  if (!isTaken) return;
  throw new ApiError(409, 'DUPLICATE_NAME', `There is already a role called ${role.name}.`, {
    members: { field: 'name' },
  });
}

/** A subrole that stays keeps its override. */
export function inclusionsFor({ roles }: Core, role: StoredRole, links: SubroleLink[]): Inclusion[] {
  if (role.kind === 'subrole' && links.length > 0)
    throw invalid('A subrole cannot include others.', 'subroles');
  return [...new Map(links.map((link) => [link.child_urn, link.disabled]))].map(([urn, isDisabled]) => {
    const part = roles.book.get(urn);
    const before = role.includes.find((other) => other.urn === urn);
    if (!part || part.kind === 'custom')
      throw invalid(`${urn} is not a subrole or a built-in role.`, 'subroles');
    // It gives nothing now, so it would pass the check on rights, and widen the role once it is turned on.
    if (part.isDisabled && !before) throw invalid(`${part.name} is turned off.`, 'subroles');
    return { ...before, urn, isDisabled };
  });
}

function describeDifference(before: Permission[], after: Permission[]): string {
  const gained = after.filter((name) => !before.includes(name));
  const lost = before.filter((name) => !after.includes(name));
  const part = (verb: string, names: Permission[]): string =>
    names.length > 0 ? ` It ${verb} ${names.join(', ')}.` : '';
  return part('gains', gained) + part('loses', lost);
}

/** `deed` starts the audit trail's sentence, which the role's name and its change in permissions complete. */
export async function saveRole(exchange: Exchange, changed: StoredRole, deed: string): Promise<WireRole> {
  const { core, caller } = exchange;
  const role = { ...changed, stamp: stamped(caller.name, changed.stamp) };
  const [before, after] = [core.roles.book, core.roles.book.with(role)];
  const difference = describeDifference(before.permissionsOf(role.urn), after.permissionsOf(role.urn));
  exchange.noteForAudit({ words: `${deed} "${role.name}".${difference}` });

  const stored = before.get(role.urn);
  if (stored) checkChangeable(core, caller, stored);
  checkChangeable(core, caller, role, after);
  checkName(core.roles, role);
  checkAdministered(core, caller, { book: after });
  await core.roles.save(role);
  if (!role.org) exchange.noteForAudit({ org: null });
  return wireRole(exchange, role);
}

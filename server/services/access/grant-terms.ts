/** Grants as they travel: reading one from a request, and writing one for a caller or for the audit trail. */
import { randomUUID } from 'node:crypto';
import {
  CHILDREN,
  orgOf,
  orgUrn,
  placeOf,
  type GrantTerms,
  type ProfileTerms,
  type WireProfile,
} from '../../../shared/api/grants';
import type { Permission } from '../../../shared/api/permissions';
import { parseInstant } from '../../../shared/time/instant';
import { isoTime } from '../../../shared/time/relative';
import type { Core } from '../../core';
import { invalid, noAccess } from '../../errors';
import type { Exchange } from '../../gateway/exchange';
import { checkGivable, whyBeyond } from './ceiling';
import { profilesOf, type Access, type Holder, type Profile } from './holders';
import { rolesIn } from './holdings';

function readRoles({ core, tenant }: Exchange, urns: string[]): string[] {
  const offered = core.roles.book.offeredIn(tenant.key);
  const stray = urns.find((urn) => !offered.some((role) => role.urn === urn));
  if (stray) throw invalid(`${tenant.name} has no role ${stray}.`, 'roles');
  return [...new Set(urns)];
}

export function readProfile(
  exchange: Exchange,
  { orgs, roles, conditions }: ProfileTerms,
  id: string = randomUUID(),
): Profile {
  const places = [...new Set(orgs.allow.map(placeOf))];
  const isKnown = (org: string): unknown => exchange.core.tenants.get(org) && exchange.caller.holdings(org);
  if (!places.map(orgOf).every(isKnown)) throw noAccess();
  const expiresAt = conditions?.expiration ? parseInstant(conditions.expiration) : undefined;
  return { id, places, roles: readRoles(exchange, roles), expiresAt, isDisabled: conditions?.disabled };
}

/** For a holder whose home is the request's tenant. It refuses what the caller could not give. */
export function readAccess(
  exchange: Exchange,
  terms: GrantTerms,
  manages: Permission,
  before?: Access,
): Access {
  const unclaimed = new Set(before?.profiles.map(({ id }) => id));
  const profiles = (terms.profiles ?? []).map((profile) => {
    const id = profile.profile_uuid ?? '';
    return readProfile(exchange, profile, unclaimed.delete(id) ? id : undefined);
  });
  const grant = { roles: readRoles(exchange, terms.roles ?? []), profiles };
  checkGivable(exchange.core, exchange.caller, profilesOf({ homeOrg: exchange.tenant.key, grant }), manages);
  return grant;
}

export function wireProfile({ core, caller }: Exchange, profile: Profile, manages: Permission): WireProfile {
  const { id, places, roles, expiresAt, isDisabled = false } = profile;
  const known = places.filter((place) => caller.holdings(orgOf(place)));
  return {
    profile_uuid: id,
    orgs: { allow: known.map(orgUrn) },
    roles,
    conditions: { expiration: expiresAt ? isoTime(expiresAt) : 0, disabled: isDisabled },
    can_manage: !whyBeyond(core, caller, profile, manages),
    hidden_orgs: places.length - known.length,
  };
}

export function roleNamesOf({ core, locale }: Exchange, holder: Holder): Record<string, string> {
  const urns = profilesOf(holder).flatMap((profile) => profile.roles);
  return Object.fromEntries(urns.map((urn) => [urn, core.roles.book.nameOf(urn, locale)]));
}

function namesOf({ roles }: Core, urns: string[]): string {
  return urns.map((urn) => `"${roles.book.nameOf(urn)}"`).join(' and ');
}

export function describeAccess(core: Core, holder: { homeOrg?: string; grant?: Access }): string {
  const lines = profilesOf(holder).map(({ places, roles, expiresAt, isDisabled }) => {
    const where = places.map((place) =>
      place.endsWith(CHILDREN) ? `the tenants of ${orgOf(place)}` : place,
    );
    const conditions = `${expiresAt ? ` until ${isoTime(expiresAt)}` : ''}${isDisabled ? ' (suspended)' : ''}`;
    return `${namesOf(core, roles)} in ${where.join(', ')}${conditions}`;
  });
  return lines.join('; ') || 'no access';
}

/** A tenant's own trail must show who was let in, though it was done from another. */
export async function auditElsewhere(
  { core, caller, tenant, ip }: Exchange,
  name: string,
  before: Holder | undefined,
  after: Holder | undefined,
): Promise<void> {
  for (const { key } of core.tenants.all().filter((other) => other.key !== tenant.key)) {
    const [was, is] = [before, after].map((holder) =>
      namesOf(core, holder ? rolesIn(core, holder, key) : []),
    );
    if (was === is) continue;
    const description = is ? `Gave ${name} ${is} here` : `Took away the access of ${name} here`;
    await core.auditTrail.record(key, {
      actor: caller.name,
      actor_ip: ip,
      description,
      request_url: '',
      flagged: false,
    });
  }
}

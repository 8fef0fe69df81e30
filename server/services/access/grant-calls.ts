import * as api from '../../../shared/api/grants';
import type { Permission } from '../../../shared/api/permissions';
import { ApiError, invalid, notFound } from '../../errors';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import { checkAdministered } from './administrators';
import { canManage, checkGivable, checkManageable, lackedBy, MANAGES_KEYS, MANAGES_USERS } from './ceiling';
import {
  auditElsewhere,
  describeAccess,
  readAccess,
  readProfile,
  roleNamesOf,
  wireProfile,
} from './grant-terms';
import type { Access, Grant, Holder, Profile } from './holders';
import { wireRole } from './role-changes';
import { checkVersion, stamped, wireStamps } from './stamps';

/** A person or a key. */
interface Principal {
  urn: string;
  name: string;
  holder: Holder;
  manages: Permission;
  save: (grant: Grant | undefined) => Promise<unknown>;
}

/** It finds only those whose home is the request's tenant. */
function findPrincipal({ core, caller, tenant }: Exchange, urn: string): Principal | undefined {
  const [, type, org, id = ''] = /^psc:(user|cnn):([^:]+):(\w+)$/.exec(urn) ?? [];
  const user = type === 'user' ? core.users.get(Number(id)) : undefined;
  const key =
    type === 'cnn' && !lackedBy(caller, tenant.key, ['merlon.keys:READ']) ? core.apiKeys.get(id) : undefined;
  if (org !== tenant.key || (user ?? key)?.homeOrg !== org) return undefined;
  if (key) {
    const save: Principal['save'] = (grant) => core.apiKeys.update(key, { grant });
    return { urn, name: `the API key "${key.name}"`, holder: key, manages: MANAGES_KEYS, save };
  }
  if (!user) return undefined;
  const save: Principal['save'] = (grant) => {
    checkAdministered(core, caller, { id: user.id, user: { ...user, grant } });
    return core.users.update(user, { grant });
  };
  return { urn, name: user.email, holder: user, manages: MANAGES_USERS, save };
}

function granted(exchange: Exchange): [Principal, Grant] {
  const principal = findPrincipal(exchange, String(exchange.params.principalUrn));
  if (!principal?.holder.grant) throw notFound('The grant');
  return [principal, principal.holder.grant];
}

function wireGrant(
  exchange: Exchange,
  { urn, name, holder, manages }: Principal,
  grant: Grant,
): api.WireGrant {
  const { core, caller, tenant } = exchange;
  return {
    principal: urn,
    principal_name: name,
    org_ref: api.orgUrn(tenant.key),
    roles: grant.roles,
    profiles: grant.profiles.map((profile) => wireProfile(exchange, profile, manages)),
    role_names: roleNamesOf(exchange, { ...holder, grant }),
    version: grant.version,
    can_manage: canManage(core, caller, { ...holder, grant }, manages),
    ...wireStamps(grant),
  };
}

async function replace(exchange: Exchange, principal: Principal, grant: Grant | undefined): Promise<void> {
  const { core, caller, noteForAudit } = exchange;
  const { name, holder, manages } = principal;
  const after = { ...holder, grant };
  noteForAudit({ words: `Set the access of ${name} to ${describeAccess(core, after)}` });
  checkManageable(core, caller, holder, manages);
  await principal.save(grant);
  await auditElsewhere(exchange, name, holder, after);
}

async function give(exchange: Exchange, principal: Principal, access: Access): Promise<api.WireGrant> {
  const grant = { ...access, ...stamped(exchange.caller.name, principal.holder.grant) };
  await replace(exchange, principal, grant);
  return wireGrant(exchange, principal, grant);
}

function profileIn({ profiles }: Grant, id: string): Profile {
  const profile = profiles.find((other) => other.id === id);
  if (!profile) throw notFound('The profile');
  return profile;
}

async function putProfile(
  exchange: Exchange,
  terms: api.ProfileTerms & Pick<api.GrantTerms, 'version'>,
  id?: string,
): Promise<api.WireProfile> {
  const [principal, grant] = granted(exchange);
  const old = id === undefined ? undefined : profileIn(grant, id);
  checkVersion(terms.version, grant.version);
  if (!old && grant.profiles.length >= api.MAX_PROFILES)
    throw invalid(`A grant can have at most ${api.MAX_PROFILES} profiles.`);
  const profile = readProfile(exchange, terms, id);
  checkGivable(exchange.core, exchange.caller, [profile], principal.manages);
  const profiles = old
    ? grant.profiles.map((other) => (other === old ? profile : other))
    : [...grant.profiles, profile];
  await give(exchange, principal, { roles: grant.roles, profiles });
  return wireProfile(exchange, profile, principal.manages);
}

export const grantHandlers: Handler[] = [
  answer(api.fetchGrants, (exchange) => ({
    results: exchange.body.flatMap(({ principal: urn }) => {
      const principal = findPrincipal(exchange, urn);
      return principal?.holder.grant ? wireGrant(exchange, principal, principal.holder.grant) : [];
    }),
  })),

  answer(api.getGrant, (exchange) => wireGrant(exchange, ...granted(exchange))),

  answer(api.addGrant, (exchange) => {
    const principal = findPrincipal(exchange, exchange.body.principal);
    if (!principal) throw notFound('The person or key');
    if (principal.holder.grant)
      throw new ApiError(409, 'GRANT_EXISTS', 'It has a grant already. Change that one.');
    return give(exchange, principal, readAccess(exchange, exchange.body, principal.manages));
  }),

  answer(api.updateGrant, (exchange) => {
    const [principal, grant] = granted(exchange);
    checkVersion(exchange.body.version, grant.version);
    return give(exchange, principal, readAccess(exchange, exchange.body, principal.manages, grant));
  }),

  answer(api.deleteGrant, (exchange) => replace(exchange, granted(exchange)[0], undefined)),

  answer(api.addProfile, (exchange) => putProfile(exchange, exchange.body)),
  answer(api.updateProfile, (exchange) => putProfile(exchange, exchange.body, exchange.params.profileUuid)),

  answer(api.deleteProfile, async (exchange) => {
    const [principal, grant] = granted(exchange);
    const old = profileIn(grant, exchange.params.profileUuid);
    await give(exchange, principal, {
      roles: grant.roles,
      profiles: grant.profiles.filter((other) => other !== old),
    });
  }),

  answer(api.getPermittedRoles, (exchange) => {
    const { core, caller, tenant, query } = exchange;
    const manages = query.type === 'API_KEY' ? MANAGES_KEYS : MANAGES_USERS;
    const tenants = core.tenants.all().filter(({ key }) => caller.holdings(key));
    const places = tenants.flatMap(({ key }) =>
      tenants.some(({ parentKey }) => parentKey === key) ? [key, key + api.CHILDREN] : key,
    );
    const roles = core.roles.book.offeredIn(tenant.key).map((role) => wireRole(exchange, role));
    const offers = places.map((place): [string, typeof roles] => [
      place,
      roles.filter(({ permissions }) => !lackedBy(caller, place, [manages, ...permissions])),
    ]);
    return { results: Object.fromEntries(offers.filter(([, givable]) => givable.length > 0)) };
  }),

  answer(api.translateOrgs, ({ core, caller, query }) => {
    const keys = query.orgKeys?.split(',').map((key) => key.trim());
    const known = core.tenants
      .all()
      .filter(({ key }) => (keys?.includes(key) ?? true) && caller.holdings(key));
    return { organizations: known.map(({ key, id, name }) => ({ orgKey: key, orgId: id, orgName: name })) };
  }),
];

import { ROLES } from '../../../shared/api/permissions';
import * as api from '../../../shared/api/roles';
import { ApiError, invalid, notFound } from '../../errors';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import { randomCode } from '../secrets';
import { beyondRights, lackedBy } from './ceiling';
import { holdingsOf } from './holdings';
import { checkChangeable, findRole, holdersOf, inclusionsFor, saveRole, wireRole } from './role-changes';
import type { Inclusion, StoredRole } from './roles';
import { checkVersion } from './stamps';

const MAX_ROLES = 200;
const USERS_NAMED = 10;

type OrgOf = (exchange: Exchange) => string | undefined;

function listed(exchange: Exchange, wanted: (role: StoredRole) => boolean): { results: api.WireRole[] } {
  const { core, tenant } = exchange;
  const countOf = ({ urn }: StoredRole): number =>
    holdersOf(core, urn).filter(({ homeOrg }) => homeOrg === tenant.key).length;
  const roles = core.roles.book.all().filter(wanted);
  return { results: roles.map((role) => ({ ...wireRole(exchange, role), holder_count: countOf(role) })) };
}

function add(
  exchange: Exchange<{ body: api.NewRole; answer: unknown }>,
  kind: 'custom' | 'subrole',
  org: string | undefined,
): Promise<api.WireRole> {
  const { core, body } = exchange;
  if (core.roles.book.all().filter((role) => role.org === org).length >= MAX_ROLES)
    throw invalid(`There can be at most ${MAX_ROLES} roles here. Delete one first.`);
  const role: StoredRole = {
    urn: `psc:role:${org ?? ''}:${randomCode(10)}`,
    name: body.name,
    description: body.desc,
    org,
    kind,
    isDisabled: body.disabled,
    includes: [],
    ...(body.permissions ?? { allow: [], deny: [] }),
  };
  const includes = inclusionsFor(core, role, body.subroles ?? []);
  return saveRole(exchange, { ...role, includes }, kind === 'subrole' ? 'Made the subrole' : 'Made the role');
}

async function remove({ core, caller, noteForAudit }: Exchange, role: StoredRole): Promise<void> {
  noteForAudit({ words: `Deleted the role "${role.name}"` });
  checkChangeable(core, caller, role);
  const builders = core.roles.book
    .all()
    .filter(({ includes }) => includes.some(({ urn }) => urn === role.urn));
  const names = [...holdersOf(core, role.urn), ...builders].map(({ name }) => name);
  if (names.length > 0) {
    const more = names.length > USERS_NAMED ? `, and ${names.length - USERS_NAMED} more` : '';
    throw new ApiError(409, 'ROLE_IN_USE', `It is used by ${names.slice(0, USERS_NAMED).join(', ')}${more}.`);
  }
  await core.roles.remove(role.urn);
}

function handlersFor(calls: api.RoleCalls, orgOf: OrgOf): Handler[] {
  const roleOf = (exchange: Exchange): StoredRole =>
    findRole(exchange.core, String(exchange.params.roleUrn), orgOf(exchange));
  return [
    answer(calls.list, (exchange) =>
      listed(exchange, ({ org, kind }) => org === orgOf(exchange) && kind !== 'subrole'),
    ),

    answer(calls.add, (exchange) => add(exchange, 'custom', orgOf(exchange))),

    answer(calls.update, (exchange) => {
      const role = roleOf(exchange);
      const { name, desc: description, disabled: isDisabled, version } = exchange.body;
      checkVersion(version, role.stamp?.version);
      const verb = isDisabled === role.isDisabled ? 'Changed' : isDisabled ? 'Turned off' : 'Turned on';
      const deed = name === role.name ? `${verb} the role` : `${verb} the role "${role.name}", now called`;
      return saveRole(exchange, { ...role, name, description, isDisabled }, deed);
    }),

    answer(calls.remove, (exchange) => remove(exchange, roleOf(exchange))),

    answer(calls.getOwn, (exchange) => {
      const { allow, deny, stamp } = roleOf(exchange);
      return { allow, deny, version: stamp?.version ?? 0 };
    }),

    answer(calls.setOwn, (exchange) => {
      const role = roleOf(exchange);
      const { allow, deny, version } = exchange.body;
      checkVersion(version, role.stamp?.version);
      return saveRole(exchange, { ...role, allow, deny }, 'Set the permissions of the role');
    }),

    answer(calls.getEffective, (exchange) => ({
      permissions: exchange.core.roles.book.permissionsOf(roleOf(exchange).urn),
    })),
  ];
}

function inclusionOf({ core, tenant, params }: Exchange): [StoredRole, Inclusion] {
  const role = findRole(core, String(params.roleUrn), tenant.key);
  const inclusion = role.includes.find(({ urn }) => urn === params.childUrn);
  if (!inclusion) throw notFound('That subrole of the role');
  return [role, inclusion];
}

async function setOverride(
  exchange: Exchange,
  withheld: api.Override['withheld'],
  seen?: number,
): Promise<api.Override> {
  const [role, inclusion] = inclusionOf(exchange);
  checkVersion(seen, inclusion.override?.version);
  const override = { withheld, version: (inclusion.override?.version ?? 0) + 1 };
  const includes = role.includes.map((other) => (other === inclusion ? { ...other, override } : other));
  const deed = `Overrode "${exchange.core.roles.book.nameOf(inclusion.urn)}" in the role`;
  await saveRole(exchange, { ...role, includes }, deed);
  return { urn: role.urn, child_urn: inclusion.urn, ...override };
}

export const roleHandlers: Handler[] = [
  ...handlersFor(api.GLOBAL_ROLES, () => undefined),
  ...handlersFor(api.TENANT_ROLES, ({ tenant }) => tenant.key),

  answer(api.listSubroles, (exchange) => listed(exchange, ({ kind }) => kind === 'subrole')),
  answer(api.addSubrole, (exchange) => add(exchange, 'subrole', undefined)),
  answer(api.listPermissions, () => ({ permissions: [...ROLES.admin] })),

  answer(api.getSubroleLinks, ({ core, tenant, params }) => {
    const { includes, stamp } = findRole(core, params.roleUrn, tenant.key);
    const results = includes.map(({ urn, isDisabled }) => ({ child_urn: urn, disabled: isDisabled }));
    return { results, version: stamp?.version ?? 0 };
  }),

  answer(api.setSubroleLinks, (exchange) => {
    const { core, tenant, params, body } = exchange;
    const role = findRole(core, params.roleUrn, tenant.key);
    checkVersion(body.version, role.stamp?.version);
    const includes = inclusionsFor(core, role, body.subroles);
    return saveRole(exchange, { ...role, includes }, 'Set the subroles of the role');
  }),

  answer(api.getOverride, (exchange) => {
    const [role, { urn, override = { withheld: [], version: 0 } }] = inclusionOf(exchange);
    return { urn: role.urn, child_urn: urn, ...override };
  }),
  answer(api.addRoleOverride, (exchange) => setOverride(exchange, exchange.body.withheld, 0)),
  answer(api.updateRoleOverride, (exchange) =>
    setOverride(exchange, exchange.body.withheld, exchange.body.version),
  ),

  answer(api.getUserPermissions, ({ core, caller, tenant, params, query }) => {
    const org = query.targetOrgKey ?? tenant.key;
    const isOwn = caller.id === `user:${params.userId}`;
    const user = lackedBy(caller, org, ['merlon.users:READ']) ? undefined : core.users.get(params.userId);
    const permissions = isOwn ? caller.holdings(org) : holdingsOf(core, user)(org);
    if (!permissions && user?.homeOrg !== tenant.key) throw notFound('The person');
    return { permissions: [...(permissions ?? [])] };
  }),

  answer(api.startEmulation, async ({ core, caller, tenant, body, noteForAudit }) => {
    const role = findRole(core, body.role_urn, tenant.key);
    noteForAudit({ words: `Began a preview as the role "${role.name}"` });
    if (caller.kind !== 'session')
      throw new ApiError(403, 'NOT_YOUR_ACCOUNT', 'Only a signed-in person can preview a role.');
    const lacked = lackedBy(caller, tenant.key, core.roles.book.permissionsOf(role.urn));
    if (lacked) throw beyondRights(`You cannot preview this role, because you lack ${lacked}.`);
    await core.passes.change(caller.pass, { emulation: { org: tenant.key, urn: role.urn } });
  }),

  answer(api.endEmulation, async ({ core, person: { pass }, noteForAudit }) => {
    if (pass.emulation) noteForAudit({ org: pass.emulation.org });
    await core.passes.change(pass, { emulation: undefined });
  }),
];

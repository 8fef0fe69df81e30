import { builtInUrn } from '../../../shared/api/roles';
import * as api from '../../../shared/api/users';
import { isoTime } from '../../../shared/time/relative';
import { ApiError, invalid, notFound } from '../../errors';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import type { User } from '../users';
import { checkAdministered } from './administrators';
import { beyondRights, canManage, checkManageable, lackedBy, MANAGES_USERS } from './ceiling';
import { auditElsewhere, describeAccess, readAccess } from './grant-terms';
import { grantWithout } from './guests';
import { holdingsOf, rolesIn, tenantsOpenTo } from './holdings';
import { checkVersion, stamped } from './stamps';
import { NO_WELCOME, oneTimePassword, sendLink } from './welcome';

const MAX_USERS = 5000;

function isListed({ core, tenant }: Exchange, user: User): boolean {
  return user.homeOrg === tenant.key || holdingsOf(core, user)(tenant.key) !== undefined;
}

function wireUser({ core, caller, tenant, locale }: Exchange, user: User): api.WireUser {
  const isMember = user.homeOrg === tenant.key;
  const home = user.homeOrg && caller.holdings(user.homeOrg) ? core.tenants.get(user.homeOrg) : undefined;
  const roles = user.isOperator ? [builtInUrn('admin')] : rolesIn(core, user, tenant.key);
  const hasAccess = roles.length > 0 || tenantsOpenTo(core, user).length > 0;
  return {
    login_id: user.id,
    login_name: user.email,
    email: user.email,
    first_name: user.firstName,
    last_name: user.lastName,
    phone: user.phone ?? '',
    auth_method: core.sso.replacesPasswordOf(user) ? 'SSO' : 'PASSWORD',
    role: 'DEPRECATED',
    org_key: home?.key ?? null,
    org_id: home?.id ?? null,
    admin_login_version: user.version ?? 0,
    kind: user.isOperator ? 'OPERATOR' : isMember ? 'MEMBER' : 'GUEST',
    status: !hasAccess ? 'NO_ACCESS' : user.isInvited ? 'INVITED' : 'ACTIVE',
    role_names: roles.map((urn) => core.roles.book.nameOf(urn, locale)),
    has_codes: user.codes !== undefined,
    last_sign_in: user.lastSignIn ? isoTime(user.lastSignIn) : null,
    key_count: isMember ? core.apiKeys.answeringTo(user.id).length : 0,
    can_manage: isMember && canManage(core, caller, user, MANAGES_USERS),
  };
}

/** The person that the path names, if the caller may change them. `deed` leads their address in the audit trail. */
function managed(exchange: Exchange, deed: string): User {
  const { core, caller, tenant, params } = exchange;
  const user = core.users.get(Number(params.userId));
  if (!user || !isListed(exchange, user)) throw notFound('The person');
  exchange.noteForAudit({ words: `${deed} ${user.email}` });
  if (user.isOperator)
    throw new ApiError(
      409,
      'LAST_ADMINISTRATOR',
      'The operator administers the server, and cannot be changed here.',
    );
  if (user.homeOrg !== tenant.key)
    throw beyondRights('Their home is another tenant, which looks after them.');
  checkManageable(core, caller, user, MANAGES_USERS);
  return user;
}

/** These would let a stolen session keep the account without knowing its password. */
function checkNotOwn({ caller }: Exchange, user: User, field?: string): void {
  if (caller.ownerId === user.id)
    throw invalid('Another administrator must do this for your own account.', field);
}

function checkEmailFree({ core }: Exchange, email: string): void {
  if (!core.users.byEmail(email)) return;
  throw new ApiError(409, 'EMAIL_IN_USE', 'This e-mail address is already in use.', {
    members: { field: 'email' },
  });
}

function detailsOf(body: api.UserDetails): Pick<User, 'email' | 'firstName' | 'lastName' | 'phone'> {
  return { email: body.email, firstName: body.first_name, lastName: body.last_name, phone: body.phone };
}

function noPasswords(): ApiError {
  return invalid(
    'This tenant signs in only by single sign-on, so a password would not work.',
    'add_without_invite',
  );
}

const RESET_DEEDS: Record<api.Reset, string> = {
  LINK: 'Made a new link for',
  PASSWORD: 'Set a one-time password for',
  CODES: 'Turned off the one-time codes of',
};

// Passwords are hashed first in each of these, so that nothing waits between a check and its change.
export const userHandlers: Handler[] = [
  answer(api.listUsers, (exchange) => {
    const users = exchange.core.users.all().filter((user) => isListed(exchange, user));
    return {
      success: true as const,
      message: 'Success',
      users: users.map((user) => wireUser(exchange, user)),
    };
  }),

  answer(api.addUser, async (exchange) => {
    const { core, caller, tenant, body } = exchange;
    const once = body.add_without_invite ? await oneTimePassword() : undefined;
    if (once && core.sso.isOnlyWayIn(tenant.key)) throw noPasswords();
    if (core.users.at(tenant.key).length >= MAX_USERS)
      throw invalid(`A tenant can have at most ${MAX_USERS} people.`);
    const terms = { roles: body.role_urn ? [body.role_urn] : [], profiles: body.profiles };
    const access = readAccess(exchange, terms, MANAGES_USERS);
    checkEmailFree(exchange, body.email);
    const hasAccess = access.roles.length + access.profiles.length > 0;
    const user = await core.users.add({
      ...detailsOf(body),
      ...once?.fields,
      isOperator: false,
      isInvited: true,
      homeOrg: tenant.key,
      grant: hasAccess ? { ...access, ...stamped(caller.name) } : undefined,
    });
    exchange.noteForAudit({
      words: `${once ? 'Added' : 'Invited'} ${user.email} with ${describeAccess(core, user)}`,
    });
    await auditElsewhere(exchange, user.email, undefined, user);
    const welcome = once ? { ...NO_WELCOME, password: once.password } : await sendLink(exchange, user);
    return {
      success: true as const,
      message: 'Success',
      registration_status: 'SUCCESS' as const,
      login_id: user.id,
      ...welcome,
    };
  }),

  answer(api.updateUser, async (exchange) => {
    const { core, body } = exchange;
    const user = managed(exchange, 'Changed the details of');
    checkVersion(body.admin_login_version, user.version);
    const isMoved = body.email !== user.email;
    if (isMoved) {
      exchange.noteForAudit({ words: `Changed the address of ${user.email} to ${body.email}` });
      checkNotOwn(exchange, user, 'email');
      checkEmailFree(exchange, body.email);
    }
    const changed = await core.users.update(user, { ...detailsOf(body), version: (user.version ?? 0) + 1 });
    // Links that went to the old address must not work.
    if (isMoved) await core.passes.revokeAll(user.id);
    return wireUser(exchange, changed);
  }),

  answer(api.deleteUser, async (exchange) => {
    const { core, caller } = exchange;
    const user = managed(exchange, 'Deleted');
    checkAdministered(core, caller, { id: user.id, user: undefined });
    await core.users.remove(user);
    await core.passes.revokeAll(user.id);
    for (const records of [core.dashboards, core.visits]) await records.remove(`user:${user.id}`);
    for (const { id } of core.apiKeys.ownedBy(user.id)) await core.apiKeys.remove(id);
    await auditElsewhere(exchange, user.email, user, undefined);
  }),

  answer(api.removeGuest, async ({ core, caller, tenant, params, noteForAudit }) => {
    const user = core.users.get(Number(params.userId));
    const held =
      user?.homeOrg && user.homeOrg !== tenant.key ? holdingsOf(core, user)(tenant.key) : undefined;
    if (!user || !held) throw notFound('The guest');
    noteForAudit({ words: `Removed the guest ${user.email}` });
    const lacked = lackedBy(caller, tenant.key, held);
    if (lacked) throw beyondRights(`They hold ${lacked} here, and you do not.`);
    const grant = grantWithout(user, tenant.key, caller.name);
    if (holdingsOf(core, { ...user, grant })(tenant.key)) {
      const message = 'They have every tenant that their MSSP manages. Only the MSSP can change that.';
      throw new ApiError(409, 'MANAGED_ACCESS', message);
    }
    checkAdministered(core, caller, { id: user.id, user: { ...user, grant } });
    await core.users.update(user, { grant });
  }),

  answer(api.resetCredentials, async (exchange) => {
    const { core, body } = exchange;
    const once = body.reset === 'PASSWORD' ? await oneTimePassword() : undefined;
    const user = managed(exchange, RESET_DEEDS[body.reset]);
    checkNotOwn(exchange, user);
    if (once && core.sso.replacesPasswordOf(user)) throw noPasswords();
    if (body.reset !== 'LINK') await core.users.update(user, once?.fields ?? { codes: undefined });
    await core.passes.revokeAll(user.id);
    return body.reset === 'LINK'
      ? sendLink(exchange, user)
      : { ...NO_WELCOME, password: once?.password ?? null };
  }),

  answer(api.getSignInRules, ({ core, tenant }) => ({
    require_codes: core.signInRules.get(tenant.key)?.requiresCodes ?? false,
    mail: core.sendMail !== undefined,
    sso_only: core.sso.isOnlyWayIn(tenant.key),
  })),

  answer(api.setSignInRules, async ({ core, tenant, body }) => {
    await core.signInRules.put(tenant.key, { org: tenant.key, requiresCodes: body.require_codes });
  }),
];

import * as api from '../../shared/api/session';
import { SECOND } from '../../shared/time/relative';
import type { Core } from '../core';
import { ApiError, causeOf, invalid } from '../errors';
import { sessionCookie } from '../gateway/callers';
import { answer, type Exchange, type Handler } from '../gateway/exchange';
import { noAccess } from '../gateway/authorize';
import { LICENCE } from './licence';
import { resetLink } from './links';
import type { Pass } from './passes';
import { hashPassword, isPassword } from './secrets';
import { roleIn, type User } from './users';

const FAILURES_PER_ACCOUNT = 10;
const FAILURES_PER_ADDRESS = 50;
const RESET_MAILS_PER_ACCOUNT = 3;

function describeSession(core: Core, user: User, pass: Pass): api.Session {
  const granted = core.tenants.all().filter((tenant) => roleIn(user, tenant.key));
  const chosen = granted.find((tenant) => tenant.key === user.defaultOrg);
  // An MSSP's own tenant is quiet, so a first visit opens one of its customers.
  const fallback = granted.find((tenant) => tenant.parentKey) ?? granted[0];
  return {
    authenticated: true,
    loginId: user.id,
    loginName: user.email,
    firstName: user.firstName,
    lastName: user.lastName,
    authType: pass.viaLink ? 'LINK' : 'PASSWORD',
    isOperator: user.isOperator,
    currentOrgKey: (chosen ?? fallback)?.key ?? null,
    expiresInSeconds: Math.ceil((pass.expiresAt - Date.now()) / SECOND),
  };
}

async function startSession(exchange: Exchange, user: User, viaLink: boolean): Promise<api.Session> {
  const { secret, pass } = await exchange.core.passes.issue('session', user.id, viaLink);
  exchange.actAs(user);
  exchange.setHeader('Set-Cookie', sessionCookie(secret, exchange.core.settings));
  return describeSession(exchange.core, user, pass);
}

/** Checks a password within the limits on guessing. */
async function tryPassword(
  { core, ip }: Exchange,
  email: string,
  password: string,
): Promise<User | undefined> {
  const [byAddress, byAccount] = [`password ${ip}`, `password ${ip} ${email.trim().toLowerCase()}`];
  core.throttle.attempt(byAddress, FAILURES_PER_ADDRESS);
  core.throttle.attempt(byAccount, FAILURES_PER_ACCOUNT);
  const user = core.users.byEmail(email);
  if (!(await isPassword(password, user?.passwordHash))) return undefined;
  core.throttle.forgive(byAddress);
  core.throttle.forgive(byAccount);
  return user;
}

async function redeem({ core, ip }: Exchange, purpose: 'sign-in' | 'reset', code: string): Promise<User> {
  core.throttle.attempt(`code ${ip}`, FAILURES_PER_ADDRESS);
  const pass = await core.passes.redeem(purpose, code);
  const user = pass && core.users.get(pass.userId);
  if (!user)
    throw new ApiError(400, 'LINK_EXPIRED', 'This link has been used or has expired. Ask for a new one.');
  core.throttle.forgive(`code ${ip}`);
  return user;
}

async function mailResetLink(core: Core, user: User): Promise<void> {
  const text = [
    'Someone asked to reset the password of your Merlon account. To choose a new one, open:',
    await resetLink(core, user),
    'The link works once, within an hour. If you did not ask for it, ignore this message.',
  ].join('\n\n');
  await core.sendMail?.({ to: user.email, subject: 'Reset your Merlon password', text });
}

export const sessionHandlers: Handler[] = [
  answer(api.signIn, async (exchange) => {
    const user = await tryPassword(exchange, exchange.body.username, exchange.body.password);
    if (!user) throw new ApiError(401, 'BAD_CREDENTIALS', 'The e-mail address or password is wrong.');
    return startSession(exchange, user, false);
  }),

  answer(api.signInWithLink, async (exchange) => {
    return startSession(exchange, await redeem(exchange, 'sign-in', exchange.body.code), true);
  }),

  answer(api.getSession, ({ core, query, possibleCaller }) => {
    if (possibleCaller?.kind === 'session')
      return describeSession(core, possibleCaller.user, possibleCaller.pass);
    if (query.redirectURL === undefined) throw new ApiError(401, 'NOT_SIGNED_IN', 'Sign in first.');
    return {
      authenticated: false as const,
      loginUrl: `/login?${new URLSearchParams({ redirectURL: query.redirectURL })}`,
    };
  }),

  answer(api.signOut, async ({ core, person, setHeader }) => {
    await core.passes.revoke(person.pass);
    setHeader('Set-Cookie', sessionCookie('', core.settings));
  }),

  answer(api.switchTenant, async ({ core, person, body }) => {
    const tenant = body.org_key ? core.tenants.get(body.org_key) : core.tenants.byId(body.org_id ?? 0);
    if (!tenant || !roleIn(person.user, tenant.key)) throw noAccess();
    return describeSession(
      core,
      await core.users.update(person.user, { defaultOrg: tenant.key }),
      person.pass,
    );
  }),

  answer(api.listLicences, () => ({ eulas: [LICENCE] })),

  answer(api.getAcceptedLicence, ({ person }) => ({ version: person.user.acceptedLicence ?? null })),

  answer(api.acceptLicence, async ({ core, person, body }) => {
    if (body.version !== LICENCE.version) throw invalid(`The current licence is version ${LICENCE.version}.`);
    await core.users.update(person.user, { acceptedLicence: body.version });
  }),

  answer(api.requestPasswordReset, ({ core, params, ip }) => {
    const email = String(params.loginId).trim().toLowerCase();
    core.throttle.attempt(`reset from ${ip}`, FAILURES_PER_ADDRESS);
    core.throttle.attempt(`reset for ${email}`, RESET_MAILS_PER_ACCOUNT);
    const user = core.users.byEmail(email);
    if (user && core.sendMail) {
      // Not awaited: the time that mail takes would tell which accounts exist.
      mailResetLink(core, user).catch((error: unknown) => core.log(`A reset mail failed: ${causeOf(error)}`));
    }
    return { by_mail: core.sendMail !== undefined };
  }),

  answer(api.resetPassword, async (exchange) => {
    const { core, body } = exchange;
    const user = await redeem(exchange, 'reset', body.newResetCode);
    exchange.actAs(user);
    await core.users.update(user, { passwordHash: await hashPassword(body.password) });
    await core.passes.revokeAll(user.id);
  }),

  answer(api.changePassword, async (exchange) => {
    const { core, person, body } = exchange;
    if (!(await tryPassword(exchange, person.user.email, body.oldPassword))) {
      throw invalid('That is not your current password.', 'oldPassword');
    }
    await core.users.update(person.user, { passwordHash: await hashPassword(body.password) });
    await core.passes.revokeAll(person.user.id, person.pass);
  }),

  answer(api.getLocale, ({ person }) => ({ locale: person.user.locale ?? api.LOCALES[0] })),

  answer(api.setLocale, async ({ core, person, body }) => {
    await core.users.update(person.user, { locale: body.locale });
  }),
];

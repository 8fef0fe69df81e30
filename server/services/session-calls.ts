import * as api from '../../shared/api/session';
import { AS_SUPPORT } from '../../shared/api/support-orgs';
import type { Core } from '../core';
import { ApiError, causeOf, invalid, noAccess } from '../errors';
import { sessionCookie } from '../gateway/callers';
import { answer, type Exchange, type Handler } from '../gateway/exchange';
import { noteInTrail } from './mssp/delegation-calls';
import { needsOperator } from '../gateway/authorize';
import { LICENCE } from './licence';
import { atBrandHost, brandedMail } from './branding/letters';
import { resetLink } from './links';
import { hashPassword } from './secrets';
import { checkCode } from './sign-in/one-time-codes';
import { checkOwnPassword, FAILURES_PER_ADDRESS, tryPassword } from './sign-in/passwords';
import { describeSession, startSession } from './sign-in/sessions';
import type { User } from './users';

const RESET_MAILS_PER_ACCOUNT = 3;

function checkUsesPassword({ sso }: Core, user: User): void {
  if (sso.replacesPasswordOf(user))
    throw new ApiError(403, 'SSO_REQUIRED', 'Your organisation signs in only by single sign-on.');
}

async function setPassword({ users }: Core, user: User, password: string): Promise<void> {
  await users.update(user, { passwordHash: await hashPassword(password), passwordEndsAt: undefined });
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
  const link = atBrandHost(core, user.homeOrg, await resetLink(core, user));
  const mail = brandedMail(core, { to: user.email, org: user.homeOrg }, (product) => ({
    subject: `Reset your ${product} password`,
    paragraphs: [
      `Someone asked to reset the password of your ${product} account. To choose a new one, open:`,
      link,
      'The link works once, within an hour. If you did not ask for it, ignore this message.',
    ],
  }));
  await core.sendMail?.(mail);
}

export const sessionHandlers: Handler[] = [
  answer(api.signIn, async (exchange) => {
    const { core, body } = exchange;
    exchange.noteForAudit({ org: core.users.byEmail(body.username)?.homeOrg ?? null });
    const user = await tryPassword(exchange, body.username, body.password);
    if (!user) throw new ApiError(401, 'BAD_CREDENTIALS', 'The e-mail address or password is wrong.');
    checkUsesPassword(core, user);
    await checkCode(core, user, body.code);
    return startSession(exchange, user);
  }),

  answer(api.signInWithLink, async (exchange) => {
    return startSession(exchange, await redeem(exchange, 'sign-in', exchange.body.code), { viaLink: true });
  }),

  answer(api.getSession, (exchange) => {
    const { query, possibleCaller } = exchange;
    if (possibleCaller?.kind === 'session')
      return describeSession(exchange, possibleCaller.user, possibleCaller.pass);
    if (query.redirectURL === undefined) throw new ApiError(401, 'NOT_SIGNED_IN', 'Sign in first.');
    return {
      authenticated: false as const,
      loginUrl: `/login?${new URLSearchParams({ redirectURL: query.redirectURL })}`,
    };
  }),

  answer(api.signOut, async ({ core, person, isHttps, setHeader }) => {
    await core.passes.revoke(person.pass);
    setHeader('Set-Cookie', sessionCookie('', isHttps));
  }),

  answer(api.switchTenant, async (exchange) => {
    const { core, person, query, body } = exchange;
    const tenant = body.org_key ? core.tenants.get(body.org_key) : core.tenants.byId(body.org_id ?? 0);
    if (!tenant || !person.holdings(tenant.key)) throw noAccess();
    if (query.masquerade === AS_SUPPORT) {
      if (!person.isOperator) throw needsOperator();
      await noteInTrail(exchange, tenant.key, 'Assumed the identity of this organisation, as support staff');
    }
    return describeSession(
      exchange,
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
    if (user && core.sendMail && !core.sso.replacesPasswordOf(user)) {
      // Not awaited: the time that mail takes would tell which accounts exist.
      mailResetLink(core, user).catch((error: unknown) => core.log(`A reset mail failed: ${causeOf(error)}`));
    }
    return { by_mail: core.sendMail !== undefined };
  }),

  answer(api.resetPassword, async (exchange) => {
    const { core, body } = exchange;
    const user = await redeem(exchange, 'reset', body.newResetCode);
    exchange.actAs(user);
    checkUsesPassword(core, user);
    await setPassword(core, user, body.password);
    await core.passes.revokeAll(user.id);
  }),

  answer(api.changePassword, async (exchange) => {
    const { core, person, body } = exchange;
    const user = await checkOwnPassword(exchange, body.oldPassword, 'oldPassword');
    if (user.passwordEndsAt && body.password.normalize('NFKC') === body.oldPassword.normalize('NFKC'))
      throw invalid('Choose a password that differs from the one-time password.', 'password');
    await setPassword(core, user, body.password);
    await core.passes.revokeAll(person.user.id, person.pass);
  }),

  answer(api.getLocale, ({ person }) =>
    person.user.locale
      ? { locale: person.user.locale }
      : { locale: api.LOCALES[0], is_default: true as const },
  ),

  answer(api.setLocale, async ({ core, person, body }) => {
    await core.users.update(person.user, { locale: body.locale });
  }),
];

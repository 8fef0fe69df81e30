/** Starting a session, and what it must do before it may do anything else. */
import type { Session } from '../../../shared/api/session';
import { SECOND } from '../../../shared/time/relative';
import type { Core } from '../../core';
import { sessionCookie } from '../../gateway/callers';
import type { Exchange } from '../../gateway/exchange';
import { holdingsOf } from '../access/holdings';
import type { Pass, Way } from '../passes';
import type { User } from '../users';

export interface SignInRule {
  org: string;
  requiresCodes: boolean;
}

/** A tenant's rule binds everyone who can open it, but for the operator, who answers to no tenant. */
export function mustUseCodes(core: Core, user: User): boolean {
  const holdings = holdingsOf(core, user);
  return (
    !user.isOperator &&
    core.signInRules.all().some(({ org, requiresCodes }) => requiresCodes && holdings(org))
  );
}

/** After single sign-on there is nothing to do: passwords and second steps are then the provider's affair. */
export function setUpNeeded(core: Core, user: User, pass: Pass): Session['setUp'] {
  if (pass.viaSso) return undefined;
  if (user.passwordEndsAt !== undefined) return 'password';
  return !user.codes && mustUseCodes(core, user) ? 'codes' : undefined;
}

export function describeSession({ core, locale }: Exchange, user: User, pass: Pass): Session {
  const holdings = holdingsOf(core, user);
  const granted = core.tenants.all().filter((tenant) => holdings(tenant.key));
  const chosen = granted.find((tenant) => tenant.key === user.defaultOrg);
  // An MSSP's own tenant is quiet, so a first visit opens one of its customers.
  const fallback = granted.find((tenant) => tenant.parentKey) ?? granted[0];
  const { emulation } = pass;
  return {
    authenticated: true,
    loginId: user.id,
    loginName: user.email,
    firstName: user.firstName,
    lastName: user.lastName,
    authType: pass.viaSso ? 'SSO' : pass.viaLink ? 'LINK' : 'PASSWORD',
    isOperator: user.isOperator && !emulation,
    currentOrgKey: (chosen ?? fallback)?.key ?? null,
    expiresInSeconds: Math.ceil((pass.expiresAt - Date.now()) / SECOND),
    hasPassword: user.passwordHash !== undefined && !core.sso.replacesPasswordOf(user),
    setUp: setUpNeeded(core, user, pass),
    emulation: emulation && {
      orgKey: emulation.org,
      roleUrn: emulation.urn,
      roleName: core.roles.book.nameOf(emulation.urn, locale),
    },
  };
}

export async function startSession(exchange: Exchange, user: User, way: Way = {}): Promise<Session> {
  const { core } = exchange;
  const { secret, pass } = await core.passes.issue('session', user.id, way);
  await core.users.update(user, { lastSignIn: Date.now(), isInvited: undefined });
  exchange.actAs(user);
  exchange.setHeader('Set-Cookie', sessionCookie(secret, exchange.isHttps));
  return describeSession(exchange, user, pass);
}

import * as api from '../../../shared/api/sso';
import { isoTime } from '../../../shared/time/relative';
import { ApiError, invalid, notFound } from '../../errors';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import { mayRecover } from '../access/administrators';
import { beyondRights, canManage } from '../access/ceiling';
import { checkVersion } from '../access/stamps';
import type { Pass } from '../passes';
import { hashPassword } from '../secrets';
import { describeCertificate, readCertificates, readLoginUrl, readMetadata } from './provider';
import { serviceOf } from './saml';
import { domainOf, type Provider } from './settings';

const MANAGES_SSO = 'merlon.sso:UPDATE';

/** Whoever chooses the provider can sign in as any account here, so it is like setting all their passwords. */
function isInCharge({ core, caller, tenant }: Exchange): boolean {
  return core.users.at(tenant.key).every((user) => canManage(core, caller, user, MANAGES_SSO));
}

function checkInCharge(exchange: Exchange): void {
  if (isInCharge(exchange)) return;
  throw beyondRights('An account here holds more than you do, so you cannot change how it signs in.');
}

function notReady(message: string): ApiError {
  return new ApiError(409, 'SSO_NOT_READY', message);
}

function endSessions({ core, tenant }: Exchange, matches: (pass: Pass) => boolean): Promise<void> {
  return core.passes.revokeWhere(
    (pass) => core.users.get(pass.userId)?.homeOrg === tenant.key && matches(pass),
  );
}

async function setProvider(exchange: Exchange, provider: Provider | undefined, seen?: number): Promise<void> {
  const { core, tenant } = exchange;
  const before = core.sso.of(tenant.key);
  checkInCharge(exchange);
  checkVersion(seen, before.providerVersion);
  if (!provider?.isEnabled && core.sso.isOnlyWayIn(tenant.key))
    throw notReady('People here can sign in no other way. Revert the migration first.');
  const trustOf = (one?: Provider): string =>
    JSON.stringify([one?.entityId, one?.loginUrl, one?.certificates]);
  const lastSignIn = trustOf(provider) === trustOf(before.provider) ? before.lastSignIn : undefined;
  await core.sso.change(tenant.key, {
    provider,
    lastSignIn,
    providerVersion: (before.providerVersion ?? 0) + 1,
  });
  if (!provider?.isEnabled) await endSessions(exchange, ({ viaSso }) => viaSso === true);
}

function describeProvider({ entityId, loginUrl, certificates, isEnabled }: Provider): string {
  const prints = certificates.map((pem) => describeCertificate(pem).fingerprint).join(', ');
  return `single sign-on is ${isEnabled ? 'on' : 'off'}, with ${entityId} at ${loginUrl}, signing with ${prints}`;
}

async function start(exchange: Exchange): Promise<void> {
  const { core, caller, tenant } = exchange;
  const { provider, recoveryUserId = 0 } = core.sso.of(tenant.key);
  const recoveryUser = core.users.get(recoveryUserId);
  if (core.sso.isOnlyWayIn(tenant.key)) throw notReady('The migration has been started already.');
  if (!provider?.isEnabled) throw notReady('Turn single sign-on on first.');
  if (!recoveryUser?.passwordHash || !mayRecover(core, recoveryUser, tenant.key))
    throw notReady('Choose a recovery user first.');
  await core.sso.change(tenant.key, { migration: 'completed' });
  // The caller stays signed in, to revert if the provider turns out not to work.
  const isKept = (pass: Pass): boolean =>
    pass.viaSso === true ||
    pass.userId === recoveryUserId ||
    (caller.kind === 'session' && pass === caller.pass);
  await endSessions(exchange, (pass) => !isKept(pass));
}

async function confirm({ core, tenant }: Exchange): Promise<void> {
  const { migration, lastSignIn } = core.sso.of(tenant.key);
  if (migration !== 'completed') throw notReady('Only a migration that is under way can be confirmed.');
  if (!lastSignIn)
    throw notReady('Nobody has signed in through the provider with these settings. Try that first.');
  const users = core.users.at(tenant.key).filter((user) => core.sso.replacesPasswordOf(user));
  const erased = { passwordHash: undefined, passwordEndsAt: undefined };
  await Promise.all([
    ...users.map((user) => core.users.update(user, erased)),
    core.sso.change(tenant.key, { migration: 'confirmed' }),
  ]);
}

async function revert({ core, tenant }: Exchange): Promise<void> {
  if (!core.sso.isOnlyWayIn(tenant.key)) throw notReady('There is no migration to revert.');
  await core.sso.change(tenant.key, { migration: 'reverted' });
}

const STEPS = { completed: start, confirmed: confirm, reverted: revert };

export const ssoSettingsHandlers: Handler[] = [
  answer(api.getSaml, (exchange) => {
    const { core, tenant } = exchange;
    const {
      provider,
      providerVersion = 0,
      migration = null,
      recoveryUserId = 0,
      lastSignIn,
    } = core.sso.of(tenant.key);
    const recoveryUser = core.users.get(recoveryUserId);
    const samlConfig = provider && {
      enabled: provider.isEnabled,
      provider: provider.brand,
      entityId: provider.entityId,
      ssoLoginUrl: encodeURIComponent(provider.loginUrl),
      certificates: provider.certificates.map(describeCertificate),
    };
    return {
      samlConfig: samlConfig ?? null,
      version: providerVersion,
      serviceProvider: serviceOf(core, tenant.id),
      migration,
      recoveryUser: recoveryUser ? { login_id: recoveryUser.id, email: recoveryUser.email } : null,
      lastSignIn: lastSignIn ? { ...lastSignIn, time: isoTime(lastSignIn.time) } : null,
      accounts: core.users.at(tenant.key).map((user) => ({
        login_id: user.id,
        email: user.email,
        mayRecover: mayRecover(core, user, tenant.key),
        hasDomain: core.sso.ownerOf(domainOf(user.email))?.org === tenant.key,
      })),
      canManage: isInCharge(exchange),
    };
  }),

  answer(api.saveSaml, (exchange) => {
    const { enabled, provider: brand, entityId, ssoLoginUrl, certificates } = exchange.body.samlConfig;
    const provider = {
      isEnabled: enabled,
      brand,
      entityId,
      loginUrl: readLoginUrl(ssoLoginUrl),
      certificates: readCertificates(certificates),
    };
    exchange.noteForAudit({ words: `Saved the SAML settings: ${describeProvider(provider)}` });
    return setProvider(exchange, provider, exchange.body.version);
  }),

  answer(api.importProvider, (exchange) => {
    const { isEnabled = false, brand = 'OTHER' } = exchange.core.sso.of(exchange.tenant.key).provider ?? {};
    const provider = { isEnabled, brand, ...readMetadata(exchange.body.metadata) };
    exchange.noteForAudit({ words: `Imported the provider’s metadata: ${describeProvider(provider)}` });
    return setProvider(exchange, provider);
  }),

  answer(api.deleteSaml, (exchange) => setProvider(exchange, undefined)),

  answer(api.listSigningCertificates, async ({ core }) => ({
    certificates: [describeCertificate((await core.signingKey.get()).certificate)],
  })),

  answer(api.setRecoveryUser, async (exchange) => {
    const { core, caller, tenant, body } = exchange;
    const passwordHash = await hashPassword(body.password);
    const user = core.users.get(body.login_id);
    if (user?.homeOrg !== tenant.key) throw notFound('The person');
    exchange.noteForAudit({ words: `Made ${user.email} the recovery user, with a new password` });
    checkInCharge(exchange);
    if (!mayRecover(core, user, tenant.key))
      throw invalid('The recovery user must be able to change single sign-on, with no end date.', 'login_id');
    await Promise.all([
      core.users.update(user, { passwordHash, passwordEndsAt: undefined }),
      core.sso.change(tenant.key, { recoveryUserId: user.id }),
    ]);
    await core.passes.revokeAll(user.id, caller.kind === 'session' ? caller.pass : undefined);
  }),

  answer(api.migrateToSso, (exchange) => {
    checkInCharge(exchange);
    return STEPS[exchange.body.status](exchange);
  }),
];

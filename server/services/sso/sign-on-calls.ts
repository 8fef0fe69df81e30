/** Signing in: the tab starts, the provider posts its assertion, and the same tab finishes. */
import * as api from '../../../shared/api/sso';
import type { Core } from '../../core';
import { ApiError, causeOf } from '../../errors';
import { answer, type Handler } from '../../gateway/exchange';
import { redirect, xmlResponse } from '../../gateway/respond';
import { signOnLink } from '../links';
import { isSame, randomSecret } from '../secrets';
import { startSession } from '../sign-in/sessions';
import type { Tenant } from '../tenants';
import { addressIn, requestAddress, serviceMetadata } from './saml';
import { domainOf, type Provider } from './settings';

/** A whole office may come from one address, so these count only sign-ons that are not finished. */
const ATTEMPTS_PER_ADDRESS = 200;
const MAX_QUOTED_LENGTH = 300;

/** The same for a tenant that does not exist. */
function providerOf({ sso }: Core, tenant: Tenant | undefined): [Tenant, Provider] {
  const provider = tenant && sso.of(tenant.key).provider;
  if (!provider?.isEnabled || !tenant)
    throw new ApiError(404, 'SSO_NOT_SET_UP', 'Single sign-on is not turned on here.');
  return [tenant, provider];
}

function notStarted(): ApiError {
  return new ApiError(
    401,
    'SSO_NOT_STARTED',
    'This sign-on was not started here, was used already, or took too long.',
  );
}

export const signOnHandlers: Handler[] = [
  answer(api.findSignOn, ({ core, body }) => {
    const owner = core.sso.ownerOf(domainOf(body.email));
    const id = owner?.provider?.isEnabled ? core.tenants.get(owner.org)?.id : undefined;
    return id ? { org_id: id, login_url: signOnLink(core, id) } : { org_id: null, login_url: null };
  }),

  answer(api.startSignOn, async ({ core, params, ip }) => {
    core.throttle.attempt(`sign-on ${ip}`, ATTEMPTS_PER_ADDRESS);
    const [tenant, provider] = providerOf(core, core.tenants.byId(Number(params.orgId)));
    const verifier = randomSecret();
    const requestId = core.signOns.keep({ org: tenant.key, verifier });
    return {
      url: await requestAddress(core, tenant.id, provider, requestId),
      verifier,
      origin: core.settings.publicUrl,
    };
  }),

  answer(api.getServiceMetadata, async ({ core, params }) =>
    xmlResponse(await serviceMetadata(core, Number(params.orgId) || 0)),
  ),

  answer(api.takeAssertion, async ({ core, params, body, ip, actAs, noteForAudit }) => {
    core.throttle.attempt(`assertion ${ip}`, ATTEMPTS_PER_ADDRESS);
    const [tenant, provider] = providerOf(core, core.tenants.byId(Number(params.orgId)));
    noteForAudit({ org: tenant.key });
    const { RelayState: requestId = '', SAMLResponse } = body;
    const attempt = core.signOns.take(requestId);
    if (attempt?.org !== tenant.key || attempt.userId !== undefined) throw notStarted();

    const address = await addressIn(core, tenant.id, provider, requestId, SAMLResponse).catch(
      (error: unknown) => {
        throw new ApiError(401, 'SSO_REFUSED', causeOf(error).slice(0, MAX_QUOTED_LENGTH));
      },
    );
    const user = core.users.byEmail(address);
    if (user?.homeOrg !== tenant.key)
      throw new ApiError(
        403,
        'SSO_NO_ACCOUNT',
        `${address.slice(0, MAX_QUOTED_LENGTH)} has no account whose home is here.`,
      );
    actAs(user);
    core.throttle.forgive(`assertion ${ip}`);
    return redirect(`/login#sso=${core.signOns.keep({ ...attempt, userId: user.id })}`);
  }),

  answer(api.finishSignOn, async (exchange) => {
    const { core, body, ip } = exchange;
    core.throttle.attempt(`sign-on code ${ip}`, ATTEMPTS_PER_ADDRESS);
    const attempt = core.signOns.take(body.code);
    const user = core.users.get(attempt?.userId ?? 0);
    if (!attempt || !user || !isSame(attempt.verifier, body.verifier)) throw notStarted();
    const [tenant] = providerOf(core, core.tenants.get(attempt.org));
    core.throttle.forgive(`sign-on code ${ip}`);
    core.throttle.forgive(`sign-on ${ip}`);
    await core.sso.change(tenant.key, { lastSignIn: { email: user.email, time: Date.now() } });
    return startSession(exchange, user, { viaSso: true });
  }),
];

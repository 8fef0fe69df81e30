/** Merlon's side of the SAML exchange. The library is loaded when first needed. */
import type { Profile, SAML } from '@node-saml/node-saml';
import { pathOf } from '../../../shared/api/call';
import { getServiceMetadata, takeAssertion, type SsoState } from '../../../shared/api/sso';
import { MINUTE } from '../../../shared/time/relative';
import type { Core } from '../../core';
import { signOnLink } from '../links';
import type { Provider } from './settings';

const CLOCK_SKEW = 2 * MINUTE;
const EMAIL_FORMAT = 'urn:oasis:names:tc:SAML:1.1:nameid-format:emailAddress';

/** Each tenant is a service of its own, so an assertion for one is of no use at another. */
export function serviceOf(core: Core, orgId: number): SsoState['serviceProvider'] {
  const metadataUrl = core.settings.publicUrl + pathOf(getServiceMetadata, { orgId });
  const acsUrl = core.settings.publicUrl + pathOf(takeAssertion, { orgId });
  return { entityId: metadataUrl, metadataUrl, acsUrl, signInUrl: signOnLink(core, orgId) };
}

export async function serviceMetadata(core: Core, orgId: number): Promise<string> {
  const { generateServiceProviderMetadata } = await import('@node-saml/node-saml');
  const { entityId: issuer, acsUrl: callbackUrl } = serviceOf(core, orgId);
  const { certificate: publicCerts, privateKey } = await core.signingKey.get();
  return generateServiceProviderMetadata({
    issuer,
    callbackUrl,
    publicCerts,
    privateKey,
    identifierFormat: EMAIL_FORMAT,
  });
}

async function samlFor(core: Core, orgId: number, provider: Provider, requestId: string): Promise<SAML> {
  const library = await import('@node-saml/node-saml');
  const { entityId, acsUrl } = serviceOf(core, orgId);
  return new library.SAML({
    issuer: entityId,
    audience: entityId,
    callbackUrl: acsUrl,
    entryPoint: provider.loginUrl,
    idpCert: provider.certificates,
    privateKey: (await core.signingKey.get()).privateKey,
    signatureAlgorithm: 'sha256',
    identifierFormat: EMAIL_FORMAT,
    disableRequestedAuthnContext: true,
    wantAssertionsSigned: true,
    wantAuthnResponseSigned: false,
    acceptedClockSkewMs: CLOCK_SKEW,
    generateUniqueId: () => requestId,
  });
}

export async function requestAddress(
  core: Core,
  orgId: number,
  provider: Provider,
  requestId: string,
): Promise<string> {
  return (await samlFor(core, orgId, provider, requestId)).getAuthorizeUrlAsync(requestId, undefined, {});
}

/** The library's reading of the signed assertion, as far as it is needed here. */
interface ParsedAssertion {
  Assertion?: {
    Conditions?: { $?: Record<string, string> }[];
    Subject?: { SubjectConfirmation?: { SubjectConfirmationData?: { $?: Record<string, string> }[] }[] }[];
  };
}

/** The response around an assertion is not signed, so only what the assertion itself says of the request counts. */
function checkAnswers(profile: Profile, requestId: string, acsUrl: string): void {
  const parsed: ParsedAssertion = profile.getAssertion?.() ?? {};
  const confirmations = (parsed.Assertion?.Subject?.[0]?.SubjectConfirmation ?? []).map(
    ({ SubjectConfirmationData }) => SubjectConfirmationData?.[0]?.$ ?? {},
  );
  const ours = confirmations.find(({ InResponseTo }) => InResponseTo === requestId);
  if (!ours) throw new Error('It answers another request.');
  if (ours.Recipient !== acsUrl) throw new Error(`Its recipient is not ${acsUrl}.`);
  if (!(Date.parse(ours.NotOnOrAfter ?? '') + CLOCK_SKEW > Date.now())) throw new Error('It has expired.');
}

/** The address that a response vouches for. It rejects, with the reason, if anything about it is wrong. */
export async function addressIn(
  core: Core,
  orgId: number,
  provider: Provider,
  requestId: string,
  SAMLResponse: string,
): Promise<string> {
  const saml = await samlFor(core, orgId, provider, requestId);
  const { profile } = await saml.validatePostResponseAsync({ SAMLResponse });
  if (!profile) throw new Error('It holds no assertion.');
  if (profile.issuer !== provider.entityId) throw new Error(`Its issuer is not ${provider.entityId}.`);
  checkAnswers(profile, requestId, serviceOf(core, orgId).acsUrl);
  const names: unknown[] = [profile.nameID, profile.email];
  const address = names.find((name) => typeof name === 'string' && name.includes('@'));
  if (typeof address !== 'string')
    throw new Error('Neither its NameID nor its email attribute is an e-mail address.');
  return address;
}

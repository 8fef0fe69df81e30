/** Reads what an administrator says of an identity provider, typed or as its metadata. */
import { DOMParser } from '@xmldom/xmldom';
import { X509Certificate } from 'node:crypto';
import type { Certificate } from '../../../shared/api/sso';
import { isoTime } from '../../../shared/time/relative';
import { ApiError, invalid } from '../../errors';
import { isLoopback } from '../../linked/addresses';
import type { Provider } from './settings';

const METADATA = 'urn:oasis:names:tc:SAML:2.0:metadata';
const SIGNATURES = 'http://www.w3.org/2000/09/xmldsig#';
const REDIRECT = 'urn:oasis:names:tc:SAML:2.0:bindings:HTTP-Redirect';
const MAX_CERTIFICATES = 10;

export function describeCertificate(pem: string): Certificate {
  const { subject = '', fingerprint256, validTo } = new X509Certificate(pem);
  return {
    pem,
    subject: subject.replaceAll('\n', ', '),
    fingerprint: fingerprint256,
    expires: isoTime(Date.parse(validTo)),
  };
}

/** Takes PEM, one or several, or the bare Base64 that metadata holds. */
export function readCertificates(texts: string[]): string[] {
  if (texts.some((text) => text.includes('PRIVATE KEY')))
    throw invalid(
      'That holds a private key, which must stay with the provider. Give only the certificate.',
      'certificates',
    );
  const bodies = texts
    .flatMap((text) => text.split(/-----(?:BEGIN|END) CERTIFICATE-----/))
    .filter((body) => body.trim());
  if (bodies.length === 0 || bodies.length > MAX_CERTIFICATES)
    throw invalid(`Give 1 to ${MAX_CERTIFICATES} signing certificates.`, 'certificates');
  const pems = bodies.map((body, index) => {
    try {
      return new X509Certificate(Buffer.from(body, 'base64')).toString();
    } catch {
      throw invalid(`Certificate ${index + 1} is not a whole X.509 certificate.`, 'certificates');
    }
  });
  return [...new Set(pems)];
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Takes the address as it is, or URL-encoded. Only browsers are sent there, never this server. */
export function readLoginUrl(text: string): string {
  const address = text.includes('://') ? text : decoded(text);
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url?.protocol === 'https:' || (url?.protocol === 'http:' && isLoopback(url))) return url.href;
  throw invalid('The sign-in address must start with https://, or with http:// on loopback.', 'ssoLoginUrl');
}

function parse(xml: string): Document {
  if (/<!(DOCTYPE|ENTITY)/i.test(xml))
    throw invalid('Metadata must have no DOCTYPE. This may be a web page.');
  const refuse = (): never => {
    throw invalid('It is not well-formed XML. The file may have been cut short.');
  };
  const errorHandler = { warning: refuse, error: refuse, fatalError: refuse };
  try {
    return new DOMParser({ errorHandler }).parseFromString(xml.trim(), 'text/xml');
  } catch {
    return refuse();
  }
}

function within(parent: Document | Element, name: string, namespace = METADATA): Element[] {
  return Array.from(parent.getElementsByTagNameNS(namespace, name));
}

function providerIn(xml: string): Pick<Provider, 'entityId' | 'loginUrl' | 'certificates'> {
  const found = within(parse(xml), 'EntityDescriptor').flatMap((entity) =>
    within(entity, 'IDPSSODescriptor').map((role) => ({ entityId: entity.getAttribute('entityID'), role })),
  );
  if (found.length > 1)
    throw invalid(`It describes ${found.length} identity providers. Give the metadata of one.`);
  const [{ entityId, role } = {}] = found;
  if (!entityId || !role) throw invalid('It describes no SAML 2.0 identity provider.');
  const service = within(role, 'SingleSignOnService').find((one) => one.getAttribute('Binding') === REDIRECT);
  if (!service) throw invalid('It has no sign-in address for the HTTP-Redirect binding.');
  const certificates = within(role, 'KeyDescriptor')
    .filter((key) => key.getAttribute('use') !== 'encryption')
    // Any that follow the first are its issuers, which do not sign assertions.
    .map((key) => within(key, 'X509Certificate', SIGNATURES)[0]?.textContent ?? '');
  return {
    entityId,
    loginUrl: readLoginUrl(service.getAttribute('Location') ?? ''),
    certificates: readCertificates(certificates),
  };
}

export function readMetadata(xml: string): ReturnType<typeof providerIn> {
  try {
    return providerIn(xml);
  } catch (error) {
    throw error instanceof ApiError ? invalid(error.message, 'metadata') : error;
  }
}

/** Reads a sensor gateway's certificate before it goes anywhere. */
import { X509Certificate } from 'node:crypto';
import { isIP } from 'node:net';
import * as api from '../../shared/api/gateways';
import { isoTime } from '../../shared/time/relative';
import { ApiError } from '../errors';
import { answer, type Handler } from '../gateway/exchange';

const refusal = (code: string, message: string): ApiError =>
  new ApiError(400, code, message, { members: { field: 'certificate' } });

const oneLine = (name: string | undefined): string => name?.replaceAll('\n', ', ') ?? '';
const timeOf = (text: string): string => isoTime(Date.parse(text));

function readOne(block: string, index: number): X509Certificate {
  let certificate;
  try {
    certificate = new X509Certificate(block.replace(/^[ \t]+/gm, ''));
  } catch {
    throw refusal(
      'INVALID_CERTIFICATE',
      `Certificate ${index + 1} is damaged or cut short. Export it again.`,
    );
  }
  const { subject, validFrom, validTo } = certificate;
  const which = `The certificate for ${oneLine(subject)}`;
  if (Date.parse(validTo) <= Date.now())
    throw refusal('CERTIFICATE_EXPIRED', `${which} expired on ${timeOf(validTo).slice(0, 10)}.`);
  if (Date.parse(validFrom) > Date.now())
    throw refusal('CERTIFICATE_NOT_YET_VALID', `${which} is not valid until ${timeOf(validFrom)}.`);
  return certificate;
}

/** The gateway's own certificate, and then its issuers. Every one must be valid now. */
export function readChain(pem: string): [X509Certificate, ...X509Certificate[]] {
  if (api.PRIVATE_KEY.test(pem)) throw refusal('PRIVATE_KEY_GIVEN', api.PRIVATE_KEY_REFUSAL);
  const blocks = pem.match(/-----BEGIN CERTIFICATE-----[^-]*(-----END CERTIFICATE-----)?/g) ?? [];
  const [own, ...issuers] = blocks.map(readOne);
  if (!own)
    throw refusal(
      'INVALID_CERTIFICATE',
      'This is no PEM certificate, which starts with -----BEGIN CERTIFICATE-----.',
    );
  return [own, ...issuers];
}

export function factsOf(certificate: X509Certificate): api.CertificateFacts {
  return {
    subject: oneLine(certificate.subject),
    issuer: oneLine(certificate.issuer),
    names: certificate.subjectAltName,
    valid_to: timeOf(certificate.validTo),
    fingerprint: certificate.fingerprint256,
  };
}

function covers(certificate: X509Certificate, entryPoint: string): boolean | undefined {
  const host = URL.parse(entryPoint.includes('://') ? entryPoint : `https://${entryPoint}`)?.hostname.replace(
    /[[\]]/g,
    '',
  );
  return host
    ? (isIP(host) ? certificate.checkIP(host) : certificate.checkHost(host)) !== undefined
    : undefined;
}

export const gatewayCertificateHandlers: Handler[] = [
  answer(api.inspectCertificate, ({ body }) => {
    const chain = readChain(body.certificate);
    return {
      ...factsOf(chain[0]),
      chain_length: chain.length,
      covers_host: covers(chain[0], body.host ?? ''),
    };
  }),
];

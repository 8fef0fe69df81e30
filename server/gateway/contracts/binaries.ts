import * as v from 'valibot';
import * as api from '../../../shared/api/binaries';
import { invalid, notFound } from '../../errors';
import type { Exchange } from '../exchange';
import { contract, needsNoConfining, type Contract } from './contract';
import { numberInText, wholeNumber } from './schemas';

const MAX_DOWNLOADS = 100;
const MAX_LINK_SECONDS = 86_400;
const NOT_SHA256 = 'A SHA-256 is 64 hexadecimal digits.';

export const sha256 = v.pipe(v.string(), v.regex(/^[\da-f]{64}$/i, NOT_SHA256));

export const bySha256 = {
  check({ params }: Exchange): void {
    if (!v.is(sha256, params.sha256)) throw invalid(NOT_SHA256, 'sha256');
  },
};
export const byAnyHash = {
  check({ params }: Exchange): void {
    if (/^([\da-f]{32}|[\da-f]{40}|[\da-f]{64})$/i.test(String(params.hash))) return;
    throw invalid('The hash must be an MD5, a SHA-1 or a SHA-256.', 'hash');
  },
};
const rows = v.object({ rows: v.optional(numberInText(1000)) });

// Prevalence and paths span devices, so they cannot be confined to some.
export const binaryContracts: Contract[] = [
  contract(api.getBinary, { ...bySha256, confine: needsNoConfining }),
  contract(api.listBinarySignatures, { ...bySha256, query: rows, confine: needsNoConfining }),
  contract(api.getPrevalence, bySha256),
  contract(api.listBinaryPaths, { ...bySha256, query: rows }),
  contract(api.listBinaryDevices, byAnyHash),
  contract(api.listBinaryOnDevice, {
    ...byAnyHash,
    confine({ params }, deviceIds) {
      if (!deviceIds.includes(Number(params.deviceId))) throw notFound('The device');
    },
  }),
  contract(api.downloadBinaries, {
    body: v.object({
      sha256: v.pipe(v.array(sha256), v.minLength(1), v.maxLength(MAX_DOWNLOADS)),
      expiration_seconds: v.nullish(wholeNumber(1, MAX_LINK_SECONDS)),
    }),
    audit: ({ body }) => `Asked to download the file ${body.sha256.join(', ')}`,
  }),
];

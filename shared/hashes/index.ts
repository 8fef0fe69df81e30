/** The package's `merlon/hashes`. */
import { getContext, getFeatureFlags } from '../api/tenants';
import { createClient } from '../client/client';
import { MerlonError } from '../client/errors';
import { accessTo, vendorFacts } from './access';
import { hashIn } from './indicators';
import type { Access } from './inquiry';
import { reportOnFile, type FileReport } from './report';
import type { Verdict } from './standing';
import { judgeHashes } from './verdicts';

export { findHashes, type FoundHash } from './find';
export type { Standing, Verdict } from './standing';
export type { FileReport };

export interface LookupOptions {
  baseUrl: string;
  org: string;
  apiKey: string;
  /** Set it if `baseUrl` is the vendor's, and not a Merlon server. */
  isVendor?: boolean;
  signal?: AbortSignal;
}

function checked(text: string): string {
  const hash = hashIn(text);
  if (hash !== text.toLowerCase())
    throw new MerlonError('invalid', `“${text}” is not a SHA-256, a SHA-1 or an MD5.`);
  return hash;
}

async function accessFor({ baseUrl, org, apiKey, isVendor, signal }: LookupOptions): Promise<Access> {
  const options = { baseUrl: baseUrl.replace(/\/+$/, ''), org, apiKey };
  const own = { org_key: org, org_id: 0, name: org, kind: 'linked', vendor_url: baseUrl } as const;
  if (isVendor) return accessTo(createClient(options), vendorFacts(own));
  const facts = await createClient(options).call(getContext, {}, signal);
  const client = createClient({ ...options, orgId: facts.tenant.org_id });
  return accessTo(client, facts, await client.call(getFeatureFlags, {}, signal));
}

/** One verdict for each hash, in order. */
export async function lookUpHashes(hashes: string[], options: LookupOptions): Promise<Verdict[]> {
  const wanted = hashes.map(checked);
  return judgeHashes(await accessFor(options), wanted, options.signal ?? new AbortController().signal);
}

/** All that the hash card shows. */
export async function reportOnHash(hash: string, options: LookupOptions): Promise<FileReport> {
  const wanted = checked(hash);
  return reportOnFile(await accessFor(options), wanted, options.signal ?? new AbortController().signal);
}

/** File reports from VirusTotal's API, version 3. Only hashes are sent, and only when the operator has set a key. */
import { fetch } from 'undici';
import * as v from 'valibot';
import type { VirusTotalFile } from '../../../shared/api/mdr-queue';
import { HOUR, isoTime, SECOND } from '../../../shared/time/relative';
import type { Core } from '../../core';
import { ApiError } from '../../errors';

/** A free key allows four lookups a minute. */
const KEPT_FOR = HOUR;
const MAX_KEPT = 5000;

export interface Remembered {
  file: Promise<VirusTotalFile>;
  expiresAt: number;
}

const FILE = v.object({
  data: v.object({
    attributes: v.object({
      last_analysis_stats: v.record(v.string(), v.number()),
      last_analysis_date: v.nullish(v.pipe(v.number(), v.minValue(0), v.maxValue(2 ** 32))),
      meaningful_name: v.nullish(v.string()),
    }),
  }),
});

function failure(cause: string): ApiError {
  return new ApiError(502, 'VIRUSTOTAL_FAILED', `VirusTotal ${cause}.`);
}

async function ask({ settings, outbound }: Core, id: string): Promise<VirusTotalFile> {
  if (!settings.virusTotal) throw new ApiError(409, 'NOT_CONFIGURED', 'No VirusTotal key is set.');
  const response = await fetch(new URL(`/api/v3/files/${id}`, settings.virusTotal.url), {
    headers: { 'x-apikey': settings.virusTotal.key },
    // A redirect would take the key elsewhere.
    redirect: 'error',
    dispatcher: outbound.anywhere,
    signal: AbortSignal.timeout(settings.upstreamTimeout),
  }).catch(() => Promise.reject(failure('could not be reached')));
  const parsed = v.safeParse(FILE, await response.json().catch(() => undefined));
  if (response.status === 404) return { id };
  if (response.status === 401 || response.status === 403) throw failure('does not accept the key');
  if (response.status === 429) throw failure('says that the key’s quota is used up');
  if (!response.ok) throw failure(`failed with HTTP ${response.status}`);
  if (!parsed.success) throw failure('answered in a form that Merlon does not expect');
  const { last_analysis_stats, last_analysis_date: date, meaningful_name } = parsed.output.data.attributes;
  const { malicious = 0, suspicious = 0, harmless = 0, undetected = 0 } = last_analysis_stats;
  const engines = malicious + suspicious + harmless + undetected;
  const time = date ? isoTime(date * SECOND) : undefined;
  return { id, report: { malicious, suspicious, engines, time, name: meaningful_name ?? undefined } };
}

export function lookUpFile(core: Core, hash: string): Promise<VirusTotalFile> {
  const [id, kept] = [hash.toLowerCase(), core.mdr.virusTotal];
  for (const [key, { expiresAt }] of kept) {
    if (expiresAt > Date.now() && kept.size < MAX_KEPT) break;
    kept.delete(key);
  }
  const known = kept.get(id);
  if (known) return known.file;
  const file = ask(core, id);
  kept.set(id, { file, expiresAt: Date.now() + KEPT_FOR });
  file.catch(() => kept.delete(id));
  return file;
}

/** A forwarder's schema and the vendor's refusals, in people's words. */
import type { ForwarderSettings, Verdict } from '../../shared/api/forwarders';
import { asMerlonError, MerlonError } from '../../shared/client/errors';
import { BUCKET_MEMBER, bucketOf, destinationOf } from '../../shared/forwarders/destinations';
import type { ForwarderWords } from './messages';

export function constraintInWords(t: ForwarderWords, constraint: string | undefined): string {
  if (!constraint) return t.oldest;
  if (constraint.endsWith('.*.*')) return t.minors({ version: constraint.replace('.*.*', '.x') });
  return constraint.endsWith('.*')
    ? t.patches({ version: constraint.slice(0, -2) })
    : t.pinned({ version: constraint });
}

export function refusalOf(t: ForwarderWords, { error_code: code = '', message }: Verdict): MerlonError {
  return new MerlonError('invalid', message ?? t.refusedWith({ code }), { code });
}

/** An error about the storage also names the field that it belongs beside. */
export function explained(t: ForwarderWords, settings: ForwarderSettings, failure: unknown): MerlonError {
  const error = asMerlonError(failure);
  const { kind, code } = error;
  if (code === 'MISSING_ID' || code === 'ERROR_RETRIEVING_VERSIONS')
    return new MerlonError(kind, t[code], { code });
  if (code !== 'ACCESS_DENIED' && code !== 'NO_SUCH_BUCKET') return error;
  const field = BUCKET_MEMBER[destinationOf(settings)];
  return new MerlonError(kind, t[code]({ bucket: bucketOf(settings) }), { code, field });
}

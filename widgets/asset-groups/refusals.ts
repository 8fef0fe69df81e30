import { GROUP_ERRORS, MAX_ASSET_GROUPS } from '../../shared/api/asset-groups';
import { MerlonError } from '../../shared/client/errors';
import type { GroupWords } from './messages';

/** A refused save in our own words, and at its field. Two of the vendor's codes have other meanings as well. */
export function explainRefusal(error: unknown, name: string, t: GroupWords): unknown {
  if (!(error instanceof MerlonError)) return error;
  const { code, message } = error;
  const atName = (text: string): MerlonError => new MerlonError('invalid', text, { code, field: 'name' });
  if (code === GROUP_ERRORS.DUPLICATE_NAME) return atName(t.nameTaken({ name }));
  if (code === GROUP_ERRORS.RESERVED_NAME) return atName(t.nameReserved);
  if (code === GROUP_ERRORS.NO_NAME && /name/i.test(message)) return atName(t.nameRequired);
  if (code !== GROUP_ERRORS.TOO_MANY || !/maximum/i.test(message)) return error;
  return new MerlonError('invalid', t.tooMany({ limit: /\d+/.exec(message)?.[0] ?? MAX_ASSET_GROUPS }), {
    code,
  });
}

export function isMissing({ kind, code }: MerlonError): boolean {
  return kind === 'not-found' || code === GROUP_ERRORS.BAD_ID || code === GROUP_ERRORS.NOT_FOUND;
}

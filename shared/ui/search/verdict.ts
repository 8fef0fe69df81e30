/** Words for the server's check of a query: why it refused it, or why it could not check. */
import type { Validation } from '../../api/search';
import type { MerlonError } from '../../client/errors';
import { vendorWordsOf } from '../../client/vendor-words';
import { defineMessages, fill, useMessages } from '../catalogue';
import { useSentence } from '../language';
import { visible } from '../text';

export const verdictMessages = defineMessages('query-verdict', {
  unknownReason: 'The query is not valid, and the server did not say why.',
  noPermission: 'You do not have permission to search this field.',
  undefinedField: fill('There is no field called {field}.'),
  internalError: 'The server had an error while it checked this query. Try again later.',
  invalidField: 'The query names a field that cannot be searched here.',
  withoutValue: 'A field in the query has no value.',
  typeError: 'A value in the query is not of the kind that its field takes.',
  syntaxError: 'The query’s syntax is wrong.',
  limited: 'The query could not be checked, because there are too many requests. Wait, then try again.',
  unavailable: 'The query could not be checked, because the service is unavailable.',
  failed: 'The query could not be checked, because the server had an error. Try again later.',
  searchedAnyway: 'It was searched as it stands.',
});

/** The vendor does not publish how it spells its codes, so they are known by their words. */
const CODES = [
  [/internal/i, 'internalError'],
  [/without.?value|missing.?value/i, 'withoutValue'],
  [/(invalid|undefined|unknown).?field/i, 'invalidField'],
  [/type.?error/i, 'typeError'],
  [/syntax/i, 'syntaxError'],
] as const;

type Words = typeof verdictMessages.english;

export function reasonOf(verdict: Validation, t: Words, sentence: (english: string) => string): string {
  const { warning_code: code = '', invalid_message: said = '' } = verdict;
  // A message may quote the query, so only its first word counts.
  if (/unauthori[sz]ed|forbidden|permission/i.test(code) || /^(unauthori[sz]ed|forbidden)\b/i.test(said))
    return t.noPermission;
  const [, field] = /\bundefined field:? "?([\w.]+)/i.exec(said) ?? [];
  if (field) return t.undefinedField({ field });
  const { text } = vendorWordsOf(verdict);
  const name = CODES.find(([pattern]) => pattern.test(code))?.[1];
  return text ? sentence(text) : t[name ?? 'unknownReason'];
}

/** Nothing where the check is only refused, as the vendor may always do to a key. The search then speaks for itself. */
export function troubleOf({ status = 0 }: MerlonError): 'limited' | 'unavailable' | 'failed' | undefined {
  if (status === 429) return 'limited';
  if (status < 500 || status === 501) return undefined;
  return status >= 502 && status <= 504 ? 'unavailable' : 'failed';
}

export function useReason(): (verdict: Validation) => string {
  const [t, sentence] = [useMessages(verdictMessages), useSentence()];
  return (verdict) => visible(reasonOf(verdict, t, sentence));
}

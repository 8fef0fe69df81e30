import { expect, test } from 'vitest';
import { MerlonError } from '../../client/errors';
import { reasonOf, troubleOf } from './verdict';

const words = new Proxy(
  {},
  { get: (_, key) => (key === 'undefinedField' ? ({ field }) => `no ${field}` : key) },
);

test.each([
  [{}, 'unknownReason'],
  [{ warning_code: 'NO_PERMISSION' }, 'noPermission'],
  [{ invalid_message: 'Forbidden' }, 'noPermission'],
  [
    { invalid_message: 'severity takes a number, not forbidden.' },
    '«severity takes a number, not forbidden.»',
  ],
  [
    { invalid_message: 'org.apache.solr.common.SolrException: undefined field proces_name' },
    'no proces_name',
  ],
  [{ translation_key: 'generic_try_again_later', invalid_message: 'x' }, '«Try again later.»'],
  [{ warning_code: 'INTERNAL_ERROR' }, 'internalError'],
  [{ warning_code: 'INVALID_FIELD' }, 'invalidField'],
  [{ warning_code: 'FIELD_WITHOUT_VALUE' }, 'withoutValue'],
  [{ warning_code: 'type_error' }, 'typeError'],
  [{ warning_code: 'SYNTAX_ERROR' }, 'syntaxError'],
])('the refusal %j is worded as %s', (verdict, reason) => {
  expect(reasonOf({ valid: false, ...verdict }, words, (text) => `«${text}»`)).toBe(reason);
});

test('a failed check is named by its status, and one that is only refused is not', () => {
  const troubles = [undefined, 403, 429, 500, 501, 502, 503, 504].map((status) =>
    troubleOf(new MerlonError('upstream', '', { status })),
  );
  expect(troubles).toEqual([
    undefined,
    undefined,
    'limited',
    'failed',
    undefined,
    ...Array(3).fill('unavailable'),
  ]);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { problemOfIoc } from '../../../shared/watchlists/iocs';
import { LIST_FIELDS, readList } from './read-list';

const SHA256 = 'ab'.repeat(32);

test.each([
  [`"${SHA256.toUpperCase()}"`, 'process_hash', SHA256],
  ['203.0.113[.]7', 'netconn_ipv4', '203.0.113.7'],
  ['203.0.113.7:8443', 'netconn_ipv4', '203.0.113.7'],
  ['198.51.100.0/24', 'netconn_ipv4', '198.51.100.0/24'],
  ['hxxp://203.0.113.7/a.exe', 'netconn_ipv4', '203.0.113.7'],
  ['2001:DB8::1', 'netconn_ipv6', '2001:db8::1'],
  ['https://[2001:db8::1]:443/a', 'netconn_ipv6', '2001:db8::1'],
  ['hxxps[://]user@Bad(.)example/x?y=1', 'netconn_domain', 'bad.example'],
  ['*.bad[dot]example.', 'netconn_domain', 'bad.example'],
  ['bücher.example', 'netconn_domain', 'xn--bcher-kva.example'],
  ['\ufeffbad\u200b.example # seen in May', 'netconn_domain', 'bad.example'],
])('%s', (text, field, value) => {
  expect(readList(text, true)).toMatchObject({ values: { [field]: [value] }, refused: [] });
});

test('what is not an indicator is refused by line, and a repeat is counted', () => {
  const text = [
    'sha256',
    'upd.exe; a.example, A.example',
    'cd'.repeat(20),
    '1.23E+31',
    '203.0.113.7/40',
    'a@b.example',
    'https://github.com/a/b',
  ];
  const { values, repeats, refused } = readList(text.join('\r\n'), false);
  expect([Object.values(values).flat(), repeats]).toEqual([['a.example'], 1]);
  expect(refused.map(({ line, reason }) => `${line} ${reason}`)).toEqual([
    '1 UNKNOWN',
    '2 FILE_NAME',
    '3 SHA1',
    '4 UNKNOWN',
    '5 UNKNOWN',
    '6 UNKNOWN',
    '7 SHARED_HOST',
  ]);
});

test('whatever is read makes a sound indicator, and reads the same again', () => {
  const pieces = fc.constantFrom(
    'a',
    'example',
    '.',
    '[.]',
    ':',
    '::',
    '/',
    '203.0.113.7',
    '24',
    'http://',
    '[',
    ']',
    '@',
    ' ',
    '\n',
    'é',
    SHA256,
  );
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 12 }), (parts) => {
      const { values } = readList(parts.join(''), true);
      for (const field of LIST_FIELDS.filter((name) => values[name].length > 0))
        expect(
          problemOfIoc({ id: 'a', match_type: 'equality', field, values: values[field] }, true),
        ).toBeUndefined();
      expect(readList(Object.values(values).flat().join('\n'), true).values).toEqual(values);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ApiError } from '../../errors';
import { isAllowedFrom, readAddresses } from './allowed-addresses';

test('a list is split on commas and lines, trimmed, and loses its empty entries', () => {
  expect(readAddresses(' 192.0.2.1, ,2001:db8::/32,\n192.0.2.1,')).toEqual(['192.0.2.1', '2001:db8::/32']);
});

test.each(['10.1', '010.0.0.1', '192.0.2.0/33', '192.0.2.0/', 'portal.example', '::ffff:192.0.2.0/24'])(
  '%s is refused by name',
  (entry) => expect(() => readAddresses(`192.0.2.1, ${entry}`)).toThrow(entry),
);

test.each([
  ['', '203.0.113.9', true],
  ['192.0.2.0/24', '192.0.2.255', true],
  ['192.0.2.0/24', '192.0.3.0', false],
  ['192.0.2.7', '::ffff:192.0.2.7', true],
  ['::ffff:192.0.2.0/120', '192.0.2.7', true],
  ['2001:db8::/32', '2001:db8:1::1', true],
  ['::/0', '192.0.2.7', false],
  ['192.0.2.7', '', false],
])('the list "%s" answers %s with %s', (list, ip, isAllowed) => {
  expect(isAllowedFrom(readAddresses(list), ip)).toBe(isAllowed);
});

test('any address is in its own block, and any text is read or refused cleanly', () => {
  const check = (ip, text) => {
    expect(isAllowedFrom(readAddresses(`${ip}/16`), ip)).toBe(true);
    try {
      isAllowedFrom(readAddresses(text), ip);
    } catch (error) {
      expect(error).toBeInstanceOf(ApiError);
    }
  };
  const text = fc.oneof(fc.ipV6(), fc.string({ unit: fc.constantFrom(...'0129af:./, %') }));
  fc.assert(fc.property(fc.ipV4(), text, check), { seed: 6, numRuns: 500 });
});

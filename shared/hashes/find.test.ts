import fc from 'fast-check';
import { hash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { findHashes } from './find';
import { indicatorOf } from './indicators';

const H = hash('sha256', 'sample');
const MD5 = hash('md5', 'sample');
const valuesIn = (text) => findHashes(text).map(({ value }) => value);

describe('findHashes', () => {
  test.each([
    `https://intel.example.com/file/${H}/details`,
    `sample_${H}.bin`,
    `${H}_dump`,
    `0x${H}`,
    `hash%3A${H}`,
    `{"log":"hash:\\n${H}"}`,
    `${H.slice(0, 32)}\u200b${H.slice(32)}`,
    `${H.slice(0, 40)}\u00ad${H.slice(40)}`,
    `SHA256=${H.toUpperCase()},IMPHASH=00112233445566778899AABBCCDDEEFF`,
  ])('finds one SHA-256 in %s', (text) => {
    expect(findHashes(text)).toMatchObject([{ value: H, type: 'sha256' }]);
  });

  test.each([
    ['a 32-digit number', '12345678901234567890123456789012'],
    ['128 hex digits', H + H],
    ['part of a word', `token${H}x`],
    ['Base64 of zeros', Buffer.alloc(60_000).toString('base64')],
    [
      'Base64 of digests',
      Buffer.concat(
        Array.from({ length: 1875 }, (_, index) => hash('sha256', `${index}`, 'buffer')),
      ).toString('base64'),
    ],
  ])('finds nothing in %s', (_, text) => {
    expect(findHashes(text)).toEqual([]);
  });

  test('finds every hash at its place, whatever lies between', () => {
    const digest = fc
      .tuple(fc.constantFrom('md5', 'sha1', 'sha256'), fc.nat())
      .map(([type, seed]) => hash(type, `${seed}`));
    const gap = fc.stringMatching(/^[ ,:(\n_-]([ g-zé日]{0,70} )?$/);
    const property = fc.property(fc.array(fc.tuple(gap, digest)), (parts) => {
      const text = parts.flat().join('');
      const hashes = parts.map(([, value]) => value);
      expect(valuesIn(text)).toEqual(hashes);
      expect(findHashes(text).map(({ start, end }) => text.slice(start, end))).toEqual(hashes);
    });
    fc.assert(property, { seed: 4 });
  });
});

test.each([
  [` MD5: ${MD5.toUpperCase()} `, 'hash', MD5],
  ['hxxps://Bad[.]example/a?b', 'domain', 'bad.example'],
  ['203.0.113[.]9:443', 'address', '203.0.113.9'],
  ['2001:DB8::1', 'address', '2001:db8::1'],
  ['invoice.exe', 'text', 'invoice.exe'],
  ['“LAPTOP-1”', 'text', 'LAPTOP-1'],
  ['https://console.example/alerts?orgKey=A&s[c][query_string]=id:abc-1', 'alert', 'abc-1'],
  ['0A1B2C3D-0000-4000-8000-00000000000A', 'alert', '0a1b2c3d-0000-4000-8000-00000000000a'],
])('the selection %s is told for what it is', (text, kind, value) => {
  expect(indicatorOf(text)).toEqual({ kind, value });
});

import { expect, test } from 'vitest';
import { isAddress } from './network-names';

test.each(['192.0.2.1', '::', '2001:DB8::1', '1:2:3:4:5:6:7:8', '::ffff:192.0.2.1', '64:ff9b::192.0.2.1'])(
  '%s is an address',
  (text) => expect(isAddress(text)).toBe(true),
);

test.each([
  '',
  '10.1',
  '010.0.0.1',
  '192.0.2.256',
  '192.0.2.1:80',
  '1:::2',
  'fe80::1%eth0',
  '::ffff:010.0.0.1',
  '::ffff:0x1.0.0.1',
])('"%s" is none', (text) => expect(isAddress(text)).toBe(false));

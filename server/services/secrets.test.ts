import { scryptSync } from 'node:crypto';
import { expect, test } from 'vitest';
import { hashPassword, isPassword } from './secrets';

test('a password is stored as scrypt at 32 MiB and three passes', async () => {
  const stored = await hashPassword('a long enough password');
  const [name, salt, key] = stored.split(':');
  const cost = { N: 2 ** 15, r: 8, p: 3, maxmem: 2 ** 26 };
  expect([name, key]).toEqual([
    'scrypt',
    scryptSync('a long enough password', salt, 32, cost).toString('hex'),
  ]);
  expect(await isPassword('a long enough password', stored)).toBe(true);
  expect(await isPassword('another long password', stored)).toBe(false);
});

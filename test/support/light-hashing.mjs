/**
 * Loaded before the tests' servers, which hash some hundreds of passwords in a run. The product has no such setting,
 * and `secrets.test.ts` checks its real cost.
 */
import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';

const { scrypt } = crypto;
crypto.scrypt = (password, salt, length, options, done) =>
  scrypt(password, salt, length, { ...options, N: 2 ** 10 }, done);
syncBuiltinESMExports();

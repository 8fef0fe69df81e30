import { createHash, randomBytes, randomInt, scrypt, timingSafeEqual } from 'node:crypto';

/** 32 MiB and three passes: one of the equivalent scrypt settings that OWASP lists. */
const SCRYPT = { N: 2 ** 15, r: 8, p: 3, maxmem: 2 ** 26 };
const ID_ALPHABET = 'ABCDEFGHJKLMNPQRSTUVWXYZ23456789';

export function randomSecret(): string {
  return randomBytes(24).toString('base64url');
}

export function randomCode(length: number): string {
  return Array.from({ length }, () => ID_ALPHABET[randomInt(ID_ALPHABET.length)]).join('');
}

/** Enough for random secrets, which cannot be guessed from a list as passwords can. */
export function digest(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}

export function hasDigest(secret: string, stored: string): boolean {
  const [made, wanted] = [Buffer.from(digest(secret)), Buffer.from(stored)];
  return made.length === wanted.length && timingSafeEqual(made, wanted);
}

export function isSame(a: string, b: string): boolean {
  return hasDigest(a, digest(b));
}

function stretch(password: string, salt: string): Promise<string> {
  return new Promise((resolve, reject) => {
    scrypt(password.normalize('NFKC'), salt, 32, SCRYPT, (error, key) => {
      if (error) reject(error);
      else resolve(key.toString('hex'));
    });
  });
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomSecret();
  return `scrypt:${salt}:${await stretch(password, salt)}`;
}

/** It takes as long without a hash, so that timing does not tell which accounts exist. */
export async function isPassword(password: string, hash: string | undefined): Promise<boolean> {
  const [, salt = '', expected = ''] = hash?.split(':') ?? [];
  return isSame(await stretch(password, salt), expected);
}

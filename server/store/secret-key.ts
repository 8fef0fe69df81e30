/** The data folder's secret. The store keeps its fingerprint, so that a lost or wrong file is noticed and never replaced. */
import { createHmac, randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { codeOf } from '../errors';
import type { Database } from './database';
import { Records } from './records';
import { raw } from './sql';

export const KEY_FILE = 'secret.key';
const [COLLECTION, FINGERPRINT] = ['secret-key', 'fingerprint'];

export class SecretKeyError extends Error {}

function fingerprintOf(secret: string): string {
  return createHmac('sha256', secret).update(FINGERPRINT).digest('hex');
}

async function remember(database: Database, secret: string): Promise<string> {
  await (await Records.load<string>(database, COLLECTION)).put(FINGERPRINT, fingerprintOf(secret));
  return secret;
}

/** Gives the folder's key, if it is the one that this store was sealed with. */
export async function readSecretKey(folder: string, database: Database): Promise<string> {
  const file = join(folder, KEY_FILE);
  const refusal = (fault: string): Error =>
    new SecretKeyError(
      `${file} ${fault}. Put the saved key there or, if it is lost, run merlon reset-secret-key.`,
    );
  const text = await readFile(file, 'utf8').catch((error: unknown) => {
    throw codeOf(error) === 'ENOENT' ? refusal('is missing') : error;
  });
  // An editor or a password manager may add a line break.
  const secret = text.trim();
  const known = await Records.read<string>(database, COLLECTION, FINGERPRINT);
  if (known ? known !== fingerprintOf(secret) : !/^[\da-f]{64}$/.test(secret))
    throw refusal('is not the key of this data');
  return secret;
}

export async function makeSecretKey(folder: string, database: Database): Promise<string> {
  const [file, secret] = [join(folder, KEY_FILE), randomBytes(32).toString('hex')];
  await writeFile(`${file}.new`, secret, { mode: 0o600, flush: true });
  await rename(`${file}.new`, file);
  return remember(database, secret);
}

/** Only a store that holds nothing yet gets a new key. */
export async function openSecretKey(folder: string, database: Database): Promise<string> {
  const isNew = (await database.all(raw('SELECT 1 FROM records LIMIT 1'))).length === 0;
  if (isNew && !existsSync(join(folder, KEY_FILE))) return makeSecretKey(folder, database);
  const secret = await readSecretKey(folder, database);
  return (await Records.read(database, COLLECTION, FINGERPRINT)) ? secret : remember(database, secret);
}

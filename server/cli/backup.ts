import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { access, constants, rename, rm, stat } from 'node:fs/promises';
import { dirname, resolve, sep } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { packBackup } from '../backup/pack';
import { causeOf, codeOf } from '../errors';
import { FolderInUseError, type Database } from '../store/database';
import { checkHoldsData, openFolder } from '../store/folder';
import { checkFormat, formatOf } from '../store/migrations';
import { readSecretKey } from '../store/secret-key';
import { remoteOperations } from './control';

interface Options {
  data: string;
  withoutKey?: boolean;
  force?: boolean;
}

async function checkTarget(file: string, { data, force }: Options): Promise<void> {
  if (resolve(file).startsWith(resolve(data) + sep))
    throw new Error('A backup must be kept outside the data folder.');
  await access(dirname(file), constants.W_OK).catch(() => {
    throw new Error(`The folder ${dirname(file)} does not exist, or cannot be written to.`);
  });
  const existing = await stat(file).catch(() => undefined);
  if (existing && !existing.isFile()) throw new Error(`${file} is not a file. Name the file to write.`);
  if (existing && !force) throw new Error(`${file} exists. Choose another name, or replace it with --force.`);
}

/** The name is taken only by a whole archive. */
async function save(archive: Readable, file: string): Promise<void> {
  const partial = `${file}.${randomUUID().slice(0, 8)}.partial`;
  try {
    await pipeline(archive, createWriteStream(partial, { flags: 'wx', mode: 0o600, flush: true }));
    await rename(partial, file);
  } catch (error) {
    await rm(partial, { force: true });
    const cause = codeOf(error) === 'UND_ERR_SOCKET' ? 'The server broke off.' : causeOf(error);
    throw new Error(`${file} was not written: ${cause}`, { cause: error });
  }
}

/** The store is not migrated, so a backup that is made just before an upgrade still opens in the older version. */
async function saveStopped(database: Database, file: string, { data, withoutKey }: Options): Promise<void> {
  try {
    checkFormat(await formatOf(database));
    const secret = withoutKey ? undefined : await readSecretKey(data, database);
    await save(await packBackup(database, data, secret), file);
  } finally {
    await database.close();
  }
}

export async function backup(file: string, options: Options): Promise<void> {
  const { data, withoutKey = false } = options;
  checkHoldsData(data);
  await checkTarget(file, options);
  const database = await openFolder(data).catch((error: unknown) => {
    if (!(error instanceof FolderInUseError)) throw error;
  });
  if (database) await saveStopped(database, file, options);
  else await save(await (await remoteOperations(data)).backup({ withoutKey }), file);
  const advice = withoutKey
    ? 'It does not hold secret.key, so keep a copy of that elsewhere.'
    : 'It holds secret.key, so guard it as you would the vendor’s keys.';
  console.log(`Backed up ${data} to ${file}. ${advice}`);
}

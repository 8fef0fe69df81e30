/** Everything happens inside the data folder, which may be a mount point in a parent that cannot be written to. */
import { existsSync } from 'node:fs';
import { copyFile, mkdir, mkdtemp, readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { unpackBackup } from '../backup/unpack';
import { causeOf } from '../errors';
import { EXPORTS_FOLDER } from '../local/jobs';
import { Database, FolderInUseError, STORE_FILE } from '../store/database';
import { RESTORE_MARK } from '../store/folder';
import { checkFormat, formatOf } from '../store/migrations';
import { KEY_FILE, readSecretKey, SecretKeyError } from '../store/secret-key';

interface Options {
  data: string;
  replace?: boolean;
}

const DATA = [STORE_FILE, `${STORE_FILE}.wal`, EXPORTS_FOLDER];
const UNPACKING = 'unpacking-';

const presentIn = (folder: string, names: string[]): string[] =>
  names.filter((name) => existsSync(join(folder, name)));

async function checkStopped(folder: string): Promise<void> {
  if (!existsSync(join(folder, STORE_FILE))) return;
  try {
    await (await Database.open(folder)).close();
  } catch (error) {
    // A store that does not open for any other reason is what a restore is for.
    if (error instanceof FolderInUseError)
      throw new Error(`Merlon is running on ${folder}. Stop it first.`, { cause: error });
  }
}

/** Opens the unpacked store. A backup without a key takes the folder's own, if that is the right one. */
async function checkStore(unpacked: string, folder: string): Promise<void> {
  const database = await Database.open(unpacked);
  try {
    checkFormat(await formatOf(database));
    if (existsSync(join(unpacked, KEY_FILE))) return void (await readSecretKey(unpacked, database));
    await readSecretKey(folder, database);
    await copyFile(join(folder, KEY_FILE), join(unpacked, KEY_FILE));
  } catch (error) {
    if (!(error instanceof SecretKeyError)) throw error;
    if (existsSync(join(unpacked, KEY_FILE)))
      throw new Error('Its key does not match its data.', { cause: error });
  } finally {
    await database.close();
  }
}

/** Gives the folder that now holds what was there. Until the mark is gone, nothing opens the data. */
async function moveIn(unpacked: string, folder: string): Promise<string | undefined> {
  const mark = join(folder, RESTORE_MARK);
  const isMarkOurs = await mkdir(mark, { recursive: true });
  await checkStopped(folder).catch(async (error: unknown) => {
    if (isMarkOurs) await rm(mark, { recursive: true });
    throw error;
  });
  const old = presentIn(folder, [...DATA, KEY_FILE]);
  const day = new Date().toISOString().slice(0, 10);
  const aside = old.length > 0 ? await mkdtemp(join(folder, `replaced-${day}-`)) : undefined;
  for (const name of old) await rename(join(folder, name), join(aside ?? '', name));
  for (const name of presentIn(unpacked, [...DATA, KEY_FILE]))
    await rename(join(unpacked, name), join(folder, name));
  await rm(mark, { recursive: true });
  return aside;
}

export async function restore(file: string, { data, replace }: Options): Promise<void> {
  await checkStopped(data);
  if (!replace && presentIn(data, DATA).length > 0)
    throw new Error(
      `${data} already holds data. Name another folder, or set that data aside with --replace.`,
    );
  const made = await mkdir(data, { recursive: true, mode: 0o700 });
  const remove = (path: string): Promise<void> => rm(path, { recursive: true, force: true });
  for (const name of await readdir(data)) if (name.startsWith(UNPACKING)) await remove(join(data, name));
  const unpacked = await mkdtemp(join(data, UNPACKING));
  try {
    const { time } = await unpackBackup(file, unpacked)
      .then(async (manifest) => (await checkStore(unpacked, data), manifest))
      .catch(async (error: unknown) => {
        if (made) await remove(made);
        throw new Error(`${file} was not restored, and nothing was changed: ${causeOf(error)}`, {
          cause: error,
        });
      });
    const aside = await moveIn(unpacked, data);
    console.log(`Restored the backup of ${time} into ${data}.`);
    if (aside) console.log(`What was there is now in ${aside}. Delete that when it is no longer needed.`);
    if (!existsSync(join(data, KEY_FILE)))
      console.log(`The backup holds no key. Put the saved one at ${join(data, KEY_FILE)} before starting.`);
  } finally {
    await remove(unpacked);
  }
}

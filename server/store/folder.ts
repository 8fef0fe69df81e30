/** The data folder, and the checks that come before its store is used. */
import { existsSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { causeOf, isDiskFull } from '../errors';
import { Database, FolderInUseError, STORE_FILE } from './database';

/** It stands only while a restore moves its files into place. */
export const RESTORE_MARK = 'restoring';

export async function openFolder(folder: string, memory?: string): Promise<Database> {
  if (existsSync(join(folder, RESTORE_MARK)))
    throw new Error(`A restore into ${folder} has not finished. Run merlon restore again, with --replace.`);
  const isNew = !existsSync(join(folder, STORE_FILE));
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    return await Database.open(folder, memory);
  } catch (error) {
    if (error instanceof FolderInUseError) throw error;
    // A full disk leaves the start of a file, which would never open.
    if (isNew && isDiskFull(error)) await rm(join(folder, STORE_FILE), { force: true }).catch(() => undefined);
    throw new Error(`The data folder ${folder} cannot be used: ${causeOf(error)}`, { cause: error });
  }
}

/** For commands that would do harm by making an empty folder out of a mistyped name. */
export function checkHoldsData(folder: string): void {
  if (!existsSync(join(folder, STORE_FILE)))
    throw new Error(`There is no Merlon data in ${folder}. Name the folder with --data.`);
}

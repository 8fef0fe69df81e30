import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { copyFile, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline, Readable } from 'node:stream';
import { createGzip } from 'node:zlib';
import { version } from '../../package.json';
import { isoTime } from '../../shared/time/relative';
import { codeOf } from '../errors';
import { EXPORTS_FOLDER, finishedExports } from '../local/jobs';
import { STORE_FILE, type Database } from '../store/database';
import { formatOf } from '../store/migrations';
import { KEY_FILE } from '../store/secret-key';
import { ARCHIVE_LAYOUT, digestOfFile, MANIFEST_FILE, type Manifest } from './manifest';

/** Gives the names of the files that it has put into `copy`. */
async function gather(database: Database, folder: string, copy: string, secret?: string): Promise<string[]> {
  await mkdir(join(copy, EXPORTS_FOLDER), { recursive: true, mode: 0o700 });
  const time = isoTime(Date.now());
  await database.copyTo(join(copy, STORE_FILE));
  const names = [STORE_FILE];
  if (secret) {
    await writeFile(join(copy, KEY_FILE), secret, { mode: 0o600 });
    names.push(KEY_FILE);
  }
  // After the store, so that every job that is finished in the copy has its file.
  for (const name of await finishedExports(database)) {
    try {
      await copyFile(join(folder, name), join(copy, name));
      names.push(name);
    } catch (error) {
      // It has expired meanwhile.
      if (codeOf(error) !== 'ENOENT') throw error;
    }
  }
  const files: Manifest['files'] = {};
  for (const name of names) files[name] = await digestOfFile(join(copy, name));
  const manifest: Manifest = {
    layout: ARCHIVE_LAYOUT,
    storage_format: await formatOf(database),
    version,
    time,
    files,
  };
  await writeFile(join(copy, MANIFEST_FILE), JSON.stringify(manifest, null, 2));
  return [MANIFEST_FILE, ...names];
}

/** The archive of the folder as it is at one moment. Without `secret`, it holds no key. */
export async function packBackup(database: Database, folder: string, secret?: string): Promise<Readable> {
  const copy = join(database.stagingFolder, randomUUID());
  const remove = (): void => rmSync(copy, { recursive: true, force: true });
  try {
    const names = await gather(database, folder, copy, secret);
    const { create } = await import('tar');
    const tar = Readable.from(create({ cwd: copy, portable: true, strict: true }, names));
    return pipeline(tar, createGzip(), () => undefined).once('close', remove);
  } catch (error) {
    remove();
    throw error;
  }
}

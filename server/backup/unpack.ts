/** Unpacks a backup into a folder of its own, and proves it whole before anything depends on it. */
import { once } from 'node:events';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import type { ReadEntry } from 'tar';
import * as v from 'valibot';
import { codeOf } from '../errors';
import { EXPORTS_FOLDER } from '../local/jobs';
import { STORE_FILE } from '../store/database';
import { checkFormat } from '../store/migrations';
import { KEY_FILE } from '../store/secret-key';
import { ARCHIVE_LAYOUT, digestOfFile, MANIFEST, MANIFEST_FILE, type Manifest } from './manifest';

const NOT_A_BACKUP = 'It is not a Merlon backup.';
const EXPORT = new RegExp(`^${EXPORTS_FOLDER}/\\d{1,15}\\.csv$`);

interface Contents {
  names: string[];
  /** The first entry that no backup holds. Such entries are never written. */
  stray?: string;
}

async function extract(archive: string, into: string): Promise<Contents> {
  const { Parser } = await import('tar');
  const contents: Contents = { names: [] };
  const writes: Promise<void>[] = [];
  const failure = new AbortController();
  const fail = (error: unknown): void => failure.abort(error);

  function take(entry: ReadEntry): void {
    const name = entry.path.replace(/^\.\/|\/$/g, '');
    const isKnown = [MANIFEST_FILE, STORE_FILE, KEY_FILE].includes(name) || EXPORT.test(name);
    if (entry.type === 'File' && isKnown && !contents.names.includes(name)) {
      contents.names.push(name);
      const file = createWriteStream(join(into, name), { flags: 'wx', mode: 0o600, flush: true });
      writes.push(pipeline(entry, file, { signal: failure.signal }).catch(fail));
      return;
    }
    if (entry.type !== 'Directory' || !['', EXPORTS_FOLDER].includes(name)) contents.stray ??= entry.path;
    entry.resume();
  }

  const parser = new Parser({ strict: true, onReadEntry: take }).on('error', fail);
  const ended = once(parser, 'end', { signal: failure.signal }).catch(fail);
  // Read to the very end, where gzip keeps its checksum.
  await pipeline(createReadStream(archive), createGunzip(), async (bytes: AsyncIterable<Buffer>) => {
    for await (const chunk of bytes) {
      failure.signal.throwIfAborted();
      if (!parser.write(chunk)) await once(parser, 'drain', { signal: failure.signal });
    }
    parser.end();
  }).catch(fail);
  await ended;
  await Promise.all(writes);
  if (!failure.signal.aborted) return contents;
  const cause: unknown = failure.signal.reason;
  if (codeOf(cause) === 'ENOENT') throw new Error('There is no such file.');
  if (codeOf(cause) === 'EISDIR') throw new Error('It is a folder.');
  if (!/^(Z|TAR)_/.test(codeOf(cause) ?? '')) throw cause;
  if (codeOf(cause) === 'Z_BUF_ERROR') throw new Error('It is cut off.');
  throw new Error(contents.names.length > 0 ? 'It is damaged.' : 'It is damaged, or is not a Merlon backup.');
}

async function manifestIn(folder: string): Promise<Manifest> {
  const stated: unknown = await readFile(join(folder, MANIFEST_FILE), 'utf8')
    .then((text) => JSON.parse(text) as unknown)
    .catch(() => undefined);
  if (v.is(v.object({ layout: v.pipe(v.number(), v.gtValue(ARCHIVE_LAYOUT)) }), stated))
    throw new Error('A newer Merlon made it. Upgrade this one.');
  const { success, output } = v.safeParse(MANIFEST, stated);
  if (!success || !output.files[STORE_FILE]) throw new Error(NOT_A_BACKUP);
  checkFormat(output.storage_format);
  return output;
}

export async function unpackBackup(archive: string, into: string): Promise<Manifest> {
  await mkdir(join(into, EXPORTS_FOLDER));
  const { names, stray } = await extract(archive, into);
  // First, since a newer backup may rightly hold other files.
  const manifest = await manifestIn(into);
  if (stray !== undefined)
    throw new Error(`It holds ${JSON.stringify(stray.slice(0, 200))}, which is no part of a data folder.`);
  for (const name of new Set([...names, ...Object.keys(manifest.files)])) {
    if (name === MANIFEST_FILE) continue;
    if (!names.includes(name)) throw new Error(`It is damaged: ${JSON.stringify(name)} is missing.`);
    if ((await digestOfFile(join(into, name))) !== manifest.files[name])
      throw new Error(`It is damaged: ${name} does not match its checksum.`);
  }
  return manifest;
}

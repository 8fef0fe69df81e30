/** A backup is a gzipped tar file of a data folder's files, with this list of them. */
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import * as v from 'valibot';

export const MANIFEST_FILE = 'merlon-backup.json';
export const ARCHIVE_LAYOUT = 1;

export const MANIFEST = v.object({
  layout: v.number(),
  storage_format: v.number(),
  version: v.string(),
  time: v.pipe(v.string(), v.isoTimestamp()),
  /** The SHA-256 of each, by its path. */
  files: v.record(v.string(), v.string()),
});

export type Manifest = v.InferOutput<typeof MANIFEST>;

export async function digestOfFile(path: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path), hash);
  return hash.digest('hex');
}

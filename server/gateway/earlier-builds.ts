/** A page that was opened before an upgrade still asks for its own build's files, so the data folder keeps them. */
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';

/** Beside the running one. */
const BUILDS_KEPT = 2;

export type Files = Map<string, Buffer>;

/** The newest first. */
async function othersIn(folder: string, build: string): Promise<string[]> {
  const paths = (await readdir(folder)).filter((name) => name !== build).map((name) => join(folder, name));
  const dated = await Promise.all(paths.map(async (path) => ({ path, time: (await stat(path)).mtimeMs })));
  return dated.sort((a, b) => b.time - a.time).map(({ path }) => path);
}

export async function keepBuild(folder: string, build: string, files: Files): Promise<void> {
  const path = join(folder, build);
  await mkdir(folder, { recursive: true });
  if (existsSync(path)) {
    await utimes(path, new Date(), new Date());
  } else {
    await writeFile(`${path}.part`, serialize(files));
    await rename(`${path}.part`, path);
  }
  for (const old of (await othersIn(folder, build)).slice(BUILDS_KEPT)) await rm(old);
}

/** A build that cannot be read is left out. */
export async function earlierFiles(folder: string, build: string): Promise<Files> {
  const reads = (await othersIn(folder, build)).map(async (path) => [
    ...(deserialize(await readFile(path)) as Files),
  ]);
  const builds = await Promise.allSettled(reads);
  return new Map(builds.flatMap((read) => (read.status === 'fulfilled' ? read.value : [])));
}

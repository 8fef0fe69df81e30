import { createReadStream } from 'node:fs';
import { access, constants, readdir, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { needsVendorOrg, type ImportStatus } from '../../shared/api/imports';
import { causeOf, codeOf } from '../errors';
import type { Bytes } from '../ingest/text';
import { printProblems, printSummary, showProgress } from './import-output';
import type { Operations } from './operations';
import { withStore } from './with-store';

interface Options {
  data: string;
  org: string;
  vendorOrg?: string;
  timeZone?: string;
}

interface FoundFile {
  path: string;
  size: number;
}

const PROGRESS_INTERVAL = 100;

/** `seen` keeps links from leading round in a circle. Hidden files in a folder are left alone. */
async function filesUnder(path: string, seen: Set<string>): Promise<FoundFile[]> {
  const details = await stat(path).catch((error: unknown) => {
    throw new Error(
      `${path}: ${codeOf(error) === 'ENOENT' ? 'There is no such file or folder.' : causeOf(error)}`,
    );
  });
  await access(path, constants.R_OK);
  if (!details.isDirectory()) return [{ path, size: details.size }];
  const folder = await realpath(path);
  if (seen.has(folder)) return [];
  seen.add(folder);
  const files: FoundFile[][] = [];
  // The forwarder does not pad its dates, so only a numeric order is the order of time.
  const names = (await readdir(path)).sort(new Intl.Collator('en', { numeric: true }).compare);
  for (const name of names) {
    if (!name.startsWith('.')) files.push(await filesUnder(join(path, name), seen));
  }
  return files.flat();
}

async function readAndStore(
  operations: Operations,
  files: FoundFile[],
  options: Options,
): Promise<ImportStatus> {
  const { org, vendorOrg, timeZone } = options;
  const which = { org, id: (await operations.beginImport({ org, timeZone })).id };
  const totalBytes = files.reduce((sum, { size }) => sum + size, 0);
  let bytesRead = 0;
  async function* watched(path: string): Bytes {
    for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
      showProgress('Reading', (bytesRead += chunk.length), totalBytes);
      yield chunk;
    }
  }

  try {
    for (const { path } of files) await operations.readFile({ ...which, name: path }, watched(path));
    let status = await operations.getImport(which);
    printProblems(status);
    const storing = operations.storeImport({ ...which, vendorOrg }).catch((error: unknown) => {
      const hint = !vendorOrg && needsVendorOrg(status) ? ' Name it with --vendor-org.' : '';
      throw new Error(causeOf(error) + hint, { cause: error });
    });
    while (!(await Promise.race([storing, pause(PROGRESS_INTERVAL)]))) {
      status = await operations.getImport(which);
      const { added = 0, updated = 0, unchanged = 0, total = 0 } = status.stored ?? {};
      showProgress('Storing', added + updated + unchanged, total);
    }
    return await storing;
  } finally {
    showProgress();
    await operations.stopImport(which).catch(() => undefined);
  }
}

export async function importPaths(paths: string[], options: Options): Promise<void> {
  const seen = new Set<string>();
  const files = (await Promise.all(paths.map((path) => filesUnder(path, seen)))).flat();
  if (files.length === 0) throw new Error(`There are no files in ${paths.join(', ')}.`);

  const { status, publicUrl } = await withStore(options.data, async (operations) => ({
    status: await readAndStore(operations, files, options),
    publicUrl: (await operations.describe()).publicUrl,
  }));
  if (status.state !== 'COMPLETED') {
    const cause = status.message?.replace(/\.$/, '') ?? 'The server stopped';
    throw new Error(
      `The import did not finish: ${cause}. What was stored is kept. Run it again for the rest.`,
    );
  }
  printSummary(status, options.org, publicUrl);
  // A folder may hold notes beside its logs, but a file that was named was meant to be read.
  const isNamedFileUnread = status.problems.some(({ file }) => paths.includes(file));
  if (status.refused > 0 || isNamedFileUnread || !status.stored?.total) process.exitCode = 1;
}

import { createReadStream } from 'node:fs';
import { access, constants, readdir, realpath, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { isoTime } from '../../shared/time/relative';
import { causeOf, codeOf } from '../errors';
import type { ImportSummary } from '../ingest/import-file';
import { withStore } from './with-store';

const COUNTS = ['added', 'updated', 'unchanged', 'skipped', 'refused'] as const;

/** `seen` keeps links from leading round in a circle. Hidden files in a folder are left alone. */
async function filesUnder(path: string, seen: Set<string>): Promise<string[]> {
  const details = await stat(path).catch((error: unknown) => {
    throw new Error(
      `${path}: ${codeOf(error) === 'ENOENT' ? 'There is no such file or folder.' : causeOf(error)}`,
    );
  });
  await access(path, constants.R_OK);
  if (!details.isDirectory()) return [path];
  const folder = await realpath(path);
  if (seen.has(folder)) return [];
  seen.add(folder);
  const files: string[][] = [];
  for (const name of (await readdir(path)).sort()) {
    if (!name.startsWith('.')) files.push(await filesUnder(join(path, name), seen));
  }
  return files.flat();
}

/** A file's own text must not be able to steer the terminal. */
function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, '\ufffd');
}

function reportProblems(file: string, { problems, refused }: ImportSummary): void {
  for (const { line, message } of problems)
    console.error(printable(`${file}${line ? `:${line}` : ''}: ${message}`));
  if (refused > problems.length)
    console.error(printable(`${file}: ${refused - problems.length} more were refused.`));
}

export async function importPaths(
  paths: string[],
  { data, org }: { data: string; org: string },
): Promise<void> {
  const seen = new Set<string>();
  const files = (await Promise.all(paths.map((path) => filesUnder(path, seen)))).flat();
  if (files.length === 0) throw new Error(`There are no files in ${paths.join(', ')}.`);

  const total = {
    added: 0,
    updated: 0,
    unchanged: 0,
    skipped: 0,
    refused: 0,
    first: Infinity,
    last: -Infinity,
  };
  await withStore(data, async (operations) => {
    for (const file of files) {
      const summary = await operations.importFile({ org, name: basename(file) }, createReadStream(file));
      reportProblems(file, summary);
      for (const count of COUNTS) total[count] += summary[count];
      total.first = Math.min(total.first, summary.first ?? Infinity);
      total.last = Math.max(total.last, summary.last ?? -Infinity);
    }
  });

  const counts = COUNTS.map((count) => `${total[count]} ${count}`).join(', ');
  console.log(`Read ${files.length} ${files.length === 1 ? 'file' : 'files'} into ${org}: ${counts}.`);
  if (total.skipped > 0) console.log('Skipped records are Data Forwarder events, which are not alerts.');
  if (total.last >= total.first)
    console.log(`The alerts span ${isoTime(total.first)} to ${isoTime(total.last)}.`);
  else console.error('No alerts were found.');
  if (total.refused > 0 || total.last < total.first) process.exitCode = 1;
}

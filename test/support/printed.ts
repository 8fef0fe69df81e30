/** What the manual's pages on operating print, so that tests run those very lines. */
import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { PROGRAM, scratchFolder } from './merlon';

export const pageOf = (name) => readFileSync(join(import.meta.dirname, `../../docs/${name}.md`), 'utf8');

/** The block of code under a heading. */
export function printed(page, heading, index = 0) {
  const section = pageOf(page)
    .split(/^#{2,} /m)
    .find((text) => text.startsWith(`${heading}\n`));
  const block = [...(section ?? '').matchAll(/^```\w*\n(.*?)\n```$/gms)][index];
  if (!block) throw new Error(`docs/${page}.md has no such block under "${heading}".`);
  return block[1];
}

/** Runs lines in a shell that has the command `merlon`, and stops at the first that fails. */
export async function runPrinted(lines, { cwd, data }) {
  const bin = scratchFolder();
  writeFileSync(join(bin, 'merlon'), `#!/bin/sh\nexec '${process.execPath}' '${PROGRAM}' "$@"\n`, {
    mode: 0o755,
  });
  const env = { ...process.env, PATH: `${bin}:${process.env.PATH}`, MERLON_DATA: data };
  return (await promisify(execFile)('sh', ['-ec', lines], { cwd, env })).stdout;
}

import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { gzipSync } from 'node:zlib';

const STATIC_IMPORT = /\b(?:import|from)\s*["'](\.\/[^"']+\.js)["']/g;

/** What each build fetches by itself: its fixed files, and its chunks by name. */
const STARTS = {
  widgets: { files: ['merlon.js'], chunks: ['kit', 'Alerts'] },
  console: { files: [], chunks: ['main', 'Alerts', 'Bell'] },
};

export type Build = keyof typeof STARTS;

/** The scripts that a first alert row needs, with all that they import at once. */
export function firstRowFiles(build: Build): string[] {
  const chunks = readdirSync(`dist/${build}/chunks`);
  const starts = STARTS[build].chunks.map((name) => {
    const file = chunks.find((chunk) => chunk.replace(/-.{8}\.js$/, '') === name);
    if (!file) throw new Error(`dist/${build} has no chunk called ${name}.`);
    return `chunks/${file}`;
  });
  const files = new Set([...STARTS[build].files, ...starts]);
  for (const file of files) {
    for (const [, imported = ''] of readFileSync(`dist/${build}/${file}`, 'utf8').matchAll(STATIC_IMPORT)) {
      files.add(posix.join(posix.dirname(file), imported));
    }
  }
  return [...files];
}

export function gzippedSize(folder: string, files: string[]): number {
  const sizes = files.map((file) => gzipSync(readFileSync(`dist/${folder}/${file}`), { level: 9 }).length);
  return sizes.reduce((sum, size) => sum + size, 0);
}

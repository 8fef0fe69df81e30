import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { gzipSync } from 'node:zlib';

const FOLDER = 'dist/widgets';
const STATIC_IMPORT = /\b(?:import|from)\s*["'](\.\/[^"']+\.js)["']/g;

/** `merlon.js`, the kit, the alerts widget's chunk, and all that those import at once. */
export function firstRowFiles(): string[] {
  const entries = readdirSync(`${FOLDER}/chunks`).filter((name) => /^(Alerts|kit)-/.test(name));
  if (entries.length < 2) throw new Error('The build lacks the chunk of the kit or of the alerts widget.');
  const files = new Set(['merlon.js', ...entries.map((name) => `chunks/${name}`)]);
  for (const file of files) {
    for (const [, imported = ''] of readFileSync(`${FOLDER}/${file}`, 'utf8').matchAll(STATIC_IMPORT)) {
      files.add(posix.join(posix.dirname(file), imported));
    }
  }
  return [...files];
}

export function gzippedSize(files: string[]): number {
  return files.reduce(
    (sum, file) => sum + gzipSync(readFileSync(`${FOLDER}/${file}`), { level: 9 }).length,
    0,
  );
}

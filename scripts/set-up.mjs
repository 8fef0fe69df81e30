/**
 * Installs and builds whatever is out of date, so that `npm start` and `npm test` work on a fresh clone.
 * It runs before anything is installed, so it uses only Node itself.
 */
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureChromium } from './chromium.mjs';

const SOURCES = [
  'console',
  'extension',
  'package',
  'server',
  'shared',
  'widgets',
  'scripts',
  'rollup.config.mjs',
  'wxt.config.ts',
  'package.json',
  'package-lock.json',
];

const BUILD = [
  'node node_modules/rollup/dist/bin/rollup --config --silent',
  'node scripts/build-package.mjs',
  'node scripts/build-extension.mjs',
];

/** @type {(path: string) => string[]} */
function filesAt(path) {
  if (!statSync(path).isDirectory()) return path.endsWith('.test.ts') ? [] : [path];
  return readdirSync(path).flatMap((name) => filesAt(join(path, name)));
}

/** @type {(stamp: string, inputs: string[], notice: string, command: string) => void} */
function refresh(stamp, inputs, notice, command) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesAt).sort()) hash.update(file).update(readFileSync(file));
  const digest = hash.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  console.error(notice);
  // Their output goes to standard error, which leaves standard output to `--json` and `npm pack`.
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) throw new Error(`This failed: ${command}`);
  writeFileSync(stamp, digest);
}

try {
  // When npm has just installed, and is running this as `prepare`, installing again would only undo its work.
  const hasInstalled =
    ['install', 'ci'].includes(process.env.npm_command ?? '') && existsSync('node_modules/rollup');
  const install = 'npm ci --ignore-scripts --include=dev --global=false --dry-run=false --no-audit --no-fund';
  refresh(
    'node_modules/.merlon-stamp',
    ['package-lock.json'],
    'Installing…',
    hasInstalled ? 'exit 0' : install,
  );
  refresh('dist/.stamp', SOURCES, 'Building…', BUILD.join(' && '));
  if (process.argv.includes('--browser')) await ensureChromium();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}

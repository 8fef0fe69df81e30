/** Holds the bundles to their budgets. Browser tests check that these are all the files a first row needs. */
import { firstRowFiles, gzippedSize } from './first-row';

const BUDGETS: [what: string, bytes: number, kilobytesAllowed: number][] = [
  ['merlon-alerts, before its first row', gzippedSize('widgets', firstRowFiles('widgets')), 99],
  ['The console, before its first alert', gzippedSize('console', firstRowFiles('console')), 170],
  ['The extension, on a page', gzippedSize('extension/chrome', ['page.js']), 12],
];

for (const [what, bytes, limit] of BUDGETS) {
  console.log(`${what}: ${(bytes / 1000).toFixed(1)} kB of gzipped script (limit ${limit} kB)`);
  if (bytes > limit * 1000) process.exitCode = 1;
}

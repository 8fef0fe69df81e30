/** Holds the bundles to their budgets. A browser test checks that these are all the files a first row needs. */
import { firstRowFiles, gzippedSize } from './first-row';

const LIMIT = 99_000;
const PAGE_SCRIPT_LIMIT = 12_000;

const size = gzippedSize(firstRowFiles());
console.log(
  `merlon-alerts loads ${(size / 1000).toFixed(1)} kB gzipped before its first row (limit ${LIMIT / 1000} kB).`,
);
const pageSize = gzippedSize(['../extension/chrome/page.js']);
console.log(
  `The extension loads ${(pageSize / 1000).toFixed(1)} kB gzipped on a page (limit ${PAGE_SCRIPT_LIMIT / 1000} kB).`,
);
if (size > LIMIT || pageSize > PAGE_SCRIPT_LIMIT) process.exitCode = 1;

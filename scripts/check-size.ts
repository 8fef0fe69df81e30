/** Holds the embed bundle to its budget. A browser test checks that these are all the files a first row needs. */
import { firstRowFiles, gzippedSize } from './first-row';

const LIMIT = 99_000;

const size = gzippedSize(firstRowFiles());
console.log(
  `merlon-alerts loads ${(size / 1000).toFixed(1)} kB gzipped before its first row (limit ${LIMIT / 1000} kB).`,
);
if (size > LIMIT) process.exitCode = 1;

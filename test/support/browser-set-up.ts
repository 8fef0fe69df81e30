import { mkdirSync, rmSync } from 'node:fs';
import { CALL_LOG } from './browser';
import seed, { seedWith } from './seed';

export default function setUp() {
  mkdirSync('test-results', { recursive: true });
  // Coverage counts the browser tests' calls, and only this run's.
  if (process.argv.includes('browser')) rmSync(CALL_LOG, { force: true });
  // The reference tests bring their own data.
  return process.argv.includes('reference') ? seedWith([]) : seed();
}

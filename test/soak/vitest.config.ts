import { defineConfig } from 'vitest/config';
import { scaled } from './scale.ts';

/** The long runs, and the parsers' property tests again with far more cases. */
export default defineConfig({
  test: {
    include: [
      'test/soak/*.test.ts',
      'shared/{query,processes}/*.test.ts',
      'server/ingest/*.test.ts',
      'server/local/**/*.test.ts',
    ],
    env: { FUZZ_RUNS: String(scaled(30_000)) },
    globalSetup: 'test/support/seed.ts',
    // They measure memory and time, so they take turns.
    fileParallelism: false,
    disableConsoleIntercept: true,
    testTimeout: 1_800_000,
    hookTimeout: 120_000,
  },
});

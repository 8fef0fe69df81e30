import { defineConfig } from 'vitest/config';

/** The parsers' property tests again, with far more cases, and the kill test. */
export default defineConfig({
  test: {
    include: [
      'test/soak/*.test.ts',
      'shared/{query,processes}/*.test.ts',
      'server/ingest/*.test.ts',
      'server/local/**/*.test.ts',
    ],
    env: { FUZZ_RUNS: '30000' },
    globalSetup: 'test/support/seed.ts',
    testTimeout: 900_000,
  },
});

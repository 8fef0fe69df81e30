import { defineConfig } from 'vitest/config';

/** These need nginx and systemd-analyze, which `npm test` cannot install without root. */
export default defineConfig({
  test: {
    include: ['test/deployed/*.test.ts'],
    globalSetup: 'test/deployed/set-up.ts',
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});

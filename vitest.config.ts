import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{console,server,shared,widgets}/**/*.test.ts', 'test/server/*.test.ts'],
    globalSetup: 'test/support/seed.ts',
    maxWorkers: 2,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});

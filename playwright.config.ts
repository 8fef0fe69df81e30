import { defineConfig } from '@playwright/test';
import { CHROMIUM_ARGS, findLightestChromium } from './scripts/chromium.mjs';

export default defineConfig({
  globalSetup: './test/support/browser-set-up.ts',
  outputDir: 'test-results/browser',
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    launchOptions: { executablePath: await findLightestChromium(), args: CHROMIUM_ARGS },
    actionTimeout: 15_000,
    viewport: { width: 1440, height: 900 },
    locale: 'en-GB',
    timezoneId: 'UTC',
    screenshot: 'only-on-failure',
  },
  projects: ['browser', 'reference', 'screenshots'].map((name) => ({ name, testDir: `test/${name}` })),
});

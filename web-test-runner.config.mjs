import { chromeLauncher } from '@web/test-runner-chrome';
import { tsImport } from 'tsx/esm/api';
import { CHROMIUM_ARGS, findChromium } from './scripts/chromium.mjs';

const { merlonPlugin } = await tsImport('./test/support/element-plugin.ts', import.meta.url);

export default {
  files: 'test/elements/*.test.js',
  concurrency: 1,
  hostname: '127.0.0.1',
  testFramework: { config: { timeout: 20_000 } },
  browsers: [
    chromeLauncher({ launchOptions: { executablePath: await findChromium(), args: CHROMIUM_ARGS } }),
  ],
  plugins: [merlonPlugin()],
};

/** Builds the extension for each browser into `dist/extension`, as a folder and as the zip that the server offers. */
import { zip } from 'wxt';

const quiet = () => undefined;
const logger = {
  ...console,
  level: 0,
  debug: quiet,
  log: quiet,
  info: quiet,
  success: quiet,
  fatal: console.error,
};

for (const browser of ['chrome', 'firefox']) await zip({ browser, logger });

/** Builds the extension for each browser into `dist/extension`. With `--zip`, it packs them for the stores too. */
import { build, zip } from 'wxt';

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
const isZipping = process.argv.includes('--zip');

for (const browser of ['chrome', 'firefox']) {
  if (isZipping) console.log(...(await zip({ browser, logger })));
  else await build({ browser, logger });
}

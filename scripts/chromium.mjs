import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];
const SHELL = 'chromium-headless-shell';
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];
const isRoot = process.getuid?.() === 0;

/** Chromium reads only one such list, so this one repeats what Playwright needs switched off. */
const DISABLED_FEATURES = [
  // Each of these starts a process for every test, which no test uses.
  'PreloadTopChromeWebUI SpareRendererForSitePerProcess WebUIOmniboxAimPopup WebUIOmniboxFullPopup WebUIOmniboxPopup',
  'InitialWebUI WebUIReloadButton',
  // These use the network.
  'AimEnabled LensOverlay MediaRouter NetworkTimeServiceQuerying OptimizationHints PreconnectToSearch',
  // Playwright cannot drive a page with these.
  'AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable HttpsUpgrades PaintHolding ThirdPartyStoragePartitioning',
].flatMap((names) => names.split(' '));

/** The switches that keep a test browser off the network. Chromium refuses to start as root with its sandbox. */
export const CHROMIUM_ARGS = [
  '--disable-background-networking',
  '--disable-component-update',
  `--disable-features=${DISABLED_FEATURES.join()}`,
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
  ...(isRoot ? ['--no-sandbox'] : []),
];

/** @type {(name: string) => string[]} */
function onPath(name) {
  return (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));
}

/**
 * The headless shell where there is one, since it opens a page with less work. It cannot load an extension.
 * @returns {Promise<string | undefined>}
 */
export async function findLightestChromium() {
  return (!process.env.CHROME_PATH && onPath(SHELL).find(existsSync)) || findChromium();
}

/** @returns {Promise<string | undefined>} */
export async function findChromium() {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH && !existsSync(CHROME_PATH))
    throw new Error(`CHROME_PATH is ${CHROME_PATH}, which does not exist.`);
  const found = CHROME_PATH || [...NAMES.flatMap(onPath), ...USUAL_PLACES].find(existsSync);
  return found ?? [(await import('playwright-core')).chromium.executablePath()].find(existsSync);
}

/** @returns {Promise<void>} */
export async function ensureChromium() {
  const options = /** @type {const} */ ({
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
  if (await findChromium()) return;
  if (isRoot && spawnSync('apt-get', ['update', '-qq'], options).status === 0) {
    spawnSync('apt-get', ['install', '-y', '-qq', 'chromium'], options);
    // By itself, since not every distribution has it.
    spawnSync('apt-get', ['install', '-y', '-qq', SHELL], options);
    if (await findChromium()) return;
  }
  spawnSync(
    process.execPath,
    ['node_modules/playwright-core/cli.js', 'install', '--no-shell', 'chromium'],
    options,
  );
  if (await findChromium()) return;
  throw new Error(
    'The browser tests need Chromium or Chrome. Install one (on Debian: sudo apt-get install chromium), or set CHROME_PATH to it.',
  );
}

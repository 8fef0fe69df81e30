/** The time from opening a portal's page to its first painted alert, with `merlon-alerts` and with AG Grid. */
import { chromium } from '@playwright/test';
import { build } from 'esbuild';
import { join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { CHROMIUM_ARGS, findChromium } from '../../scripts/chromium.mjs';
import { mintEmbedToken } from '../../shared/api/embed';
import { listen, sendJson } from '../support/listen';
import { DEMO_ORG, Merlon } from '../support/merlon';
import { provided } from '../support/portal';
import { median } from './timing';

const ROUNDS = 11;
const MBIT = 125_000;
const NETWORKS = {
  loopback: undefined,
  '20 Mbit/s and 20 ms': { latency: 20, downloadThroughput: 20 * MBIT, uploadThroughput: 5 * MBIT },
  '1.6 Mbit/s and 150 ms': { latency: 150, downloadThroughput: 1.6 * MBIT, uploadThroughput: 0.75 * MBIT },
};

/** A message that is posted in a frame's callback arrives once that frame is painted. */
const WATCH = `window.firstRow = new Promise((resolve) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => resolve(performance.now());
  (function look() {
    const row = document.querySelector('merlon-alerts')?.shadowRoot?.querySelector('[part=row]');
    if ((row ?? document.querySelector('.ag-row .ag-cell'))?.textContent) port2.postMessage(0);
    else requestAnimationFrame(look);
  })();
});`;

async function gridScript() {
  const entryPoints = [join(import.meta.dirname, 'grid-page.ts')];
  const { outputFiles } = await build({
    entryPoints,
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  return outputFiles[0].contents;
}

/** `pages` can be added to while it runs. The grid's script is compressed as Merlon compresses its own. */
async function startPages(merlon, pages, script) {
  const as = await merlon.key(DEMO_ORG);
  const packed = brotliCompressSync(script, { params: { [constants.BROTLI_PARAM_QUALITY]: 8 } });
  const server = await listen(async ({ url }, response) => {
    if (url === '/merlon-token') {
      const body = { org: DEMO_ORG, widgets: ['alerts'], access: 'write', user: 'bench', origin: server.url };
      return sendJson(response, await merlon.call(mintEmbedToken, { body, as }));
    }
    if (url === '/grid.js')
      return response
        .writeHead(200, { 'Content-Type': 'text/javascript', 'Content-Encoding': 'br' })
        .end(packed);
    response.writeHead(200, { 'Content-Type': 'text/html' });
    response.end(`<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">${pages[url]}`);
  });
  return server;
}

/** In a new profile, so nothing is cached. It also gives the search that the page sent. */
async function open(browser, url, network) {
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 } });
  const page = await context.newPage();
  await page.addInitScript(WATCH);
  if (network) {
    const session = await context.newCDPSession(page);
    await session.send('Network.enable');
    await session.send('Network.emulateNetworkConditions', { offline: false, ...network });
  }
  const searched = page.waitForRequest(/alerts\/_search/);
  await page.goto(url, { waitUntil: 'commit' });
  const time = await page.evaluate('window.firstRow');
  const search = { url: (await searched).url(), body: (await searched).postData() };
  await page.waitForLoadState('networkidle');
  await context.close();
  return { time, search };
}

export async function benchFirstRow() {
  const merlon = await Merlon.start({ args: ['--demo'] });
  const script = await gridScript();
  const pages = {
    '/ours': `<script type="module" src="${merlon.url}/widgets/merlon.js"></script>
      ${provided(merlon, DEMO_ORG, '<merlon-alerts></merlon-alerts>')}`,
  };
  const portal = await startPages(merlon, pages, script);
  const browser = await chromium.launch({ executablePath: await findChromium(), args: CHROMIUM_ARGS });
  try {
    const { search } = await open(browser, `${portal.url}/ours`);
    pages['/grid'] = `<script type="module" src="/grid.js"></script>
      <div id="grid" style="height: 640px" data-url="${search.url}" data-body='${search.body}'></div>`;
    await open(browser, `${portal.url}/grid`);
    const size = Math.round(gzipSync(script, { level: 9 }).length / 1000);
    console.log(`An embedded first row, over that of an AG Grid page of ${size} kB gzipped:`);
    for (const [name, network] of Object.entries(NETWORKS)) {
      const times = { '/ours': [], '/grid': [] };
      for (let round = 0; round < ROUNDS; round++) {
        for (const path in times) times[path].push((await open(browser, portal.url + path, network)).time);
      }
      const [ours, theirs] = Object.values(times).map(median);
      console.log(
        `  ${(ours / theirs).toFixed(2)}  ${name} (${Math.round(ours)} and ${Math.round(theirs)} ms)`,
      );
    }
  } finally {
    await browser.close();
    portal.close();
    await merlon.remove();
  }
}

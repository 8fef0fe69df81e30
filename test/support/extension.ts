/** Chromium with the built extension, and what a person does with it. */
import { chromium, expect } from '@playwright/test';
import { resolve } from 'node:path';
import { CHROMIUM_ARGS, findChromium } from '../../scripts/chromium.mjs';
import { listen } from './listen';

const BUILD = resolve('dist/extension/chrome');
const STRICTEST =
  "default-src 'none'; frame-src 'self'; require-trusted-types-for 'script'; trusted-types 'none'";

export async function launchWithExtension(options = {}) {
  return chromium.launchPersistentContext('', {
    executablePath: await findChromium(),
    args: [...CHROMIUM_ARGS, `--disable-extensions-except=${BUILD}`, `--load-extension=${BUILD}`],
    ignoreDefaultArgs: ['--disable-extensions'],
    viewport: { width: 1100, height: 800 },
    locale: 'en-GB',
    timezoneId: 'UTC',
    ...options,
  });
}

/** Someone else's site. `pages` holds each path's markup. */
export function startSite(pages) {
  return listen((request, response) => {
    const markup = pages[request.url];
    if (markup === undefined) return response.writeHead(204).end();
    response.writeHead(200, { 'Content-Type': 'text/html', 'Content-Security-Policy': STRICTEST });
    response.end(`<!doctype html><html lang="en"><meta charset="utf-8"><title>Ticket</title>${markup}`);
  });
}

export async function extensionIn(context) {
  const worker = context.serviceWorkers()[0] ?? (await context.waitForEvent('serviceworker'));
  const id = new URL(worker.url()).host;
  const open = async (path) => {
    const page = await context.newPage();
    await page.goto(`chrome-extension://${id}/${path}`);
    return page;
  };
  const options = await open('options.html');

  /** A headless browser cannot show its question about access, so it is answered beforehand. */
  async function agree(pattern = 'http://127.0.0.1/*') {
    const settings = await context.newPage();
    await settings.goto('chrome://extensions');
    await settings.evaluate(
      (args) => globalThis.chrome.developerPrivate.addHostPermission(...args),
      [id, pattern],
    );
    await settings.close();
  }

  return {
    id,
    options,
    open,
    agree,
    async connect({ url, key, org }) {
      if (org) await agree();
      await options.getByRole('button', { name: 'Add a connection…' }).click();
      if (org) await options.getByLabel('Connect to').selectOption('vendor');
      if (org) await options.getByLabel('Org key').fill(org);
      await options.getByLabel('Address').fill(url);
      await options.getByLabel('Key', { exact: true }).fill(key);
      await options.getByRole('button', { name: 'Save and test' }).click();
      // It tests every tenant, and earlier tests leave dozens.
      await options
        .getByText(/^Lookups.* work|lacks:/)
        .first()
        .waitFor({ timeout: 45_000 });
    },
    async allowSite(mode) {
      await agree();
      await options.getByLabel('Add a site').fill('http://127.0.0.1');
      await options.getByRole('button', { name: 'Allow' }).click();
      await options.getByLabel('http://127.0.0.1').selectOption(mode);
      const stored = () =>
        options.evaluate(() =>
          globalThis.chrome.runtime.sendMessage({
            id: 1,
            type: 'service',
            timestamp: 1,
            data: { name: 'sites' },
          }),
        );
      await expect.poll(async () => (await stored()).res.value['http://127.0.0.1']).toBe(mode);
    },
    tabOf: (page) =>
      options.evaluate(
        async (url) => (await globalThis.chrome.tabs.query({})).find((tab) => tab.url === url).id,
        page.url(),
      ),
  };
}

/** The verdicts that are drawn, in the order of the page. Only a debugger can see them. */
export async function drawnOn(page) {
  const session = await page.context().newCDPSession(page);
  const { root } = await session.send('DOM.getDocument', { depth: -1, pierce: true });
  await session.detach();
  const drawn = [];
  (function visit({ attributes = [], children = [], shadowRoots = [], contentDocument = [] }) {
    const [standing, style] = ['data-standing', 'style'].map(
      (name) => attributes.includes(name) && attributes[attributes.indexOf(name) + 1],
    );
    if (standing)
      drawn.push({
        standing,
        top: Number(/top: ([\d.-]+)/.exec(style)[1]),
        left: Number(/left: ([\d.-]+)/.exec(style)[1]),
      });
    [...shadowRoots, ...children, contentDocument].flat().forEach(visit);
  })(root);
  return drawn.sort((a, b) => a.top - b.top || a.left - b.left).map(({ standing }) => standing);
}

export function highlightedOn(page) {
  return page.evaluate(() =>
    [...(CSS.highlights.get('merlon') ?? [])].map(
      ({ startContainer, startOffset, endContainer, endOffset }) => {
        const range = new Range();
        range.setStart(startContainer, startOffset);
        range.setEnd(endContainer, endOffset);
        return String(range);
      },
    ),
  );
}

/** Does something that opens a card, and gives the card's frame. */
export async function cardAfter(page, act) {
  const [frame] = await Promise.all([
    page.waitForEvent('framenavigated', (one) => one.url().includes('/card.html')),
    act(),
  ]);
  return frame;
}

export function hoverCard(page, selector) {
  return cardAfter(page, async () => {
    await page.mouse.click(1, 1);
    await page.waitForFunction(() => CSS.highlights.get('merlon')?.size > 0);
    await page.locator(selector).hover();
  });
}

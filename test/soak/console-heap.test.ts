import { chromium, expect as see } from '@playwright/test';
import { expect, onTestFinished, test } from 'vitest';
import { AREAS } from '../../console/areas';
import { CHROMIUM_ARGS, findLightestChromium } from '../../scripts/chromium.mjs';
import { sessionOf } from '../support/accounts';
import { DEMO_ORG, Merlon } from '../support/merlon';
import { screenOf } from '../support/screen';
import { megabytes, scaled } from './scale';

const LAPS = scaled(6, 3);
const LAP = 10 * 60_000;
const PAGES = AREAS.filter(({ subject }) => !subject).map(({ page }) => page);
const ALERTS_OPENED = 10;
const PATIENCE = { timeout: 60_000 };

test('an hour in one tab, on every page of the console, leaves the heap flat', async () => {
  const merlon = await Merlon.start({ seeded: true });
  onTestFinished(() => merlon.remove());
  const browser = await chromium.launch({
    executablePath: await findLightestChromium(),
    args: CHROMIUM_ARGS,
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, locale: 'en-GB' });
  const [name, value] = (await sessionOf(merlon, merlon.admin.email, merlon.admin.password)).Cookie.split(
    '=',
  );
  await page.context().addCookies([{ name, value, url: merlon.url }]);
  const [errors, requests] = [[], new Set()];
  page.on('pageerror', (error) => errors.push(error.stack));
  page.on('response', (response) => response.status() >= 500 && errors.push(response.url()));
  page.on('request', (request) => requests.add(request));
  for (const end of ['requestfinished', 'requestfailed']) page.on(end, (request) => requests.delete(request));
  await page.clock.install();
  await page.goto(`${merlon.url}/alerts?orgKey=${DEMO_ORG}`);
  const devtools = await page.context().newCDPSession(page);
  const view = screenOf(page);

  const settled = () => see.poll(() => requests.size, PATIENCE).toBe(0);
  /** The page's clock jumps, so its polls and timers fire as they would in that time. */
  async function linger() {
    await settled();
    await page.clock.fastForward(Math.ceil(LAP / (PAGES.length + ALERTS_OPENED)));
    await settled();
  }
  async function go(to) {
    // The document is never loaded again, which would hide a leak.
    await page.evaluate((address) => history.pushState(null, '', address), `/${to}?orgKey=${DEMO_ORG}`);
    await see(page.getByRole('main').getByText(/\w/).filter({ visible: true }).first(), to).toBeVisible(
      PATIENCE,
    );
  }
  async function measure() {
    for (let times = 0; times < 3; times++) await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await devtools.send('Runtime.getHeapUsage');
    const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
    return { heap: megabytes(usedSize), nodes, listeners: jsEventListeners };
  }

  const samples = [];
  for (let lap = 0; lap < LAPS; lap++) {
    await go('alerts');
    await view.search(`severity:[${2 + (lap % 2)} TO *]`);
    await settled();
    for (let row = 0; row < ALERTS_OPENED; row++) {
      await view.rows.nth(row).getByRole('cell').or(view.rows.nth(row).getByRole('gridcell')).nth(2).click();
      await see(view.tab('Overview')).toBeVisible(PATIENCE);
      await linger();
    }
    for (const to of PAGES) {
      await go(to);
      await linger();
    }
    await go('alerts');
    await see(view.rows.first()).toBeVisible(PATIENCE);
    await settled();
    samples.push(await measure());
  }

  console.log(`${LAPS} laps of ten minutes, each with ${PAGES.length} pages and ${ALERTS_OPENED} alerts:`);
  for (const kind of ['heap', 'nodes', 'listeners'])
    console.log(`${kind}: ${samples.map((sample) => sample[kind]).join(' ')}`);
  expect(errors).toEqual([]);
  // The first laps load and compile each page's code.
  const [warm, last] = [samples[Math.floor((LAPS - 1) / 2)], samples.at(-1)];
  for (const kind of ['heap', 'nodes', 'listeners']) expect(last[kind] / warm[kind], kind).toBeLessThan(1.1);
});

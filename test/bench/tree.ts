/** The main thread's longest task while a tree opens and is panned, for a large tree and a small one. */
import { chromium } from '@playwright/test';
import { CHROMIUM_ARGS, findChromium } from '../../scripts/chromium.mjs';
import { acceptLicence, getSession } from '../../shared/api/session';
import { sessionOf } from '../support/accounts';
import { useSession } from '../support/browser';
import { Merlon } from '../support/merlon';
import { screenOf } from '../support/screen';
import { launch, proc } from '../support/telemetry';
import { median } from './timing';

const SIZES = [5000, 50];
const ROUNDS = 5;

/** Every child runs a file of its own, so that none is folded. */
function familyOf(size) {
  const parent = proc('spawner.exe');
  return Array.from({ length: size - 1 }, (_, index) =>
    launch(proc(`worker${index}.exe`, parent), index / 10),
  );
}

/** The browser reports only tasks of 50 ms or more. */
async function longestDuring(page, work) {
  await page.evaluate(() => void (window.tasks = []));
  await work();
  await page.waitForTimeout(1000);
  return page.evaluate(() => Math.max(0, ...window.tasks));
}

async function round(context, url, size) {
  const page = await context.newPage();
  const view = screenOf(page);
  await page.goto(url);
  await view.open('spawner.exe');
  await page.waitForLoadState('networkidle');
  await page.evaluate(`new PerformanceObserver((list) => window.tasks?.push(...list.getEntries().map((task) => task.duration)))
    .observe({ type: 'longtask' })`);
  const opening = await longestDuring(page, async () => {
    await view.link('Process tree').click();
    await page
      .locator(`[aria-setsize="${size - 1}"]`)
      .first()
      .waitFor();
  });
  const { x, y } = await page.getByRole('img', { name: 'Map of the whole tree' }).boundingBox();
  async function drag(fromX, fromY, by) {
    await page.mouse.move(fromX, fromY);
    await page.mouse.down();
    await page.mouse.move(fromX, fromY + by, { steps: 40 });
    await page.mouse.up();
  }
  const panning = await longestDuring(page, async () => {
    await drag(x - 60, y + 60, -260);
    await page.mouse.wheel(0, 2000);
    await drag(x + 66, y + 2, 76);
  });
  await page.close();
  return { opening, panning };
}

export async function benchTree() {
  const merlon = await Merlon.start();
  const browser = await chromium.launch({ executablePath: await findChromium(), args: CHROMIUM_ARGS });
  try {
    const as = await sessionOf(merlon, merlon.admin.email, merlon.admin.password);
    const { loginId } = await merlon.call(getSession, { as });
    await merlon.call(acceptLicence, { params: { loginId }, body: { version: 1 }, as });
    const context = await browser.newContext({ viewport: { width: 1440, height: 900 } });
    await useSession(context, merlon, as);
    for (const size of SIZES) {
      const org = await merlon.tenantWith(familyOf(size));
      const url = `${merlon.url}/investigate?orgKey=${org}&s[c][query_string]=process_name:spawner.exe`;
      const rounds = [];
      while (rounds.length < ROUNDS) rounds.push(await round(context, url, size));
      const parts = ['opening', 'panning'].map((part) => {
        const times = rounds.map((one) => one[part]);
        const shown = (time) => (time ? `${Math.round(time)} ms` : 'under 50 ms');
        return `${part} ${shown(median(times))} (worst ${shown(Math.max(...times))})`;
      });
      console.log(`The longest task with a tree of ${size} nodes: ${parts.join(', ')}`);
    }
  } finally {
    await browser.close();
    await merlon.remove();
  }
}

/** For benchmarks of the console's main thread. The browser reports only tasks of 50 ms or more. */
import { chromium } from '@playwright/test';
import { CHROMIUM_ARGS, findChromium } from '../../scripts/chromium.mjs';
import { acceptLicence, getSession } from '../../shared/api/session';
import { sessionOf } from '../support/accounts';
import { useSession } from '../support/browser';
import { Merlon } from '../support/merlon';
import { median } from './timing';

/** Gives `work` a new server, and a browser that is signed in to it. */
export async function withConsole(work, args = []) {
  const merlon = await Merlon.start({ args });
  const browser = await chromium.launch({ executablePath: await findChromium(), args: CHROMIUM_ARGS });
  try {
    const as = await sessionOf(merlon, merlon.admin.email, merlon.admin.password);
    const { loginId } = await merlon.call(getSession, { as });
    await merlon.call(acceptLicence, { params: { loginId }, body: { version: 1 }, as });
    const context = await browser.newContext({ viewport: { width: 1440, height: 900 } });
    await useSession(context, merlon, as);
    await work(merlon, context);
  } finally {
    await browser.close();
    await merlon.remove();
  }
}

export function watchTasks(page) {
  return page.evaluate(`new PerformanceObserver((list) => window.tasks?.push(...list.getEntries().map((task) => task.duration)))
    .observe({ type: 'longtask' })`);
}

export async function longestDuring(page, work) {
  await page.evaluate(() => void (window.tasks = []));
  await work();
  await page.waitForTimeout(1000);
  return page.evaluate(() => Math.max(0, ...window.tasks));
}

export function summaryOf(rounds, parts) {
  const shown = (time) => (time ? `${Math.round(time)} ms` : 'under 50 ms');
  const lines = parts.map((part) => {
    const times = rounds.map((one) => one[part]);
    return `${part} ${shown(median(times))} (worst ${shown(Math.max(...times))})`;
  });
  return lines.join(', ');
}

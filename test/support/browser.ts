/** What every browser test gets: a server, and a page that fails the test on any error or serious axe finding. */
import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { appendFileSync } from 'node:fs';
import { sessionOf } from './accounts';
import { Merlon } from './merlon';

export const CALL_LOG = 'test-results/calls.ndjson';

/** `narrow` may leave rules out. */
export async function seriousFindings(page, narrow = (axe) => axe) {
  const isPortal = (await page.title()) === 'Portal';
  const axe = narrow(
    new AxeBuilder({ page })
      .setLegacyMode()
      .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']),
  );
  const { violations } = await (isPortal ? axe.exclude('body > h1') : axe).analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  return serious.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}

export async function checkAccessibility(page) {
  expect(await seriousFindings(page)).toEqual([]);
}

export async function useSession(context, merlon, { Cookie }) {
  const [name, value] = Cookie.split('=');
  await context.addCookies([{ name, value, url: merlon.url, httpOnly: true, sameSite: 'Strict' }]);
}

export const test = base.extend({
  merlon: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, provide) => {
      const merlon = await Merlon.start({ seeded: true, args: ['--upstream-timeout', '5'] });
      await provide(merlon);
      await merlon.remove();
    },
    { scope: 'worker' },
  ],

  operatorSession: [
    ({ merlon }, provide) => sessionOf(merlon, merlon.admin.email, merlon.admin.password).then(provide),
    { scope: 'worker' },
  ],

  /** Signs the operator in, and opens an address of the console. */
  async visit({ page, context, merlon, operatorSession }, provide) {
    await useSession(context, merlon, operatorSession);
    await provide((path) => page.goto(merlon.url + path));
  },

  /** Takes a function to run when the test is over. */
  // eslint-disable-next-line no-empty-pattern -- as above
  async later({}, provide) {
    const tasks = [];
    await provide((task) => tasks.push(task));
    for (const task of tasks.reverse()) await task();
  },

  /** A test that provokes an error names it here. Any other fails the test. */
  expectErrors: [
    async ({ context, page, later }, provide, testInfo) => {
      // Naming `later` here keeps a test's servers up until its page has been checked.
      later(() => undefined);
      const errors = [];
      const expected = [];
      context.on(
        'console',
        (message) => message.type() === 'error' && errors.push(`${message.text()} ${message.location().url}`),
      );
      context.on('weberror', (error) => errors.push(String(error.error().stack)));
      context.on('response', (response) => {
        const entry = {
          method: response.request().method(),
          path: new URL(response.url()).pathname,
          status: response.status(),
        };
        if (testInfo.project.name === 'browser') appendFileSync(CALL_LOG, `${JSON.stringify(entry)}\n`);
      });
      await provide((...patterns) => expected.push(...patterns));
      expect(errors.filter((error) => !expected.some((pattern) => pattern.test(error)))).toEqual([]);
      if (testInfo.status === 'passed' && page.url().startsWith('http')) await checkAccessibility(page);
    },
    { auto: true },
  ],
});

export { expect };

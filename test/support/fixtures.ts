/** For tests of a tenant of their own, which they can also link or embed. */
import { parse } from 'csv-parse/sync';
import { readFileSync } from 'node:fs';
import { test as base, expect } from './browser';
import { Merlon } from './merlon';
import { provided, startPortal } from './portal';
import { screenOf } from './screen';
import { STORY } from './telemetry';
import { backedBy, startVendor } from './vendor';

let links = 0;

export const test = base.extend({
  view: ({ page }, provide) => provide(screenOf(page)),

  org: async ({ merlon }, provide) => provide(await merlon.tenantWith(STORY)),

  /** A second Merlon, which plays the vendor. */
  cloud: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, provide) => {
      const cloud = await Merlon.start();
      await provide(cloud);
      await cloud.remove();
    },
    { scope: 'worker' },
  ],

  /** Links a tenant whose vendor holds these records, and answers only public calls. */
  async link({ merlon, cloud, later, expectErrors }, provide) {
    // This vendor refuses three calls that timing decides on: an open process's watchlist hits, the
    // suggestions that a pause in typing asks for, and the cancelling of a search that is left unfinished.
    expectErrors(/502.*(report_hits|search_suggestions|v1.*search_jobs\/)/);
    await provide(async (records = STORY) => {
      const org = `VENDOR${++links}`;
      await cloud.import(org, records);
      const vendor = await startVendor(backedBy(cloud));
      later(vendor.close);
      await merlon.link(org, vendor);
      return { org, vendor };
    });
  },

  /** Opens a portal, and records the events that reach its document. `widgets` is markup for inside a provider. */
  async embed({ page, merlon, org: ownOrg, later }, provide) {
    await page.addInitScript(() => {
      window.events = [];
      for (const name of ['ready', 'error', 'select', 'state', 'action', 'host-action', 'navigate']) {
        document.addEventListener(`merlon-${name}`, ({ detail }) => window.events.push({ name, ...detail }));
      }
    });
    await provide(async ({ widgets, org = ownOrg, ...options } = {}) => {
      const portal = await startPortal(merlon, org, {
        markup: widgets && provided(merlon, org, widgets),
        ...options,
      });
      later(portal.close);
      await page.goto(portal.url);
      return portal;
    });
  },
});

export function eventsOf(page, name) {
  return page.evaluate((wanted) => window.events.filter((event) => event.name === wanted), name);
}

/** Exports the search on the page, and gives the file's rows. */
export async function exported(page) {
  const { button } = screenOf(page);
  await button('Export').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button('Export CSV').click()]);
  return parse(readFileSync(await download.path()), { columns: true, bom: true });
}

export { expect };

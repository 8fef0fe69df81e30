import { parse } from 'csv-parse/sync';
import { readFileSync } from 'node:fs';
import { addFavorite } from '../../shared/api/favorites';
import { sessionOf } from '../support/accounts';
import { useSession } from '../support/browser';
import { eventsOf, expect, test as base } from '../support/fixtures';
import { DEMO_ORG, Merlon } from '../support/merlon';
import { provided } from '../support/portal';
import { alert, alerts, minutesAgo } from '../support/records';

import { backedBy, FAULTS, startVendor } from '../support/vendor';
import { holdBack } from '../support/waiting';

const HOSTILE = '<img src=x onerror=alert(1)>';
const FIGURE = /: [\d,]+$/;

const test = base.extend({
  /** A server of its own, for tests that save the operator's layouts. */
  async own({ context, later }, provide) {
    const own = await Merlon.start({ seeded: true });
    later(() => own.remove());
    await useSession(context, own, await sessionOf(own, own.admin.email, own.admin.password));
    await provide(own);
  },
});

const valueOf = (name) => Number(name.split(': ').at(-1).replaceAll(',', ''));
const totalOf = (page) => page.locator('[part=results] [aria-live]').first();
const titlesOf = (page) => page.locator('[part=card]').getByRole('heading');

async function settled(page) {
  await titlesOf(page).first().waitFor();
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
}

async function drag(page, from, [across, down]) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + across, from.y + down, { steps: 4 });
  await page.mouse.up();
}

test('a manager arranges the dashboard, follows “sensors out of date”, quarantines one and sees it in the inbox', async ({
  page,
  view,
  own,
}) => {
  const box = (title) => view.region(title).boundingBox();
  await page.goto(`${own.url}/?orgKey=${DEMO_ORG}`);
  await expect(view.region('Getting started').getByRole('img', { name: 'Done' })).toHaveCount(4);
  await view.button('Arrange').click();
  await view.button('Remove Getting started').click();

  const [first, health] = [await box('Alerts'), await box('Endpoint health')];
  await drag(page, { x: health.x + 200, y: health.y + 20 }, [0, first.y - health.y]);
  expect([await box('Endpoint health'), await box('Alerts')]).toEqual([first, health]);
  await drag(page, { x: first.x + first.width - 8, y: first.y + first.height - 8 }, [0, 80]);
  expect((await box('Endpoint health')).height).toBe(first.height + 80);

  const handle = view.button('Move or resize Alert trend');
  await handle.press('ArrowLeft');
  await page.keyboard.press('Shift+ArrowDown');
  await page.keyboard.press('Shift+ArrowDown');
  await expect(page.getByText('Alert trend: column 1, row 1, 8 wide, 9 high.')).toBeAttached();
  await expect(handle).toBeFocused();
  await view.choose('Place and size of Threat notices', 'Move earlier');

  // A look at another page loses nothing.
  await view.link('Reputation').click();
  await view.link('Dashboard').click();
  await view.button('Save layout').click();
  await view.toast('Saved “Overview”.').waitFor();
  await settled(page);
  const arranged = await titlesOf(page).allTextContents();
  expect(arranged.slice(0, 3)).toEqual(['Alert trend', 'Endpoint health', 'Alerts']);
  expect(arranged.slice(-2)).toEqual(['Threat notices', 'Prevented actions']);
  await own.restart();
  await page.reload();
  await expect(titlesOf(page)).toHaveText(arranged);

  const outOfDate = page.getByRole('link', { name: /^Sensors out of date/ });
  const count = valueOf(await outOfDate.getAttribute('aria-label'));
  expect(count).toBeGreaterThan(1);
  await outOfDate.click();
  await expect(totalOf(page)).toHaveText(`${count} devices`);
  const row = view.rows.filter({ hasText: 'Online' }).first();
  const name = (await row.getByRole('checkbox').getAttribute('aria-label')).replace('Select ', '');
  await row.getByRole('checkbox').check();
  await view.button('Quarantine…').click();
  await view.dialog.getByLabel('Reason').fill('Its sensor is too old to trust');
  await view.dialog.getByRole('button', { name: /^Quarantine/ }).click();
  await view.dialog.getByRole('link', { name: 'Open the inbox' }).click();
  await expect(view.rows.filter({ hasText: name }).first()).toContainText(/Quarantine.*Confirmed/s);
  await view.link('Dashboard').click();
  await expect(view.link('Quarantined: 2')).toBeVisible();
});

test('every figure on every tile equals the total of the list that it opens', async ({ page, view, own }) => {
  test.slow();
  const search_params = {
    query: 'type:WATCHLIST',
    criteria: { severity: ['4', '5'] },
    time_range: { range: '-3d' },
  };
  const body = { name: 'Watchlist hits', type: 'alerts', is_public: true, search_params };
  await own.call(addFavorite, { org: DEMO_ORG, body });
  await page.goto(`${own.url}/dashboard?orgKey=${DEMO_ORG}`);
  await view.choose('Last 2 weeks', 'Last week');
  await view.button('Arrange').click();
  await view.button('Add tile').click();
  await page.getByRole('button', { name: /^Watchlist hits/ }).click();
  await view.button('Save layout').click();

  async function figuresOf(titles) {
    await settled(page);
    const figures = [];
    for (const title of titles) {
      const links = await view
        .region(title)
        .getByRole('link', { name: FIGURE })
        .evaluateAll((found) => found.map(({ ariaLabel, href }) => ({ name: ariaLabel, href })));
      expect(
        links.some(({ name }) => valueOf(name) > 0),
        title,
      ).toBe(true);
      figures.push(...links.map((link) => ({ ...link, title })));
    }
    return figures;
  }

  await settled(page);
  for (const toggle of await page.getByRole('button', { name: /as a table$/ }).all()) await toggle.click();
  const titles = await titlesOf(page).allTextContents();
  const withFigures = titles.filter((title) => !['Getting started', 'Threat notices'].includes(title));
  expect(withFigures).toHaveLength(10);
  const figures = await figuresOf(withFigures);
  await view.choose('Count alerts', 'Count threats');
  const threats = await figuresOf(['Alerts', 'Attacks stopped']);
  threats.push(...(await figuresOf(['Alert trend'])).slice(-2));

  // The console's own router takes these addresses, which spares loading the page for each.
  const go = (href) => page.evaluate((address) => history.pushState(null, '', address), href);
  for (const { title, name, href } of [...figures, ...threats]) {
    await go('/nowhere');
    await totalOf(page).waitFor({ state: 'detached' });
    await go(href);
    await totalOf(page).getByText(/\d/).first().waitFor();
    const total = (await totalOf(page).textContent()).match(/[\d,]+/g).at(-1);
    expect(valueOf(total), `${title}, ${name}`).toBe(valueOf(name));
  }
});

test('filters, named layouts and the export, on a tenant of imported data', async ({
  page,
  view,
  own,
  expectErrors,
}) => {
  expectErrors(/400.*alerts\/_(search|facet|histogram)/);
  const org = await own.tenantWith([
    ...alerts(3, () => ({
      severity: 9,
      device_name: '=SUM(A1)',
      device_policy: 'Servers',
      device_policy_id: 1,
    })),
    ...alerts(2, () => ({ severity: 4, device_id: 2, device_policy: 'Laptops', device_policy_id: 2 })),
    alert({ severity: 2 }),
    alert({ workflow: { status: 'CLOSED' } }),
    alert({ backend_timestamp: minutesAgo(60 * 24 * 40) }),
  ]);
  const total = (count) => expect(view.link(`Total: ${count}`)).toBeVisible();
  await page.goto(`${own.url}/dashboard?orgKey=${org}`);
  await total(5);
  await expect(view.region('Vulnerabilities')).toContainText('Not available on this tenant');
  await expect(view.region('Endpoint health')).toContainText('Imported data does not tell');
  await view.choose('Severity 3 and up', 'Any severity');
  await total(6);
  await view.choose('Not closed', 'Any status');
  await view.choose('Last 2 weeks', 'All time');
  await total(8);
  await page.goBack();
  await total(7);
  await view.button('All policies').click();
  await page.getByLabel('Servers').check();
  await page.keyboard.press('Escape');
  await total(3);

  await view.choose('Overview', 'New layout…');
  await view.dialog.getByLabel('Name').fill(' overview ');
  await view.button('Create').click();
  await expect(view.dialog).toContainText('You already have a layout called “overview”.');
  await view.dialog.getByLabel('Name').fill('Racks');
  await view.button('Create').click();
  await view.choose('Racks', 'Rename…');
  await view.dialog.getByLabel('Name').fill('Server room');
  await view.button('Save').click();
  await view.button('Server room').waitFor();
  await page.goto(`${own.url}/dashboard?orgKey=${org}`);
  await total(3);

  await settled(page);
  const [download] = await Promise.all([page.waitForEvent('download'), view.button('Export').click()]);
  const rows = parse(readFileSync(await download.path()), { columns: true, bom: true });
  expect(rows).toContainEqual(
    expect.objectContaining({ tile: 'Top alerted devices', item: "'=SUM(A1)", value: '3' }),
  );
  expect(rows.find(({ tile }) => tile === 'Workloads')).toMatchObject({
    value: '',
    note: expect.stringContaining('vendor’s cloud'),
  });

  await view.choose('Server room', 'Delete…');
  await view.button('Delete').click();
  await total(5);
  await view.choose('Severity 3 and up', 'Severity 9 and up');
  await view.button('Keep these filters').click();
  await view.toast('“Overview” now opens with these filters.').waitFor();
  await view.link('Dashboard').click();
  await total(3);

  await page.goto(`${own.url}/dashboard?orgKey=${org}&s[c][query_string]=colour:red`);
  await expect(view.region('Alerts')).toContainText('The request was refused');
  await view.region('Alerts').getByRole('button', { name: 'Reset the filters' }).click();
  await total(5);
});

test('on a linked tenant a tile fails alone, none asks twice, and a hidden tab asks nothing', async ({
  page,
  view,
  merlon,
  visit,
  later,
  expectErrors,
}) => {
  expectErrors(/502.*(tins|_histogram)/);
  const vendor = await startVendor(backedBy(merlon, DEMO_ORG));
  later(vendor.close);
  await merlon.link('LINKEDBOARD', vendor);
  Object.assign(vendor, { fault: FAULTS.broken, faultyPaths: /_histogram/ });
  const asked = [];
  page.on(
    'request',
    (request) => request.method() === 'POST' && asked.push(request.url() + request.postData()),
  );
  await page.clock.install();
  await visit('/dashboard?orgKey=LINKEDBOARD');
  await settled(page);
  await expect(view.region('Alert trend')).toContainText('The vendor failed with HTTP 500');
  await expect(view.region('Threat notices').getByRole('link')).toHaveAttribute('href', vendor.url);
  await expect(page.getByRole('alert')).toHaveCount(2);
  await expect(view.region('Vulnerabilities').getByRole('link', { name: /^Critical: [1-9]/ })).toBeVisible();
  expect(new Set(asked).size).toBe(asked.length);
  expect(asked.filter((request) => request.includes('DEVICE_NAME'))).toHaveLength(1);
  const round = asked.length;

  vendor.fault = undefined;
  await view.region('Alert trend').getByRole('button', { name: 'Retry' }).click();
  await view.button('Show Alert trend as a table').waitFor();

  const show = (state) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'visibilityState', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, state);
  asked.length = 0;
  await show('hidden');
  await page.clock.fastForward('20:00');
  await page.getByText(/^Counted (19|2\d) min ago/).waitFor();
  expect(asked).toEqual([]);
  await show('visible');
  await expect.poll(() => asked.length).toBe(round);
  await settled(page);
  await page.clock.fastForward('05:01');
  await expect.poll(() => asked.length).toBe(2 * round);
  await settled(page);
});

test.describe('in a portal', () => {
  test.use({
    org: async ({ merlon }, provide) =>
      provide(
        await merlon.tenantWith(alerts(5, (n) => (n < 4 ? { device_id: 2, device_name: HOSTILE } : {}))),
      ),
  });

  test('tiles stand alone: figures first, names as text, in the page’s theme, sharing their requests', async ({
    page,
    view,
    merlon,
    org,
    embed,
  }) => {
    const releaseCharts = await holdBack(page, '**/Chart-*.js');
    const facets = [];
    page.on(
      'request',
      (request) => request.method() === 'POST' && /_facet/.test(request.url()) && facets.push(request),
    );
    const tiles = ['top-devices', 'alert-counts', 'alert-trend', 'pie'].map(
      (kind) => `<merlon-tile kind="${kind}"></merlon-tile>`,
    );
    await embed({
      scope: { widgets: ['tile'], access: 'read' },
      markup: provided(merlon, org, tiles.join('')),
    });
    const devices = view.region('Top alerted devices');
    await expect(devices.getByRole('link', { name: `${HOSTILE}: 3` })).toBeVisible();
    await expect(page.getByText('“pie” is not a kind of tile')).toBeVisible();
    releaseCharts();

    const bar = devices.locator('.apexcharts-bar-area').first();
    await bar.hover();
    await expect(devices.getByRole('tooltip')).toHaveText(`${HOSTILE}Alerts: 3`);
    await expect(devices.getByRole('img', { name: /^Chart of/ })).toContainText('<img src=x');
    await expect(page.locator('img')).toHaveCount(0);
    await expect(view.region('Alerts').locator('.apexcharts-pie-area')).toHaveCount(4);
    expect(facets).toHaveLength(1);
    expect(
      await page.evaluate(() => ['Apex', 'SVG', 'TreemapSquared'].filter((name) => name in window)),
    ).toEqual([]);

    await expect(bar).toHaveCSS('fill', 'rgb(169, 184, 234)');
    await page.evaluate(() => (document.querySelector('merlon-provider').theme = 'dark'));
    await expect(bar).toHaveCSS('fill', 'rgb(74, 93, 158)');
    await page.evaluate(() => document.body.style.setProperty('--merlon-chart', 'purple'));
    await expect(bar).toHaveCSS('fill', 'rgb(128, 0, 128)');

    await page.evaluate(() =>
      document.addEventListener('merlon-navigate', (event) => event.preventDefault()),
    );
    await bar.click();
    expect(await eventsOf(page, 'navigate')).toMatchObject([
      { page: 'alerts', state: { criteria: { device_name: [HOSTILE] } } },
    ]);
    await view.button('Show Top alerted devices as a table').click();
    await expect(devices.getByRole('rowheader')).toHaveText([HOSTILE, 'TEST-01']);
    expect(await eventsOf(page, 'ready')).toHaveLength(3);
    expect(await eventsOf(page, 'error')).toMatchObject([{ kind: 'config' }]);
  });

  test('a visitor keeps a layout, and a confined, read-only token shows only its own devices', async ({
    page,
    view,
    embed,
  }) => {
    const portal = await embed({
      widgets: '<merlon-dashboard></merlon-dashboard>',
      scope: { widgets: ['dashboard'] },
    });
    await view.button('Arrange').click();
    await view.button('Remove Alert trend').click();
    await view.button('Save layout').click();
    await view.toast('Saved “Overview”.').waitFor();
    await expect(view.link('Total: 5')).toBeVisible();

    Object.assign(portal.scope, { access: 'read', device_ids: [1] });
    await page.reload();
    await expect(view.link('Total: 2')).toBeVisible();
    await expect(view.link('Devices: 1')).toBeVisible();
    await expect(view.region('Vulnerabilities')).toContainText('The token does not allow');
    await expect(view.region('Alert trend').or(view.button('Arrange'))).toHaveCount(0);
    await expect(view.region('Top alerted devices')).not.toContainText('<img');
  });
});

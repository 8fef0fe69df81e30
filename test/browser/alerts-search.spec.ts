import { parse } from 'csv-parse/sync';
import { readFileSync } from 'node:fs';
import { expect, test } from '../support/browser';
import { DEMO_ORG } from '../support/merlon';
import { alert, alerts, minutesAgo } from '../support/records';
import { screenOf } from '../support/screen';

test('the query bar marks both mistakes, and one click fixes them', async ({ page, merlon, visit }) => {
  const org = await merlon.tenantWith([alert({ reason: 'Wanted' }), alert({ device_os: 'LINUX' })]);
  const screen = screenOf(page);
  await visit(`/alerts?orgKey=${org}`);
  await screen.search('process_name=cmd.exe and device_os:windows');
  await expect(page.locator('mark')).toHaveText(['process_name=', 'and']);
  await expect(page.getByRole('alert')).toContainText('Put a colon after process_name');
  await expect(screen.rows).toHaveCount(2);
  await screen.button('Fix all 2').click();
  await expect(screen.query).toHaveValue('process_name:cmd.exe AND device_os:windows');
  await expect(screen.rows).toHaveText([/Wanted/]);

  await screen.search('reason:/a{9999}/');
  await expect(page.getByRole('alert')).toContainText('The pattern cannot be used');
  await expect(screen.rows).toHaveText([/Wanted/]);
});

test('the query bar suggests a field, then its values', async ({ page, visit }) => {
  const screen = screenOf(page);
  await visit(`/alerts?orgKey=${DEMO_ORG}`);
  await screen.rows.first().waitFor();
  await page.keyboard.press('/');
  await page.keyboard.type('severity:9 device_na');
  await expect(page.getByRole('option')).toHaveText(['device_name:']);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await page.keyboard.type('dc');
  await page.getByRole('option', { name: 'DC\\-01' }).click();
  await page.keyboard.press('Enter');
  await expect(screen.query).toHaveValue('severity:9 device_name:DC\\-01');
  await expect(screen.rows).toHaveText([/lsass\.exe/]);
});

test('a value’s menu writes an escaped filter that keeps its row', async ({ page, merlon, visit }) => {
  const org = await merlon.tenantWith([
    alert({ reason: 'Odd', process_name: 'C:\\Program Files (x86)\\Acme\\up.exe', process_cmdline: '-nop' }),
    alert({ reason: 'Plain' }),
  ]);
  const screen = screenOf(page);
  await visit(`/alerts?orgKey=${org}`);
  await screen.open('Odd');
  await screenOf(screen.panel).choose('-nop', 'Filter on this');
  await expect(screen.query).toHaveValue('process_cmdline:\\-nop');
  await screenOf(screen.panel).choose('Program Files', 'Filter on this');
  await expect(screen.query).toHaveValue(
    'process_cmdline:\\-nop AND process_name:C\\:\\\\Program\\ Files\\ \\(x86\\)\\\\Acme\\\\up.exe',
  );
  await expect(screen.rows).toHaveText([/Odd/]);

  await screen.search('');
  await screenOf(screen.panel).choose('-nop', 'Filter this out');
  await expect(screen.rows).toHaveText([/Plain/]);
});

test('facets include and exclude, and the address restores the view through reload and Back', async ({
  page,
  merlon,
  visit,
}) => {
  const org = await merlon.tenantWith(
    alerts(6, (n) => ({
      type: n < 3 ? 'WATCHLIST' : 'CB_ANALYTICS',
      device_policy: n % 2 ? 'Lab' : 'Office',
    })),
  );
  const screen = screenOf(page);
  await visit(`/alerts?orgKey=${org}`);
  await screen.facet('Type').getByLabel('Analytics4').check();
  await expect(screen.rows).toHaveCount(4);
  await expect(screen.facet('Type')).toContainText('Watchlist2');
  await screen.button('Exclude Lab').click();
  await expect(screen.rows).toHaveText([/Alert 4/, /Alert 6/]);
  await screen.button('Created').click();
  await expect(screen.rows).toHaveText([/Alert 6/, /Alert 4/]);

  await page.reload();
  await expect(screen.rows).toHaveText([/Alert 6/, /Alert 4/]);
  await expect(screen.button('Remove filter Not policy: Lab')).toBeVisible();
  await screen.facet('Policy').getByRole('checkbox', { name: 'Lab' }).check();
  await expect(screen.rows).toHaveText([/Alert 5/, /Alert 3/]);
  await page.goBack();
  await page.goBack();
  await expect(screen.rows).toHaveText([/Alert 4/, /Alert 6/]);
});

test('grouping counts threats, and a drill-down keeps its way back through a reload', async ({
  page,
  merlon,
  visit,
}) => {
  const org = await merlon.tenantWith(
    alerts(4, (n) => (n < 4 ? { threat_id: 'common', reason: 'Common', device_id: n } : {})),
  );
  const screen = screenOf(page);
  await visit(`/alerts?orgKey=${org}`);
  await screen.choose('No grouping', 'Group by threat');
  await expect(page.getByText('4 alerts in 2 threats')).toBeVisible();
  await expect(screen.facet('Type')).toContainText('Analytics2');
  await screen.open('Common');
  await screen.button('Show them all').click();
  await expect(screen.rows).toHaveText([/Common/, /Common/, /Common/]);
  await page.reload();
  await screen.button('Back to your earlier search').click();
  await expect(page.getByText('4 alerts in 2 threats')).toBeVisible();
  await expect(screen.panel).toContainText('The latest of 3 matching alerts.');
});

test('the vendor’s link opens an old, closed alert with only the host changed', async ({
  page,
  merlon,
  visit,
}) => {
  const old = alert({
    reason: 'Long ago',
    backend_timestamp: '2023-04-14T21:30:40Z',
    workflow: { status: 'CLOSED' },
  });
  const org = await merlon.tenantWith([old]);
  await visit(`/alerts?s[c][query_string]=id:${old.id}&orgKey=${org}`);
  await expect(screenOf(page).panel).toContainText('Long ago');
  await page.getByRole('link', { name: 'Alerts' }).click();
  await page.getByRole('button', { name: 'Search all time' }).click();
  await page.getByRole('button', { name: 'Clear query and filters' }).click();
  await expect(screenOf(page).rows).toHaveText([/Long ago/]);
});

test('new alerts are counted, and move no row until asked', async ({ page, merlon, visit }) => {
  const org = await merlon.tenantWith(alerts(2));
  const screen = screenOf(page);
  await page.clock.install();
  await visit(`/alerts?orgKey=${org}`);
  await expect(screen.rows).toHaveCount(2);
  await merlon.import(org, [alert({ reason: 'Fresh', backend_timestamp: minutesAgo(-0.4) })]);
  await page.clock.fastForward('00:31');
  await expect(screen.button('1 new alert')).toBeVisible();
  await expect(screen.rows).toHaveCount(2);
  await screen.button('1 new alert').click();
  await expect(screen.rows).toHaveText([/Fresh/, /Alert 1/, /Alert 2/]);
});

test('the keys go on from the open row after a reload, and outlive a control that goes away', async ({
  page,
  merlon,
  visit,
}) => {
  const org = await merlon.tenantWith(alerts(5));
  const screen = screenOf(page);
  await visit(`/alerts?orgKey=${org}`);
  await screen.open('Alert 3');
  await page.reload();
  await expect(screen.row('Alert 3')).toHaveAttribute('tabindex', '0');
  await page.keyboard.press('j');
  await expect(screen.row('Alert 4')).toBeFocused();
  await screen.button('Remove filter Status: In progress').click();
  await expect(screen.button('Remove filter Status: In progress')).toHaveCount(0);
  await page.keyboard.press('/');
  await expect(screen.query).toBeFocused();
});

test('the timeline zooms to a bar', async ({ page, merlon, visit }) => {
  const org = await merlon.tenantWith([
    alert({ reason: 'Early', severity: 9, backend_timestamp: '2026-03-01T01:00:00Z' }),
    alert({ backend_timestamp: '2026-03-09T12:00:00Z' }),
  ]);
  await visit(`/alerts?orgKey=${org}&s[start]=2026-03-01T00:00:00Z&s[end]=2026-03-10T00:00:00Z`);
  await page.getByRole('slider').press('Home');
  await expect(page.getByRole('slider')).toHaveAttribute(
    'aria-valuetext',
    /1 Mar, 06:00: 1 alert, 1 of severity 7 or more/,
  );
  await page.getByRole('slider').click({ position: { x: 3, y: 20 } });
  await expect(screenOf(page).rows).toHaveText([/Early/]);
});

test('with 10,037 alerts, no request passes row 10,000 and the other 37 can be reached', async ({
  page,
  merlon,
  visit,
}) => {
  const org = await merlon.tenantWith(alerts(10_037));
  const screen = screenOf(page);
  const lastRows = [];
  page.on(
    'request',
    (request) =>
      request.url().endsWith('_search') &&
      lastRows.push((request.postDataJSON().start ?? 1) + request.postDataJSON().rows - 1),
  );
  await visit(`/alerts?orgKey=${org}`);
  await screen.button('Last page').click();
  await expect(page.getByText('9,951–10,000 of 10,037')).toBeVisible();
  await expect(screen.button('Next page')).toBeDisabled();
  await expect(page.getByText('37 more match')).toBeVisible();
  await screen.button('Continue from the last row').click();
  await expect(page.getByText('1–38 of 38')).toBeVisible();
  await screen.rows.first().press('End');
  await expect(screen.row('Alert 10037')).toBeFocused();
  expect(Math.max(...lastRows)).toBe(10_000);
});

test('columns, their widths and the page size are kept, and only rows in view are drawn', async ({
  page,
  merlon,
  visit,
}) => {
  const org = await merlon.tenantWith(alerts(150, () => ({ device_policy: 'Lab' })));
  const screen = screenOf(page);
  await visit(`/alerts?orgKey=${org}`);
  await screen.button('Columns and order').click();
  await screen.facet('Columns').getByLabel('Policy').check();
  await screen.facet('Columns').getByLabel('Outcome').uncheck();
  await page.getByLabel('Rows per page').selectOption('100');
  await page.keyboard.press('Escape');
  const handle = page.getByRole('separator', { name: 'Resize Policy' });
  const { x, y } = await handle.boundingBox();
  await page.mouse.move(x + 2, y + 5);
  await page.mouse.down();
  await page.mouse.move(x - 38, y + 5, { steps: 4 });
  await page.mouse.up();

  await visit(`/alerts?orgKey=${org}`);
  await expect(page.getByText('1–100 of 150')).toBeVisible();
  await expect(page.getByRole('columnheader', { name: 'Outcome' })).toHaveCount(0);
  expect((await page.getByRole('columnheader', { name: 'Policy' }).boundingBox()).width).toBe(190);
  expect(await screen.rows.count()).toBeLessThan(30);
});

test('a search is saved, refused a second time under its name, used, renamed and deleted', async ({
  page,
  merlon,
  visit,
  expectErrors,
}) => {
  expectErrors(/409.*favorites/);
  const org = await merlon.tenantWith(alerts(3, (n) => ({ severity: n })));
  const screen = screenOf(page);
  await visit(`/alerts?orgKey=${org}`);
  await screen.search('severity:[2 TO *]');
  await expect(screen.rows).toHaveCount(2);
  await screen.button('Exclude 3').click();
  await screen.button('Saved searches').click();
  for (const name of ['Middle', 'middle']) {
    await screen.button('Save this search…').click();
    await page.getByLabel('Name', { exact: true }).fill(name);
    await screen.button('Save').click();
  }
  await expect(page.getByLabel('Name', { exact: true })).toHaveAccessibleDescription(
    /already a saved search called "middle"/,
  );

  await screen.button('Cancel').click();
  await screen.button('Discard').click();
  await visit(`/alerts?orgKey=${org}`);
  await screen.button('Saved searches').click();
  await screen.button('Middle').click();
  await expect(screen.rows).toHaveText([/Alert 2/]);
  await screen.button('Saved searches').click();
  await screen.button('Edit Middle').click();
  await page.getByLabel('Name', { exact: true }).fill('Twos');
  await page.getByLabel('Share with everyone').check();
  await screen.button('Save').click();
  await expect(page.getByRole('button', { name: 'Twos Shared' })).toBeVisible();
  await screen.button('Delete Twos').click();
  await screen.button('Delete').click();
  await expect(page.getByText('No saved searches yet.')).toBeVisible();
});

test('a day in Asia/Kolkata, exported a week later, holds what the screen showed', async ({
  page,
  merlon,
  visit,
}) => {
  const times = {
    Before: '2026-03-01T18:29:59.999Z',
    First: '2026-03-01T18:30:00Z',
    '=Last': '2026-03-02T18:29:59Z',
    After: '2026-03-02T18:30:00Z',
  };
  const org = await merlon.tenantWith(
    Object.entries(times).map(([reason, backend_timestamp]) => alert({ reason, backend_timestamp })),
  );
  const screen = screenOf(page);
  await page.clock.install();
  await visit(`/alerts?orgKey=${org}`);
  await screen.button('Time zone: UTC').click();
  await page.getByRole('combobox', { name: 'Find a time zone' }).fill('kolkata');
  await page.getByRole('option', { name: 'Asia/Kolkata +05:30' }).click();
  await screen.choose('Last 2 weeks', 'Custom range…');
  await page.getByLabel('From', { exact: true }).fill('2026-03-02T00:00');
  await page.getByLabel('Until').fill('2026-03-01T00:00');
  await screen.button('Apply').click();
  await expect(page.getByLabel('Until')).toHaveAccessibleDescription('This must be later than the start.');
  await page.getByLabel('Until').fill('2026-03-03T00:00');
  await screen.button('Apply').click();
  await expect(screen.rows).toHaveText([/=Last/, /First/]);
  await expect(screen.row('First').locator('time')).toHaveAttribute('title', '2026-03-02 00:00:00 +05:30');

  await page.clock.setSystemTime(Date.now() + 7 * 86_400_000);
  await screen.button('Export').click();
  await expect(screen.dialog).toContainText(
    `the 2 alerts of ${org} that match this search, with times in Asia/Kolkata`,
  );
  const [download] = await Promise.all([page.waitForEvent('download'), screen.button('Export CSV').click()]);
  const rows = parse(readFileSync(await download.path()), { columns: true, bom: true });
  expect(rows.map((row) => `${row.reason} ${row.backend_timestamp}`)).toEqual([
    "'=Last 2026-03-02 23:59:59 +05:30",
    'First 2026-03-02 00:00:00 +05:30',
  ]);
});

test.describe('at 360 px', () => {
  test.use({ viewport: { width: 360, height: 740 } });

  test('facets are in a popover, columns fold, and the panel covers the list', async ({
    page,
    merlon,
    visit,
  }) => {
    const org = await merlon.tenantWith(alerts(3, (n) => ({ severity: n })));
    const screen = screenOf(page);
    await visit(`/alerts?orgKey=${org}`);
    await screen.button('Filters').click();
    await screen.facet('Severity').getByRole('checkbox').first().check();
    await page.keyboard.press('Escape');
    await expect(screen.rows).toHaveText([/Alert 3.*Ran · cmd\.exe · TEST-01/]);
    await screen.open('Alert 3');
    expect((await screen.panel.boundingBox()).width).toBe(360);
    await page.keyboard.press('Escape');
    await expect(screen.row('Alert 3')).toBeFocused();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

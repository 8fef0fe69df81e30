/** What a host page can do to shape a widget. */
import { eventsOf, expect, exported, test as base } from '../support/fixtures';
import { alert, alerts, minutesAgo } from '../support/records';
import { screenOf } from '../support/screen';
import { STORY } from '../support/telemetry';

const test = base.extend({
  org: async ({ merlon }, provide) =>
    provide(
      await merlon.tenantWith(alerts(4, (n) => ({ id: `a${n}`, severity: n * 2, device_name: `PC-${n}` }))),
    ),
});

function assign(page, props) {
  return page.locator('merlon-alerts').evaluate((widget, given) => void Object.assign(widget, given), props);
}

test('a fixed filter holds through searches, exports and bulk changes, and is no part of the state', async ({
  page,
  view,
  embed,
}) => {
  await embed({ widgets: '<merlon-alerts filter="severity:2 OR severity:4"></merlon-alerts>' });
  await expect(view.rows).toHaveText([/Alert 1/, /Alert 2/]);
  await expect(page.getByText('Only severity:2 OR severity:4')).toBeVisible();
  await view.search('device_name:PC-4 OR device_name:PC-2');
  await expect(view.rows).toHaveText([/Alert 2/]);
  const [state] = await eventsOf(page, 'state');
  expect(state.query).toBe('device_name:PC-4 OR device_name:PC-2');
  await view.search('');
  await expect(view.rows).toHaveCount(2);
  expect((await exported(page)).map(({ id }) => id)).toEqual(['a1', 'a2']);

  await page.getByLabel('Select this page').check();
  await assign(page, { filter: 'severity:[4 TO *]' });
  await expect(view.rows).toHaveText([/Alert 2/, /Alert 3/, /Alert 4/]);
  await expect(view.button('Close…')).toHaveCount(0);
  await assign(page, { state });
  await expect(view.rows).toHaveText([/Alert 2/, /Alert 4/]);
});

test('a host chooses columns, hides parts, and refreshes', async ({ page, merlon, org, view, embed }) => {
  await embed({
    widgets:
      '<merlon-alerts columns="policy, device" hide="title query facets timeline panel"></merlon-alerts>',
  });
  await expect(page.getByRole('columnheader')).toHaveText(['', /reason/, 'Policy', 'Device']);
  await view.rows.getByText('Alert 2').click();
  expect(await eventsOf(page, 'select')).toMatchObject([{ id: 'a2' }]);
  for (const part of [
    view.query,
    view.panel,
    view.facet('Type'),
    view.button('Filters'),
    view.button('Export'),
  ])
    await expect(part).toHaveCount(0);

  await merlon.import(org, [alert({ reason: 'Just in', backend_timestamp: minutesAgo(0) })]);
  await page.locator('merlon-alerts').evaluate((widget) => widget.refresh());
  await expect(view.rows.first()).toContainText('Just in');
  await expect(view.row('Alert 2')).toHaveAttribute('aria-current', 'true');

  await assign(page, { hide: ['title'], columns: ['device', 'colour'] });
  await expect(view.panel).toBeVisible();
  await expect(view.query).toBeVisible();
  expect(await eventsOf(page, 'error')).toMatchObject([
    { kind: 'config', message: /no column “colour”.*policy/ },
  ]);
  await assign(page, { hide: 'sidebar' });
  await expect(page.getByRole('alert')).toContainText('“sidebar” is not a valid hide.');
  await assign(page, { hide: '', hostActions: '[{"id": "x"}]' });
  await expect(page.getByRole('alert')).toContainText('host-actions must be a JSON list');
});

test('refresh() makes a tile count again', async ({ page, merlon, org, embed }) => {
  await embed({ widgets: '<merlon-tile kind="top-devices"></merlon-tile>', scope: { widgets: ['tile'] } });
  const tile = page.locator('merlon-tile');
  await expect(tile).toContainText('PC-4');
  await merlon.import(org, [alert({ device_name: 'NEW-PC', backend_timestamp: minutesAgo(0) })]);
  await tile.evaluate((widget) => widget.refresh());
  await expect(tile).toContainText('NEW-PC');
});

test('a host’s actions join row and value menus, by mouse and by keyboard', async ({
  page,
  org,
  view,
  embed,
}) => {
  await embed();
  await assign(page, {
    hostActions: [
      { id: 'ticket', label: '<b>Create ticket</b>', on: 'row' },
      { id: 'asset', label: 'Find the owner', on: 'value', fields: ['device'] },
      { id: 'sandbox', label: 'Send to the sandbox', on: 'value', fields: ['hash'] },
    ],
  });
  await view.choose('Actions for Alert 3', '<b>Create ticket</b>');
  await expect(view.panel).toHaveCount(0);
  await view.row('Alert 1').focus();
  for (const key of ['Tab', 'Enter', 'Enter']) await page.keyboard.press(key);

  await view.open('Alert 2');
  await view.panel.getByRole('button', { name: 'PC-2' }).first().click();
  await expect(page.getByRole('menuitem', { name: /sandbox|ticket/ })).toHaveCount(0);
  await page.getByRole('menuitem', { name: 'Find the owner' }).click();
  expect(await eventsOf(page, 'host-action')).toMatchObject([
    { action: 'ticket', org, row: { type: 'alert', id: 'a3', item: { severity: 6 } } },
    { action: 'ticket', row: { id: 'a1' } },
    { action: 'asset', field: 'device_name', value: 'PC-2' },
  ]);
});

test('pivots open in place as far as the token reaches, and never in the console', async ({
  page,
  context,
  merlon,
  view,
  embed,
}) => {
  await embed({
    org: await merlon.tenantWith(STORY),
    widgets: '<merlon-alerts pivots="in-place"></merlon-alerts>',
    scope: { widgets: ['alerts', 'process-analysis'] },
  });
  await view.rows.first().click({ position: { x: 120, y: 10 } });
  await view.link('Process tree').click();
  await expect(screenOf(view.dialog).current).toBeVisible();
  await view
    .node(/explorer\.exe/)
    .first()
    .click();
  expect([(await eventsOf(page, 'ready')).length, (await eventsOf(page, 'select')).length]).toEqual([1, 1]);
  await view.dialog.getByRole('button', { name: 'Dismiss' }).click();
  await expect(view.link('Process tree')).toBeFocused();

  await view.link('Open in triage').click();
  await expect(view.dialog).toContainText('This page does not offer that view');
  await page.keyboard.press('Escape');
  await expect(view.panel).toBeVisible();
  expect([context.pages().length, await eventsOf(page, 'error')]).toEqual([1, []]);
});

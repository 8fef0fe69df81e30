import { demoSession, VIEWER } from '../support/accounts';
import { checkAccessibility, useSession } from '../support/browser';
import { eventsOf, expect, exported, test } from '../support/fixtures';
import { linkToSensors } from '../support/fleet';
import { queryScreenOf } from '../support/live-query';
import { DEMO_ORG } from '../support/merlon';
import { FAULTS } from '../support/vendor';

const ANSWERED = { timeout: 30_000 };

test('an analyst asks the fleet, mends a mistake, and narrows, exports and stops the answers', async ({
  page,
  visit,
}) => {
  const view = queryScreenOf(page);
  await visit(`/livequery?orgKey=${DEMO_ORG}`);
  await expect(view.targets).toContainText(/compatible devices.*incompatible.*inactive for over 30 days/);
  const wide = page.viewportSize();
  await page.setViewportSize({ width: 360, height: 640 });
  await view.button('Run query').click();
  await expect(page.getByRole('alert')).toHaveText([
    'Give the query a name.',
    'Write the SQL, or use the builder.',
  ]);
  await expect(page.getByText('Give the query a name.')).toBeInViewport();
  await page.setViewportSize(wide);

  await view.write('Updaters', 'SELECT nmae FROM processes');
  await view.sendTo('Chosen devices', 'FIN-LT-042');
  await page.reload();
  await expect(view.editor).toHaveText('SELECT nmae FROM processes');
  await expect(view.targets).toContainText('1 compatible device');
  await checkAccessibility(page);
  await view.editor.press('ControlOrMeta+Enter');
  await expect(page.getByRole('alert')).toContainText('no such column: nmae', ANSWERED);

  await view.button('Copy').click();
  await view.button('Builder…').click();
  for (const name of ['name', 'path']) await view.dialog.getByRole('checkbox', { name, exact: true }).check();
  await view.button('Add condition').click();
  await view.dialog.getByLabel('Column', { exact: true }).selectOption('path');
  await view.dialog.getByLabel('Comparison').selectOption('contains');
  await view.dialog.getByLabel('Value').fill('\\appdata\\');
  await view.button('Use this SQL').click();
  await expect(view.editor).toContainText("WHERE path LIKE '%\\appdata\\%'");
  await view.sendTo('All devices');
  await view.button('Run query').click();
  await expect(view.summary).toContainText('Those that are offline answer when they are back', ANSWERED);

  await view
    .facet('name')
    .getByRole('checkbox', { name: /^upd\.exe/ })
    .check();
  await page.reload();
  await expect(view.rows.filter({ hasNotText: 'upd.exe' })).toHaveCount(0);
  await view.row('FIN-LT-042').first().click();
  await expect(view.section('Values')).toContainText('\\appdata\\roaming\\upd.exe');
  await checkAccessibility(page);
  const file = await exported(page);
  expect(file).toHaveLength(await view.rows.count());
  expect(file).toContainEqual(expect.objectContaining({ device_name: 'FIN-LT-042', name: 'upd.exe' }));

  await view.button('Stop…').click();
  await view.button('Stop query').click();
  await view.summary.getByRole('button', { name: /^Stopped: / }).click();
  await expect(view.rows.first()).toContainText('Stopped');
  await expect(view.facet('Status')).toContainText('No match');

  await view.button('Delete…').click();
  await view.button('Delete run').click();
  await expect(view.row('Updaters')).toContainText('SELECT nmae');
  await view.search('Updaters');
  await expect(view.rows).toHaveCount(1);
  const before = page.url();
  await view.rows.click();
  await view.button('Run again…').click();
  await view.button('Run query').click();
  await expect(view.summary).toContainText('1 of 1 devices answered', ANSWERED);
  await page.goto(before);
  await expect(view.rows).toHaveCount(2);
});

test('a recommended query is scheduled for a group, and then edited, stopped and deleted', async ({
  page,
  visit,
}) => {
  const view = queryScreenOf(page);
  await visit(`/livequery/recommended?orgKey=DEMOSOFT`);
  await view.row('Local accounts').click();
  await view.button('Use this query').click();
  await expect(view.editor).toContainText('FROM users');
  await view.sendTo('Asset groups');
  await page.getByLabel('Runs', { exact: true }).selectOption('On a schedule');
  await page.getByLabel('Repeats').selectOption('Every week');
  await view.button('Schedule query').click();
  await expect(view.targets).toContainText('Choose an asset group.');
  await expect(view.region('When')).toContainText('Choose at least one day.');
  await view.facet('Asset groups').getByRole('checkbox').first().check();
  await page.getByLabel('Tue').check();
  await page.getByLabel('Time zone', { exact: true }).selectOption('Europe/Berlin');
  await view.button('Schedule query').click();
  await expect(view.row('Local accounts')).toContainText('Every Tuesday at 09:00, Europe/Berlin');
  await view.go('Recommended');
  await expect(view.row('Local accounts')).toContainText('Scheduled');

  await view.go('Schedules');
  await view.row('Local accounts').click();
  await expect(view.panel).toContainText(/Targets\d+ devices?/);
  await view.button('Edit').click();
  await view.sendTo('Policies');
  await view.facet('Policies').getByRole('checkbox').first().check();
  await page.getByLabel('Repeats').selectOption('Every month');
  await page.getByLabel('Day of the month').selectOption('31');
  await view.button('Save schedule').click();
  await view.row('Local accounts').click();
  await expect(view.panel).toContainText(/On day 31 of each month.*Policies: /);
  await view.button('Stop…').click();
  await view.button('Stop schedule').click();
  await expect(view.row('Local accounts')).toContainText('Stopped');
  await expect(view.panel).not.toContainText('Next run');
  await view.button('Delete…').click();
  await view.button('Delete schedule').click();
  await expect(page.getByText('No schedules')).toBeVisible();
});

test('in a strict portal, the editor completes, and a linked tenant’s failure loses nothing', async ({
  page,
  merlon,
  embed,
  later,
  expectErrors,
}) => {
  expectErrors(/502/);
  const { org, vendor } = await linkToSensors(merlon, DEMO_ORG);
  later(vendor.close);
  const view = queryScreenOf(page);
  await embed({
    org,
    widgets: '<merlon-live-query></merlon-live-query>',
    scope: { widgets: ['live-query'] },
  });
  await view.write('Names', '');
  await view.editor.pressSequentially('SELECT hostname FROM system_i');
  await page.getByRole('option', { name: 'system_info' }).click();
  await view.editor.pressSequentially(' WHERE cpu_log');
  await page.getByRole('option', { name: /cpu_logical_cores/ }).click();
  await view.editor.pressSequentially(' > 1');
  await expect(view.editor).toHaveText('SELECT hostname FROM system_info WHERE cpu_logical_cores > 1');
  await expect(view.editor).toHaveCSS('white-space', 'break-spaces');
  await expect(page.locator('style')).toHaveCount(0);

  await view.sendTo('Chosen devices', 'FIN-LT-042');
  Object.assign(vendor, { fault: FAULTS.broken, faultyPaths: /runs$/ });
  await view.button('Run query').click();
  await expect(page.getByRole('alert')).toContainText('The query was not started');
  vendor.fault = undefined;
  await view.button('Run query').click();
  await expect(view.rows).toContainText(['fin-lt-042'], ANSWERED);
  expect(await eventsOf(page, 'action')).toMatchObject([{ action: 'run-query' }]);
});

test('a viewer only reads, and a tenant without sensors says so', async ({
  page,
  context,
  merlon,
  visit,
  org,
}) => {
  const view = queryScreenOf(page);
  await visit(`/livequery?orgKey=${org}`);
  await expect(page.getByText('This tenant has no devices to ask')).toBeVisible();

  await useSession(context, merlon, await demoSession(merlon, VIEWER));
  await page.goto(`${merlon.url}/livequery?orgKey=${DEMO_ORG}`);
  await view.go('Schedules');
  await view.row('Ports open to the network').click();
  await expect(page.getByRole('button', { name: /^(New query|Edit|Stop…|Delete…)$/ })).toHaveCount(0);
  await view.button('Show runs').click();
  await view.row('Ports open to the network').last().click();
  await view.button('Show results').click();
  await expect(view.facet('port')).toContainText('445');
  await expect(page.getByRole('button', { name: /^(Run again…|Copy|Delete…)$/ })).toHaveCount(0);
});

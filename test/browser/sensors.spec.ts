import { parse } from 'csv-parse/sync';
import { readFileSync } from 'node:fs';
import { searchDevices } from '../../shared/api/devices';
import { deleteUpdateJob, searchUpdateJobs } from '../../shared/api/sensor-updates';
import { demoSession, sessionOf, VIEWER } from '../support/accounts';
import { checkAccessibility, useSession } from '../support/browser';
import { eventsOf, expect, test } from '../support/fixtures';
import { deviceCalled, linkToSensors } from '../support/fleet';
import { DEMO_ORG, Merlon } from '../support/merlon';
import { NEWEST } from '../support/sensors';
import { signal } from '../support/waiting';

const UPDATES = '/inventory/sensor-update-status';
const SHOP = 'DEMOSHOP';

// Updated sensors, deleted devices and new codes cannot be put back.
let own, session;
test.beforeAll(async () => {
  own = await Merlon.start({ seeded: true });
  session = await sessionOf(own, own.admin.email, own.admin.password);
});
test.afterAll(() => own.remove());

async function open(page, path, org = DEMO_ORG) {
  await useSession(page.context(), own, session);
  await page.goto(`${own.url}${path}${path.includes('?') ? '&' : '?'}orgKey=${org}`);
}

async function downloadedBy(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return readFileSync(await download.path(), 'utf8');
}

/** The last request gives any that a timer started the time to show. */
async function requestsInFiveMinutes(page, pattern) {
  let count = 0;
  const listener = (request) => (count += Number(pattern.test(request.url())));
  page.on('request', listener);
  await page.clock.fastForward('05:00');
  await page.evaluate(() => fetch('/').then(({ status }) => status));
  page.off('request', listener);
  return count;
}

const countOf = async (criteria, org = DEMO_ORG) =>
  (await own.call(searchDevices, { org, body: { criteria, rows: 1 } })).num_found;

test('a rollout is started from a search, followed per device, exported, renamed and deleted', async ({
  page,
  view,
  expectErrors,
}) => {
  expectErrors(/(404|409).*sensor_update_service/);
  const { dialog } = view;
  await page.clock.install();
  await open(page, '/inventory');
  await view.search('name:XRAY* OR name:SPARE* OR name:CLINIC-APP*');
  await expect(view.rows).toHaveCount(12);
  await page.getByRole('checkbox', { name: 'Select this page' }).check();
  await view.choose('Maintenance', 'Start an update job…');
  await dialog.getByLabel('Name').fill('Spring rollout');
  await dialog.getByLabel('Windows sensor version').selectOption('4.0.1.1428');
  await expect(dialog).toContainText(/12 devices in Northwind.*sensors will be updated.*3 devices will fail/);
  await checkAccessibility(page);
  await view.button('Start job').click();
  await view.link('Follow each sensor').click();
  await expect(view.row('XRAY-PC-01')).toContainText(/Failed.*does not run on this version of Windows/);
  await expect(view.rows.filter({ hasText: /CLINIC-APP.*Completed/ }).first()).toBeVisible();
  expect((await deviceCalled(own, 'CLINIC-APP-01')).sensor_version).toBe('4.0.1.1428');
  await expect(view.rows.filter({ hasText: /SPARE-LT.*Waiting.*offline/ }).first()).toBeVisible();

  const address = page.url();
  await view.button('All update jobs').click();
  await expect(view.row('Spring rollout')).toContainText('Waiting');
  await view.button('Install').click();
  await expect(view.region('Sensor kits')).toContainText(NEWEST);
  expect(await requestsInFiveMinutes(page, /sensor_update_service/)).toBe(0);
  await page.goBack();
  await page.goBack();
  await expect(page).toHaveURL(address);
  await expect(view.facet('Update job')).toContainText('Waiting');
  await Promise.all([
    page.waitForRequest(/sensor_update_service.*jobs\/[\w-]{36}$/),
    page.clock.fastForward('01:00'),
  ]);

  await page.getByRole('combobox', { name: 'Status' }).selectOption('FAILED');
  await expect(view.rows.filter({ hasNotText: 'Failed' })).toHaveCount(0);
  const sheet = parse(await downloadedBy(page, view.button('Export CSV')), { columns: true, bom: true });
  expect(sheet.map(({ name }) => name)).toEqual(expect.arrayContaining(['XRAY-PC-01', 'XRAY-PC-03']));
  expect(new Set(sheet.map(({ status }) => status))).toEqual(new Set(['FAILED']));
  await view.button('Retry failed…').click();
  await expect(dialog).toContainText(`${sheet.length} devices in Northwind`);
  await view.button('Cancel').click();

  await view.button('Rename…').click();
  await dialog.getByLabel('Name').fill(`windows endpoints to ${NEWEST}`);
  await view.button('Rename').click();
  await expect(dialog.getByRole('alert')).toContainText(`already called “windows endpoints to ${NEWEST}”`);
  await dialog.getByLabel('Name').fill('Ward rollout');
  await view.button('Rename').click();
  await expect(page.getByRole('heading', { name: 'Ward rollout' })).toBeVisible();
  await view.button('Delete…').click();
  await expect(dialog).toContainText('called off');
  await view.button('Delete job').click();
  await expect(view.rows).toHaveText([/Windows endpoints.*Completed.*3 failed/]);
  await page.goto(address);
  await expect(page.getByRole('alert')).toHaveText([/This update job does not exist/]);
});

test('scripts, codes, invitations, settings and diagnostics take effect', async ({
  page,
  view,
  expectErrors,
}) => {
  expectErrors(/409.*owners/);
  const { dialog } = view;
  await open(page, '/inventory/sensors/install');
  await expect(view.region('Sensor kits')).toContainText('Mac kits of version 3.x');
  await expect(view.region('Sensor kits')).not.toContainText('3.8.0.58');
  const codes = [];
  for (const name of ['Registration code', 'Deregistration code']) {
    await view.region(name).getByRole('button', { name: 'Show code' }).click();
    const before = await view.facet(name).innerText();
    await view.region(name).getByRole('button', { name: 'Make a new code…' }).click();
    await view.button('Replace code').click();
    await expect(view.facet(name)).not.toHaveText(before);
    codes.push(await view.facet(name).innerText());
  }
  await view.button('Download install scripts…').click();
  await dialog.getByLabel('Windows sensor version').selectOption(NEWEST);
  const zip = await downloadedBy(page, view.button('Download'));
  expect(zip).toContain(`EncodedCompanyCode = ${codes[0]}`);
  expect(zip).toContain(`install-windows-${NEWEST}.ps1`);

  await view.button('Invitations').click();
  await expect(view.rows).toHaveCount(3);
  await view.button('Invite…').click();
  await dialog.getByLabel('Policy').selectOption('Servers');
  for (const [typed, complaint] of [
    ['desk-1@northwind.example, desk-2', '“desk-2” is not an email address'],
    ['starter01@northwind.example', 'already an invitation for starter01'],
  ]) {
    await dialog.getByLabel('Email addresses').fill(typed);
    await view.button('Invite').click();
    await expect(dialog.getByRole('alert')).toContainText(complaint);
  }
  await dialog.getByLabel('Email addresses').fill('desk-1@northwind.example\ndesk-2@northwind.example');
  await view.button('Invite').click();
  await expect(view.row('desk-2@northwind.example')).toContainText('ServersValid');
  await view.rows.getByText('desk-1@northwind.example').click();
  await view.button('Withdraw…').click();
  await view.button('Withdraw').click();
  await expect(view.rows).toHaveCount(4);

  await page.getByRole('main').getByRole('button', { name: 'Settings', exact: true }).click();
  for (const [name, reach] of [
    ['Delete deregistered devices', 'affects 4 devices'],
    ['Deregister inactive VDI clones', 'affects no device'],
    ['Deregister inactive VM workloads', 'affects no device'],
  ]) {
    for (const when of ['After 30 days', 'Off']) {
      await view.button(`Change “${name}”`).click();
      await dialog.getByLabel('When').selectOption(when);
      if (when !== 'Off') await expect(dialog).toContainText(reach);
      await view.button('Save').click();
      await expect(view.region(name).getByText(when, { exact: true })).toBeVisible();
    }
  }
  expect(await countOf({ status: ['DEREGISTERED'] })).toBe(0);
  const workloads = await countOf({ deployment_type: ['WORKLOAD'] });
  await view.button('Change “Install on VM workloads”').click();
  await view.button('Switch on').click();
  await expect(view.region('Install on VM workloads').getByText('On', { exact: true })).toBeVisible();

  await open(page, `/device?id=${(await deviceCalled(own, 'FS-03')).id}`);
  await view.choose('Maintenance', 'Diagnostics…');
  // The logs are asked for while the first answer is still held back.
  const taken = signal();
  await page.route('**/performance-monitoring', async (route) => taken.resolve([route, await route.fetch()]));
  await view.button('Start monitoring').click();
  const [route, response] = await taken.promise;
  await view.button('Request logs').click();
  await expect(view.facet('Requests')).toContainText(/Request logs.*Start monitoring/);
  await route.fulfill({ response });
  expect(await downloadedBy(page, view.button('Download log'))).toMatch(
    /Registered FS-03[^]*Performance: CPU/,
  );
  await expect(dialog).toContainText('Performance monitoring is on');
  await view.button('Reset sensor…').click();
  await view.button('Reset sensor').click();
  await expect(dialog).toContainText('Performance monitoring is off');
  expect(await countOf({ deployment_type: ['WORKLOAD'] })).toBeGreaterThan(workloads);
});

test('sensor groups are added, reordered and deleted, and assign devices once processed', async ({
  page,
  view,
  expectErrors,
}) => {
  expectErrors(/(400|409|503).*msm/);
  const { dialog } = view;
  const policyOf = async (name) => (await deviceCalled(own, name, SHOP)).policy_name;
  const main = page.getByRole('main');
  await page.clock.install();
  await open(page, '/inventory/sensor-groups', SHOP);
  await view.button('Add group…').click();
  await dialog.getByLabel('Name', { exact: true }).fill('checkouts');
  await dialog.getByLabel('Policy').selectOption('Servers');
  await dialog.getByLabel('Attribute').selectOption('System version');
  await dialog.getByRole('combobox', { name: 'Value' }).selectOption('Windows 7 x86 SP: 1');
  await checkAccessibility(page);
  await view.button('Review').click();
  await view.button('Save group').click();
  await expect(dialog.getByRole('alert')).toContainText('already called “checkouts”');
  await dialog.getByLabel('Name', { exact: true }).fill('Old kiosks');
  await dialog.getByLabel('Attribute').selectOption('Internal address');
  await dialog.getByLabel('Value').fill('192.0.2.300');
  await view.button('Review').click();
  await view.button('Save group').click();
  await expect(view.region('Criteria').getByRole('alert')).toContainText('is not an IP address');
  await dialog.getByLabel('Attribute').selectOption('System version');
  await dialog.getByRole('combobox', { name: 'Value' }).selectOption('Windows 7 x86 SP: 1');
  await view.button('Review').click();
  await view.button('Save group').click();
  await expect(main).toContainText('Changes are pending');

  await view.button('Reorder…').click();
  const order = dialog.getByRole('listitem');
  await view.button('Move Old kiosks up').press('Enter');
  await expect(order).toHaveText([/Checkouts/, /Stock/, /Old kiosks/, /Head office/]);
  await order.nth(2).dragTo(order.first());
  await page.route('**/position/*', (route) => route.fulfill({ status: 503 }), { times: 1 });
  await view.button('Save order').click();
  await expect(dialog.getByRole('alert')).toContainText('The order was not saved');
  await view.button('Save order').click();
  await expect(view.rows).toHaveText([/1. Old kiosks.*Servers0$/, /Checkouts/, /Stock/, /Head office/]);

  await view.link('Sensors').click();
  await expect(view.rows.first()).toContainText('Windows endpoints');
  expect(await requestsInFiveMinutes(page, /\/msm/)).toBe(0);
  expect(await policyOf('KIOSK-01')).toBe('Locked-down tills');
  await view.link('Sensor groups').click();
  await expect(view.rows).toHaveCount(4);
  await page.clock.fastForward('02:00');
  await expect(view.rows.first()).toHaveText(/Servers5$/);
  await expect(main).toContainText('All changes are applied');
  expect(await policyOf('KIOSK-01')).toBe('Servers');

  await page.clock.setSystemTime(Date.now());
  await page.reload();
  await view.rows.getByText('3. Stock servers').click();
  await view.button('Edit…').click();
  await dialog.getByLabel('Windows sensor version').selectOption('3.9.2.2698');
  await view.button('Review').click();
  await view.button('Save group').click();
  await view.rows.getByText('1. Old kiosks').click();
  await view.button('Delete…').click();
  await expect(dialog).toContainText('affects 5 devices');
  await view.button('Delete group').click();
  await view.button('Apply now').click();
  await expect(main).toContainText('All changes are applied');
  expect(await policyOf('KIOSK-01')).toBe('Locked-down tills');
  const { results } = await own.call(searchUpdateJobs, { org: SHOP, body: { query: 'Stock' } });
  expect(results).toMatchObject([{ options: { sensor_version: { WINDOWS: '3.9.2.2698' } } }]);

  await open(page, '/inventory/sensor-groups');
  await expect(main).toContainText('This tenant uses asset groups');
});

test('local and linked tenants say what they lack, a portal starts a job, and a viewer only looks', async ({
  page,
  context,
  view,
  merlon,
  org,
  visit,
  embed,
  later,
  expectErrors,
}) => {
  expectErrors(/502.*(appservices\/v5|kits|sensor_settings|applianceservice)/);
  const main = page.getByRole('main');
  for (const path of [UPDATES, '/inventory/sensor-groups']) {
    await visit(`${path}?orgKey=${org}`);
    await expect(main).toContainText('a tenant of imported data does not have');
  }
  const linked = await linkToSensors(merlon, DEMO_ORG);
  later(linked.vendor.close);
  await visit(`/inventory/vdis/sensor-update-status?orgKey=${linked.org}`);
  await expect(view.rows).toHaveText([/Windows endpoints/]);
  for (const path of ['sensors/settings', 'sensor-groups']) {
    await visit(`/inventory/${path}?orgKey=${linked.org}`);
    await expect(main).toContainText('The vendor refused this call.');
  }

  const widgets =
    '<merlon-inventory query="name:SPARE-LT-01"></merlon-inventory><merlon-sensors></merlon-sensors>';
  await embed({ widgets, org: DEMO_ORG, role: 'admin', scope: { widgets: ['inventory', 'sensors'] } });
  await page.getByRole('checkbox', { name: 'Select this page' }).check();
  await view.choose('Maintenance', 'Start an update job…');
  await view.dialog.getByLabel('Name').fill('From the portal');
  const { sensor_version } = await deviceCalled(merlon, 'SPARE-LT-01');
  await view.dialog
    .getByLabel('Windows sensor version')
    .selectOption(sensor_version === NEWEST ? '4.0.1.1428' : NEWEST);
  await view.button('Start job').click();
  await expect(view.dialog).toContainText('has started');
  const [{ action, id }] = await eventsOf(page, 'action');
  later(() => merlon.call(deleteUpdateJob, { org: DEMO_ORG, params: { updateId: id } }));
  expect(action).toBe('add-update-job');
  await page.keyboard.press('Escape');
  await view.rows.getByText('From the portal').click();
  await view.button('Follow each sensor').click();
  await expect(page.locator('merlon-sensors').getByRole('row', { name: /SPARE-LT-01/ })).toContainText(
    'Waiting',
  );

  await useSession(context, merlon, await demoSession(merlon, VIEWER));
  await page.goto(`${merlon.url}${UPDATES}/job?jobId=${id}&orgKey=${DEMO_ORG}`);
  await expect(view.button('Export CSV')).toBeVisible();
  await expect(view.button('Delete…')).toHaveCount(0);
  await page.goto(`${merlon.url}/inventory/sensors/settings?orgKey=${DEMO_ORG}`);
  await expect(main).toContainText(/permission|not allowed/i);
});

import { readFileSync } from 'node:fs';
import { demoSession, VIEWER } from '../support/accounts';
import { useSession } from '../support/browser';
import { eventsOf, expect, exported, test } from '../support/fixtures';
import { deviceCalled, devicesSeenAtOnce, HOSTILE_NAME, linkToSensors } from '../support/fleet';
import { DEMO_ORG } from '../support/merlon';
import { alert } from '../support/records';
import { FAULTS } from '../support/vendor';

const at = (view, rest = '') => `/inventory/${view}?orgKey=${DEMO_ORG}${rest}`;

test('a figure lists just what it counts, and the list can be narrowed, exported and reloaded', async ({
  page,
  view,
  visit,
}) => {
  await visit(at('endpoints'));
  const figure = view.facet('Summary').getByRole('button', { name: /Update available/ });
  const count = parseInt(await figure.innerText());
  await figure.click();
  await expect(page.getByText(`${count} devices`, { exact: true })).toBeVisible();
  await view.facet('Policy').getByLabel(/^Lab/).check();
  await expect(view.rows.filter({ hasNotText: 'Lab' })).toHaveCount(0);
  await page.reload();
  await expect(view.button('Remove filter Policy: Lab')).toBeVisible();
  await view.rows.first().waitFor();
  const file = await exported(page);
  expect(file).toHaveLength(await view.rows.count());
  expect(new Set(file.map((row) => `${row.policy_name} ${row.sensor_out_of_date}`))).toEqual(
    new Set(['Lab true']),
  );

  await view.button('Show them').click();
  await expect(view.rows).toHaveText([/XRAY-PC/, /XRAY-PC/, /XRAY-PC/]);
  await view.row('XRAY-PC-01').click();
  await expect(view.section('Sensor')).toContainText('do not run on Windows 7');
});

test('golden images lead to their clones, and each view keeps its page size and the vendor’s address', async ({
  page,
  view,
  visit,
  merlon,
}) => {
  await visit(at('vdis', '&inventoryVdis[c][golden_device_status][0]=GOLDEN_DEVICE'));
  await expect(view.rows).toHaveCount(2);
  await view.row('GOLD-OFFICE-01').click();
  await view.link('9 clones').click();
  await expect(view.rows).toHaveCount(9);
  await view.row('VDI-OFFICE-03').click();
  await expect(view.section('Virtual desktop')).toContainText('GOLD-OFFICE-01');
  await expect(view.section('vSphere')).toContainText('northwind-main-applianceOnline');
  await page.getByRole('combobox', { name: 'Golden image' }).selectOption('Clones of GOLD-CLINICAL-01');
  await expect(page.getByText('1–18 of 18')).toBeVisible();

  await view.button('Endpoints').click();
  await page.getByRole('button', { name: /^Columns/ }).click();
  await page.getByLabel(/per page/i).selectOption('20');
  await expect(page.getByText(/^1–20 of/)).toBeVisible();
  await page.keyboard.press('Escape');
  await view.button('All devices').click();
  await expect(page.getByText(/^1–50 of/)).toBeVisible();
  await view.button('Endpoints').click();
  await expect(page.getByText(/^1–20 of/)).toBeVisible();

  await view.button('AWS').click();
  await view.row('web-prod-3').click();
  await expect(view.section('Cloud')).toContainText('web-prod-group');
  const { uninstall_code } = await deviceCalled(merlon, 'web-prod-3');
  await expect(view.section('Sensor')).not.toContainText(uninstall_code);
  await view.button('Show the uninstall code').click();
  await expect(view.section('Sensor')).toContainText(uninstall_code);
});

test('sensors are installed on machines that have none, and each refusal says why', async ({
  page,
  view,
  visit,
}) => {
  await visit(at('workloads/not-enabled'));
  await expect(page.getByText('The appliance northwind-clinic-appliance is offline.')).toBeVisible();
  await view.row('CLINIC-PRINT-01').click();
  await view.panel.getByRole('button', { name: 'Install sensor…' }).click();
  await view.dialog.getByLabel('Windows sensor version').waitFor();
  await view.button('Install').click();
  await expect(view.dialog).toContainText('The install was refused: the appliance is offline.');
  await view.button('Cancel').click();
  await view.button('Close panel').click();

  await view.search('name:db');
  await expect(view.rows).toHaveCount(5);
  await page.getByRole('checkbox', { name: 'Select this page' }).check();
  await view.button('Install sensor…').click();
  await expect(view.dialog).toContainText('3 machines of Northwind Health');
  await expect(view.dialog).toContainText('2 machines are left out');
  await view.dialog.getByLabel('Ubuntu sensor version').selectOption('2.15.2.2321');
  await view.dialog.getByLabel('Edit the sensor’s configuration').check();
  const config = view.dialog.getByLabel('Configuration (config.ini)');
  const template = await config.inputValue();
  await config.fill('[customer]');
  await view.button('Install').click();
  await expect(view.dialog).toContainText('does not hold this tenant’s company code');
  await config.fill(template);
  // The summary is answered only once the installs have ended, so the list beside it was read too early.
  await page.route('**/compute_resources/_facet', async (route) => {
    if (!route.request().postData().includes('name:db'))
      await expect.poll(async () => (await route.fetch()).text()).not.toContain('PENDING');
    await route.continue();
  });
  await view.button('Install').click();
  await expect(view.rows).toHaveCount(2);
  await page.unrouteAll({ behavior: 'wait' });
  await view.button('With a sensor').click();
  await view.search('name:db');
  await expect(view.rows).toHaveText(Array(3).fill(/db-test.*Online.*2\.15\.2\.2321/));

  await visit(at('aws/not-enabled'));
  await expect(view.facet('Summary')).toContainText(/10 Total3 Windows7 Linux2 Regions/);
  await view.facet('Summary').getByRole('button', { name: '3 Windows' }).click();
  await expect(view.rows).toHaveCount(3);
  expect((await exported(page)).map(({ name }) => name).sort()).toEqual([
    'reports-01',
    'reports-02',
    'reports-03',
  ]);
  await view.button('Sensor configuration…').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    view.button('Download config.ini').click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('EncodedCompanyCode');
});

test('on a linked tenant, 101 devices come as 50, 50 and 1, and a failure leaves the rest working', async ({
  page,
  view,
  visit,
  link,
  expectErrors,
}) => {
  expectErrors(/502.*_facet/);
  const { org, vendor } = await link(devicesSeenAtOnce(101));
  Object.assign(vendor, { fault: FAULTS.broken, faultyPaths: /devices\/_facet/ });
  await visit(`/inventory?orgKey=${org}`);
  await expect(page.getByText('The summary could not be loaded.')).toBeVisible();
  const names = new Set();
  for (const [range, count] of [
    ['1–50', 50],
    ['51–100', 100],
    ['101–101', 101],
  ]) {
    await expect(page.getByText(`${range} of 101`)).toBeVisible();
    await view.rows.first().hover();
    // Only the rows in view are drawn.
    await expect
      .poll(
        async () => {
          for (const text of await view.rows.allInnerTexts()) names.add(/PC-\d+/.exec(text)[0]);
          await page.mouse.wheel(0, 500);
          return names.size;
        },
        { intervals: [100] },
      )
      .toBe(count);
    if (count < 101) await view.button('Next page').click();
  }
  vendor.fault = undefined;
  await view.facet('Summary').getByRole('button', { name: 'Retry' }).click();
  await expect(view.facet('Summary')).toContainText('101 Total');
});

test('imported devices say what they cannot do, and a hostile name stays text', async ({
  page,
  view,
  visit,
  merlon,
}) => {
  const org = await merlon.tenantWith([alert({ device_name: HOSTILE_NAME, reason: 'Odd' })]);
  await visit(`/inventory?orgKey=${org}`);
  await expect(page.getByText('Actions need a linked tenant.')).toBeVisible();
  await view.row(HOSTILE_NAME).click();
  await expect(view.panel.getByRole('heading', { name: HOSTILE_NAME })).toBeVisible();
  await expect(view.button('Quarantine…')).toBeDisabled();
  await expect(view.section('Open alerts, last 2 weeks')).toContainText('Odd');
  await view.button('Workloads').click();
  await expect(view.button('Without a sensor')).toBeDisabled();
});

test('a viewer sees devices, but no action and no code', async ({ page, view, context, merlon }) => {
  await useSession(context, merlon, await demoSession(merlon, VIEWER));
  await page.goto(merlon.url + at('workloads'));
  await view.row('DC-01').click();
  await expect(view.section('Recent actions')).toBeVisible();
  await expect(view.section('Sensor')).not.toContainText('code');
  await expect(page.getByRole('button', { name: /Quarantine…|actions$/ })).toHaveCount(0);
  await expect(view.rows.getByRole('checkbox')).toHaveCount(0);
});

test('in a portal, a device is found by name, kept to its token, and quarantined on public calls alone', async ({
  page,
  view,
  merlon,
  embed,
  later,
  expectErrors,
}) => {
  expectErrors(/404.*devices\/4000012/, /502.*(applianceservice|vulnerab)/);
  const { org, vendor } = await linkToSensors(merlon, 'DEMOSHOP');
  later(vendor.close);
  const widgets = '<merlon-device device-name="SHOP\\till-011"></merlon-device>';
  const scope = { widgets: ['device', 'device-actions'], actions: ['quarantine'], device_ids: [4000011] };
  await embed({ org, widgets, scope });
  await expect(page.getByRole('heading', { name: 'TILL-011' })).toBeVisible();
  await expect(view.region('Device')).toContainText('Locked-down tills');
  await view.button('Quarantine…').click();
  await view.dialog.getByLabel('Reason').fill('Ticket 88');
  await view.dialog.getByText('This acts on 1 device').waitFor();
  await view.dialog.getByRole('button', { name: 'Quarantine', exact: true }).click();
  await view.dialog.getByRole('button', { name: 'Close', exact: true }).click();
  await expect(view.region('Recent actions')).toContainText(/Asked by portal-user \(Portal\).*Ticket 88/);
  expect(await eventsOf(page, 'action')).toMatchObject([{ action: 'quarantine', device_ids: [4000011] }]);
  await expect(view.region('Recent actions')).toContainText('Confirmed');
  await expect(view.button('Release…')).toBeVisible();

  await page.locator('merlon-device').evaluate((element) => element.setAttribute('device-id', '4000012'));
  await expect(page.getByText('The device could not be loaded')).toBeVisible();
  await page.locator('merlon-device').evaluate((element) => element.setAttribute('device-id', 'twelve'));
  await expect(page.getByText('“twelve” is not a device id.')).toBeVisible();
});

import { searchAlerts } from '../../shared/api/alerts';
import { demoSession } from '../support/accounts';
import { useSession } from '../support/browser';
import { eventsOf, expect, test as base } from '../support/fixtures';
import { deviceCalled, linkToSensors } from '../support/fleet';
import { DEMO_ORG } from '../support/merlon';
import { FAULTS } from '../support/vendor';
import { holdBack } from '../support/waiting';

const test = base.extend({
  /** Submits the open dialog, waits for what should become of the action, and closes it. */
  async submit({ view }, provide) {
    await provide(async (name, outcome) => {
      await view.dialog.getByText('This acts on').waitFor();
      await view.dialog.getByRole('button', { name, exact: true }).click();
      await view.dialog.getByText('the inbox keeps track').waitFor();
      if (outcome) await expect(view.dialog.getByRole('listitem')).toHaveText(outcome);
      await view.dialog.getByRole('button', { name: 'Close', exact: true }).click();
    });
  },
});

test('a whole search is quarantined as far as it can be, the inbox tracks it, and it is released', async ({
  page,
  view,
  visit,
  submit,
}) => {
  await visit(
    `/inventory?orgKey=DEMOSOFT&s[c][query_string]=name:(loaner OR artifacts) OR email:starter01&s[maxRows]=2`,
  );
  await page.getByRole('checkbox', { name: 'Select this page' }).check();
  await view.button('Select all 8').click();
  await view.choose('Device actions', 'Quarantine…');
  await expect(view.dialog).toContainText('This acts on 7 devices of Fabrikam Software.');
  await expect(view.dialog).toContainText('No sensor is registered');
  for (const name of ['loaner-mac-02', 'loaner-mac-03', 'artifacts-02', 'artifacts-03', 'artifacts-04'])
    await view.dialog.getByLabel(name).uncheck();
  await expect(view.dialog).toContainText('1 device is offline.');
  await view.dialog.getByLabel('Reason').fill('=Suspected <b>miner</b>');
  await submit('Quarantine');

  await view.link('Inbox').click();
  await view.search('miner');
  await expect(view.row('artifacts-01')).toContainText(/=Suspected <b>miner<\/b>.*Confirmed.*admin@/);
  await expect(view.row('loaner-mac-01')).toContainText('Waiting for device');
  await expect(view.rows).toHaveCount(2);

  // The device has not been quarantined yet, and the request can still be taken back.
  await view.row('loaner-mac-01').click();
  await view.choose('Device actions', 'Release from quarantine…');
  await submit('Release from quarantine', [/Waiting for device/]);
  await expect(view.panel).toContainText('A later request took its place.');

  await view.scope('Sensor actions').click();
  await view.facet('Status').getByLabel(/^Done/).check();
  await expect(view.rows.first()).toContainText(/Quarantine.*artifacts-01.*Done/);
  await view.rows.first().click();
  await view.link('Open device').click();
  await view.button('Release…').click();
  await submit('Release from quarantine', [/Confirmed/]);
  await expect(view.button('Quarantine…')).toBeVisible();
});

test('an administrator takes a device through each action, to its deletion', async ({
  page,
  view,
  visit,
  submit,
  merlon,
  expectErrors,
}) => {
  expectErrors(/404.*devices\/\d+/);
  await visit('/device?orgKey=DEMOMSSP&name=jump-02');
  const act = (name) => view.choose('More actions', `${name}…`);
  const confirm = () => view.dialog.getByLabel('I understand that this cannot be undone').check();

  await act('Delete a file');
  await expect(view.dialog.getByLabel('SHA-256 of the file')).toBeFocused();
  await page.keyboard.type('9a19');
  await view.button('Cancel').click();
  await view.button('Discard').click();

  await act('Change policy');
  await view.dialog.getByText('This acts on').waitFor();
  await expect(view.dialog.getByLabel('Policy')).toBeFocused();
  await view.button('Change policy').click();
  await expect(view.dialog.getByText('Choose a policy.')).toBeVisible();
  await expect(view.dialog.getByLabel('Policy')).toBeFocused();
  await view.dialog.getByLabel('Policy').selectOption('Analyst laptops');
  await submit('Change policy');
  const release = await holdBack(page, /kits\/published$/);
  await act('Update sensor');
  await view.dialog.getByText('This acts on').waitFor();
  await expect(view.button('Update sensor')).toBeDisabled();
  release();
  const { sensor_version } = await deviceCalled(merlon, 'JUMP-02', 'DEMOMSSP');
  const version = sensor_version === '4.0.1.1428' ? '3.9.2.2698' : '4.0.1.1428';
  await view.dialog.getByLabel('Windows sensor version').selectOption(version);
  await submit('Update sensor');
  for (const name of ['Start background scan', 'Bypass protection', 'Apply NSX tag']) {
    await act(name);
    await submit(name);
  }
  await act('Disable live response');
  await view.dialog.getByText('This acts on').waitFor();
  await view.button('Disable live response').click();
  await expect(view.dialog.getByText('Confirm this first.')).toBeVisible();
  await confirm();
  await submit('Disable live response', [/Confirmed/]);
  await expect(view.region('Device')).toContainText('Analyst laptops');
  await expect(view.region('Sensor')).toContainText(
    new RegExp(`${version}Out of date.*In progress.*Turned off for good.*Quarantine`),
  );
  await expect(page.getByText('Bypassed')).toBeVisible();

  await act('Uninstall sensor');
  await confirm();
  await submit('Uninstall sensor', [/Confirmed/]);
  await view.choose('Device actions', 'Delete device…');
  await confirm();
  await submit('Delete device', [/Confirmed/]);
  await expect(page.getByText('The device was not found.')).toBeVisible();

  await visit('/device?orgKey=DEMOMSSP&id=1000501');
  await view.button('Show the activation code').click();
  const before = await view.region('Sensor').innerText();
  await view.choose('Device actions', 'New activation code…');
  await submit('New activation code', [/Confirmed/]);
  await view.button('Show the activation code').click();
  await expect(view.region('Sensor')).not.toContainText(/[\dA-F]{6}/.exec(before)[0]);
});

test('alerts, trees and the hash card offer actions on their devices', async ({
  page,
  context,
  view,
  visit,
  submit,
  merlon,
}) => {
  // The operator's lookup would also ask every tenant that another test has linked.
  await useSession(context, merlon, await demoSession(merlon, 'it-security@northwind.example'));
  const body = { query: 'tags:invoice-phish AND device_name:FIN-LT-017', rows: 1 };
  const [alert] = (await merlon.call(searchAlerts, { org: DEMO_ORG, body })).results;
  const choices = view.facet('Devices to act on');

  await visit(
    `/alerts?orgKey=${DEMO_ORG}&s[c][query_string]=threat_id:${alert.threat_id}&s[group_by]=THREAT_ID`,
  );
  await view.rows.first().click();
  await view.choose('Device actions', 'Quarantine…');
  await expect(choices).toHaveText(/^FIN-LT-017.*FIN-LT-042/);
  await view.button('Cancel').click();

  await visit(`/analyze?orgKey=${DEMO_ORG}&processGUID=${alert.process_guid}`);
  await view.choose('Device actions', 'Fetch a file…');
  await expect(view.dialog.getByLabel('SHA-256 of the file')).toHaveValue(alert.process_sha256);
  await submit('Fetch a file');

  await visit(`/hash?orgKey=${DEMO_ORG}&hash=${alert.process_sha256}`);
  await view.choose('Device actions', 'Delete a file…');
  await expect(choices.getByRole('checkbox').nth(1)).toBeChecked();
  await view.dialog.getByLabel('SHA-256 of the file').fill('a'.repeat(64));
  await view.dialog.getByLabel('I understand').check();
  await submit('Delete a file');

  await view.link('Inbox').click();
  await view.scope('Sensor actions').click();
  // One request's devices come in no set order, and those that are offline stay pending.
  await view.search('FIN-LT-017');
  await expect(view.rows.first()).toContainText(/The file is not on the device.*FIN-LT-017.*Failed/);
  await view.scope('Uploaded files').click();
  await page.getByRole('combobox', { name: 'Time range' }).selectOption('All time');
  await expect(view.rows.first()).toContainText(`${alert.process_sha256}FIN-LT-017`);
});

test('on a linked tenant, a refusal keeps the form, and the vendor’s own inbox says that it is refused', async ({
  page,
  view,
  visit,
  submit,
  merlon,
  later,
  expectErrors,
}) => {
  expectErrors(/502.*(device_actions|sensor-actions|kits)/);
  const { org, vendor } = await linkToSensors(merlon, 'DEMOSHOP');
  later(vendor.close);
  Object.assign(vendor, { fault: FAULTS.refused, faultyPaths: /device_actions/ });
  await visit(`/device-actions?orgKey=${org}&ids=4000021,4000501,99`);
  await expect(view.region('Devices')).toContainText('1 device is no longer in the inventory');
  await view.choose('More actions', 'Update sensor…');
  await view.dialog.getByLabel('Windows sensor version').fill('4.0.1.1428');
  await expect(view.dialog).toContainText('This version does not run on its Windows');
  await view.button('Cancel').click();

  await view.button('Quarantine…').click();
  await view.dialog.getByLabel('KIOSK-01').uncheck();
  await view.dialog.getByLabel('Reason').fill('Skimmer');
  await view.dialog.getByRole('button', { name: 'Quarantine', exact: true }).click();
  await expect(view.dialog).toContainText('may lack the right device.quarantine:EXECUTE');
  vendor.fault = undefined;
  await submit('Quarantine', [/TILL-021/]);
  await view.link('Inbox').click();
  await expect(view.rows).toHaveText([/Skimmer.*TILL-021/]);
  await view.scope('Sensor actions').click();
  await expect(page.getByText('This list could not be loaded')).toBeVisible();
  await expect(view.rows).toHaveCount(0);
  await expect.poll(async () => (await deviceCalled(merlon, 'TILL-021', 'DEMOSHOP')).quarantined).toBe(true);
});

test('embedded, the inventory and the inbox offer only what the token names', async ({
  page,
  view,
  embed,
}) => {
  const widgets =
    '<merlon-inventory view="gcp"></merlon-inventory><merlon-inbox query="reimaged"></merlon-inbox>';
  const scope = { widgets: ['inventory', 'inbox', 'device-actions'] };
  await embed({ org: DEMO_ORG, role: 'admin', widgets, scope });
  await expect(view.row('WARD-WS-088')).toContainText('Confirmed');
  await view.button('Azure').click();
  await view.row('portal-02').click();
  await view.button('Device actions').click();
  await expect(page.getByRole('menuitem', { name: 'Start background scan…' })).toBeVisible();
  await expect(page.getByRole('menuitem', { name: /Quarantine|Uninstall|live response/ })).toHaveCount(0);
  expect(await eventsOf(page, 'select')).toMatchObject([{ type: 'device', item: { name: 'portal-02' } }]);
});

import * as api from '../../shared/api/general-settings';
import { demoSession, VIEWER } from '../support/accounts';
import { checkAccessibility, useSession } from '../support/browser';
import { eventsOf, expect, test } from '../support/fixtures';
import { deviceCalled } from '../support/fleet';
import { liveScreenOf } from '../support/live';
import { DEMO_ORG } from '../support/merlon';

const settingsOf = (org) => `/settings/general?orgKey=${org}`;

test('locations, approved addresses and the compatibility key are set, and reach the devices', async ({
  page,
  view,
  merlon,
  visit,
}) => {
  const [org, { dialog }] = [DEMO_ORG, view];
  const laptop = () => deviceCalled(merlon, 'FIN-LT-042');
  await visit(settingsOf(org));
  await view.button('Remove corp.northwind.example').click();
  await expect(dialog).toContainText(/This affects \d+ devices.*every device counts as off site/);
  await view.button('Remove').click();
  await expect(view.region('DNS suffixes')).toContainText('None.');
  expect((await laptop()).last_location).toBe('OFFSITE');
  await view.button('Add host…').click();
  await dialog.getByLabel('Host').fill('https://10.0.0.1');
  await view.button('Add').click();
  await expect(dialog.getByRole('alert')).toContainText('without a scheme');
  await dialog.getByLabel('Host').fill('10.0.0.1');
  await view.button('Add').click();
  await view.button('Remove 10.0.0.1').click();
  expect((await laptop()).last_location).toBe('ONSITE');
  await view.button('Remove').click();
  await view.button('Add suffix…').click();
  await dialog.getByLabel('DNS suffix').fill(' .Corp.Northwind.example');
  await view.button('Add').click();
  await expect(view.region('DNS suffixes').getByRole('listitem')).toHaveText([/^corp.northwind.example/]);

  const addresses = view.region('Approved addresses').locator('tbody tr');
  await view.button('Approve address…').click();
  await dialog.getByLabel('IP address').fill('192.0.2.250');
  await view.button('Approve').click();
  await expect(dialog.getByRole('alert')).toHaveText('192.0.2.250 is already listed.');
  await dialog.getByLabel('IP address').fill('203.0.113.201');
  await expect(dialog).toContainText(/It raised [1-9]\d* intrusion alerts/);
  await checkAccessibility(page);
  const [config] = (await merlon.call(api.findApprovedAddresses, { org })).results;
  config.parameters.ids_approved_list.push({ ip_address: '2001:db8::1', note: 'Theirs' });
  await merlon.call(api.updateCollectionConfig, { org, params: { ruleConfigId: config.id }, body: config });
  await view.button('Approve').click();
  await view.button('Edit 203.0.113.201').click();
  await dialog.getByLabel('Note').fill('The auditor’s scanner');
  await view.button('Save').click();
  await view.button('Remove 192.0.2.250').click();
  await view.button('Remove').click();
  await expect(addresses).toHaveText([/2001:db8::1Theirs/, /203.0.113.201The auditor’s scanner/]);

  await view.button('Send the key…').click();
  await expect(dialog).toContainText(/This affects \d+ devices.*cannot be taken back/);
  await view.button('Send').click();
  await expect(view.region('Windows compatibility key')).toContainText('StateSent');
  await expect(view.button('Send the key…')).toHaveCount(0);
  await visit(`/live-response?orgKey=${org}&deviceId=${(await laptop()).id}`);
  await view.button('Connect').click();
  await liveScreenOf(page).run(`reg query ${api.COMPATIBILITY_KEY.path}`, api.COMPATIBILITY_KEY.name);
});

test('each card says why a tenant lacks it, a portal makes no token, and a viewer is refused', async ({
  page,
  context,
  view,
  org,
  merlon,
  link,
  visit,
  embed,
  expectErrors,
}) => {
  expectErrors(/50[12].*(settings\/general|data_collection)/);
  await visit(settingsOf(org));
  await expect(view.region('On site or off site')).toContainText('a tenant of imported data does not have');
  await view.button('Make a management token').click();
  await expect(view.facet('Management token')).toHaveText(/^\S{20,}$/);
  await visit(settingsOf((await link()).org));
  await expect(view.region('Windows compatibility key')).toContainText('The vendor refused this call.');

  const widgets = '<merlon-general-settings></merlon-general-settings>';
  await embed({ widgets, org: 'DEMOSHOP', role: 'admin', scope: { widgets: ['general-settings'] } });
  await expect(view.region('Approved addresses')).toContainText('This tenant is not licensed for it.');
  await view.button('Add suffix…').click();
  await view.dialog.getByLabel('DNS suffix').fill('shops.example');
  await view.button('Add').click();
  await expect(view.region('DNS suffixes')).toContainText('shops.example');
  expect(await eventsOf(page, 'action')).toMatchObject([{ action: 'add-dns-suffix', id: 'shops.example' }]);
  await expect(view.region('Who manages this tenant')).toHaveCount(0);

  await useSession(context, merlon, await demoSession(merlon, VIEWER));
  await page.goto(merlon.url + settingsOf(DEMO_ORG));
  await expect(page.getByRole('main')).toContainText(/permission|not allowed/i);
});

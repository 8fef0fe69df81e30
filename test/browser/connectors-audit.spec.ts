import { searchAlerts } from '../../shared/api/alerts';
import { findConnectors, updateConnector } from '../../shared/api/connectors';
import { addUser } from '../../shared/api/users';
import { newTenant, VIEWER_ROLE } from '../support/access';
import { eventsOf, expect, exported, test } from '../support/fixtures';
import { sendJson } from '../support/listen';
import { DEMO_ORG } from '../support/merlon';
import { screenOf } from '../support/screen';
import { FAULTS } from '../support/vendor';

const KEYS = '/settings/connectors/api-keys';

test('a key is made, fenced, regenerated and, once its subscription ends, deleted', async ({
  page,
  view,
  visit,
  merlon,
  expectErrors,
}) => {
  expectErrors(/(400|409).*connectors/);
  const lab = await newTenant(merlon);
  const tryKey = (token) => lab.outcome(searchAlerts, { as: { 'X-Auth-Token': token }, body: {} });
  async function takeKey() {
    const token = await page.getByRole('group', { name: 'API key' }).textContent();
    await view.button('Done').click();
    await expect(page.getByText(token.split('/')[0])).toHaveCount(0);
    return token;
  }
  await visit(`${KEYS}?orgKey=${lab.org}`);
  await expect(view.scope('Appliances')).toBeDisabled();
  await view.button('New API key…').click();
  await view.dialog.getByLabel('Name').fill('Collector');
  await view.dialog.getByLabel('Role').selectOption('Viewer');
  await view.dialog.getByLabel('Allowed addresses').fill('192.0.2.1, office');
  await view.dialog.getByLabel('Alert subscription').selectOption('7');
  await view.button('Make the key').click();
  await expect(view.dialog.getByLabel('Allowed addresses')).toHaveAccessibleDescription(
    /"office" is not an IP address/,
  );
  await view.dialog.getByLabel('Allowed addresses').fill('192.0.2.1');
  await view.button('Make the key').click();
  const first = await takeKey();
  expect(await tryKey(first)).toBe('403 ADDRESS_NOT_ALLOWED');
  await expect(view.row('Collector')).toContainText('Never');

  await view.button('Delete…').click();
  await view.button('Delete key').click();
  await expect(view.dialog).toContainText('Collector cannot be deleted');
  await view.button('Done').click();
  await view.button('Edit…').click();
  await view.dialog.getByLabel('Role').selectOption('Analyst');
  await view.dialog.getByLabel('Allowed addresses').fill('127.0.0.0/8');
  await view.dialog.getByLabel('Alert subscription').selectOption('None');
  await view.button('Save').click();
  await expect(view.section('Access')).toContainText('Analyst');
  expect(await tryKey(first)).toBe('200');

  // An edit leaves a fence that somebody else has changed meanwhile.
  await view.button('Edit…').click();
  const [{ connectorId }] = (await lab.call(findConnectors, { body: {} })).entries;
  const body = { name: 'Collector', authorizedIpAddresses: '127.0.0.1' };
  await lab.call(updateConnector, { params: { connectorId }, body });
  await view.dialog.getByLabel('Description').fill('For the SIEM');
  await view.button('Save').click();
  await expect(view.panel).toContainText(/For the SIEM.*Allowed from127\.0\.0\.1/);

  await view.button('Regenerate…').click();
  await view.button('Regenerate').click();
  const second = await takeKey();
  await expect(view.panel).toContainText('Last used from127.0.0.1');
  expect([await tryKey(first), await tryKey(second)]).toEqual(['401 BAD_API_KEY', '200']);
  await view.button('Delete…').click();
  await view.button('Delete key').click();
  await expect(page.getByText('No API keys')).toBeVisible();
  expect(await tryKey(second)).toBe('401 BAD_API_KEY');

  await visit(`${KEYS}?orgKey=${DEMO_ORG}`);
  await view.scope('Appliances').click();
  await view.row('workload-recovery-dc').click();
  await expect(view.panel).toContainText(/DisconnectedSimulated.*vcenter\.recovery-dc/);
});

test('the audit log is filtered by flag, detail, words and time, and exports what it shows', async ({
  page,
  view,
  visit,
  merlon,
}) => {
  const lab = await newTenant(merlon);
  const as = await merlon.key(lab.org, 'admin', '=cmd|calc');
  const { email } = await lab.person(VIEWER_ROLE);
  await lab.send(addUser, { as, body: { email, first_name: 'Twice' } });
  await visit(`/settings/auditlog?orgKey=${lab.org}`);
  await expect(view.rows.first()).toContainText(
    new RegExp(`^Not done: Added ${email}.*This e-mail address is already in use`),
  );
  await expect(view.button('Last 2 weeks')).toBeVisible();
  await expect(view.row('Accepted version 1 of the licence')).toHaveCount(0);
  await view.facet('Detail').getByRole('checkbox', { name: 'Verbose' }).check();
  await expect(view.row('Accepted version 1 of the licence')).toContainText('Verbose');
  await view
    .facet('Flag')
    .getByRole('checkbox', { name: /^Flagged/ })
    .check();
  await expect(view.rows).toHaveCount(1);
  await page.reload();
  await view.rows.click({ position: { x: 60, y: 10 } });
  await expect(view.panel).toContainText(`/appservices/v6/orgs/${lab.org}/users`);
  expect(await exported(page)).toMatchObject([
    { actor: "'=cmd|calc", flagged: 'true', create_time: expect.stringMatching(/ \+00:00$/) },
  ]);

  await visit(`/settings/auditlog?orgKey=${DEMO_ORG}`);
  await view.search('invited help-desk');
  await view.button('Search all time').click();
  await expect(view.rows).toHaveText([/Invited help-desk@northwind.example with "Help desk"/]);
  await view.scope('Server').click();
  await view.search(`"Signed in as ${merlon.admin.email}"`);
  await expect(view.rows.first()).toContainText(merlon.admin.email);
  expect((await exported(page))[0].description).toBe(`Signed in as ${merlon.admin.email}`);
});

test('a linked tenant shows Merlon’s trail beside the vendor’s, and its appliances without their secret', async ({
  page,
  view,
  visit,
  link,
  cloud,
  expectErrors,
}) => {
  expectErrors(/502/);
  const { org, vendor } = await link();
  await cloud.key(org, 'viewer', 'Made at the vendor');
  await visit(`/settings/auditlog?orgKey=${org}`);
  await expect(view.rows).toHaveText([/Linked the tenant/]);
  await view.scope('At the vendor').click();
  await view.search('description:key');
  await expect(view.rows).toHaveText([/Made at the vendor/]);
  expect(JSON.parse(vendor.requests.at(-1).body).criteria).toEqual({
    verbose: false,
    create_time: { start: expect.any(String), end: expect.any(String) },
  });
  expect(await exported(page)).toMatchObject([{ actor: 'Command line' }]);
  vendor.fault = FAULTS.refused;
  await view.search('');
  await expect(page.getByRole('alert')).toContainText('may lack the right org.audits:READ');
  await expect(view.link('Open the vendor’s console')).toBeVisible();

  const appliance = {
    appliance_uuid: 'u-1',
    name: 'Real one',
    api_key: 'APPLIANCESECRET',
    vc_connectivity: true,
    heartbeat_timestamp: Date.now(),
  };
  vendor.fault = ({ method }, response) => sendJson(response, method === 'POST' ? [appliance] : appliance);
  await view.link('Connectors').click();
  await expect(page.getByText('The vendor’s own keys are managed in its console.')).toBeVisible();
  await view.scope('Appliances').click();
  const [details] = await Promise.all([
    page.waitForResponse(/appliances\/u-1/),
    view.row('Real one').click(),
  ]);
  await expect(view.panel).toContainText('To vCenterConnected');
  expect(await details.text()).not.toContain('APPLIANCESECRET');
});

test('all five work in a portal, within the token', async ({ page, embed, merlon, org }) => {
  const widgets = ['users', 'roles', 'sso', 'connectors', 'audit-log'];
  const [users, roles, sso, connectors, log] = widgets.map((name) =>
    screenOf(page.locator(`merlon-${name}`)),
  );
  const markup = widgets.map((name) => `<merlon-${name}></merlon-${name}>`).join('');
  const portal = await embed({ widgets: markup, role: 'admin', scope: { widgets } });
  await expect.poll(async () => (await eventsOf(page, 'ready')).length).toBe(5);

  await roles.button('New role…').click();
  await roles.dialog.getByLabel('Name').fill('From the portal');
  await roles.dialog.getByLabel('Alerts: Read', { exact: true }).check();
  await expect(roles.dialog.getByLabel('Other people’s notes and searches: Delete')).toBeDisabled();
  await roles.button('Make it').click();
  await expect(roles.button('Edit permissions')).toBeVisible();
  await expect(roles.button('Preview as this role')).toHaveCount(0);
  await users.button('Add a person…').click();
  await expect(users.dialog.getByLabel('Role').getByRole('option', { name: 'Administrator' })).toHaveCount(0);
  await users.dialog.getByLabel('E-mail address').fill('portal@lab.example');
  await users.dialog.getByLabel('First name').fill('Portal');
  await users.dialog.getByLabel('Role').selectOption('From the portal');
  await users.button('Invite').click();
  await users.button('Done').click();
  await sso.button('Add a domain…').click();
  await sso.dialog.getByRole('textbox').fill('portal.example');
  await sso.button('Add').click();
  await expect(sso.region('Domains')).toContainText('Not verified');
  await connectors.row('Portal').click();
  await expect(connectors.button('Regenerate…')).toBeDisabled();
  await log.search('actor:portal-user');
  await expect(log.rows).toHaveText([/Added the domain/, /Invited portal@lab.example/, /Made the role/]);
  expect((await eventsOf(page, 'action')).map(({ action }) => action)).toEqual([
    'add-role',
    'add-user',
    'change-domains',
  ]);

  portal.key = await merlon.key(org, 'analyst');
  await page.reload();
  await expect(page.getByText('Your role does not include this.')).toHaveCount(5);
});

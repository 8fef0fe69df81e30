import { groupsOf } from '../../shared/policies/firewall';
import { demoSession, VIEWER } from '../support/accounts';
import { useSession } from '../support/browser';
import { eventsOf, expect, test as base } from '../support/fixtures';
import { DEMO_ORG } from '../support/merlon';
import {
  configOf,
  CREDENTIAL_THEFT,
  firewallConfig,
  firewallRule,
  GOVERNED,
  LAPTOPS,
  pathRule,
  policiesIn,
  RDP_GUID,
  SERVERS,
} from '../support/policies';
import { provided } from '../support/portal';

const test = base.extend({
  org: async ({ merlon }, provide) => provide(await merlon.tenantWith(GOVERNED)),
  policies: ({ merlon, org }, provide) => provide(policiesIn(merlon, org)),
});
const at = (org, id = '', tab = '') => `/settings/policies?orgKey=${org}&id=${id}&tab=${tab}`;
const field = (root, name) => root.getByLabel(name, { exact: true });
const changes = (view, name = 'What will change') =>
  view.dialog.getByRole('list', { name }).getByRole('listitem');
const RDP = [{ name: 'Desktop', rules: [firewallRule('No RDP', { rule_access_check_guid: RDP_GUID })] }];

async function save(view) {
  await view.button('Save').click();
  await expect(view.region('Draft')).toHaveCount(0);
}

test('a policy is added, edited on every tab, duplicated and deleted', async ({
  page,
  view,
  org,
  policies,
  visit,
  expectErrors,
}) => {
  expectErrors(/409.*policies/);
  await visit(at(org));
  await expect(view.row('Laptops')).toContainText(/^1Laptops/);
  await view.choose('Actions for Laptops', 'Delete…');
  await expect(view.dialog).toContainText('This affects 1 device');
  await view.button('Delete policy').click();
  await expect(view.dialog).toContainText('The policy is still in use.');
  await view.button('Cancel').click();

  await view.button('Add policy…').click();
  await field(view.dialog, 'Name').fill('Servers');
  await view.button('Add policy').click();
  await expect(view.dialog).toContainText('A policy named “Servers” already exists.');
  await field(view.dialog, 'Name').fill('Kiosks');
  await view.button('Add policy').click();
  await expect(page.getByRole('heading', { name: 'Kiosks' })).toBeVisible();
  const id = new URL(page.url()).searchParams.get('id');

  await expect(field(page, 'May quarantine devices')).toHaveCount(0);
  await view.button('Edit Managed detection').click();
  await field(page, 'May quarantine devices').check();
  await view.button('Prevention').click();
  await view.button('Edit Directory rules').click();
  await view.button('Add directory…').click();
  await field(view.dialog, 'Path').fill('C:\\Kiosk');
  await field(view.dialog, 'Protect').check();
  await view.button('Add to draft').click();

  await view.button('Core prevention').click();
  await view.button('Edit Core prevention').click();
  await field(page, 'Credential Theft').selectOption('Alert only');
  await view.button('Add exclusion to Credential Theft').click();
  await field(view.dialog, 'Process paths').fill('**');
  await view.button('Add to draft').click();
  await expect(view.dialog).toContainText('It must be more than wildcards.');
  await field(view.dialog, 'Process paths').fill('**\\vault.exe');
  await view.button('Add to draft').click();

  await view.button('Sensor').click();
  await view.button('Edit On the device').click();
  await field(page, 'Help message').fill('Call <b>4100</b>');
  await view.button('Local scan').click();
  await view.button('Edit Update servers').click();
  await field(page, 'For devices on site').fill('updates.example');
  await expect(view.region('Draft')).toContainText('Correct “For devices on site” first.');
  await expect(view.button('Review and save…')).toBeDisabled();
  await view.button('General').click();
  await view.button('Open the Local scan tab').click();
  await field(page, 'For devices on site').fill('https://updates.example\n');
  await view.button('Data collection').click();
  await view.button('Edit Collected events').click();
  await field(page, 'XDR').uncheck();

  await view.link('All policies').click();
  await expect(view.row('Kiosks')).toContainText('Unsaved draft');
  await view.link('Kiosks').click();
  await view.button('Review and save…').click();
  await expect(changes(view)).toHaveCount(7);
  await expect(changes(view).filter({ hasText: 'Help message' })).toContainText('Call <b>4100</b>');
  await save(view);
  const saved = await policies.read(id);
  expect(saved).toMatchObject({
    managed_detection_response_permissions: { quarantine: true },
    directory_action_rules: [{ path: 'C:\\Kiosk', protection: true, file_upload: false }],
    av_settings: { update_servers: { servers_for_onsite_devices: [{ server: 'https://updates.example' }] } },
  });
  expect(saved.sensor_settings).toContainEqual({ name: 'HELP_MESSAGE', value: 'Call <b>4100</b>' });
  expect(saved.rule_configs.find(({ name }) => name === 'XDR').parameters).toEqual({
    enable_network_data_collection: false,
  });
  expect(configOf(saved, CREDENTIAL_THEFT)).toMatchObject({
    parameters: { WindowsAssignmentMode: 'REPORT' },
    exclusions: { windows: [{ criteria: [{ attributes: [{ values: ['**\\vault.exe'] }] }] }] },
  });

  await view.choose('Actions for Kiosks', 'Duplicate…');
  await view.button('Add policy').click();
  await expect(page.getByRole('heading', { name: 'Kiosks (copy)' })).toBeVisible();
  await view.button('Core prevention').click();
  await expect(view.region('Core prevention')).toContainText('vault.exe');
  await view.choose('Actions for Kiosks (copy)', 'Delete…');
  await view.button('Delete policy').click();
  await expect(view.row('Kiosks')).toBeVisible();
  await expect(view.row('Kiosks (copy)')).toHaveCount(0);

  await view.button('Sensor setting for all…').click();
  await expect(view.dialog).toContainText('For the whole tenant it is now: Off.');
  await expect(view.dialog).toContainText('This affects 2 devices');
  await view.button('Set in every policy').click();
  await expect(view.toast('in every policy')).toBeVisible();
  expect((await policies.read(SERVERS)).sensor_settings).toContainEqual({
    name: 'UNINSTALL_CODE',
    value: 'true',
  });
});

test('a rule is tested, saved beside someone else’s change, and copied through a conflict', async ({
  page,
  view,
  org,
  policies,
  visit,
}) => {
  await policies.change(SERVERS, { rules: [pathRule('**\\powershell*.exe', 'ALLOW', 'NETWORK')] });
  await visit(at(org, LAPTOPS, 'prevention'));
  await view.button('Edit Prevention rules').click();
  await view.button('Add rule…').click();
  await field(view.dialog, 'Path').fill('**\\powershell*.exe');
  await view.button('Test against past activity').click();
  await expect(view.dialog).toContainText('The rule matches 1 process on 1 device.');
  await field(view.dialog, 'On').selectOption('All devices');
  await expect(view.dialog).toContainText('The rule matches 2 processes on 2 devices.');
  await field(view.dialog, 'When it').selectOption('Uses the network');
  await view.button('Add to draft').click();
  await view.button('General').click();
  await view.button('Edit About').click();
  await field(page, 'Description').fill('Mine');

  await policies.change(LAPTOPS, { description: 'Theirs', rules: [pathRule('theirs.exe')] });
  await view.button('Review and save…').click();
  await expect(changes(view, 'Their changes')).toHaveText([/Theirs/, /theirs\.exe/]);
  await expect(changes(view, 'Changed by both')).toHaveText([/Description.*Theirs.*Mine/]);
  await expect(changes(view)).toHaveText([/powershell.*Uses the network.*Deny/]);
  await policies.change(LAPTOPS, { priority_level: 'HIGH' });
  await view.button('Save').click();
  await expect(view.dialog).toContainText('has just been changed again');
  await expect(changes(view, 'Their changes')).toHaveCount(3);
  await save(view);
  expect(await policies.read(LAPTOPS)).toMatchObject({
    description: 'Theirs',
    priority_level: 'HIGH',
    rules: [pathRule('theirs.exe'), pathRule('**\\powershell*.exe', 'DENY', 'NETWORK')],
  });

  await view.button('Prevention').click();
  await page.getByRole('checkbox', { name: /powershell/ }).check();
  await view.button('Copy to policies…').click();
  await field(view.dialog, 'All policies').check();
  await view.button('Review').click();
  await view.button('Back to the policies').click();
  await expect(field(view.dialog, 'All policies')).toBeChecked();
  await view.button('Review').click();
  await view.button('Copy').click();
  await expect(view.dialog).toContainText('Choose one for each conflict.');
  expect((await policies.read(13)).rules).toEqual([]);
  await field(view.dialog, 'Replace with: Deny').check();
  await expect(changes(view)).toHaveText([/RetiredAdd/, /ServersChange.*Allow.*Deny/]);
  await view.button('Copy').click();
  await expect(view.toast('Copied to Retired, Servers.')).toBeVisible();
  for (const id of [13, SERVERS]) expect((await policies.read(id)).rules).toMatchObject([{ action: 'DENY' }]);
});

test('alerts lead to their rules, and a firewall group is edited and copied', async ({
  page,
  view,
  org,
  policies,
  visit,
}) => {
  await policies.change(LAPTOPS, { rule_configs: [firewallConfig(RDP)] });
  await visit(`/alerts?orgKey=${org}`);
  await view.open('Passwords were read');
  await expect(view.section('Core prevention')).toContainText(/Credential Theft.*Block.*1 alert in/);
  await view.open('Remote desktop was refused');
  await expect(view.section('Firewall rule')).toContainText(/Desktop.*2 hits in the past week.*3 alerts in/);
  await view.link('No RDP').click();

  await view.button('Edit Host firewall').click();
  await view.button('Add rule to Desktop').click();
  await field(view.dialog, 'Name').fill('Help desk');
  await field(view.dialog, 'Action').selectOption('Allow');
  await field(view.dialog, 'Remote addresses').fill('192.0.2.300');
  await view.button('Add to draft').click();
  await expect(view.dialog).toContainText('“192.0.2.300” is not an address');
  await field(view.dialog, 'Remote addresses').fill('192.0.2.0/28');
  await view.button('Add to draft').click();
  await view.button('Move Help desk up').click();
  await view.button('Review and save…').click();
  await expect(view.dialog).toContainText('This affects 1 device');
  await save(view);

  await view.button('Copy to policies…').click();
  await page.getByRole('checkbox', { name: 'Servers' }).check();
  await view.button('Review').click();
  await view.button('Back to the policies').click();
  await view.button('Review').click();
  await expect(view.dialog).toContainText('The firewall is off in Servers');
  await policies.change(SERVERS, {
    rule_configs: [
      firewallConfig([{ name: 'Desktop', rules: [firewallRule('No RDP', { action: 'ALLOW' })] }]),
    ],
  });
  await view.button('Copy').click();
  await expect(view.dialog).toContainText('has changed meanwhile');
  await expect(view.dialog).toContainText(/No RDP \(Allow.*No RDP \(Block/);
  await view.button('Copy').click();
  await expect(view.toast('Copied to Servers.')).toBeVisible();
  expect(groupsOf(await policies.read(SERVERS))).toMatchObject([
    { name: 'Desktop', rules: [{ remote_ip_address: '192.0.2.0/28' }, { name: 'No RDP' }] },
  ]);
});

test('on a linked tenant, public calls find and copy a rule, and a half-failed save keeps the rest', async ({
  page,
  view,
  link,
  cloud,
  visit,
  expectErrors,
}) => {
  expectErrors(/40\d|502/);
  const { org, vendor } = await link(GOVERNED);
  const policies = policiesIn(cloud, org);
  await policies.change(LAPTOPS, { rules: [pathRule('a.exe')], rule_configs: [firewallConfig(RDP)] });
  await visit(`/alerts?orgKey=${org}`);
  await view.open('Remote desktop was refused');
  await expect(view.section('Firewall rule')).toContainText(/3 alerts in.*The hits could not be counted/);
  await view.link('No RDP').click();
  await view.button('Prevention').click();
  await page.getByRole('checkbox', { name: /a\.exe/ }).check();
  await view.button('Copy to policies…').click();
  await page.getByRole('checkbox', { name: 'Servers' }).check();
  await view.button('Review').click();
  await view.button('Copy').click();
  await expect(view.toast('Copied to Servers.')).toBeVisible();
  expect((await policies.read(SERVERS)).rules).toMatchObject([pathRule('a.exe')]);

  await view.button('Edit Prevention rules').click();
  await view.button('Remove a.exe: Runs').click();
  await view.button('Core prevention').click();
  await view.button('Edit Core prevention').click();
  await field(page, 'Credential Theft').selectOption('Alert only');
  Object.assign(vendor, {
    faultyPaths: /rule_configs/,
    fault: (_, response) => response.writeHead(500).end(),
  });
  await view.button('Review and save…').click();
  await view.button('Save').click();
  await expect(view.dialog).toContainText('Some of your changes were saved.');
  await expect(changes(view)).toHaveText([/Credential Theft/]);
  await expect(changes(view, 'Their changes')).toHaveCount(0);
  vendor.fault = undefined;
  await save(view);
  const saved = await policies.read(LAPTOPS);
  expect([saved.rules, configOf(saved, CREDENTIAL_THEFT).parameters]).toEqual([
    [],
    { WindowsAssignmentMode: 'REPORT' },
  ]);
});

test('a viewer can test a rule, and change nothing', async ({ page, context, view, merlon }) => {
  await useSession(context, merlon, await demoSession(merlon, VIEWER));
  await page.goto(merlon.url + at(DEMO_ORG));
  await view.link('Finance laptops').click();
  await view.button('Prevention').click();
  await view.button('Test **\\excel.exe: Starts a command interpreter').click();
  await field(view.dialog, 'On').selectOption('All devices');
  await expect(view.dialog).toContainText(/The rule matches \d+ process/);
  await view.button('Done').click();
  await expect(page.getByRole('button', { name: /^(Edit|Copy to|Actions for)/ })).toHaveCount(0);
});

test('embedded, it turns to a policy in place and tells the host of a save', async ({
  page,
  view,
  embed,
  policies,
}) => {
  await embed({
    widgets: '<merlon-policies></merlon-policies>',
    role: 'admin',
    scope: { widgets: ['policies'], access: 'write' },
  });
  await view.button('Servers').click();
  await view.button('Edit About').click();
  await field(page, 'Priority').selectOption('Mission critical');
  await view.button('Review and save…').click();
  await save(view);
  expect((await policies.read(SERVERS)).priority_level).toBe('MISSION_CRITICAL');
  expect(await eventsOf(page, 'action')).toMatchObject([{ action: 'change-policy', id: SERVERS }]);
});

test('in Japanese, the editor’s complaints are Japanese', async ({ page, view, embed, merlon, org }) => {
  const editor = `<merlon-policies policy-id="${SERVERS}" tab="sensor"></merlon-policies>`;
  await embed({
    markup: provided(merlon, org, editor, 'token-url="/merlon-token" locale="ja"'),
    role: 'admin',
    scope: { widgets: ['policies'], access: 'write' },
  });
  await view.button('デバイス上の動作 を編集').click();
  await field(page, 'ログオン後のバイパス時間 (分)').fill('1441');
  await expect(page.getByRole('alert')).toHaveText('0～1440 の整数にしてください。');
});

import * as api from '../../shared/api/asset-groups';
import { demoSession, sessionOf, VIEWER } from '../support/accounts';
import { checkAccessibility, useSession } from '../support/browser';
import { eventsOf, expect, exported, test as base } from '../support/fixtures';
import { device, FLEET, NO_SUCH_GROUP, POLICIES, policiesByDevice } from '../support/groups';
import { sendJson } from '../support/listen';
import { DEMO_ORG, Merlon } from '../support/merlon';

const test = base.extend({
  org: async ({ merlon }, provide) => provide(await merlon.tenantWith(FLEET)),
});
const list = (org) => `/inventory/asset-groups?orgKey=${org}`;
const pageOf = (org, id) => `/inventory/asset-groups/edit?orgKey=${org}&groupId=${id}`;
const LAPTOPS = { name: 'Laptops', query: 'name.contains: "-LT-"', policy_id: POLICIES.Lab };
const movesIn = (view) =>
  view.dialog.getByRole('list', { name: 'Devices that change policy' }).locator('summary');

test('a group is built, previewed, given members by hand, changed by two people and deleted', async ({
  page,
  view,
  org,
  merlon,
  visit,
  expectErrors,
}) => {
  expectErrors(/400.*groups$/);
  await merlon.call(api.addAssetGroup, { org, body: LAPTOPS });
  await visit(list(org));
  await view.button('New group…').click();
  await view.button('Add rule').click();
  await view.dialog.getByLabel('Name').fill('None');
  await view.button('Review').click();
  await expect(view.dialog.getByRole('alert')).toHaveText([/cannot be None/, /Give each rule a value/]);

  const rule = (number) => view.facet(`Rule ${number}`);
  await view.dialog.getByLabel('Name').fill('laptops');
  await rule(1).getByLabel('Comparison').selectOption('starts with');
  await rule(1).getByLabel('Value').fill('fin ');
  await expect(view.dialog).toContainText('3 devices meet these criteria.');
  await view.button('Add rule').click();
  await rule(2).getByLabel('Attribute').selectOption('Golden image');
  await expect(rule(2).getByLabel('Value')).toHaveValue('true');
  await rule(2).getByLabel('Attribute').selectOption('Internal address');
  await rule(2).getByLabel('Value').fill('10.0.0/40');
  await expect(view.dialog.getByRole('alert')).toContainText('is not an IP address');
  await rule(2).getByLabel('Attribute').selectOption('Operating system');
  await expect(rule(2).getByLabel('Comparison').locator('option')).toHaveText(['is', 'is not']);
  await expect(view.dialog).toContainText('2 devices meet these criteria.');
  await view.dialog.getByLabel('Policy').selectOption('Finance (rank 1)');
  await checkAccessibility(page);
  await view.button('Review').click();
  await expect(movesIn(view)).toHaveText(['2 devices from Lab to Finance']);
  await view.button('Create group').click();
  await expect(view.dialog.getByLabel('Name')).toHaveAccessibleDescription(/already a group called laptops/);
  await view.dialog.getByLabel('Name').fill('Finance');
  await view.button('Review').click();
  await movesIn(view).click();
  await expect(view.dialog).toContainText('FIN-LT-01FIN-LT-02');
  await view.button('Create group').click();

  await expect(view.region('Settings')).toContainText(
    'Device name starts with “fin” and Operating system is Windows',
  );
  await expect(view.region('Effective policies')).toContainText('FinanceThis group gives it2');
  await expect(view.region('Common groups')).toContainText('LaptopsLab2');
  await view.button('Add members…').click();
  await view.dialog.getByLabel('Find devices').fill('db-');
  await view.dialog.getByRole('checkbox', { name: /db-01/ }).check();
  await view.button('Review').click();
  await expect(movesIn(view)).toHaveText(['1 device from Servers to Finance']);
  await view.button('Add to group').click();
  const members = view.region('Members').locator('tbody tr');
  await expect(members).toHaveText([
    /db-01.*Finance.*By hand/,
    /FIN-LT-01.*Laptops.*By criteria/,
    /FIN-LT-02/,
  ]);
  await view.button('Remove db-01').click();
  await expect(movesIn(view)).toHaveText(['1 device from Finance to Servers']);
  await view.button('Remove from group').click();
  await expect(members).toHaveCount(2);

  const params = { groupId: new URL(page.url()).searchParams.get('groupId') };
  await view.button('Edit…').click();
  await view.button('Edit as text').click();
  await view.dialog.getByLabel('Query').fill('name:FIN');
  await expect(view.dialog).toContainText('This query cannot be shown as rules.');
  await view.button('Review').click();
  await expect(view.dialog).toContainText('This affects 2 devices');
  const theirs = { ...(await merlon.call(api.getAssetGroup, { org, params })), description: 'Payroll too' };
  await merlon.call(api.updateAssetGroup, { org, params, body: theirs });
  await view.button('Save group').click();
  await expect(view.region('Changed by someone else')).toContainText('Payroll too');
  await merlon.import(org, [device(8, 'HR-FIN-01')]);
  await view.button('Save group').click();
  await expect(view.dialog).toContainText('have changed since this preview');
  await expect(view.dialog).toContainText('This affects 3 devices');
  await view.button('Save group').click();
  await expect(view.region('Settings')).toContainText(/Payroll too.*name:FIN.*5 devices/);

  await view.link('Show in inventory').click();
  await expect(view.rows).toHaveText(Array(5).fill(/FIN.*Finance/));
  await view.row('LAB-FIN-01').getByRole('checkbox').check();
  await view.button('Asset group…').click();
  await view.dialog.getByLabel('Group', { exact: true }).selectOption('Laptops');
  await expect(view.dialog).toContainText('Every device keeps its policy.');
  await view.button('Add to group').click();
  await view.link('Asset groups').click();
  await expect(view.rows).toHaveText([/Finance.*5 devices/, /Laptops.*Lab.*4 devices/]);
  await view.search('payroll');
  await expect(view.rows).toHaveCount(1);
  expect(await exported(page)).toMatchObject([{ name: 'Finance', query: 'name:FIN' }]);
  await view.rows.click();
  await view.button('Delete…').click();
  await expect(movesIn(view)).toHaveText([
    '3 devices from Finance to Lab',
    '2 devices from Finance to Standard',
  ]);
  await view.button('Delete group').click();
  await expect(page.getByText('No groups')).toBeVisible();
  expect(await policiesByDevice(merlon, org)).toMatchObject({ 'FIN-LT-01': 'Lab', 'FIN-MAC-01': 'Standard' });
});

test('policies are ranked after a preview, by keyboard and by dragging', async ({
  page,
  view,
  org,
  merlon,
  visit,
}) => {
  await merlon.call(api.addAssetGroup, { org, body: LAPTOPS });
  await merlon.call(api.addAssetGroup, {
    org,
    body: { name: 'Finance', query: 'name:FIN', policy_id: POLICIES.Finance },
  });
  await visit(`/settings/policies?orgKey=${org}`);
  await expect(view.button('Auto-assign…')).toBeDisabled();
  await view.button('Rank…').click();
  const ranking = view.dialog.getByRole('listitem');
  await view.button('Move Finance down').focus();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await expect(ranking).toHaveText([/Lab/, /Servers/, /Finance.*1 group/, /Standard/]);
  await ranking.last().dragTo(ranking.nth(1));
  await expect(ranking).toHaveText([/Lab/, /Standard/, /Servers/, /Finance/]);
  await checkAccessibility(page);
  await view.button('Review').click();
  await expect(view.dialog).toContainText('Finance Rank 1Rank 4');
  await expect(movesIn(view)).toHaveText(['2 devices from Finance to Lab']);
  await view.button('Save ranking').click();
  await expect(view.toast('The ranking is saved.')).toBeVisible();
  expect(await policiesByDevice(merlon, org)).toMatchObject({ 'FIN-LT-01': 'Lab', 'FIN-MAC-01': 'Finance' });
});

test('on a copy of the demo, devices are auto-assigned and sensor groups are upgraded', async ({
  page,
  context,
  view,
  later,
  expectErrors,
}) => {
  expectErrors(/503.*ui-feature-flags/);
  const own = await Merlon.start({ seeded: true });
  later(() => own.remove());
  await useSession(context, own, await sessionOf(own, own.admin.email, own.admin.password));
  await page.clock.install();
  await page.goto(`${own.url}/settings/policies?orgKey=${DEMO_ORG}`);
  await view.button('Auto-assign…').click();
  await view.dialog.getByRole('checkbox', { name: /XRAY-PC-02/ }).check();
  await expect(movesIn(view)).toHaveText(['1 device from Lab to Clinical workstations']);
  await view.button('Auto-assign').click();
  await expect(view.dialog).toHaveCount(0);
  expect(await policiesByDevice(own, DEMO_ORG)).toMatchObject({
    'XRAY-PC-01': 'Lab',
    'XRAY-PC-02': 'Clinical workstations',
  });

  await page.goto(own.url + list('DEMOSHOP'));
  await view.button('Upgrade…').click();
  await expect(view.dialog).toContainText(
    'Stock servers Sensor group of 4 devicesAsset group that gives Servers',
  );
  await page.route('**/ui-feature-flags', (route) => route.fulfill({ status: 503 }), { times: 1 });
  await view.button('Upgrade').click();
  await expect(view.dialog).toContainText('Upgrading…');
  await expect(async () => {
    await page.clock.fastForward(30_000);
    await expect(view.rows).toHaveText([/Checkouts/, /Head office/, /Stock servers.*4 devices/], {
      timeout: 1000,
    });
  }).toPass();
});

test('on a linked tenant, an update is followed, and what the vendor refuses is said in its place', async ({
  page,
  view,
  link,
  cloud,
  visit,
  expectErrors,
}) => {
  expectErrors(/502.*(attributes|query_validation|policy_summary|groups\/)/, /(400|404).*groups/);
  const { org, vendor } = await link(FLEET);
  const group = await cloud.call(api.addAssetGroup, { org, body: LAPTOPS });
  const answerWith = (paths, answer, status) =>
    Object.assign(vendor, { faultyPaths: paths, fault: (_, response) => sendJson(response, answer, status) });
  const itself = new RegExp(`${group.id}$`);
  await page.clock.install();
  answerWith(itself, { ...group, status: 'UPDATING' });
  await visit(pageOf(org, group.id));
  await expect(page.getByText('Members are being worked out…')).toHaveCount(3);
  answerWith(itself, {}, 500);
  const asked = vendor.requests.length;
  await expect(async () => {
    await page.clock.fastForward(5000);
    await expect(page.getByText('The update could not be followed.')).toHaveCount(3, { timeout: 200 });
  }).toPass({ intervals: [0] });
  expect(vendor.requests.slice(asked).filter(({ url }) => itself.test(url))).toHaveLength(4);
  vendor.fault = undefined;
  await view.button('Retry').first().click();
  await expect(view.region('Members')).toContainText('HR-LT-01');
  await expect(view.region('Effective policies')).toContainText('The vendor refused this call.');

  await view.button('All asset groups').click();
  await view.button('New group…').click();
  await expect(view.dialog).toContainText('The attributes could not be loaded');
  await view.dialog.getByLabel('Name').fill('Databases');
  await view.button('Add rule').click();
  await view.dialog.getByLabel('Value').fill('db-01');
  await expect(view.dialog).toContainText('The criteria will be checked on saving.');
  await view.dialog.getByLabel('Policy').selectOption('Lab (rank 2)');
  await view.button('Review').click();
  await expect(movesIn(view)).toHaveText(['1 device from Servers to Lab']);
  answerWith(
    /groups$/,
    { error_code: 'AGS_BAD_REQUEST_4010', message: 'Reached the maximum of 250 groups' },
    400,
  );
  await view.button('Create group').click();
  await expect(view.dialog).toContainText('at most 250 asset groups');
  answerWith(/groups$/, { error_code: 'AGS_BAD_REQUEST_4005', message: 'Missing field: name' }, 400);
  await view.button('Create group').click();
  await expect(view.dialog.getByLabel('Name')).toHaveAccessibleDescription('A group needs a name.');
  vendor.fault = undefined;
  await view.button('Review').click();
  await view.button('Create group').click();
  await expect(view.region('Members')).toContainText(/db-01.*Lab/);

  await visit(pageOf(org, NO_SUCH_GROUP));
  await expect(page.getByRole('alert')).toContainText('This asset group does not exist');
});

test('a viewer changes nothing, and a portal opens a group in place', async ({
  page,
  context,
  view,
  org,
  merlon,
  embed,
}) => {
  await useSession(context, merlon, await demoSession(merlon, VIEWER));
  await page.goto(merlon.url + list(DEMO_ORG));
  await view.row('Laptops').click();
  await view.button('Open group').click();
  await expect(view.region('Effective policies')).toContainText(
    'Finance laptopsAnother group’s policy ranks higher45',
  );
  await view.button('Next members').click();
  await expect(view.region('Members')).toContainText(/FIN-LT-021.*21–40 of/);
  await expect(page.getByRole('button', { name: /^(Edit|Delete|Add members)/ })).toHaveCount(0);

  await embed({
    widgets: '<merlon-asset-groups></merlon-asset-groups>',
    role: 'admin',
    scope: { widgets: ['asset-groups'] },
  });
  await view.button('New group…').click();
  await view.dialog.getByLabel('Name').fill('<b>Pilot</b>');
  await view.button('Add rule').click();
  for (let sets = 1; sets < 5; sets++) await view.button('Add set of rules').click();
  for (let rules = 1; rules < 10; rules++) await view.button('Add rule').first().click();
  await expect(view.button('Add set of rules')).toBeDisabled();
  await expect(view.button('Add rule').first()).toBeDisabled();
  await view.button('Edit as text').click();
  await view.dialog.getByLabel('Query').fill('os.equals:MAC');
  await view.button('Review').click();
  await view.button('Create group').click();
  await expect(page.getByRole('heading', { name: '<b>Pilot</b>' })).toBeVisible();
  await expect(view.region('Members')).toContainText('FIN-MAC-01');
  expect(await eventsOf(page, 'action')).toMatchObject([
    { action: 'add-asset-group', item: { org_key: org } },
  ]);
});

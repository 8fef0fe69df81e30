import { readFileSync } from 'node:fs';
import { searchResources } from '../../shared/api/compute-resources';
import * as api from '../../shared/api/public-cloud';
import { demoSession, VIEWER } from '../support/accounts';
import { checkAccessibility, useSession } from '../support/browser';
import { projectOf, roleIn } from '../support/cloud';
import { eventsOf, expect, test } from '../support/fixtures';
import { sendJson } from '../support/listen';
import { DEMO_ORG } from '../support/merlon';
import { backedBy, FAULTS, startVendor } from '../support/vendor';

const list = (org) => `/settings/public-cloud?orgKey=${org}`;
const accountsIn = async (merlon, org) =>
  (await merlon.call(api.searchAccounts, { org, body: { criteria: { is_onboarded: [true] } } })).results;

/** For tenants that start with no account. */
async function removeAccounts(merlon, org) {
  const left = await accountsIn(merlon, org);
  if (left.length > 0) await merlon.call(api.deleteAccounts, { org, body: left.map(api.keyOf) });
}

test('an account is onboarded with its members, and their machines are in the inventory until it is deleted', async ({
  page,
  view,
  merlon,
  visit,
  later,
  expectErrors,
}) => {
  // The open account may be reading its regions as it is deleted.
  expectErrors(/404.*regions/);
  const [org, id, { dialog }] = ['DEMOMSSP', '001234567890', view];
  const machines = async () =>
    (await merlon.call(searchResources, { org, body: { criteria: { deployment_type: ['AWS'] }, rows: 100 } }))
      .results;
  later(() => removeAccounts(merlon, org));
  await visit(list(org));
  await view.button('Add account…').click();
  await dialog.getByLabel('Account id').fill('1234567890');
  await view.button('Next').click();
  await expect(dialog.getByRole('alert')).toHaveText([/12 digits/, 'Give the account a name.']);
  await dialog.getByLabel('Account id').fill('0012-3456-7890');
  await dialog.getByLabel('Name', { exact: true }).fill('Head office');
  await dialog.getByLabel('It manages an organisation').check();
  await view.button('Next').click();
  await expect(view.facet('External id')).toHaveText(
    (await merlon.call(api.getExternalId, { org })).external_id,
  );
  await dialog.getByLabel('Role ARN').fill(roleIn(id, 'denied'));
  await view.button('Validate and continue').click();
  await expect(dialog.getByLabel('Role ARN')).toHaveAccessibleDescription(/does not trust the vendor/);
  await checkAccessibility(page);
  await dialog.getByLabel('Role ARN').fill(roleIn(id));
  await view.button('Validate and continue').click();
  await dialog.getByLabel('eu-west-2').check();
  const actions = [];
  page.on('request', (request) => request.url().endsWith('account_actions') && actions.push(request));
  await Promise.all([page.waitForResponse(/account_actions/), view.button('Add account').click()]);
  await expect(dialog).toContainText('Head office has been added');
  await view.button('Cancel').click();
  await view.button('Onboard members…').click();
  for (const member of ['payments', 'sandbox']) await dialog.getByLabel(member).check();
  expect(actions, 'the discovery was joined, and not started again').toHaveLength(1);
  await view.button('Onboard 2 accounts').click();
  await expect(view.section('Member accounts')).toContainText('2 of 5 onboarded');
  await expect(view.rows.filter({ hasText: 'AWS' })).toHaveText([
    /Head office.*Active/,
    /payments.*Active/,
    /sandbox.*Active/,
  ]);

  const found = await machines();
  expect(new Set(found.map((one) => one.cloud_provider_account_id)).size).toBe(3);
  await view.link('Without a sensor').click();
  const own = found.filter((one) => one.cloud_provider_account_id === id);
  await expect(view.row(own[0].name)).toBeVisible();
  await expect(view.rows).toHaveCount(own.length);

  await page.goBack();
  await view.button('Edit…').click();
  await dialog.getByLabel('eu-west-2').uncheck();
  await dialog.getByLabel('us-west-2').check();
  await expect(dialog).toContainText('in eu-west-2 will leave the inventory');
  await view.button('Save').click();
  await expect(view.section('Regions')).toContainText(/us-west-2[2-4]/);
  await view.button('Delete…').click();
  await view.button('Delete').click();
  await expect(view.rows).toHaveCount(2);
  for (const row of await view.rows.all()) await row.getByRole('checkbox').check();
  await view.button('Delete…').click();
  await view.button('Delete').click();
  await expect(page.getByText('No cloud accounts')).toBeVisible();
  expect(await machines()).toEqual([]);
});

test('a linked tenant imports a sheet, words the vendor’s codes, polls only while shown, and says when it is refused', async ({
  page,
  view,
  merlon,
  visit,
  later,
  expectErrors,
}) => {
  const [org, { dialog }] = ['DEMOSHOP', view];
  expectErrors(/409.*accounts$/, /502.*accounts\/_/);
  later(() => removeAccounts(merlon, org));
  await merlon.call(api.addAccount, { org, body: projectOf('tills-project') });
  // A cloud's details name no tenant in their path, so the stand-in has to.
  const as = { 'X-Auth-Token': merlon.apiToken, 'X-Merlon-Org': org };
  const details = (provider) => merlon.call(api.getProvider, { as, params: { provider } });
  const vendor = await startVendor(async (request, response, body) => {
    const [, provider] = /v1\/cloud_providers\/(\w+)$/.exec(request.url) ?? [];
    return provider
      ? sendJson(response, await details(provider))
      : backedBy(merlon, org)(request, response, body);
  });
  later(vendor.close);
  await merlon.link('CLOUDY', vendor);
  await page.clock.install();
  await visit(list('CLOUDY'));
  await view.button('Import…').click();
  const [template] = await Promise.all([
    page.waitForEvent('download'),
    view.button('Download a template').click(),
  ]);
  const lines = [
    `000123456789,Stores,${roleIn('000123456789')},"eu-west-1,us-east-1",Production`,
    `1.23457E+11,Mangled,${roleIn('123456789012')},eu-west-1`,
    `222222222222,Warehouse,${roleIn('222222222222', 'missing')},eu-west-1`,
  ];
  const buffer = Buffer.from(readFileSync(await template.path(), 'utf8') + lines.join('\r\n'));
  await dialog
    .locator('input[type=file]')
    .setInputFiles({ name: 'accounts.csv', mimeType: 'text/csv', buffer });
  await expect(dialog.getByRole('row', { name: /^3 1.23457E\+11 A spreadsheet turned/ })).toBeVisible();
  await view.button('Import 2 accounts').click();
  await expect(view.rows).toHaveText([/Stores000123456789/, /tills-project/, /Warehouse/]);

  await view.button('Add account…').click();
  await dialog.getByLabel('Cloud', { exact: true }).selectOption('Google Cloud');
  await dialog.getByLabel('Project id').fill('tills-project');
  await dialog.getByLabel('Name', { exact: true }).fill('Again');
  await view.button('Next').click();
  await expect(dialog.getByLabel('Project id')).toHaveAccessibleDescription(/added already/);
  // One that somebody else adds after the first step is refused at the last.
  await dialog.getByLabel('Project id').fill('raced-project');
  await view.button('Next').click();
  await dialog.getByLabel('Service account').fill('reader@raced-project.iam.gserviceaccount.com');
  await merlon.call(api.addAccount, { org, body: projectOf('raced-project') });
  await view.button('Validate and continue').click();
  await view.button('Choose all: Regions').click();
  await view.button('Add account').click();
  await expect(dialog.getByLabel('Project id')).toHaveAccessibleDescription(/added already/);
  await view.button('Cancel').click();
  await view.button('Discard').click();
  await view.row('Warehouse').click();
  await expect(view.panel).toContainText('It cannot be synced. The cloud knows no such identity');
  await view.row('Stores').click();
  await view.button('Sync us-east-1').click();
  await expect(view.toast('Syncing 1 account')).toBeVisible();
  const params = { provider: 'AWS', accountId: '000123456789' };
  const [rested, synced] = await merlon.call(api.listAccountRegions, { org, params });
  expect(Date.parse(synced.last_sync_time)).toBeGreaterThan(Date.parse(rested.last_sync_time));

  const parent = { ...projectOf('large-org'), account_type: 'MANAGEMENT', status: 'ACTIVE' };
  const members = [...'abcdefg'].map((name) => ({
    ...projectOf(name),
    name: `member-${name}`,
    is_onboarded: true,
  }));
  vendor.faultyPaths = /accounts\/(_search|large-org)/;
  vendor.fault = ({ url }, response, body) => {
    const results = body.includes('parent_account_id') ? members : [parent];
    sendJson(
      response,
      url.endsWith('_search')
        ? { results, num_found: results.length }
        : url.endsWith('regions')
          ? []
          : parent,
    );
  };
  await visit(list('CLOUDY'));
  await view.row('large-org').click();
  const shown = view.section('Member accounts').getByRole('button', { name: /^member-/ });
  await expect(shown).toHaveCount(5);
  await view.button('Show all 7').click();
  await expect(shown).toHaveCount(7);

  // The vendor holds the sync open, so only leaving can be what ends the poll.
  const results = [{ ...projectOf('tills-project'), status: 'IN_PROGRESS' }];
  vendor.faultyPaths = /accounts\/_search/;
  vendor.fault = (_, response) => sendJson(response, { results, num_found: 1 });
  async function leaveFor(name) {
    await view.link(name).click();
    await expect(page.getByRole('heading', { name, level: 1 })).toBeVisible();
  }
  let searches = 0;
  page.on('request', (request) => (searches += Number(request.url().endsWith('accounts/_search'))));
  await leaveFor('Users');
  await view.link('Cloud accounts').click();
  await expect(view.rows).toHaveText([/Syncing/]);
  await Promise.all([page.waitForResponse(/accounts\/_search/), page.clock.fastForward(2000)]);
  await leaveFor('Users');
  const whenLeft = searches;
  await page.clock.fastForward(10_000);
  await leaveFor('Roles');
  expect(searches).toBe(whenLeft);
  await view.link('Cloud accounts').click();
  await expect(view.rows).toHaveText([/Syncing/]);
  results[0].status = 'ACTIVE';
  vendor.fault = (_, response, body) =>
    sendJson(response, { results, num_found: Number(!body.includes('IN_PROGRESS')) });
  await page.clock.fastForward(2000);
  await expect(view.rows).toHaveText([/Active/]);

  vendor.fault = FAULTS.refused;
  await page.reload();
  await expect(page.getByText('may lack the right public.cloud.accounts:READ')).toBeVisible();
});

test('a portal filters the accounts, a local tenant says why it has none, and a viewer is refused', async ({
  page,
  context,
  view,
  org,
  merlon,
  visit,
  embed,
}) => {
  const widgets = '<merlon-public-cloud></merlon-public-cloud>';
  await embed({
    widgets,
    org: DEMO_ORG,
    role: 'admin',
    scope: { widgets: ['public-cloud'], access: 'read' },
  });
  await view.facet('Status').getByText('Error').click();
  await expect(view.rows).toHaveText([/northwind-research/]);
  await view.rows.click();
  await view.button('Validate').click();
  await expect(view.panel.getByRole('alert')).toContainText(
    'The validation failed. The identity does not trust',
  );
  await expect(
    page.getByRole('button', { name: /Edit|Sync$|Delete|Add account/ }).filter({ hasNotText: 'Last' }),
  ).toHaveCount(0);
  expect(await eventsOf(page, 'select')).toMatchObject([{ type: 'cloud-account' }]);

  await visit(list(org));
  await expect(page.getByText('This tenant has no cloud accounts')).toBeVisible();
  await useSession(context, merlon, await demoSession(merlon, VIEWER));
  await page.goto(merlon.url + list(DEMO_ORG));
  await expect(page.getByRole('main')).toContainText(/permission|not allowed/i);
});

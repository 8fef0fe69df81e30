import { setCustomerNote } from '../../shared/api/mssp';
import { searchOverrides } from '../../shared/api/reputation';
import { acceptLicence, getSession } from '../../shared/api/session';
import { ANALYST, demoSession, sessionOf, VIEWER } from '../support/accounts';
import { useSession } from '../support/browser';
import { eventsOf, expect, test } from '../support/fixtures';
import { DEMO_ORG, Merlon } from '../support/merlon';
import { alert, alerts } from '../support/records';
import { sha256Of, STORY } from '../support/telemetry';
import { backedBy, FAULTS, startVendor } from '../support/vendor';

const rowOf = (page, name) =>
  page.getByRole('row').filter({ has: page.getByRole('link', { name, exact: true }) });

test('the first day: an empty server is set up, tenants are linked, and one hash is banned in all', async ({
  page,
  view,
  context,
  cloud,
  later,
  expectErrors,
}) => {
  expectErrors(/502.*(links|BETA)/, /(404|502).*(ubs|reputations\/hashes|search_jobs)/);
  await cloud.import('ALPHA', [...STORY, alert({ severity: 10 })]);
  for (const key of ['BETA', 'GAMMA']) await cloud.import(key, alerts(2));
  const vendor = await startVendor(backedBy(cloud));
  const merlon = await Merlon.start({ mirrors: true, args: ['--allow-private-upstreams'] });
  later(vendor.close);
  later(() => merlon.remove());
  const as = await sessionOf(merlon, merlon.admin.email, merlon.admin.password);
  const { loginId } = await merlon.call(getSession, { as });
  await merlon.call(acceptLicence, { params: { loginId }, body: { version: 1 }, as });
  await useSession(context, merlon, as);

  await page.goto(merlon.url);
  await view.button('Set up and link tenants…').click();
  await view.dialog.getByLabel('Name').fill('Keep & Moat');
  await view.dialog.getByLabel('Key').fill('MOAT');
  await view.button('Continue').click();
  await expect(page.getByRole('row', { name: /^Device actions/ })).toContainText('device.quarantine:EXECUTE');

  await view.button('Link a tenant…').click();
  await view.dialog.getByLabel('Name').fill('Alpha');
  await view.dialog.getByLabel('Org key').fill('ALPHA');
  await view.dialog.getByLabel('URL').fill(vendor.url);
  await view.dialog.getByLabel('API key').fill('WRONGSECRET/ID');
  await view.button('Test and link').click();
  await expect(view.dialog).toContainText('does not recognise this tenant’s API key. Nothing was saved.');
  await view.dialog.getByLabel('API key').fill(vendor.key);
  await view.button('Test and link').click();
  await expect(view.region('Licences')).toContainText('Enterprise EDRLicensed');
  await view.button('Close').click();

  await view.button('Link from a CSV…').click();
  const lines = [
    ['Alpha', vendor.key],
    ['Beta', vendor.key],
    ['Gamma', vendor.key],
    ['Delta', 'WRONGSECRET/ID'],
  ].map(([name, key]) => `${name};${name.toUpperCase()};${vendor.url};${key}`);
  const buffer = Buffer.from(['\ufeffName;Org key;URL;API key', ...lines].join('\r\n'));
  await page.locator('input[type=file]').setInputFiles({ name: 'tenants.csv', mimeType: 'text/csv', buffer });
  await view.button('Link 3 tenants').click();
  await expect(view.dialog).toContainText('1 tenant could not be linked.');
  await expect(view.dialog.getByRole('row')).toHaveText([
    /Line/,
    /already a tenant/,
    /BetaLinked/,
    /GammaLinked/,
    /does not recognise/,
  ]);
  await expect(page.locator('merlon-mssp')).not.toContainText(vendor.key);
  await view.button('Cancel').click();

  await view.link('Open the overview').click();
  await expect(rowOf(page, 'Gamma')).toContainText(/GAMMA2.*just now/);
  await rowOf(page, 'Beta').getByTitle('2: Open, Beta').click();
  await expect(page.getByRole('button', { name: 'Tenant: Beta' })).toBeVisible();
  await expect(view.rows).toHaveCount(2);

  const hash = sha256Of('outlook.exe');
  await view.link('Tenants').click();
  await view.button('Hash search').click();
  await page.getByLabel('Hash', { exact: true }).fill(hash);
  await page.getByLabel('Keep & Moat', { exact: true }).uncheck();
  Object.assign(vendor, { fault: FAULTS.broken, faultyPaths: /\/BETA\// });
  await view.button('Search').click();
  await expect(view.region('Results')).toContainText('Seen in 1 of 3 tenants. 1 could not be checked.');
  await expect(rowOf(page, 'Gamma')).toContainText('Never seen');
  await view.button('Ban in these tenants…').click();
  await view.dialog.getByLabel('Ban it all the same').check();
  await view.button('Ban').click();
  await expect(rowOf(page, 'Alpha')).toContainText(/Banned.*YesDone/);
  await expect(rowOf(page, 'Beta')).toContainText(/Not knownThe vendor failed with HTTP 500/);
  vendor.fault = undefined;
  const bansIn = async (org) => (await cloud.call(searchOverrides, { org, body: { query: hash } })).num_found;
  expect(await Promise.all(['ALPHA', 'BETA', 'GAMMA'].map(bansIn))).toEqual([1, 0, 1]);

  await view.button('Customers').click();
  await view.row('Gamma').click();
  await view.button('Test').click();
  await expect(view.dialog).toContainText('The link to Gamma works');
  await view.button('Close').click();
  await view.button('Change key…').click();
  await view.dialog.getByLabel('API key').fill(vendor.key);
  await view.button('Test and save').click();
  await view.button('Close').click();
  await view.button('Unlink…').click();
  await view.button('Unlink').click();
  await expect(view.rows).toHaveText([/Alpha/, /Beta/, /Keep & Moat/]);
  await page.getByRole('button', { name: 'Tenant: Beta' }).click();
  await expect(page.getByRole('option')).toHaveCount(3);
});

test('each count of the overview is the total of the list that it opens, and news can be marked as seen', async ({
  page,
  view,
  context,
  merlon,
}) => {
  await useSession(context, merlon, await demoSession(merlon, ANALYST));
  await page.goto(`${merlon.url}/mssp?orgKey=DEMOMSSP`);
  const row = rowOf(page, 'Northwind Health');
  for (const name of ['Open', 'Severe', 'New', 'Active', 'Out of date', 'Inactive', 'Quarantined']) {
    const figure = row.getByTitle(`: ${name}, Northwind`);
    const count = (await figure.innerText()).trim();
    expect(count, name).not.toBe('0');
    await figure.click();
    await expect(page.getByText(new RegExp(`^${count} (alert|device)s?$`))).toBeVisible();
    await page.goBack();
  }
  await row.locator('time').first().click();
  await expect(view.rows.first()).toHaveAttribute('aria-current', 'true');
  await page.goBack();
  await view.button('Mark as seen').click();
  await expect(row.getByTitle('0: New, Northwind')).toBeVisible();
  await expect(view.button('Link a tenant…')).toHaveCount(0);

  await view.button('Customers').click();
  await view
    .facet('Licensed for')
    .getByLabel(/^Containers/)
    .check();
  await expect(view.rows).toHaveText([/Fabrikam/, /Northwind/]);
  await view.row('Fabrikam Software').click();
  await view.button('Edit…').click();
  await view.dialog.getByLabel('Note').fill('Call <b>before</b> any quarantine');
  const theirs = { params: { customerKey: 'DEMOSOFT' }, body: { note: 'Moving offices' } };
  await merlon.call(setCustomerNote, {
    as: { 'X-Auth-Token': merlon.apiToken, 'X-Merlon-Org': 'DEMOMSSP' },
    ...theirs,
  });
  await view.button('Save').click();
  await expect(view.region('The note as it is now')).toContainText(theirs.body.note);
  await expect(view.dialog.getByRole('textbox')).toHaveAccessibleDescription(
    /has changed this note meanwhile/,
  );
  await view.button('Save').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await view.search('quarantine');
  await expect(view.rows).toHaveCount(1);
  await expect(view.section('Note')).toContainText(`Call <b>before</b> any quarantineBy ${ANALYST}`);
});

test('a tenant hands itself to an MSSP by a token, and takes itself back', async ({
  page,
  view,
  visit,
  org,
  expectErrors,
}) => {
  expectErrors(/400.*delegate/);
  await visit(`/mssp/delegation?orgKey=${org}`);
  await view.button('Make a management token').click();
  const token = await view.facet('Management token').innerText();
  await visit('/mssp/delegation?orgKey=DEMOMSSP');
  await view.button('Take over a tenant…').click();
  await view.dialog.getByLabel('Its org key').fill(org);
  await view.dialog.getByLabel('Management token').fill('not the token');
  await view.button('Take over').click();
  await expect(view.dialog).toContainText('That is not a current token of that tenant.');
  await page.keyboard.press('Escape');
  await view.button('Keep editing').click();
  await view.dialog.getByLabel('Management token').fill(token);
  await view.button('Take over').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.getByRole('searchbox', { name: 'Find a tenant' }).fill(org);
  await expect(view.region('Tenants that it manages').getByRole('listitem')).toHaveText([`${org} ${org}`]);

  await visit(`/mssp/delegation?orgKey=${org}`);
  await expect(page.getByText(`Rampart Managed Security manages ${org}.`)).toBeVisible();
  await view.button('End management…').click();
  await view.button('End management').click();
  await expect(view.button('Make a management token')).toBeVisible();
});

test('a customer’s viewer has no view of tenants', async ({ page, view, context, merlon }) => {
  await useSession(context, merlon, await demoSession(merlon, VIEWER));
  await page.goto(`${merlon.url}/mssp?orgKey=${DEMO_ORG}`);
  await expect(page.getByText(/not allowed|permission/i).first()).toBeVisible();
  await expect(view.link('Alerts')).toBeVisible();
  await expect(view.link('Tenants')).toHaveCount(0);
  await expect(page.getByText(/Fabrikam|Tailspin/)).toHaveCount(0);
});

test('in a portal, the overview leads to each customer’s own pages', async ({
  page,
  view,
  merlon,
  embed,
}) => {
  const portal = await embed({
    org: 'DEMOMSSP',
    widgets: '<merlon-mssp></merlon-mssp>',
    scope: { widgets: ['mssp'] },
  });
  await expect(page.getByText('1 tenant', { exact: true })).toBeVisible();
  portal.key = { 'X-Auth-Token': merlon.apiToken };
  await page.reload();
  await page.evaluate(() => document.addEventListener('merlon-navigate', (event) => event.preventDefault()));
  await rowOf(page, 'Tailspin Stores')
    .getByTitle(/: Severe/)
    .click();
  expect(await eventsOf(page, 'navigate')).toMatchObject([{ page: 'alerts', org: 'DEMOSHOP' }]);
  await expect(view.button('Delegation')).toHaveCount(0);
});

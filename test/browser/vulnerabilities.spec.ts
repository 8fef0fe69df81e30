import { searchDevices } from '../../shared/api/devices';
import { searchVulnerabilities, searchVulnerableAssets } from '../../shared/api/vulnerabilities';
import { demoSession, VIEWER } from '../support/accounts';
import { useSession } from '../support/browser';
import { eventsOf, expect, exported, test } from '../support/fixtures';
import { sendJson } from '../support/listen';
import { DEMO_ORG } from '../support/merlon';
import { backedBy, FAULTS, startVendor } from '../support/vendor';

const totalOf = (page) => page.locator('[part=results] [aria-live]').first();
const numberIn = async (locator) => Number(/[\d,]+/.exec(await locator.textContent())[0].replaceAll(',', ''));
const openRow = (row) => row.getByRole('img').first().click();

/** Waits until there are rows, and each has this text. */
function expectOnly({ rows }, text) {
  const matches = async () => [...new Set((await rows.allTextContents()).map((row) => row.includes(text)))];
  return expect.poll(matches).toEqual([true]);
}

test('the summary leads to its lists, each of which opens its details and exports', async ({
  page,
  view,
  visit,
}) => {
  await visit(`/vulnerabilities?orgKey=${DEMO_ORG}`);
  const figure = view.facet('Summary').getByRole('button', { name: /^Critical on Windows/ });
  const count = await numberIn(figure);
  await figure.click();
  await expect(totalOf(page)).toHaveText(`${count} vulnerabilities`);
  await view.search('firefox 130');
  await expectOnly(view, 'CVE-2024-9680');
  const rows = await exported(page);
  await expect(view.rows).toHaveCount(rows.length);
  expect(rows[0]).toMatchObject({ cve_id: 'CVE-2024-9680', severity: 'CRITICAL', fixed_by: '131.0.2' });

  await openRow(view.rows.first());
  await page.setViewportSize({ width: 1280, height: 900 });
  await expect(view.rows.first()).toContainText(/Firefox 130\.0 · Windows 1[01] · /);
  await expect(view.facet('Summary').getByRole('button', { name: /^Low: / })).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 1440, height: 900 });
  await expect(view.section('Scores')).toContainText(/Used in attacks.*9\.8.*CVSS:3\.1\/AV:N/);
  await expect(view.section('Affected devices').getByRole('link')).toHaveText(
    rows[0].affected_assets.split(', ').sort().slice(0, 10),
  );

  await view.scope('By product').click();
  await view.search('chrome');
  await page.getByRole('combobox', { name: 'Severity' }).selectOption('All severities');
  await view.button('Vulnerabilities').click();
  await expect(view.rows.first()).toContainText('Chrome 116');
  const products = await exported(page);
  await expect(totalOf(page)).toHaveText(`${products.length} products`);
  expect(products.find(({ version }) => version.startsWith('116')).vuln_count).toBe('6');
  await openRow(view.rows.first());
  await expect(view.section('Vulnerabilities').getByRole('link')).toHaveCount(6);
  await view.link('CVE-2023-4863').click();
  await expect(view.panel).toContainText('libwebp');
  await expect(view.section('Affected devices').getByRole('link').first()).toBeVisible();

  await view.scope('Cloud instances').click();
  await page.getByLabel('Operating system').selectOption('Linux');
  await page.getByLabel('Kind of asset').selectOption('AWS');
  await expectOnly(view, 'web-prod-');
  const instances = await exported(page);
  await page.reload();
  await expect(totalOf(page)).toHaveText(`${instances.length} instances`);
  await openRow(view.rows.first());
  await expect(view.panel).toContainText(instances[0].vm_id);
  await view.link('Open the device').click();
  await expect(view.region('Vulnerabilities').getByRole('link').first()).toHaveText(
    instances[0].cve_ids.split(', ')[0],
  );
});

test('a vulnerability is dismissed, undone, edited and restored, and a device is reassessed', async ({
  page,
  view,
  merlon,
  visit,
}) => {
  const org = 'DEMOSOFT';
  await visit(`/vulnerabilities?orgKey=${org}`);
  const active = view.facet('Summary').getByRole('button', { name: /^Active: / });
  const before = await numberIn(active);
  await view.search('CVE-2024-32002');
  await expectOnly(view, 'Git 2.45.0');
  const count = await view.rows.count();

  await openRow(view.rows.first());
  await view.button('Dismiss…').click();
  await expect(view.dialog).toContainText('Fabrikam Software');
  await view.dialog.getByLabel('Reason').selectOption('Other');
  await view.dialog.getByLabel('Notes').fill('   ');
  await view.dialog.locator('[type=submit]').click();
  await expect(view.dialog).toContainText('Say what the other reason is.');
  await view.dialog.getByLabel('Notes').fill('A slip');
  await view.dialog.locator('[type=submit]').click();
  await expect(view.rows).toHaveCount(count - 1);
  await view.button('Undo').click();
  await expect(view.rows).toHaveCount(count);

  await page.getByRole('checkbox', { name: 'Select this page' }).check();
  await view.facet('Selection').getByRole('button', { name: 'Dismiss…' }).click();
  await view.dialog.getByLabel('Reason').selectOption('Fix deferred');
  await view.dialog.getByLabel('Notes').fill('  <b>After</b> the release  ');
  await view.dialog.locator('[type=submit]').click();
  await expect(page.getByText('No vulnerabilities')).toBeVisible();
  await expect(active).toHaveAccessibleName(`Active: ${before - count}`);

  await page.getByLabel('Active or dismissed').selectOption('Dismissed');
  await openRow(view.rows.first());
  await expect(view.section('Dismissal')).toContainText(
    /Fix deferred.*<b>After<\/b> the release.*admin@merlon\.example/,
  );
  await view.button('Edit reason…').click();
  await expect(view.dialog.getByLabel('Notes')).toHaveValue('<b>After</b> the release');
  await view.dialog.getByLabel('Reason').selectOption('Being fixed');
  await view.button('Save').click();
  await expect(view.section('Dismissal')).toContainText(/Being fixed.*Changed by/);
  await view.button('Restore…').click();
  await view.button('Restore').click();
  await expect(view.rows).toHaveCount(count - 1);

  // The demo's browsers update themselves, which a new assessment finds.
  const assets = await merlon.call(searchVulnerableAssets, { org, body: { query: 'dev-mac CVE-2024-9680' } });
  const criteria = { id: assets.results.map(({ device_id }) => device_id) };
  const online = { criteria, sort: [{ field: 'last_contact_time', order: 'DESC' }] };
  const [{ id, name }] = (await merlon.call(searchDevices, { org, body: online })).results;
  await visit(`/device?orgKey=${org}&id=${id}`);
  const section = view.region('Vulnerabilities');
  await expect(section.getByRole('link', { name: 'CVE-2024-9680' })).toBeVisible();
  await section.getByRole('button', { name: 'Reassess' }).click();
  await view.toast(`${name} is being assessed again.`).waitFor();
  await expect(section).toContainText(/0 critical.*Assessed just now/);
  await expect(section.getByRole('link', { name: 'CVE-2024-9680' })).toHaveCount(0);
});

test('on a linked tenant it works on public calls, and a refused change loses nothing', async ({
  page,
  view,
  merlon,
  visit,
  later,
  expectErrors,
}) => {
  expectErrors(/502.*vulnerabilities\/(CVE-[\d-]+|summary)/);
  const forward = backedBy(merlon, 'DEMOSHOP');
  const vendor = await startVendor(forward);
  later(vendor.close);
  await merlon.link('LINKEDCVES', vendor);
  Object.assign(vendor, { fault: FAULTS.broken, faultyPaths: /vulnerabilities\/summary\?/ });
  await visit('/vulnerabilities?orgKey=LINKEDCVES&s[c][query_string]=winrar 2023');
  await expect(page.getByRole('alert').first()).toContainText('The summary could not be loaded');
  await openRow(view.rows.first());
  await expect(view.section('Scores')).toContainText('CVSS:3.1/AV:L');
  await view.button('Close panel').click();

  const refusal = (_, response) => sendJson(response, { results: [{ error_code: 'RULE_LIMIT_REACHED' }] });
  Object.assign(vendor, { fault: refusal, faultyPaths: /CVE-2023-40477\/actions/ });
  await view.rows.filter({ hasText: 'CVE-2023-38831' }).first().getByRole('checkbox').check();
  await view.rows.filter({ hasText: 'CVE-2023-40477' }).first().getByRole('checkbox').check();
  await view.button('Dismiss…').click();
  await view.dialog.getByLabel('Reason').selectOption('False positive');
  await view.dialog.getByLabel('Notes').fill('Not installed');
  await view.dialog.locator('[type=submit]').click();
  await expect(view.dialog).toContainText(/1 of 2 were done.*Rule limit reached/);
  await expect(view.dialog.getByRole('listitem')).toHaveText([/CVE-2023-40477/]);
  vendor.fault = undefined;
  await view.dialog.locator('[type=submit]').click();
  await expect(view.dialog).toHaveCount(0);
  const query = { vulnerabilityVisibility: 'DISMISSED' };
  const { results } = await merlon.call(searchVulnerabilities, {
    org: 'DEMOSHOP',
    query,
    body: { query: 'winrar' },
  });
  expect(results.map(({ notes }) => notes)).toEqual(
    Array(2).fill('Not installed\n\n— admin@merlon.example, in Merlon'),
  );

  await view.scope('By asset').click();
  await view.search('STOCK');
  await expectOnly(view, 'STOCK-');
  await view.rows.first().getByRole('checkbox').check();
  await view.button('Reassess…').click();
  await view.button('Reassess').click();
  await view.toast('Asked for 1 asset to be assessed again.').waitFor();
  expect(vendor.requests.filter(({ url }) => url.endsWith('/device_actions'))).toMatchObject([
    { body: '{"action_type":"REFRESH"}' },
  ]);
});

test('a viewer can only read, and a tenant of imported data says that it has none', async ({
  page,
  context,
  view,
  merlon,
  org,
  visit,
}) => {
  await visit(`/vulnerabilities?orgKey=${org}`);
  await expect(page.getByText('Vulnerabilities are not assessed in this tenant')).toBeVisible();
  await useSession(context, merlon, await demoSession(merlon, VIEWER));
  await visit(`/vulnerabilities?orgKey=${DEMO_ORG}`);
  await openRow(view.rows.first());
  await expect(view.link('Read it at NVD')).toBeVisible();
  await expect(view.button('Dismiss…').or(view.rows.getByRole('checkbox'))).toHaveCount(0);
  await view.scope('By asset').click();
  await openRow(view.rows.first());
  await expect(view.section('Vulnerabilities').getByRole('link').first()).toBeVisible();
  await expect(view.button('Reassess')).toHaveCount(0);
});

test.describe('in a portal', () => {
  test.use({ org: DEMO_ORG });

  test('it follows its attributes, and tells the page what is opened', async ({ page, view, embed }) => {
    const widgets = '<merlon-vulnerabilities scope="products" query="log4j"></merlon-vulnerabilities>';
    await embed({ widgets, scope: { widgets: ['vulnerabilities'], access: 'read' } });
    await openRow(view.rows.first());
    expect(await eventsOf(page, 'select')).toMatchObject([
      { type: 'product', item: { product_info: { product: 'Log4j' } } },
    ]);
    await page.evaluate(() => document.querySelector('merlon-vulnerabilities').setAttribute('scope', 'cves'));
    await expect(view.rows.first()).toContainText('CVE-2021-');
    expect(await eventsOf(page, 'ready')).toHaveLength(1);
  });
});

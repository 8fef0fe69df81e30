import * as orgs from '../../shared/api/support-orgs';
import { ADMIN_ROLE, VIEWER_ROLE } from '../support/access';
import { checkAccessibility, useSession } from '../support/browser';
import { eventsOf, expect, test } from '../support/fixtures';
import { deviceCalled } from '../support/fleet';
import { liveScreenOf } from '../support/live';
import { DEMO_ORG } from '../support/merlon';
import { dayIn, newOrg } from '../support/organisations';
import { connect, proc, STORY } from '../support/telemetry';

const LIST = `/support/organisations?orgKey=${DEMO_ORG}`;
/** With a search, since other tests' tenants can fill the list's first page. */
const panelOf = (org) => `${LIST}&s[c][query_string]=${org}&s[open]=${org}`;
const entitlementsOf = (org) => `/settings/entitlements?orgKey=${org}`;
const NOT_YET = /404.*(sensor_settings|details)/;

/** Presses a button, fills the dialog that it opens, and submits that. */
function dialogsOf(view) {
  const submit = (name) => view.dialog.getByRole('button', { name, exact: true }).click();
  async function go(opener, label, work) {
    await view.button(opener).click();
    await work?.(view.dialog);
    await submit(label);
    await expect(view.dialog).toHaveCount(0);
  }
  return { submit, go };
}

test('support staff create an organisation and entitle it, and a gated area opens and closes', async ({
  page,
  view,
  merlon,
  visit,
  expectErrors,
}) => {
  expectErrors(/40[09].*(v5\/orgs|executions\/start|orgs\/CONTOSO\/entitlements)/, /501.*watchlist/);
  const [{ dialog }, { submit, go }, main] = [view, dialogsOf(view), page.getByRole('main')];
  const watchlists = () => page.getByRole('navigation').getByRole('link', { name: 'Watchlists' }).click();
  await visit(LIST);
  await go('Create organisation…', 'Create', async () => {
    await submit('Create');
    await expect(dialog.getByRole('alert')).toHaveText('Fill this in.');
    await dialog.getByLabel('Domain').fill('Northwind.example');
    await dialog.getByLabel('Name').fill('Contoso');
    await dialog.getByLabel('Org key').fill('CONTOSO');
    await submit('Create');
    await expect(dialog.getByRole('alert')).toHaveText(
      'northwind.example is already registered, to Northwind Health.',
    );
    await dialog.getByLabel('Domain').fill('contoso.example');
  });
  await go('Edit…', 'Save', () => dialog.getByLabel('Name').fill('Contoso Freight'));
  await view.scope('Trials').click();
  await expect(view.row('Northwind Health')).toHaveCount(0);
  await view.open('Contoso Freight');
  await go('Assume identity…', 'Assume identity');
  await expect(page).toHaveURL(/orgKey=CONTOSO/);
  await watchlists();
  await expect(main).toContainText('not licensed');

  await view.link('Entitlements').click();
  await go('Register…', 'Register', () => dialog.getByLabel('Customer id').fill('C-1'));
  await go('Entitle…', 'Entitle', async () => {
    await dialog.getByLabel('Product').selectOption('Enterprise EDR');
    await dialog.getByLabel('Last day').fill(dayIn(-3));
    await submit('Entitle');
    await expect(dialog.getByRole('alert')).toHaveText('It cannot end before it begins.');
    await dialog.getByLabel('Last day').fill(dayIn(30));
    await checkAccessibility(page);
  });
  await expect(view.region('Products')).toContainText('Enterprise EDREvaluationIn force');
  await watchlists();
  await expect(view.query).toBeVisible();

  await view.link('Entitlements').click();
  await go('Deactivate Enterprise EDR', 'Deactivate', () =>
    expect(dialog).toContainText('Contoso Freight loses Enterprise EDR at once'),
  );
  await watchlists();
  await expect(main).toContainText('not licensed');
  await view.link('Entitlements').click();
  await go('Re-entitle Enterprise EDR', 'Re-entitle', () => dialog.getByLabel('Licences').fill('1,250'));
  await expect(view.region('Products')).toContainText('In force1,250');
  await view.button('Catalogue').click();
  await expect(view.region('Features').getByRole('row', { name: /^Enterprise EDR/ })).toContainText(
    'Watchlists',
  );
  await view.button('Requests').click();
  const requests = main.locator('tbody tr');
  await expect(requests).toHaveText([
    /^Re-entitle/,
    /^Deactivate/,
    /^Entitle: Enterprise EDRDone/,
    /^Register/,
  ]);
  await view.button('All requests').click();
  await main.getByLabel('Search requests').fill('tailspin');
  await expect(requests).toHaveText(Array(7).fill(/Tailspin Stores/));

  await visit(panelOf('CONTOSO'));
  await go('End trial…', 'End trial');
  await expect(view.row('Contoso Freight')).toContainText('Trial ended');
  await go('Start paid contract…', 'Start contract');
  await expect(view.row('Contoso Freight')).toContainText('PaidActive');
  await go('Delegate…', 'Delegate');
  await expect(view.section('MSSP')).toContainText('Rampart Managed Security manages it.');
  await go('End delegation…', 'End delegation');
  await expect(view.section('MSSP')).toContainText('No MSSP manages it.');
  await visit('/settings/auditlog?orgKey=CONTOSO');
  await expect(view.rows.filter({ hasText: 'Assumed the identity' })).toContainText(merlon.admin.email);
});

test('sample data, kits, canaries, settings and flags reach the tenant', async ({
  page,
  view,
  merlon,
  visit,
  later,
  expectErrors,
}) => {
  expectErrors(NOT_YET, /409.*sensor_settings/);
  const [{ dialog }, { submit, go }, tenant] = [view, dialogsOf(view), await newOrg(merlon)];
  const { org, name } = tenant;
  await visit(panelOf(org));
  await view.tab('Sensors').click();
  await expect(view.panel).toContainText('It has no sensors');
  await view.tab('Data').click();
  await go('Load sample…', 'Load', () =>
    expect(dialog).toContainText(`${name} becomes a demo tenant for good`),
  );
  await expect(view.section('Sample data')).toContainText('marked as demo data');
  later(() => tenant.order('deprovision', { grace_days: 0, confirm_key: org }));

  await view.tab('Sensors').click();
  await go('Publish…', 'Save', async () => {
    await expect(dialog).toContainText(/Red Hat 2.*SUSE 2.*Amazon Linux 2/);
    await dialog.getByLabel('4.0.3.2029').uncheck();
  });
  await expect(view.section('Published kits')).toContainText(/updated to \d+ of/);
  expect(JSON.stringify(await tenant.call(orgs.listOrgKits))).not.toContain('4.0.3.2029');
  for (const file of ['payroll.txt', 'old.txt']) {
    const picked = { name: file, mimeType: 'text/plain', buffer: Buffer.from('A decoy') };
    await go('Upload…', 'Upload', () => dialog.locator('[type=file]').setInputFiles(picked));
  }
  await go('Delete old.txt', 'Delete', () => expect(dialog).toContainText(`every Windows device of ${name}`));
  await go('Edit settings…', 'Save', async () => {
    await dialog.getByLabel('Log level').selectOption('Debug');
    const theirs = { version: 0, settings: { CpuLimitPercent: '25' } };
    await tenant.call(orgs.saveOrgSettings, { params: { orgUrn: orgs.orgUrn(org) }, body: theirs });
    await submit('Save');
    await expect(dialog.getByRole('alert')).toContainText('Somebody else changed these settings');
    await expect(dialog.getByLabel('CPU limit')).toHaveValue('25');
  });
  await go('Edit settings…', 'Save', async () => {
    await dialog.getByLabel('Applies to').selectOption('Policy Servers');
    await dialog.getByLabel('CPU limit').selectOption('10');
  });
  await expect(view.section('Internal settings')).toContainText('Policy ServersCPU limit (%): 10');

  await tenant.order('register');
  await tenant.order('entitle', { product_id: 'XDR', begin_date: dayIn(0), end_date: dayIn(9), eval: true });
  await view.tab('Flags').click();
  later(() =>
    merlon.call(orgs.setServerFlags, { body: { uifeatureData: [{ featureName: 'XDR', enabled: null }] } }),
  );
  await go('Feature flags…', 'Save', () => dialog.getByLabel('XDR').selectOption('Off'));
  await expect(view.section('Feature flags')).toContainText('XDRAs the server (off)');
  await go('Change flags…', 'Save', () => dialog.getByLabel('Containers').selectOption('Off'));
  await expect(view.section('Feature flags')).toContainText('ContainersOff');
  await view.panel.getByRole('link', { name: 'Entitlements' }).click();
  await expect(view.region('Features')).toContainText('XDROffA feature flag switches it off');

  for (const isEntitled of [false, true]) {
    const terms = { product_id: 'ENTERPRISE_EDR', begin_date: dayIn(0), end_date: dayIn(9), eval: true };
    if (isEntitled) await tenant.order('entitle', terms);
    await visit(`/alerts?orgKey=${org}`);
    await view.rows.first().waitFor();
    await view.query.pressSequentially('i');
    await expect(page.getByRole('option', { name: 'id:', exact: true })).toBeVisible();
    await expect(page.getByRole('option', { name: 'ioc_id:' })).toHaveCount(Number(isEntitled));
    await expect(view.facet('Watchlist')).toHaveCount(Number(isEntitled));
  }

  await visit(
    `/live-response?orgKey=${org}&deviceId=${(await deviceCalled(merlon, 'SAMPLE-FS-01', org)).id}`,
  );
  await view.button('Connect').click();
  const live = liveScreenOf(page);
  await live.run('dir c:\\users\\public\\documents\\*.txt', 'payroll.txt');
  await expect(live.log).not.toContainText('old.txt');
  await live.run('cat c:\\programdata\\sensor\\internal.ini', /LogLevel=DEBUG\s+CpuLimitPercent=10/);
});

test('retention and deprovisioning say what they delete, and then do', async ({
  view,
  merlon,
  visit,
  expectErrors,
}) => {
  expectErrors(NOT_YET, /400.*executions\/start/);
  const [{ dialog }, { submit, go }, { org, name }] = [view, dialogsOf(view), await newOrg(merlon)];
  await merlon.import(org, [...STORY, connect(proc('ancient'), -45 * 86_400, 'old.example')]);
  await visit(panelOf(org));
  await expect(view.row(name)).toBeVisible();
  await view.tab('Data').click();
  await expect(view.section('Sample data')).toContainText('never mixed');
  await go('Change retention…', 'Delete and save', async () => {
    await dialog.getByLabel('Keep events for').selectOption('30 days');
    await expect(dialog).toContainText(`1 event of ${name} is deleted now`);
  });
  await expect(view.section('Retention')).toContainText('Events are kept for 30 days.');

  await go('Deprovision…', 'Deprovision', async () => {
    await expect(dialog).toContainText(`This deletes ${name} (${org}) for good`);
    await dialog.getByRole('textbox').fill(DEMO_ORG);
    await submit('Deprovision');
    await expect(dialog.getByRole('alert')).toHaveText(`Type ${org} to confirm.`);
    await dialog.getByRole('textbox').fill(org);
  });
  await expect(view.section('Deprovisioning')).toContainText('It will be deleted on');
  await go('Cancel deprovisioning…', 'Keep it');
  await go('Deprovision…', 'Deprovision', async () => {
    await dialog.getByRole('combobox').selectOption('At once, with no way to cancel');
    await dialog.getByRole('textbox').fill(org);
  });
  await expect(view.row(name)).toHaveCount(0);
  await view.search(DEMO_ORG);
  await expect(view.row('Northwind Health')).toBeVisible();
});

test('a linked tenant names the vendor, and portals and non-operators only read', async ({
  page,
  context,
  view,
  merlon,
  link,
  visit,
  embed,
  expectErrors,
}) => {
  expectErrors(NOT_YET);
  const [{ org }, main] = [await link(), page.getByRole('main')];
  await visit(panelOf(org));
  for (const tab of ['Overview', 'Flags', 'Sensors', 'Data']) {
    await view.tab(tab).click();
    await expect(view.panel).toContainText('the vendor’s to decide');
  }
  await visit(entitlementsOf(org));
  await expect(main).toContainText('products, licences and dates are the vendor’s to decide');
  await expect(view.button('Register…')).toHaveCount(0);

  const widgets = '<merlon-entitlements></merlon-entitlements><merlon-support-orgs></merlon-support-orgs>';
  await embed({
    widgets,
    org: 'DEMOSHOP',
    role: 'admin',
    scope: { widgets: ['entitlements', 'support-orgs'] },
  });
  await expect(view.region('Products')).toContainText('Enterprise EDREvaluationExpired');
  await expect(page.locator('merlon-support-orgs').getByText('tailspin.example')).toBeVisible();
  await expect(view.button('Entitle…')).toHaveCount(0);
  expect(await eventsOf(page, 'error')).toEqual([]);

  const tenant = await newOrg(merlon);
  const admin = await tenant.person(ADMIN_ROLE);
  expect(await tenant.outcome(orgs.startPaid, { body: {}, as: admin.as })).toBe('403 NEEDS_OPERATOR');
  await useSession(context, merlon, admin.as);
  await page.goto(`${merlon.url}/support/organisations?orgKey=${tenant.org}`);
  await expect(main).toContainText('Only the server’s operator runs organisations');
  await view.link('Entitlements').click();
  await expect(main).toContainText('Only the server’s operator changes entitlements');
  await expect(view.button('Register…').or(view.link('Organisations'))).toHaveCount(0);
  await useSession(context, merlon, (await tenant.person(VIEWER_ROLE)).as);
  await page.goto(merlon.url + entitlementsOf(tenant.org));
  await expect(main).toContainText(/permission|not allowed/i);
});

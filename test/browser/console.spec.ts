import { getAlert } from '../../shared/api/alerts';
import { ANALYST, demoSession, sessionOf, VIEWER } from '../support/accounts';
import { expect, test, useSession } from '../support/browser';
import { DEMO_ORG, Merlon } from '../support/merlon';
import { alert } from '../support/records';
import { screenOf } from '../support/screen';

test('each tab keeps its tenant, and an action lands in the one that its tab shows', async ({
  page,
  context,
  merlon,
  visit,
}) => {
  const twins = [alert({ id: 'same', reason: 'In both' })];
  const [first, second] = [await merlon.tenantWith(twins), await merlon.tenantWith(twins)];
  await visit(`/alerts?orgKey=${first}`);
  const other = await context.newPage();
  await other.goto(page.url());
  await other.getByRole('button', { name: `Tenant: ${first}` }).click();
  await other.getByRole('combobox', { name: 'Find a tenant' }).fill(second);
  await other.getByRole('option').first().click();
  await expect(other.getByText(`This tab now shows ${second}.`)).toBeVisible();

  const screen = screenOf(page);
  await screen.open('In both');
  await screen.button('Close…').click();
  await expect(screen.dialog).toContainText(`This changes 1 alert in ${first}.`);
  await screen.button('Close 1 alert').click();
  await expect(screen.toast('Closed 1 alert.')).toBeVisible();
  const statusIn = async (org) =>
    (await merlon.call(getAlert, { org, params: { alertId: 'same' } })).workflow.status;
  expect([await statusIn(first), await statusIn(second)]).toEqual(['CLOSED', 'OPEN']);

  await other.goto(merlon.url);
  await expect(other).toHaveURL(new RegExp(`orgKey=${second}$`));
});

test('the palette goes to a tenant, a device and an alert', async ({ page, merlon, visit }) => {
  const wanted = alert({ reason: 'The one', device_name: 'PALETTE-7', workflow: { status: 'CLOSED' } });
  const org = await merlon.tenantWith([wanted, alert()]);
  const screen = screenOf(page);
  async function go(text) {
    await page.keyboard.press('Control+k');
    await page.getByRole('combobox', { name: 'Go to a page' }).fill(text);
    await page.keyboard.press('Enter');
  }
  await visit(`/alerts?orgKey=${DEMO_ORG}`);
  await screen.rows.first().waitFor();
  await go(org);
  await expect(screen.rows).toHaveText([/A test alert/]);
  await go('palette-7');
  await expect(screen.rows).toHaveText([/The one/]);
  await go(wanted.id);
  await expect(screen.panel.getByRole('heading', { name: 'The one' })).toBeVisible();
});

test('a viewer has no way to change anything, and no other tenant', async ({ page, context, merlon }) => {
  await useSession(context, merlon, await demoSession(merlon, VIEWER));
  const screen = screenOf(page);
  await page.goto(`${merlon.url}/alerts?orgKey=DEMOSHOP`);
  await expect(page.getByText('You have no access to DEMOSHOP')).toBeVisible();
  await page.getByRole('link', { name: 'Open Northwind Health' }).click();
  await screen.link('Alerts').first().click();
  await screen.open('Shadow copies were deleted');
  await expect(screen.section('Triage')).toContainText('None');
  await page.keyboard.press('c');
  await screen.tab('Notes').click();
  await expect(screen.section('On this alert')).toContainText('No notes yet.');
  for (const control of [
    screen.button('Close…'),
    screen.rows.getByRole('checkbox'),
    page.getByLabel('New note'),
    page.getByRole('dialog'),
  ]) {
    await expect(control).toHaveCount(0);
  }
  await page.getByRole('button', { name: 'Account of' }).click();
  await expect(page.getByRole('menuitem')).toHaveText([
    'Preferences…',
    'Change password…',
    'One-time codes…',
    'Extension keys…',
    'Send feedback…',
    'Sign out',
  ]);
});

test('the locale follows the person, and the theme the browser', async ({ page, context, merlon }) => {
  await useSession(context, merlon, await demoSession(merlon, ANALYST));
  const screen = screenOf(page);
  await page.goto(
    `${merlon.url}/alerts?orgKey=${DEMO_ORG}&s[start]=2026-03-02T00:00:00Z&s[end]=2026-03-03T00:00:00Z`,
  );
  await expect(page.getByRole('button', { name: /^2 Mar/ })).toBeVisible();
  await screen.choose('Account of', 'Preferences…');
  await page.getByLabel('Theme').selectOption('Dark');
  await page.getByLabel('Language, dates and numbers').selectOption('en-US');
  await screen.button('Save').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.reload();
  await expect(page.getByRole('button', { name: /^Mar 2/ })).toHaveCSS('background-color', 'rgb(23, 28, 38)');
});

test('feedback and a script error reach the operator', async ({ page, visit, expectErrors }) => {
  expectErrors(/Planted fault/);
  const screen = screenOf(page);
  await visit(`/alerts?orgKey=${DEMO_ORG}`);
  await screen.choose('Account of', 'Send feedback…');
  await page.getByLabel('Message').fill('More <b>coffee</b>');
  await page.keyboard.press('Escape');
  await screen.button('Keep editing').click();
  await screen.button('Send').click();
  await expect(screen.toast('Your feedback was sent.')).toBeVisible();

  const logged = page.waitForResponse(/ui-logger/);
  await page.evaluate(() => void setTimeout(() => window.reportError(new Error('Planted fault'))));
  await logged;
  await screen.choose('Account of', 'Server status…');
  await expect(page.getByRole('region', { name: 'Feedback' })).toContainText('More <b>coffee</b>');
  await expect(page.getByRole('region', { name: 'Errors in browsers' })).toContainText('Planted fault');
});

test('an unknown page says so, and leads back', async ({ page, visit }) => {
  await visit(`/inventory/nothing?orgKey=${DEMO_ORG}`);
  await expect(page.getByText('There is no such page')).toBeVisible();
  await page.getByRole('link', { name: 'Go to the start page' }).click();
  await expect(page.getByRole('link', { name: 'Dashboard' })).toHaveAttribute('aria-current', 'page');
  await expect(page).toHaveTitle('Dashboard · Northwind Health · Merlon');
});

test('read-only mode is announced once, disables changes, and is seen to end', async ({
  page,
  context,
  later,
  expectErrors,
}) => {
  expectErrors(/ERR_CONNECTION/);
  const own = await Merlon.start({ seeded: true, args: ['--read-only'] });
  later(() => own.remove());
  const screen = screenOf(page);
  await page.clock.install();
  await useSession(context, own, await sessionOf(own, own.admin.email, own.admin.password));
  await page.goto(`${own.url}/alerts`);
  await screen.button('Understood').click();
  await screen.open('Shadow copies were deleted');
  await page.reload();
  await expect(page.getByRole('region', { name: 'Merlon is in read-only mode' })).toBeVisible();
  await expect(screen.button('Close…')).toBeDisabled();
  await expect(screen.button('Close…')).toHaveAttribute('title', 'The server is in read-only mode.');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(
    (await own.run(['key', 'create', '--org', DEMO_ORG, '--role', 'viewer', '--name', 'x'])).stderr,
  ).toContain('read-only mode');
  const other = await context.newPage();
  for (const [path, row, button] of [
    ['public-cloud', 'northwind-platform', 'Sync'],
    ['connectors/sensor-gateways', 'gateway-wards', 'Collect logs'],
  ]) {
    await other.goto(`${own.url}/settings/${path}?orgKey=${DEMO_ORG}`);
    if (path === 'public-cloud') await screenOf(other).button('Understood').click();
    await screenOf(other).rows.getByText(row, { exact: true }).click();
    await expect(screenOf(other).button(button)).toBeDisabled();
  }
  await other.close();

  await own.restart();
  await page.clock.fastForward('05:01');
  await expect(page.getByRole('region', { name: 'Merlon is in read-only mode' })).toHaveCount(0);
  await expect(screen.button('Close…')).toBeEnabled();
});

test('a group of the navigation folds, apart from the open page, and stays folded', async ({
  page,
  visit,
}) => {
  await visit('/settings/users?orgKey=DEMOHLTH');
  const links = page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: /^(Users|Roles)$/ });
  await page.getByRole('button', { name: 'Settings pages' }).click();
  await page.reload();
  await expect(links).toHaveText(['Users']);
  await page.getByRole('button', { name: 'Settings pages', expanded: false }).click();
  await expect(links).toHaveText(['Users', 'Roles']);
});

import { spawn } from 'node:child_process';
import { signOut } from '../../shared/api/session';
import { ANALYST, demoSession, PASSWORD, sessionOf, VIEWER } from '../support/accounts';
import { expect, test, useSession } from '../support/browser';
import { startMailbox } from '../support/mailbox';
import { DEMO_ORG, Merlon, scratchFolder } from '../support/merlon';
import { alert } from '../support/records';
import { screenOf } from '../support/screen';

async function signIn(page, email, password) {
  await page.getByLabel('E-mail address').fill(email);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: 'Sign in' }).click();
}

async function choosePassword(page, password, again = password) {
  await page.getByLabel('New password', { exact: true }).fill(password);
  await page.getByLabel('New password again').fill(again);
  await page.getByLabel('New password again').press('Enter');
}

test('a first start prints a link that signs in once, asks for the licence, and says how to add a tenant', async ({
  page,
  later,
  expectErrors,
}) => {
  const data = scratchFolder();
  const server = spawn(process.execPath, ['dist/server/merlon.js', 'serve', '--port', '0', '--data', data]);
  later(() => server.kill());
  let printed = '';
  server.stdout.on('data', (text) => (printed += text));
  await expect.poll(() => printed).toContain('not shown again');
  const [link] = /http\S+#code=\S+/.exec(printed);

  await page.goto(link);
  await expect(page.getByText('MIT License')).toBeVisible();
  expect(page.url()).not.toContain('code=');
  await page.getByRole('button', { name: 'Accept and continue' }).click();
  await expect(page.getByText('There are no tenants yet')).toBeVisible();

  await new Merlon(data).import('FIRST', [alert()]);
  await page.reload();
  await expect(screenOf(page).link('Total: 1')).toBeVisible();

  await screenOf(page).choose('Account of', 'Sign out');
  await expect(page.getByText('You are signed out.')).toBeVisible();
  expectErrors(/400.*sessions\/link/);
  await page.goto(link);
  await expect(page.getByRole('alert')).toContainText('This link has been used or has expired');
});

test('a wrong password is explained, and the right one leads to the address that was asked for', async ({
  page,
  merlon,
  expectErrors,
}) => {
  expectErrors(/401.*sessions/);
  await page.goto(`${merlon.url}/alerts?orgKey=${DEMO_ORG}&s[c][query_string]=severity:10`);
  await page.getByRole('button', { name: 'Sign in' }).click();
  await expect(page.getByLabel('E-mail address')).toHaveAccessibleDescription('Fill this in.');
  await signIn(page, merlon.admin.email, 'not the password');
  await expect(page.getByRole('alert')).toContainText('The e-mail address or password is wrong.');
  await expect(page.getByLabel('E-mail address')).toHaveValue(merlon.admin.email);
  await signIn(page, merlon.admin.email, merlon.admin.password);
  await expect(screenOf(page).rows).toHaveText([/Ransomware began encrypting/]);
});

test('sign-in never returns to another site', async ({ page, merlon }) => {
  await page.goto(`${merlon.url}/login?redirectURL=${encodeURIComponent('//elsewhere.example/x')}`);
  await signIn(page, merlon.admin.email, merlon.admin.password);
  await expect(page).toHaveURL(new RegExp(`^${merlon.url}/dashboard`));
});

test('a session that ends, by the clock or by a request, returns to the same view', async ({
  page,
  context,
  merlon,
  expectErrors,
}) => {
  expectErrors(/401/);
  const screen = screenOf(page);
  await page.clock.install();
  await useSession(context, merlon, await sessionOf(merlon, merlon.admin.email, merlon.admin.password));
  await page.goto(`${merlon.url}/alerts?orgKey=${DEMO_ORG}`);
  await screen.search('device_name:FS-02 severity:[7 TO *]');
  await expect(screen.rows).toHaveCount(2);
  await screen.open('Shadow copies were deleted');
  const address = page.url();

  for (const notice of [
    () => page.clock.fastForward('12:01:00'),
    () => screen.button('Search').dispatchEvent('click'),
  ]) {
    await expect(screen.section('This threat, last 6 months')).toContainText('1 alert');
    const [{ name, value }] = await context.cookies();
    await merlon.call(signOut, { as: { Cookie: `${name}=${value}` } });
    await Promise.race([notice(), page.waitForURL(/login/)]);
    await expect(page.getByText('Your session has ended.')).toBeVisible();
    await signIn(page, merlon.admin.email, merlon.admin.password);
    await expect(screen.panel.getByRole('heading', { name: 'Shadow copies were deleted' })).toBeVisible();
    expect(page.url()).toBe(address);
  }
});

test('a note that is refused because the session ended is still there after signing in', async ({
  page,
  context,
  merlon,
  expectErrors,
}) => {
  expectErrors(/401/);
  const screen = screenOf(page);
  const as = await sessionOf(merlon, merlon.admin.email, merlon.admin.password);
  await useSession(context, merlon, as);
  await page.goto(`${merlon.url}/alerts?orgKey=${DEMO_ORG}`);
  await screen.open('Shadow copies were deleted');
  await screen.tab('Notes').click();
  await expect(page.getByText('No notes yet.')).toHaveCount(2);
  await page.getByLabel('New note').fill('An hour of findings');
  await merlon.call(signOut, { as });
  await page.keyboard.press('Control+Enter');
  await signIn(page, merlon.admin.email, merlon.admin.password);
  await screen.tab('Notes').click();
  await expect(page.getByLabel('New note')).toHaveValue('An hour of findings');
});

test('a password is changed only with the current one', async ({ page, context, merlon, expectErrors }) => {
  expectErrors(/400.*password/);
  await useSession(context, merlon, await demoSession(merlon, ANALYST));
  await page.goto(merlon.url);
  await screenOf(page).choose('Account of', 'Change password…');
  await page.getByLabel('Current password').fill('wrong');
  await choosePassword(page, 'short', 'other');
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText([
    'A password needs at least 12 characters.',
    'The two passwords differ.',
  ]);
  await choosePassword(page, 'quite another password');
  await expect(page.getByLabel('Current password')).toHaveAccessibleDescription(
    'That is not your current password.',
  );
  await page.getByLabel('Current password').fill(PASSWORD);
  await page.getByRole('button', { name: 'Change password' }).click();
  await expect(page.getByText('Your password was changed')).toBeVisible();
  expect(await sessionOf(merlon, ANALYST, 'quite another password')).toHaveProperty('Cookie');
});

test('without mail, a forgotten password is reset by a link from the command line', async ({
  page,
  merlon,
}) => {
  await page.goto(merlon.url);
  await page.getByRole('link', { name: 'Forgot your password?' }).click();
  await page.getByLabel('E-mail address').fill(VIEWER);
  await page.getByRole('button', { name: 'Send a reset link' }).click();
  const command = await page.getByText(/^merlon reset-password/).textContent();
  await page.goto((await merlon.run(command.split(' ').slice(1))).stdout.trim());
  const askAgain = page.getByRole('link', { name: 'Ask for a new link' });
  await expect(askAgain).toHaveAttribute('href', '/forgot-password');
  await choosePassword(page, 'from the command line');
  await page.getByText('Your password is set.').waitFor();
  await expect(askAgain).toHaveCount(0);
  await page.getByRole('link', { name: 'Back to sign-in' }).click();
  await signIn(page, VIEWER, 'from the command line');
  await expect(page.getByRole('heading', { name: /^(Licence|Dashboard)$/ })).toBeVisible();
});

test('with SMTP set, the reset link comes by mail, and declining the licence signs out', async ({
  page,
  later,
}) => {
  const { mails, env, close } = await startMailbox();
  later(close);
  const own = await Merlon.start({ env });
  later(() => own.remove());

  await page.goto(`${own.url}/forgot-password`);
  await page.getByLabel('E-mail address').fill(own.admin.email);
  await page.getByRole('button', { name: 'Send a reset link' }).click();
  await expect(page.getByText('a link is on its way')).toBeVisible();
  await expect.poll(() => mails.map(({ to }) => to)).toEqual([own.admin.email]);
  await page.goto(/http\S+/.exec(mails[0].text)[0]);
  await choosePassword(page, 'chosen from the mail');
  await page.getByText('Your password is set.').waitFor();
  await page.getByRole('link', { name: 'Back to sign-in' }).click();
  await signIn(page, own.admin.email, 'chosen from the mail');
  await page.getByRole('button', { name: 'Decline and sign out' }).click();
  await expect(page.getByText('You are signed out.')).toBeVisible();
});

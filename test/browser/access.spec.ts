/** Roles, people and single sign-on. */
import { searchAuditTrail } from '../../shared/api/audit';
import { updateGrant } from '../../shared/api/grants';
import { ROLE_NAMES, ROLES } from '../../shared/api/permissions';
import { GLOBAL_ROLES } from '../../shared/api/roles';
import { listTenants } from '../../shared/api/tenants';
import { listUsers, updateUser } from '../../shared/api/users';
import { AREAS } from '../../console/areas';
import { ADMIN_ROLE, codeOf, newTenant, profile, VIEWER_ROLE } from '../support/access';
import { demoSession, PASSWORD } from '../support/accounts';
import { checkAccessibility, useSession } from '../support/browser';
import { expect, test } from '../support/fixtures';
import { FORGERIES, IDENTITY, startDns, startIdentityProvider } from '../support/identity-provider';
import { startMailbox } from '../support/mailbox';
import { Merlon } from '../support/merlon';

const LEAD = 'soc-lead@rampart.example';

async function signIn(page, email, password) {
  await page.getByLabel('E-mail address').fill(email);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: 'Sign in' }).click();
}

async function choosePassword(root, password) {
  await root.getByLabel('New password', { exact: true }).fill(password);
  await root.getByLabel('New password again').fill(password);
  await root.getByLabel('New password again').press('Enter');
}

async function signOn(page, email, atProvider = email) {
  await page.getByLabel('E-mail address').fill(email);
  await page.getByRole('button', { name: 'Continue with single sign-on' }).click();
  await page.getByLabel('Work address').fill(atProvider);
  await page.keyboard.press('Enter');
}

const valueOf = (page, name) => page.getByRole('group', { name, exact: true }).textContent();
const pages = (page) => page.getByRole('navigation').getByRole('link');
const mark = (view, name) => view.panel.getByRole('img', { name, exact: true });

/** Presses a dialog's last button, and waits for it to go. */
async function submit(view, label) {
  await view.dialog.getByRole('button', { name: label, exact: true }).click();
  await expect(view.dialog).toHaveCount(0);
}

test('an administrator makes a role, previews it, invites someone to two tenants, turns on SAML, and reads it all in the log', async ({
  page,
  context,
  view,
  later,
}) => {
  const [mailbox, dns, provider] = [await startMailbox(), await startDns(), await startIdentityProvider()];
  const own = await Merlon.start({ seeded: true, env: { ...mailbox.env, ...dns.env } });
  for (const stop of [mailbox.close, dns.close, provider.close, () => own.remove()]) later(stop);
  const lead = await demoSession(own, LEAD);
  await useSession(context, own, lead);

  await page.goto(`${own.url}/settings/roles?orgKey=DEMOMSSP`);
  await view.button('New role…').click();
  await view.dialog.getByLabel('Name').fill('Weekend cover');
  await view.dialog.getByLabel('Builds on').selectOption('Viewer');
  await view.dialog.getByLabel('Close and reopen alerts: Run').check();
  await view.dialog.getByLabel('Bans and approvals: Read').uncheck();
  await checkAccessibility(page);
  await submit(view, 'Make it');
  await expect(mark(view, 'Bans and approvals: Read: Denied')).toBeVisible();

  await view.button('Preview as this role').click();
  await expect(view.region('Role preview')).toContainText('You are previewing Merlon as Weekend cover.');
  await expect(view.link('Alerts')).toBeVisible();
  await expect(pages(page).filter({ hasText: /Reputation|Users|Roles/ })).toHaveCount(0);
  await page.goto(`${own.url}/settings/users?orgKey=DEMOMSSP`);
  await expect(page.getByText('Your role does not include this.')).toBeVisible();
  await view.button('End the preview').click();
  await expect(view.panel.getByRole('heading', { name: 'Weekend cover' })).toBeVisible();

  await view.link('Users').click();
  await view.button('Add a person…').click();
  await view.dialog.getByLabel('E-mail address').fill('weekend@rampart.example');
  await view.dialog.getByLabel('First name').fill('Weekend');
  await view.dialog.getByLabel('Role').selectOption('Weekend cover');
  await view.dialog.getByLabel('Rampart Managed Security', { exact: true }).uncheck();
  for (const name of ['Northwind Health', 'Tailspin Stores']) await view.dialog.getByLabel(name).check();
  await view.button('Invite').click();
  await expect(view.dialog).toContainText('A link is on its way to weekend@rampart.example.');
  await submit(view, 'Done');
  await expect(view.section('Access')).toContainText('Northwind Health, Tailspin Stores');
  await expect(view.row('weekend@rampart.example')).toContainText('Invited');

  await view.link('Single sign-on').click();
  provider.serviceMetadata = await (
    await fetch(await valueOf(page, 'Entity id and metadata address'))
  ).text();
  await view.button('Import metadata…').click();
  const buffer = Buffer.from(`\ufeff${provider.metadata}`, 'utf16le');
  await view.dialog
    .locator('input[type=file]')
    .setInputFiles({ name: 'idp.xml', mimeType: 'text/xml', buffer });
  await expect(view.dialog.getByRole('textbox')).toHaveValue(provider.metadata);
  await submit(view, 'Import');
  await view.button('Turn on…').click();
  await submit(view, 'Turn on');
  await view.button('Add a domain…').click();
  await view.dialog.getByRole('textbox').fill('rampart.example');
  await submit(view, 'Add');
  dns.records.set(await valueOf(page, 'Record name'), await valueOf(page, 'Record value'));
  await view.button('Verify').click();
  await expect(view.region('Domains')).toContainText('Verified');

  await context.clearCookies();
  await page.goto(/http\S+/.exec(mailbox.mails[0].text)[0]);
  await choosePassword(page, PASSWORD);
  await page.getByText('Your password is set.').waitFor();
  // From a brand’s host name, sign-on moves to the server’s own.
  await page.goto(`${own.url.replace('127.0.0.1', 'localhost')}/alerts?orgKey=DEMOSHOP`);
  await signOn(page, 'weekend@rampart.example');
  await view.button('Accept and continue').click();
  await view.button('Tenant: Tailspin Stores').click();
  await expect(page.getByRole('option')).toHaveText([/Northwind Health/, /Tailspin Stores/]);

  await useSession(context, own, lead);
  await page.goto(`${own.url}/settings/auditlog?orgKey=DEMOMSSP&s[range]=-1h`);
  await view.search('(weekend OR "single sign-on") AND verbose:false');
  await expect(view.rows).toContainText([
    'Signed in with single sign-on',
    'Reset their password',
    'Saved the SAML settings: single sign-on is on',
    'Imported the provider’s metadata',
    'Invited weekend@rampart.example with "Weekend cover" in DEMOHLTH, DEMOSHOP',
    'Began a preview as the role "Weekend cover"',
    'Made the role "Weekend cover". It gains org.alerts:READ',
  ]);
});

test('bad assertions are refused, and the recovery user gets in and reverts the migration', async ({
  page,
  context,
  view,
  later,
  expectErrors,
}) => {
  expectErrors(/400.*(saml|idp)/, /409.*_verify/, /403.*sessions/);
  const [dns, provider] = [await startDns(), await startIdentityProvider()];
  const own = await Merlon.start({ env: dns.env });
  for (const stop of [dns.close, provider.close, () => own.remove()]) later(stop);
  const lab = await newTenant(own);
  const [admin, member] = [await lab.person(ADMIN_ROLE), await lab.person(VIEWER_ROLE)];
  const settings = `${own.url}/settings/sso?orgKey=${lab.org}`;
  await useSession(context, own, admin.as);
  await page.goto(settings);
  provider.serviceMetadata = await (
    await fetch(await valueOf(page, 'Entity id and metadata address'))
  ).text();
  await expect(view.region('Merlon’s side')).toContainText('CN=Merlon SAML');
  await expect(view.button('Start…')).toBeDisabled();

  await view.button('Type settings…').click();
  await view.dialog.getByLabel('Entity id').fill('urn:example:identity-provider');
  await view.dialog.getByLabel('Sign-in address').fill(provider.loginUrl);
  await view.dialog.getByLabel('Signing certificates').fill('not a certificate');
  await view.dialog.getByLabel('People can sign in through it').check();
  await view.button('Save').click();
  await expect(view.dialog.getByLabel('Signing certificates')).toHaveAccessibleDescription(
    /not a whole X.509/,
  );
  await view.dialog.getByLabel('Signing certificates').fill(IDENTITY.cert);
  await submit(view, 'Save');
  await expect(view.region('Identity provider')).toContainText(provider.loginUrl);

  await view.button('Add a domain…').click();
  await view.dialog.getByRole('textbox').fill('lab.example');
  await submit(view, 'Add');
  await view.button('Verify').click();
  await expect(view.region('Domains').getByRole('alert')).toContainText(
    '_merlon.lab.example has no TXT record yet',
  );
  dns.records.set(await valueOf(page, 'Record name'), await valueOf(page, 'Record value'));
  await view.button('Verify').click();
  await view.button('Choose…').click();
  await choosePassword(view.dialog, 'kept in the office safe');
  await view.button('Start…').click();
  await expect(view.dialog).toContainText('1 account will sign in only through the provider.');
  await submit(view, 'Turn passwords off');
  await expect(view.button('Confirm…')).toBeDisabled();
  const link = await valueOf(page, 'Sign-in link');
  await checkAccessibility(page);

  await context.clearCookies();
  await page.goto(`${own.url}/login`);
  await signIn(page, member.email, PASSWORD);
  await expect(page.getByRole('alert')).toContainText('signs in only by single sign-on');
  await page.goto(link);
  await page.getByLabel('Work address').fill(member.email);
  await page.keyboard.press('Enter');
  await expect(view.button(`Account of ${member.email}`)).toBeVisible();
  // Signing out under a page that is still loading would have its requests refused.
  await page.goto(settings);
  await page.getByText('Your role does not include this.').waitFor();
  await view.choose('Account of', 'Sign out');

  for (const name of ['replayed', 'altered', 'unsigned', 'expired', 'wrong audience']) {
    Object.assign(provider, { replays: name === 'replayed', forgery: FORGERIES[name] });
    await signOn(page, member.email);
    await expect(page.getByRole('alert'), name).toContainText('Your identity provider’s answer was refused.');
  }
  provider.forgery = undefined;
  await signOn(page, member.email, own.admin.email);
  await expect(page.getByRole('alert')).toContainText('has no account for you');
  expect(await context.cookies()).toEqual([]);
  const refused = await lab.call(searchAuditTrail, { body: { query: 'assertion AND flagged:true' } });
  expect(refused.num_found).toBe(6);

  await signIn(page, admin.email, 'kept in the office safe');
  await view.link('Single sign-on').click();
  await view.button('Confirm…').click();
  await submit(view, 'Erase passwords');
  await expect(view.region('Identity provider').getByRole('button', { name: 'Remove…' })).toBeDisabled();
  await view.button('Revert…').click();
  await expect(view.dialog).toContainText('each needs a reset link');
  await submit(view, 'Allow passwords');
  for (const name of ['Remove lab.example', 'Remove…']) {
    await view.button(name).click();
    await submit(view, 'Remove');
  }
  await expect(view.region('Identity provider')).toContainText('None yet.');
  await expect(view.region('Domains')).not.toContainText('lab.example');
});

test('the operator builds a global role from a subrole, overrides it, and cannot delete what is in use', async ({
  page,
  view,
  visit,
  merlon,
  expectErrors,
}) => {
  expectErrors(/409.*roles/);
  const lab = await newTenant(merlon);
  await visit(`/settings/roles?orgKey=${lab.org}`);
  await view.scope('Subroles').click();
  await view.button('New subrole…').click();
  await view.dialog.getByLabel('Name').fill('Note taking');
  for (const action of ['Read', 'Create', 'Delete']) await view.dialog.getByLabel(`Notes: ${action}`).check();
  await submit(view, 'Make it');
  await view.scope('Roles').click();
  await view.button('New role…').click();
  await view.dialog.getByLabel('Name').fill('Viewer');
  await view.dialog.getByLabel('Offered in').selectOption('Every tenant');
  await view.button('Make it').click();
  await expect(view.dialog.getByLabel('Name')).toHaveAccessibleDescription(
    'There is already a role called Viewer.',
  );
  await view.dialog.getByLabel('Name').fill('<b>Scribe</b>');
  await submit(view, 'Make it');

  await view.button('Edit subroles').click();
  await view.dialog.getByLabel('Note taking').check();
  await submit(view, 'Save');
  for (const [action, count] of [
    ['Delete', 1],
    ['Create', 2],
  ]) {
    await view.button('Override Note taking').click();
    await view.dialog.getByLabel(`Notes: ${action}`).uncheck();
    await submit(view, 'Save');
    await expect(view.section('Subroles')).toContainText(`${count} withheld`);
  }
  const roleUrn = new URL(page.url()).searchParams.get('s[open]');
  await view.button('Edit permissions').click();
  await view.dialog.getByLabel('Alerts: Read', { exact: true }).check();
  // Saving again does not get past a colleague's change, though the page has read it by then.
  await lab.call(GLOBAL_ROLES.update, { params: { roleUrn }, body: { name: 'Theirs', desc: 'Writes' } });
  await view.button('Save').click();
  await expect(view.panel).toContainText('Writes');
  const [again] = await Promise.all([
    page.waitForResponse(
      (answer) => answer.request().method() === 'POST' && /permissions\/list/.test(answer.url()),
    ),
    view.button('Save').click(),
  ]);
  expect(again.status()).toBe(409);
  await expect(view.dialog).toContainText('Open it again to see their change.');
  await view.button('Cancel').click();
  await view.button('Discard').click();
  await view.button('Edit permissions').click();
  await view.dialog.getByLabel('Alerts: Read', { exact: true }).check();
  await submit(view, 'Save');
  await expect(mark(view, 'Alerts: Read: Given')).toBeVisible();
  await expect(view.panel.getByRole('table').getByRole('img')).toHaveCount(2);
  await view.button('Edit…').click();
  await lab.call(GLOBAL_ROLES.update, { params: { roleUrn }, body: { name: 'Theirs', desc: 'Takes notes' } });
  await view.button('Save').click();
  await expect(view.panel).toContainText('Takes notes');
  await view.button('Cancel').click();
  await view.button('Edit…').click();
  await view.dialog.getByLabel('Name').fill('Scribe');
  await submit(view, 'Save');
  await view.button('Compare…').click();
  await expect(view.dialog.getByRole('img', { name: 'Scribe: Given' })).toHaveCount(2);
  await submit(view, 'Done');

  const holder = await lab.account(roleUrn);
  await view.button('Delete…').click();
  await view.button('Delete role').click();
  await expect(view.dialog).toContainText(`Scribe cannot be deletedIt is used by ${holder.email}.`);
  await submit(view, 'Done');
  await lab.call(updateGrant, { params: holder, body: { roles: [] } });
  await view.button('Delete…').click();
  await submit(view, 'Delete role');
  await view.search('scribe');
  await expect(page.getByText('No roles')).toBeVisible();
});

test('an administrator adds, edits, regrants and deletes a person, but not the last administrator', async ({
  page,
  context,
  view,
  merlon,
  expectErrors,
}) => {
  expectErrors(/409.*users/);
  const [lab, other] = [await newTenant(merlon), await newTenant(merlon)];
  const admin = await lab.person([profile(ADMIN_ROLE, [lab.org, other.org])]);
  const guest = await other.account([profile(VIEWER_ROLE, [lab.org])]);
  const otherName = (await merlon.call(listTenants)).results.at(-1).name;
  await useSession(context, merlon, admin.as);
  await page.goto(`${merlon.url}/settings/users?orgKey=${lab.org}`);
  await view.button('Add a person…').click();
  await view.button('Invite').click();
  await expect(view.dialog.getByRole('alert')).toHaveCount(3);
  await view.dialog.getByLabel('E-mail address').fill(admin.email.toUpperCase());
  await view.dialog.getByLabel('First name').fill('<i>Temp</i>');
  await view.dialog.getByLabel('Role').selectOption('Viewer');
  await view.button('Invite').click();
  await expect(view.dialog.getByLabel('E-mail address')).toHaveAccessibleDescription(
    'This e-mail address is already in use.',
  );
  await view.dialog.getByLabel('E-mail address').fill('temp@lab.example');
  await view.button('Invite').click();
  expect(await valueOf(page, 'Link')).toContain('/reset-password#');
  await submit(view, 'Done');

  await view.button('Edit…').click();
  const theirs = (await lab.call(listUsers)).users.find(({ email }) => email === 'temp@lab.example');
  await lab.call(updateUser, { params: { userId: theirs.login_id }, body: { ...theirs, phone: '555' } });
  await view.button('Save').click();
  await expect(view.dialog).toContainText('Open it again to see their change.');
  await expect(view.panel).toContainText('Phone555');
  await view.button('Cancel').click();
  await view.button('Edit…').click();
  await view.dialog.getByLabel('Last name').fill('Cover');
  await submit(view, 'Save');
  await expect(view.row('<i>Temp</i> Cover')).toContainText('Viewer');
  await view.button('Roles here…').click();
  await view.dialog.getByLabel('Analyst').check();
  await submit(view, 'Save');
  await expect(mark(view, 'Close and reopen alerts: Run: Given')).toBeVisible();

  await view.button('Add a profile…').click();
  await view.dialog.getByLabel('Role').selectOption('Administrator');
  await view.dialog.getByLabel(otherName).check();
  await view.dialog.getByLabel('Until').fill('2020-01-01T00:00');
  await view.button('Save').click();
  await expect(view.dialog.getByRole('alert')).toContainText('Give a time in the future');
  await view.dialog.getByLabel('Until').fill('2099-01-01T09:30');
  await submit(view, 'Save');
  await expect(view.section('Access')).toContainText('Until 1 Jan 2099, 09:30:00 UTC');
  await expect(mark(view, 'Roles: Change: Given')).toBeVisible();
  await view.button('Edit Administrator').click();
  await view.dialog.getByLabel('Suspended').check();
  await submit(view, 'Save');
  await expect(mark(view, 'Roles: Change: Given')).toHaveCount(0);
  for (const name of ['Remove Administrator', 'Remove all…']) {
    await view.button(name).click();
    await submit(view, 'Remove access');
  }
  await expect(view.row('temp@lab.example')).toContainText('No access');
  await view.button('Roles here…').click();
  await view.dialog.getByLabel('Viewer').check();
  await submit(view, 'Save');
  await view.button('Reset sign-in…').click();
  await view.dialog.getByLabel('What to do').selectOption('PASSWORD');
  await view.button('Reset').click();
  expect(await valueOf(page, 'One-time password')).toMatch(/^(\w{4}-){3}\w{4}$/);
  await submit(view, 'Done');
  await view.button('Delete…').click();
  await submit(view, 'Delete account');
  await view.row(guest.email).click();
  await view.button('Remove from this tenant…').click();
  await submit(view, 'Remove access');
  await expect(view.rows).toHaveText([/Operator/, /Administrator/]);

  await view.row(admin.email).click();
  await view.button('Delete…').click();
  await view.button('Delete account').click();
  await expect(view.dialog.getByRole('alert')).toContainText('would be left with no administrator');
});

test('a one-time password is replaced, and required codes are set up, used, renewed and turned off', async ({
  page,
  context,
  view,
  visit,
  merlon,
  expectErrors,
}) => {
  // The list may still be reading itself again each time that the session ends.
  expectErrors(/status of 401/, /400.*_confirm/);
  const lab = await newTenant(merlon);
  async function requireCodes(isRequired) {
    await view.button('Sign-in rules…').click();
    await view.dialog.getByLabel('Require one-time codes').setChecked(isRequired);
    await submit(view, 'Save');
  }
  await visit(`/settings/users?orgKey=${lab.org}`);
  await requireCodes(true);
  await view.button('Add a person…').click();
  await view.dialog.getByLabel('E-mail address').fill('coded@lab.example');
  await view.dialog.getByLabel('First name').fill('Coded');
  await view.dialog.getByLabel('Role').selectOption('Administrator');
  await view.dialog.getByLabel('How they get in').selectOption('password');
  await view.button('Add').click();
  const once = await valueOf(page, 'One-time password');

  await context.clearCookies();
  await page.reload();
  await signIn(page, 'coded@lab.example', once);
  await page.getByLabel('One-time password').fill(once);
  await choosePassword(page, PASSWORD);
  await page.getByLabel('Your password').fill(PASSWORD);
  await view.button('Continue').click();
  const secret = await valueOf(page, 'Key');
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await page.getByLabel('Code from the app').fill(codeOf(secret, 10));
  await view.button('Turn on').click();
  await expect(page.getByRole('alert')).toContainText('That code is wrong');
  await page.getByLabel('Code from the app').fill(codeOf(secret));
  await view.button('Turn on').click();
  const [spare] = (await valueOf(page, 'Recovery codes')).split('\n');
  await view.button('I have kept them').click();
  await view.button('Accept and continue').click();
  await expect(view.row('coded@lab.example')).toContainText('Active');
  await requireCodes(false);

  await view.choose('Account of', 'Sign out');
  await signIn(page, 'coded@lab.example', PASSWORD);
  await page.getByLabel('One-time code').fill(codeOf(secret, 10));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('That code is wrong');
  await page.getByLabel('One-time code').fill(spare);
  await page.keyboard.press('Enter');
  await view.choose('Account of', 'One-time codes…');
  await expect(view.dialog).toContainText('you have 9 recovery codes left');
  await view.dialog.getByLabel('Your password').fill(PASSWORD);
  await view.button('Continue').click();
  await submit(view, 'I have kept them');
  await view.choose('Account of', 'One-time codes…');
  await expect(view.dialog).toContainText('you have 10 recovery codes left');
  await view.dialog.getByLabel('What to do').selectOption('disable');
  await view.dialog.getByLabel('Your password').fill(PASSWORD);
  await submit(view, 'Continue');
  await view.link('Users').click();
  await expect(view.row('coded@lab.example').getByText('Password', { exact: true })).toBeVisible();
});

test('the navigation and the buttons follow each role, and a change of role is announced', async ({
  page,
  context,
  view,
  merlon,
}) => {
  const lab = await newTenant(merlon);
  const { as, ...params } = await lab.person(VIEWER_ROLE);
  async function become(urn) {
    await lab.call(updateGrant, { params, body: { roles: [urn] } });
    await page.evaluate(() => window.dispatchEvent(new Event('focus')));
    await view.button('Show what you can do now').click();
  }
  await useSession(context, merlon, as);
  await page.goto(`${merlon.url}/settings/users?orgKey=${lab.org}`);
  for (const role of ROLE_NAMES) {
    if (role !== 'viewer') await become(`psc:role::${role.toUpperCase()}`);
    const listed = AREAS.filter(
      ({ under, isForOperator, permission }) => !under && !isForOperator && ROLES[role].includes(permission),
    );
    await expect
      .poll(() => pages(page).evaluateAll((links) => links.map(({ pathname }) => pathname)))
      .toEqual([...listed.map((area) => `/${area.page}`), ...(role === 'admin' ? ['/widgets'] : [])]);
    await expect(
      role === 'admin' ? view.button('Add a person…') : page.getByText('Your role does not include this.'),
    ).toBeVisible();
  }

  await become(await lab.role(['org.audits:READ']));
  await expect(page.getByRole('navigation')).toHaveText('MerlonSettingsAudit log');

  await become('psc:role::DEMO_AUDITOR');
  for (const [name, shown] of [
    ['Users', params.email],
    ['Roles', 'Auditor'],
    ['Connectors', 'No API keys'],
    ['Single sign-on', 'Nobody is chosen yet.|No account here'],
  ]) {
    await view.link(name).click();
    await page
      .getByRole('main')
      .getByText(new RegExp(`^(${shown})`))
      .first()
      .click();
    await expect(
      page.getByRole('main').getByRole('button', { name: /(?<!Compare)…$|^Edit/ }),
      name,
    ).toHaveCount(0);
  }
});

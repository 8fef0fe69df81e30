import { searchAuditTrail } from '../../shared/api/audit';
import { saveSaml } from '../../shared/api/sso';
import { ADMIN_ROLE, newTenant, VIEWER_ROLE } from '../support/access';
import { choosePassword, mark, pages, signIn, submit, valueOf } from '../support/access-steps';
import { demoSession, PASSWORD } from '../support/accounts';
import { checkAccessibility, useSession } from '../support/browser';
import { expect, test } from '../support/fixtures';
import { FORGERIES, IDENTITY, startDns, startIdentityProvider } from '../support/identity-provider';
import { startMailbox } from '../support/mailbox';
import { Merlon } from '../support/merlon';
import { forgetSession } from '../support/waiting';

const LEAD = 'soc-lead@rampart.example';

async function signOn(page, email, atProvider = email) {
  await page.getByLabel('E-mail address').fill(email);
  await page.getByRole('button', { name: 'Continue with single sign-on' }).click();
  await page.getByLabel('Work address').fill(atProvider);
  await page.keyboard.press('Enter');
}

test('an administrator makes a role, previews it, invites someone to two tenants, turns on SAML, and reads it all in the log', async ({
  page,
  context,
  view,
  later,
  expectErrors,
}) => {
  // The open role may be reading its overrides as the preview takes that right away.
  expectErrors(/403.*overrides/);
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

  await forgetSession(page);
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
  expectErrors(/40[09].*(saml|idp)/, /409.*_verify/, /403.*sessions/);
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

  await view.region('Identity provider').getByRole('button', { name: 'Edit…' }).click();
  await view.dialog.getByLabel('Entity id').fill('urn:example:mine');
  const samlConfig = {
    enabled: true,
    provider: 'ONE_LOGIN',
    entityId: 'urn:example:identity-provider',
    ssoLoginUrl: encodeURIComponent(provider.loginUrl),
    certificates: [IDENTITY.cert],
  };
  await lab.call(saveSaml, { body: { samlConfig } });
  await view.button('Save').click();
  await expect(view.dialog).toContainText('Open it again to see their change.');
  await view.button('Cancel').click();
  await view.button('Discard').click();
  await expect(view.region('Identity provider')).toContainText(/OneLogin.*urn:example:identity-provider/);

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

  await forgetSession(page);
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
  await expect(page.getByText('Only the recovery user has one.')).toBeVisible();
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

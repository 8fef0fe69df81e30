import { getGrant, updateGrant, userUrn } from '../../shared/api/grants';
import { listTenants } from '../../shared/api/tenants';
import { listUsers, updateUser } from '../../shared/api/users';
import { ADMIN_ROLE, codeOf, newTenant, profile, VIEWER_ROLE } from '../support/access';
import { choosePassword, mark, signIn, submit, valueOf } from '../support/access-steps';
import { PASSWORD } from '../support/accounts';
import { useSession } from '../support/browser';
import { expect, test } from '../support/fixtures';
import { forgetSession } from '../support/waiting';

test('an administrator adds, edits, regrants and deletes a person, but not the last administrator', async ({
  page,
  context,
  view,
  merlon,
  expectErrors,
}) => {
  // The open person's permissions may be on their way as they are deleted.
  expectErrors(/409.*(users|profiles)/, /404.*permissions/);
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
  const params = { principalUrn: userUrn(lab.org, theirs.login_id) };
  const {
    roles,
    profiles: [held],
  } = await lab.call(getGrant, { params });
  const shortened = { ...held, conditions: { expiration: '2098-01-01T00:00:00Z' } };
  await lab.call(updateGrant, { params, body: { roles, profiles: [shortened] } });
  await view.button('Save').click();
  await expect(view.dialog).toContainText('Open it again to see their change.');
  await expect(view.section('Access')).toContainText('Until 1 Jan 2098');
  await view.button('Cancel').click();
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

  const address = page.url();
  await forgetSession(page);
  await page.goto(address);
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

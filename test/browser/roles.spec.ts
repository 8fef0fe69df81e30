import { updateGrant } from '../../shared/api/grants';
import { ROLE_NAMES, ROLES } from '../../shared/api/permissions';
import { GLOBAL_ROLES } from '../../shared/api/roles';
import { AREAS } from '../../console/areas';
import { newTenant, VIEWER_ROLE } from '../support/access';
import { mark, pages, submit } from '../support/access-steps';
import { useSession } from '../support/browser';
import { expect, test } from '../support/fixtures';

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

test('the navigation and the buttons follow each role, and a change of role is announced', async ({
  page,
  context,
  view,
  merlon,
  expectErrors,
}) => {
  // The list of people may be on its way as the role that may read it is taken away.
  expectErrors(/403.*\/users$/);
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

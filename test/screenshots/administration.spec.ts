import { test } from '../support/browser';
import { DEMO_ORG } from '../support/merlon';
import { screenOf } from '../support/screen';
import { inEachLook, shoot, shootList, worstAlert } from '../support/screenshots';

inEachLook(() => {
  test('sign-in', async ({ page, merlon }) => {
    await page.goto(merlon.url);
    await shoot(page, 'sign-in');
  });

  test('tenants', async ({ page, visit, merlon }) => {
    const view = screenOf(page);
    for (const name of ['', '/delegation', '/set-up']) {
      await visit(`/mssp${name}?orgKey=DEMOMSSP`);
      await shoot(page, `mssp${name.replace('/', '-')}`);
    }
    await view.button('Link a tenant…').click();
    await shoot(page, 'mssp-link');
    await visit('/mssp/customers?orgKey=DEMOMSSP');
    await shootList(page, 'mssp-customers');
    await visit('/mssp/hash?orgKey=DEMOMSSP');
    await page.getByLabel('Hash', { exact: true }).fill((await worstAlert(merlon)).process_sha256);
    await view.button('Search').click();
    await page.getByText('Seen in').waitFor();
    await shoot(page, 'mssp-hash');
  });

  test('access', async ({ page, visit }) => {
    const view = screenOf(page);
    for (const [name, path, row, opener] of [
      ['users', 'users?orgKey=DEMOMSSP', 'Demo Night Shift', 'Add a person…'],
      ['roles', 'roles?orgKey=DEMOMSSP', 'First line', 'Edit permissions'],
      ['connectors', `connectors/api-keys?orgKey=${DEMO_ORG}`, 'SIEM collector', 'Edit…'],
    ]) {
      await visit(`/settings/${path}`);
      await shoot(page, name);
      await view.rows.getByText(row, { exact: true }).click();
      await shoot(page, `${name}-panel`);
      if (name === 'users') await view.button('Close panel').click();
      await view.button(opener).click();
      await shoot(page, `${name}-dialog`);
    }
  });

  test('appliances, the audit log and single sign-on', async ({ page, visit }) => {
    await visit(`/settings/connectors/api-keys?orgKey=${DEMO_ORG}&s[scope]=appliances`);
    await shootList(page, 'appliances');
    await visit(`/settings/auditlog?orgKey=${DEMO_ORG}`);
    await shootList(page, 'audit-log');
    await visit(`/settings/sso?orgKey=${DEMO_ORG}`);
    await shoot(page, 'sso');
  });
});

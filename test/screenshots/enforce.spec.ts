import { test } from '../support/browser';
import { DEMO_ORG } from '../support/merlon';
import { screenOf } from '../support/screen';
import { inEachLook, shoot, shootList, worstAlert } from '../support/screenshots';

inEachLook(() => {
  test('policies', async ({ page, visit }) => {
    const view = screenOf(page);
    await visit(`/settings/policies?orgKey=${DEMO_ORG}`);
    await shoot(page, 'policies');
    await view.link('Servers').click();
    await shoot(page, 'policy-general');
    for (const tab of [
      'Core prevention',
      'Firewall',
      'Sensor',
      'Local scan',
      'Data collection',
      'Prevention',
    ]) {
      await view.button(tab).click();
      await shoot(page, `policy-${tab.split(' ')[0].toLowerCase()}`);
    }
    await page.getByRole('checkbox', { name: /Unwanted/ }).check();
    await view.button('Copy to policies…').click();
    await page.getByLabel('All policies').check();
    await view.button('Review').click();
    await page.getByLabel('Replace with').check();
    await shoot(page, 'policy-copy');
    await view.button('Cancel').click();
    await view.button('Edit Prevention rules').click();
    await view.button('Add rule…').click();
    await page.getByLabel('Path', { exact: true }).fill('**\\powershell*.exe');
    await view.button('Test against past activity').click();
    await page.getByText('The rule matches').waitFor();
    await shoot(page, 'policy-rule');
    await view.button('Add to draft').click();
    await view.button('Firewall').click();
    await view.button('Edit Host firewall').click();
    await view.button('Remove Block NetBIOS names').click();
    await page.getByLabel('When no rule matches').selectOption('Block');
    await shoot(page, 'policy-editing');
    await view.button('Review and save…').click();
    await shoot(page, 'policy-save');
    page.once('dialog', (dialog) => dialog.accept());
    await visit(`/alerts?orgKey=${DEMO_ORG}&s[c][query_string]=type:HOST_BASED_FIREWALL`);
    await view.rows.first().click({ position: { x: 120, y: 10 } });
    await view.section('Firewall rule').scrollIntoViewIfNeeded();
    await shoot(page, 'policy-alert');
  });

  test('reputation and the hash card', async ({ page, visit, merlon }) => {
    const view = screenOf(page);
    await visit(`/settings/reputation?orgKey=${DEMO_ORG}`);
    await shootList(page, 'reputation');
    await visit(`/settings/reputation?orgKey=${DEMO_ORG}`);
    await view.choose(/^More$/, 'Upload CSV…');
    const buffer = Buffer.from(
      ['a', 'A', 'b'].map((digit) => digit.repeat(64)).join('\n') + `\n${'c'.repeat(32)}`,
    );
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'advisory.csv', mimeType: 'text/csv', buffer });
    await shoot(page, 'reputation-upload');
    await view.button('Cancel').click();
    await view.choose(/^More$/, 'Trust certificates…');
    await shoot(page, 'reputation-certificates');
    await visit(`/hash?orgKey=${DEMO_ORG}&hash=${(await worstAlert(merlon)).process_sha256}`);
    await shoot(page, 'hash');
    await view.button('Ban…').click();
    await shoot(page, 'hash-ban');
  });

  test('rule groups', async ({ page, visit }) => {
    const view = screenOf(page);
    await visit(`/settings/policies-v2/rule-groups?orgKey=${DEMO_ORG}`);
    await view.row('Script hosts').click();
    await shoot(page, 'rule-groups');
    await view.button('Open group').click();
    await shoot(page, 'rule-group');
    await view.button('Edit PowerShell connections').click();
    await shoot(page, 'rule-group-rule');
    await view.button('Cancel').click();
    await view.button('Lab').click();
    await view.button('Import…').waitFor();
    await shoot(page, 'rule-groups-policy');
    await view.button('Reporting of Script hosts').click();
    await shoot(page, 'rule-groups-reporting');
  });
});

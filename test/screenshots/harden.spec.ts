import { test } from '../support/browser';
import { DEMO_ORG } from '../support/merlon';
import { screenOf } from '../support/screen';
import { inEachLook, shoot, shootList } from '../support/screenshots';

inEachLook(() => {
  test('vulnerabilities', async ({ page, visit }) => {
    for (const scope of ['products', 'cloud', 'cves']) {
      await visit(`/vulnerabilities?orgKey=${DEMO_ORG}&s[scope]=${scope}`);
      await screenOf(page).rows.first().waitFor();
      await shoot(page, `vulnerabilities-${scope}`);
      await screenOf(page).rows.first().getByRole('img').first().click();
      await shoot(page, `vulnerabilities-${scope}-panel`);
    }
    await screenOf(page).button('Dismiss…').click();
    await shoot(page, 'vulnerabilities-dismiss');
  });

  test('harden: USB devices', async ({ page, visit }) => {
    const view = screenOf(page);
    const openers = { inventory: /^(Una|A)pprove…/, blocking: 'Change blocking…', approvals: 'Edit…' };
    for (const [scope, name] of Object.entries(openers)) {
      await visit(`/device-control?orgKey=${DEMO_ORG}&s[scope]=${scope}`);
      await shootList(page, `usb-${scope}`);
      await view.panel.getByRole('button', { name }).click();
      await shoot(page, `usb-${scope}-dialog`);
    }
    await visit(`/device-control?orgKey=${DEMO_ORG}&s[scope]=approvals`);
    await view.button('Upload CSV').click();
    const buffer = Buffer.from('VID;PID;Serial\n30E7;C12;\n781;5581;A1\n2C10;;\n951;1,00E+03;B2');
    await view.dialog
      .locator('[type=file]')
      .setInputFiles({ name: 'drives.csv', mimeType: 'text/csv', buffer });
    await shoot(page, 'usb-upload');
  });

  test('harden: compliance', async ({ page, visit }) => {
    const view = screenOf(page);
    for (const scope of ['results', 'rules', 'devices', 'sets']) {
      await visit(`/compliance?orgKey=${DEMO_ORG}&s[scope]=${scope}`);
      await shootList(page, `compliance-${scope}`);
    }
    await view.button('Disable…').click();
    await shoot(page, 'compliance-disable');
    await visit(`/compliance?orgKey=${DEMO_ORG}`);
    await view.button('Review the changes').click();
    await shoot(page, 'compliance-update');
    await page.keyboard.press('Escape');
    await view.button('Schedule').click();
    await view.dialog.getByLabel('Repeats').selectOption('Every week');
    await view.dialog.getByLabel('Tue').check();
    await shoot(page, 'compliance-schedule');
  });

  test('harden: recommendations', async ({ page, visit }) => {
    const view = screenOf(page);
    await visit(`/enforce/recommendations?orgKey=${DEMO_ORG}&s[scope]=rejected`);
    await shootList(page, 'recommendations-rejected');
    await visit(`/enforce/recommendations?orgKey=${DEMO_ORG}`);
    await shootList(page, 'recommendations');
    await visit(`/enforce/recommendations?orgKey=${DEMO_ORG}&s[c][policy_type]=sensor_policy`);
    await view.rows.first().click({ position: { x: 120, y: 10 } });
    await view.button('Accept…').click();
    await view.dialog.getByRole('checkbox').first().check();
    await shoot(page, 'recommendations-accept');
  });
});

import { test } from '../support/fixtures';
import { DEMO_ORG } from '../support/merlon';
import { inEachLook, shoot, shootList } from '../support/screenshots';

inEachLook(() => {
  test('notification rules', async ({ page, visit, view }) => {
    const open = (scope, org = DEMO_ORG) => visit(`/settings/notifications?orgKey=${org}&s[scope]=${scope}`);
    for (const scope of ['alerts', 'appliances', 'log']) {
      await open(scope);
      await shootList(page, `notification-${scope}`);
    }
    for (const [scope, button] of [
      ['alerts', 'Add rule…'],
      ['announcements', 'Announce…'],
    ]) {
      await open(scope, 'DEMOMSSP');
      await view.button(button).click();
      await shoot(page, `notification-${scope}-form`);
    }
  });

  test('the notification centre', async ({ page, visit, view }) => {
    await visit(`/notifications?orgKey=${DEMO_ORG}`);
    await shoot(page, 'notification-centre');
    await page.getByRole('button', { name: /^Notifications/ }).click();
    await shoot(page, 'notification-bell');
    await visit(`/notifications?orgKey=${DEMO_ORG}&s[c][org][0]=${DEMO_ORG}`);
    await page
      .getByRole('link', { name: /^Severity/ })
      .first()
      .click();
    await view.section('Notifications').scrollIntoViewIfNeeded();
    await shoot(page, 'notification-history');
  });

  test('threat reports', async ({ page, visit }) => {
    for (const [scope, org] of [
      ['report', DEMO_ORG],
      ['recipients', DEMO_ORG],
      ['customers', 'DEMOMSSP'],
    ]) {
      await visit(`/threat-reports?orgKey=${org}&s[scope]=${scope}`);
      await shoot(page, `threat-reports-${scope}`);
    }
  });
});

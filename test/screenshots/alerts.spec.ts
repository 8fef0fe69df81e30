import { test } from '../support/browser';
import { DEMO_ORG } from '../support/merlon';
import { screenOf } from '../support/screen';
import { inEachLook, shoot, shootList } from '../support/screenshots';

inEachLook(() => {
  test('dashboard', async ({ page, visit }) => {
    const view = screenOf(page);
    await visit(`/dashboard?orgKey=${DEMO_ORG}`);
    await shoot(page, 'dashboard');
    await view.region('Threat notices').scrollIntoViewIfNeeded();
    await shoot(page, 'dashboard-end');
    await view.button('Arrange').click();
    await view.button('Remove Workloads').click();
    await view.button('Add tile').click();
    await shoot(page, 'dashboard-arrange');
  });

  test('alerts', async ({ page, visit }) => {
    await visit(`/alerts?org=${DEMO_ORG}`);
    await shootList(page, 'alerts');
  });
});

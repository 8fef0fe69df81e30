import { test } from '../support/browser';
import { deviceCalled } from '../support/fleet';
import { DEMO_ORG } from '../support/merlon';
import { screenOf } from '../support/screen';
import { inEachLook, shoot } from '../support/screenshots';

inEachLook(() => {
  test('sensors', async ({ page, merlon, visit }) => {
    const view = screenOf(page);
    await visit(`/inventory/sensor-update-status?orgKey=${DEMO_ORG}`);
    await view.rows.getByText('Windows endpoints').click();
    await shoot(page, 'sensor-jobs');
    await view.button('Follow each sensor').click();
    await shoot(page, 'sensor-job');
    for (const tab of ['install', 'invitations', 'settings']) {
      await visit(`/inventory/sensors/${tab}?orgKey=${DEMO_ORG}`);
      await shoot(page, `sensor-${tab}`);
    }
    await visit(`/device?orgKey=${DEMO_ORG}&id=${(await deviceCalled(merlon, 'XRAY-PC-01')).id}`);
    await view.choose('Maintenance', 'Diagnostics…');
    await shoot(page, 'sensor-diagnostics');
    await page.keyboard.press('Escape');
    await view.choose('Maintenance', 'Start an update job…');
    await view.dialog.getByLabel('Windows sensor version').selectOption({ index: 1 });
    await shoot(page, 'sensor-new-job');

    await visit('/inventory/sensor-groups?orgKey=DEMOSHOP');
    await shoot(page, 'sensor-groups');
    await view.rows.getByText('1. Checkouts').click();
    await view.button('Edit…').click();
    await shoot(page, 'sensor-group-edit');
  });
});

import { test } from '../support/browser';
import { DEMO_ORG } from '../support/merlon';
import { screenOf } from '../support/screen';
import { inEachLook, shoot } from '../support/screenshots';

inEachLook(() => {
  test('support: organisations and entitlements', async ({ page, visit, expectErrors }) => {
    expectErrors(/404.*(sensor_settings|details)/);
    const view = screenOf(page);
    await visit(`/support/organisations?orgKey=${DEMO_ORG}`);
    await view.open('Northwind Health');
    await shoot(page, 'organisations');
    await view.tab('Sensors').click();
    await shoot(page, 'organisation-sensors');
    await view.tab('Data').click();
    await view.button('Change retention…').click();
    await view.dialog.getByLabel('Keep events for').selectOption('30 days');
    await shoot(page, 'organisation-retention');
    await visit('/settings/entitlements?orgKey=DEMOSHOP');
    await shoot(page, 'entitlements');
    await view.button('Entitle…').click();
    await shoot(page, 'entitlements-entitle');
    await view.button('Cancel').click();
    await view.button('Catalogue').click();
    await shoot(page, 'entitlements-catalogue');
    await view.button('All requests').click();
    await shoot(page, 'entitlements-requests');
  });
});

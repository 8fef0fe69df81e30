import { test } from '../support/browser';
import { DEMO_ORG } from '../support/merlon';
import { screenOf } from '../support/screen';
import { inEachLook, shoot, shootList } from '../support/screenshots';

inEachLook(() => {
  for (const view of ['endpoints', 'vdis', 'aws', 'workloads/not-enabled', 'aws/not-enabled']) {
    test(`fleet: ${view}`, async ({ page, visit }) => {
      await visit(`/inventory/${view}?orgKey=${DEMO_ORG}`);
      await shootList(page, `inventory-${view.replace('/', '-')}`);
    });
  }

  test('fleet: a device, its actions and the inbox', async ({ page, visit }) => {
    const view = screenOf(page);
    await visit(`/device?orgKey=${DEMO_ORG}&name=WARD-WS-088`);
    await shoot(page, 'device');
    await visit(`/device-actions?orgKey=${DEMO_ORG}&ids=2000042,2000193,2000548,2000552`);
    await shoot(page, 'device-actions');
    await view.choose('More actions', 'Update sensor…');
    await shoot(page, 'device-actions-update');
    await view.button('Cancel').click();
    await view.button('Quarantine…').click();
    await shoot(page, 'device-actions-quarantine');
    await visit(`/settings/inbox?orgKey=${DEMO_ORG}`);
    await shootList(page, 'inbox');
    await visit(`/settings/inbox?orgKey=${DEMO_ORG}&s[scope]=files`);
    await shoot(page, 'inbox-files');
  });

  test('asset groups and the ranking', async ({ page, visit }) => {
    const view = screenOf(page);
    await visit(`/inventory/asset-groups?orgKey=${DEMO_ORG}`);
    await view.rows.first().waitFor();
    await shoot(page, 'asset-groups');
    await view.row('Clinical').click();
    await shoot(page, 'asset-groups-panel');
    await view.button('Open group').click();
    await shoot(page, 'asset-group');
    await view.button('Edit…').click();
    await view.button('Add set of rules').click();
    await view.facet('Set 2').getByLabel('Value').fill('FIN-LT-001');
    await shoot(page, 'asset-group-edit');
    await view.dialog.getByLabel('Policy').selectOption({ index: 2 });
    await view.button('Review').click();
    await view.dialog.locator('summary').first().click();
    await shoot(page, 'asset-group-review');
    await view.button('Cancel').click();
    await view.button('Discard').click();
    await view.button('Add members…').click();
    await shoot(page, 'asset-group-members');
    await visit('/inventory/asset-groups?orgKey=DEMOSHOP');
    await view.button('Upgrade…').click();
    await shoot(page, 'asset-groups-upgrade');
    await visit(`/settings/policies?orgKey=${DEMO_ORG}`);
    await view.button('Auto-assign…').click();
    await view.dialog.getByRole('checkbox').first().check();
    await shoot(page, 'policies-auto-assign');
    await view.button('Cancel').click();
    await view.button('Rank…').click();
    await shoot(page, 'policies-rank');
  });
});

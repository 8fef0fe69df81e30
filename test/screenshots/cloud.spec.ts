import { test } from '../support/browser';
import { roleIn, VALID_PEM } from '../support/cloud';
import { DEMO_ORG } from '../support/merlon';
import { screenOf } from '../support/screen';
import { inEachLook, shoot } from '../support/screenshots';

inEachLook(() => {
  test('cloud: accounts', async ({ page, visit }) => {
    const view = screenOf(page);
    const list = `/settings/public-cloud?orgKey=${DEMO_ORG}`;
    await visit(list);
    await shoot(page, 'cloud-accounts');
    await view.button('Import…').click();
    const lines = ['001234567890', '1234567891', '1.23457E+11'].map(
      (id, at) => `${id},Clinic,${roleIn(`00123456789${at}`)},eu-west-1`,
    );
    const buffer = Buffer.from(['account_id,name,role_arn,regions', ...lines].join('\n'));
    await view.dialog
      .locator('input[type=file]')
      .setInputFiles({ name: 'accounts.csv', mimeType: 'text/csv', buffer });
    await view.button('Import 2 accounts').waitFor();
    await shoot(page, 'cloud-import');
    await view.button('Cancel').click();
    await view.rows.getByText('northwind-platform').click();
    await shoot(page, 'cloud-panel');
    await view.button('Onboard members…').click();
    await view.dialog.getByLabel('payments').check();
    await shoot(page, 'cloud-members');
    await visit(list);
    await view.button('Add account…').click();
    await view.dialog.getByLabel('Account id').fill('001234567890');
    await view.dialog.getByLabel('Name', { exact: true }).fill('Clinic');
    await shoot(page, 'cloud-add');
    await view.button('Next').click();
    await shoot(page, 'cloud-trust');
  });

  test('cloud: gateways', async ({ page, visit }) => {
    const view = screenOf(page);
    await visit(`/settings/connectors/sensor-gateways?orgKey=${DEMO_ORG}`);
    await shoot(page, 'gateways');
    await view.rows.getByText('gateway-wards', { exact: true }).click();
    await shoot(page, 'gateways-panel');
    await view.button('Upgrade…').click();
    await shoot(page, 'gateway-upgrade');
    await view.button('Cancel').click();
    await view.button('Replace…').click();
    await view.dialog.getByLabel('Certificate (PEM)').fill(VALID_PEM);
    await view.button('Review').click();
    await shoot(page, 'gateway-certificate');
  });
});

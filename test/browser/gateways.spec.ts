import { demoSession, VIEWER } from '../support/accounts';
import { checkAccessibility, useSession } from '../support/browser';
import { EXPIRED_PEM, KEY_PEM, VALID_PEM } from '../support/cloud';
import { eventsOf, expect, test } from '../support/fixtures';
import { DEMO_ORG } from '../support/merlon';
import { backedBy, startVendor } from '../support/vendor';

const list = (org) => `/settings/connectors/sensor-gateways?orgKey=${org}`;

test('a gateway gets a certificate, is upgraded after a failure and gives its logs, and another is deleted', async ({
  page,
  view,
  visit,
  expectErrors,
}) => {
  const { dialog } = view;
  const bodies = [];
  const choose = (text) =>
    dialog
      .locator('input[type=file]')
      .setInputFiles({ name: 'gateway.pem', mimeType: 'text/plain', buffer: Buffer.from(text) });
  expectErrors(/400.*_inspect/);
  page.on('request', (request) => bodies.push(request.postData()));
  await visit(list(DEMO_ORG));
  await view.row('gateway-imaging').click();
  await view.button('Replace…').click();
  await choose(VALID_PEM + KEY_PEM);
  await expect(dialog.getByRole('alert')).toContainText('holds a private key');
  await dialog.getByLabel('Certificate (PEM)').fill(KEY_PEM);
  await view.button('Review').click();
  await expect(dialog.getByLabel('Certificate (PEM)')).toHaveAccessibleDescription(/holds a private key/);
  await choose(EXPIRED_PEM);
  await expect(dialog.getByLabel('Certificate (PEM)')).toHaveValue(EXPIRED_PEM);
  await view.button('Review').click();
  await expect(dialog.getByRole('alert')).toContainText('expired on 2021-06-01');
  await expect(view.button('Replace certificate')).toBeDisabled();
  await view.button('Back to editing').click();
  await dialog.getByLabel('Certificate (PEM)').fill(VALID_PEM);
  await view.button('Review').click();
  await expect(dialog).toContainText(/CN=gateway-stores.*2120.*not made out to gateway-imaging/);
  await view.button('Replace certificate').click();
  await expect(view.section('Certificate')).toContainText(/CN=gateway-stores.*2120/);
  expect(bodies.join()).not.toContain('PRIVATE KEY');

  await view.button('Upgrade…').click();
  await expect(dialog.getByRole('row', { name: /^Windows 3\.9\.2\.2698 4\.0\.0 \d+$/ })).toBeVisible();
  await view.button('Upgrade').click();
  await expect(dialog.getByRole('alert')).toContainText('Update those sensors first');
  await checkAccessibility(page);
  await dialog.getByLabel('Upgrade anyway').check();
  await view.button('Upgrade').click();
  await expect(view.section('Firmware').getByRole('alert')).toContainText(
    '1.3.0 failed. The gateway had too little disk',
  );
  await view.section('Firmware').getByRole('button', { name: 'Dismiss' }).click();
  await expect(view.section('Firmware')).not.toContainText('failed');
  await view.button('Upgrade…').click();
  await dialog.getByLabel('Version').selectOption('1.2.2');
  await expect(dialog).toContainText('is new enough');
  await view.button('Upgrade').click();
  await expect(view.section('Firmware')).toContainText('It runs 1.2.2');
  await view.button('Collect logs').click();
  await expect(view.section('Logs')).toContainText('Completed');

  await view.row('gateway-clinic').click();
  await expect(view.button('Upgrade…')).toBeDisabled();
  await view.button('Delete…').click();
  await view.button('Delete').click();
  await expect(view.rows).toHaveText([/gateway-imaging.*Online1\.2\.2/, /gateway-wards/]);
});

test('a portal and a viewer can only look, and a local or a refusing tenant says why it has no gateways', async ({
  page,
  context,
  view,
  org,
  merlon,
  visit,
  embed,
  later,
  expectErrors,
}) => {
  const changes = view.panel.getByRole('button', { name: /Replace|Upgrade|Collect|Delete/ });
  expectErrors(/502.*components\/_search/);
  const widgets = '<merlon-gateways query="wards"></merlon-gateways>';
  await embed({ widgets, org: DEMO_ORG, role: 'admin', scope: { widgets: ['gateways'], access: 'read' } });
  await expect(view.rows).toHaveText([/gateway-wards.*19 days left/]);
  await view.rows.click();
  await expect(view.section('Firmware')).toContainText('1.3.0 is available');
  await expect(changes).toHaveCount(0);
  expect(await eventsOf(page, 'select')).toMatchObject([{ type: 'gateway' }]);

  await visit(list(org));
  await expect(page.getByText('This tenant has no sensor gateways')).toBeVisible();
  const vendor = await startVendor(backedBy(merlon, 'DEMOSHOP'));
  later(vendor.close);
  await merlon.link('RELAYS', vendor);
  await page.goto(merlon.url + list('RELAYS'));
  await expect(page.getByText('may lack the right appliances.registration:READ')).toBeVisible();

  await useSession(context, merlon, await demoSession(merlon, VIEWER));
  await page.goto(merlon.url + list(DEMO_ORG));
  await view.row('gateway-wards').click();
  await expect(view.section('Firmware')).toContainText('1.3.0 is available');
  await expect(changes).toHaveCount(0);
});

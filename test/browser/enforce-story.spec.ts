import { expect, test } from '../support/fixtures';
import { policiesByDevice } from '../support/groups';
import { GOVERNED, LAPTOPS, pathRule, policiesIn, SERVERS } from '../support/policies';
import { alert } from '../support/records';

const DRIVE = alert({
  type: 'DEVICE_CONTROL',
  device_id: 3,
  device_name: 'LAPTOP-3',
  device_policy: 'Laptops',
  device_policy_id: LAPTOPS,
  vendor_name: 'Acme',
  vendor_id: '0x0781',
  product_name: 'Ultra',
  product_id: '0x5581',
  serial_number: 'AAA1',
});

test('an administrator gives a new group a policy, tests and copies a rule, and approves a drive', async ({
  page,
  view,
  merlon,
  visit,
}) => {
  const org = await merlon.tenantWith([...GOVERNED, DRIVE]);
  const policies = policiesIn(merlon, org);
  const field = (name) => view.dialog.getByLabel(name, { exact: true });
  const strict = await policies.add('Strict', { rules: [] });
  await policies.change(SERVERS, { rules: [pathRule('**\\powershell*.exe', 'ALLOW', 'NETWORK')] });

  await visit(`/inventory/asset-groups?orgKey=${org}`);
  await view.button('New group…').click();
  await field('Name').fill('Travellers');
  await view.button('Add rule').click();
  await field('Comparison').selectOption('starts with');
  await field('Value').fill('laptop-');
  await field('Policy').selectOption(String(strict.id));
  await view.button('Review').click();
  await view.dialog.getByText('2 devices from Laptops to Strict').click();
  await expect(view.dialog).toContainText('LAPTOP-1LAPTOP-3');
  expect(await policiesByDevice(merlon, org)).toMatchObject({ 'LAPTOP-1': 'Laptops' });
  await view.button('Create group').click();
  await expect(view.region('Effective policies')).toContainText('StrictThis group gives it2');
  expect(await policiesByDevice(merlon, org)).toEqual({
    'LAPTOP-1': 'Strict',
    'LAPTOP-3': 'Strict',
    'SERVER-2': 'Servers',
  });

  await view.region('Settings').getByRole('link', { name: 'Strict' }).click();
  await view.button('Prevention').click();
  await view.button('Edit Prevention rules').click();
  await view.button('Add rule…').click();
  await field('Path').fill('**\\powershell*.exe');
  await view.button('Test against past activity').click();
  await expect(view.dialog).toContainText(/The rule matches 1 process on 1 device\..*LAPTOP-1/);
  await field('On').selectOption('Activity recorded under this policy');
  await expect(view.dialog).toContainText('Nothing matches the rule in that time.');
  await field('When it').selectOption('Uses the network');
  await view.button('Add to draft').click();
  await view.button('Review and save…').click();
  await expect(view.dialog).toContainText('This affects 2 devices');
  await view.button('Save').click();
  await expect(view.region('Draft')).toHaveCount(0);

  await page.getByRole('checkbox', { name: /powershell/ }).check();
  await view.button('Copy to policies…').click();
  await field('All policies').check();
  await view.button('Review').click();
  await field('Replace with: Deny').check();
  await view.button('Copy').click();
  await expect(view.toast(/^Copied to /)).toBeVisible();
  for (const id of [strict.id, LAPTOPS, SERVERS])
    expect((await policies.read(id)).rules).toMatchObject([
      pathRule('**\\powershell*.exe', 'DENY', 'NETWORK'),
    ]);

  await view.link('USB devices').click();
  await expect(view.rows).toHaveText([/Unapproved/]);
  await view.rows.click({ position: { x: 120, y: 10 } });
  await view.button('Approve…').click();
  await view.dialog.getByLabel('Name').fill('Travel drive');
  await expect(view.dialog).toContainText('1 known drive becomes approved');
  await view.dialog.locator('[type=submit]').click();
  await expect(view.section('Approved by')).toContainText('Travel drive');
  await expect(view.rows).toHaveText([/Approved/]);
});

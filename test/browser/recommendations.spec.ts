import { getPolicy, listPolicies } from '../../shared/api/policies';
import { searchOverrides } from '../../shared/api/reputation';
import { eventsOf, expect, test } from '../support/fixtures';
import { DEMO_ORG } from '../support/merlon';
import { backedBy, FAULTS, startVendor } from '../support/vendor';

// Only a demo tenant has recommendations. Each test leaves them as it found them.
const ORG = 'DEMOSHOP';
const RULE = '**\\Wingtip\\Assist\\assist.exe';
const openRow = (row) => row.click({ position: { x: 120, y: 10 } });
const submit = (view) => view.dialog.locator('[type=submit]').click();

test('accepting makes an approval or a rule in chosen policies, and undoing removes it', async ({
  page,
  view,
  merlon,
  visit,
}) => {
  const approvals = async () =>
    (await merlon.call(searchOverrides, { org: ORG, body: { query: 'Litware' } })).results;
  const { policies } = await merlon.call(listPolicies, { org: ORG });
  async function policiesWithRule() {
    const all = await Promise.all(
      policies.map(({ id }) => merlon.call(getPolicy, { org: ORG, params: { policyId: id } })),
    );
    return all
      .filter(({ rules }) => rules.some(({ application }) => application.value === RULE))
      .map(({ name }) => name);
  }
  await visit(`/enforce/recommendations?orgKey=${ORG}`);
  await openRow(view.row('Litware Inc'));
  await view.button('Accept…').click();
  await view.dialog.getByLabel('Comment').fill('Our browser');
  await expect(view.dialog).toContainText(/Approve all that it signs.*This affects \d+ devices/);
  await submit(view);
  await expect(view.row('Litware Inc')).toHaveCount(0);
  expect(await approvals()).toMatchObject([{ override_list: 'WHITE_LIST', description: 'Our browser' }]);
  await view.button('Undo').click();
  await expect(view.row('Litware Inc')).toBeVisible();
  expect(await approvals()).toEqual([]);

  await page.getByLabel('Type', { exact: true }).selectOption('Policy rules');
  await expect(view.row('Litware Inc')).toHaveCount(0);
  await openRow(view.row(RULE));
  await page.keyboard.press('a');
  await view.dialog.getByLabel('Servers').check();
  const count = policies
    .filter(({ name }) => /tills|Servers/.test(name))
    .reduce((sum, { num_devices }) => sum + num_devices, 0);
  await expect(view.dialog).toContainText(`This affects ${count} devices`);
  await submit(view);
  await view.scope('Accepted').click();
  await expect(view.rows).toContainText(['Locked-down tills, Servers']);
  expect(await policiesWithRule()).toEqual(['Locked-down tills', 'Servers']);
  await page.reload();
  await openRow(view.row(RULE));
  await view.button('Undo decision…').click();
  await expect(view.dialog).toContainText(/Policy Servers.*Remove/);
  await submit(view);
  await expect(view.rows).toHaveCount(0);
  expect(await policiesWithRule()).toEqual([]);
});

test('on a linked tenant a selection is rejected, and a failure keeps the comment', async ({
  view,
  merlon,
  visit,
  later,
  expectErrors,
}) => {
  const vendor = await startVendor(backedBy(merlon, ORG));
  later(vendor.close);
  await merlon.link('PROPOSALS', vendor);
  expectErrors(/502.*workflow/);
  await visit('/enforce/recommendations?orgKey=PROPOSALS');
  for (const name of ['meetnow.exe', 'Wingtip Software']) await view.row(name).getByRole('checkbox').check();
  await view.button('Reject…').click();
  await view.dialog.getByLabel('Comment').fill('Not ours');
  Object.assign(vendor, { fault: FAULTS.broken, faultyPaths: /workflow$/ });
  await submit(view);
  await expect(view.dialog.getByRole('alert')).toContainText('Out of order');
  vendor.fault = undefined;
  await submit(view);
  await view.scope('Rejected').click();
  await expect(view.rows.filter({ hasText: /Not ours.*admin@/s })).toHaveCount(2);
  await view.button('Undo').click();
  await expect(view.rows.filter({ hasText: 'Not ours' })).toHaveCount(0);
});

test('embedded, an analyst may accept an approval but not a policy rule', async ({ page, view, embed }) => {
  await embed({
    org: DEMO_ORG,
    widgets: '<merlon-recommendations></merlon-recommendations>',
    scope: { widgets: ['recommendations'] },
  });
  await openRow(view.row('meetnow.exe'));
  await expect(view.button('Accept…')).toBeVisible();
  await openRow(view.row(RULE));
  await expect(view.button('Accept…')).toHaveCount(0);
  await expect(view.button('Reject…')).toBeVisible();
  expect(await eventsOf(page, 'select')).toMatchObject([
    { type: 'recommendation' },
    { item: { rule_type: 'sensor_policy' } },
  ]);
});

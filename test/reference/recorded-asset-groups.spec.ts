import { expect } from '../support/fixtures';
import { expectWholesome, ORG, read, test } from './replay';
import { sendJson } from '../support/listen';

test.beforeEach(({ expectErrors, vendor }) => {
  expectErrors(/404.*(attributes|query_validation|policy_summary)/);
  vendor.prefer.push('policies/summary.json');
});

const moves = (view) =>
  view.dialog.getByRole('list', { name: 'Devices that change policy' }).locator('summary');

function answerWith(vendor, faultyPaths, answer) {
  Object.assign(vendor, { faultyPaths, fault: (_, response) => sendJson(response, answer) });
}

test('the vendor’s asset groups draw, and a new one is previewed and made', async ({
  page,
  view,
  vendor,
  visit,
}) => {
  await visit(`/inventory/asset-groups?orgKey=${ORG}`);
  const [listed] = read('asset-groups/search.json').results;
  await expect(view.rows).toHaveText([new RegExp(`${listed.name}.*${listed.policy_name}`)]);
  await view.rows.click();
  await expect(view.panel).toContainText('Members are added by hand.');
  await expectWholesome(page);

  await view.button('New group…').click();
  await view.dialog.getByLabel('Name').fill('Windows');
  await view.button('Edit as text').click();
  await view.dialog.getByLabel('Query').fill(read('asset-groups/created.json').query);
  await view.dialog.getByLabel('Policy').selectOption({ index: 1 });
  await view.button('Review').click();
  await expect(moves(view)).toHaveText(['3 devices from Policy 11200 to A Dummy Policy']);
  await moves(view).click();
  await expect(view.dialog).toContainText(read('devices/search.json').results[0].name);
  await view.button('Create group').click();
  await expect(page).toHaveURL(new RegExp(read('asset-groups/created.json').id));
  await expect(view.region('Members')).toContainText('No device is in this group.');
  await expectWholesome(page);

  // The list has the shape of a search's answer, with fewer members.
  answerWith(vendor, /groups\/_search/, read('asset-groups/list.json'));
  await view.button('All asset groups').click();
  await expect(view.rows).toHaveText([/Existing Group/, /Another Group/]);
  await expectWholesome(page);
});

test('the vendor’s members and common groups draw, and a save sends the rest of a group back', async ({
  page,
  view,
  vendor,
  visit,
}) => {
  // The recorded group is empty, and the members of an empty group are not asked for.
  const group = { ...read('asset-groups/by-id.json'), member_count: 3, org_key: ORG };
  answerWith(vendor, new RegExp(`${group.id}$`), group);
  await visit(`/inventory/asset-groups/edit?orgKey=${ORG}&groupId=${group.id}`);
  await expect(view.region('Members').locator('tbody tr')).toHaveText([
    /12345678.*By criteria/,
    /66760099.*By hand/,
    /42691014/,
  ]);
  await expect(view.region('Common groups').locator('tbody tr')).toHaveText([
    /Another Group.*2/,
    /Secure Access Group.*1/,
  ]);
  await expect(
    view.region('Effective policies').getByRole('link', { name: /vendor’s console/ }),
  ).toBeVisible();
  await expect.poll(() => [...vendor.served]).toContain('asset-groups/groups-of-devices.json');
  await expectWholesome(page);

  await view.button('Edit…').click();
  await view.dialog.getByLabel('Description').fill('Changed');
  await view.button('Review').click();
  await view.button('Save group').click();
  await expect(view.dialog).toHaveCount(0);
  const { body } = vendor.requests.find(({ method }) => method === 'PUT');
  expect(JSON.parse(body)).toEqual({ ...group, description: 'Changed' });
});

test('the vendor’s rank preview draws, for the positions that the vendor has', async ({
  page,
  view,
  vendor,
  visit,
}) => {
  await visit(`/settings/policies?orgKey=${ORG}`);
  await view.button('Rank…').click();
  await view.button('Move Forescout Policy up').click();
  await view.button('Review').click();
  await expect(view.dialog).toContainText('Forescout Policy Rank 4Rank 3');
  await expect(view.dialog).toContainText('This affects 7 devices');
  await expect(moves(view)).toHaveText([/^5 devices/, /^2 devices/]);
  await expectWholesome(page);
  const { body } = vendor.requests.find(({ url }) => url.endsWith('policies/preview'));
  expect(JSON.parse(body).policies.slice(0, 2)).toEqual([
    { id: 10191, position: 3 },
    { id: 65536, position: 4 },
  ]);
});

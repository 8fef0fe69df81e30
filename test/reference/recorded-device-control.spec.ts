import { sendJson } from '../support/listen';
import { expect, expectWholesome, ORG, read, test } from './replay';

const sample = (name) => read(`device-control/${name}.json`);
const openRow = (row) => row.click({ position: { x: 120, y: 10 } });

test('the vendor’s drives, approvals and blocks draw, and its answers to changes are taken', async ({
  page,
  view,
  vendor,
  visit,
}) => {
  const submit = () => view.dialog.locator('[type=submit]').click();
  const [approval] = sample('approvals-search').results;
  vendor.prefer.push('policies/summary.json');
  await visit(`/device-control?orgKey=${ORG}`);
  await expect(view.rows).toHaveCount(sample('devices-search').results.length);
  await expect(view.facet('Product')).toContainText(sample('facet').terms[0].values[0].name);
  await openRow(view.rows.first());
  await expect(view.panel).toContainText(sample('device').serial_number);
  await expect(view.section('Endpoints').getByRole('link')).toHaveCount(sample('endpoints').results.length);
  await expect(view.section('Approved by')).toContainText(approval.approval_name);
  await expectWholesome(page);

  // The answer that starts an export was not recorded, but its job was.
  vendor.prefer.push('jobs/usb-export.json');
  vendor.faultyPaths = /_export$/;
  vendor.fault = (_, response) => sendJson(response, { job_id: read('jobs/usb-export.json').id });
  await view.button('Export').click();
  await Promise.all([page.waitForEvent('download'), view.button('Export CSV').click()]);

  await view.scope('Approvals').click();
  await openRow(view.row(approval.approval_name));
  await view.button('Edit…').click();
  await view.dialog.getByLabel('Notes').fill('Changed');
  await submit();
  await view.toast('The approval is saved.').waitFor();
  await view.button('Add approval').click();
  await view.dialog.getByLabel('Start from a product').selectOption('SanDisk Cruzer Glide');
  await expectWholesome(page);
  await submit();
  await view.toast('1 approval is added.').waitFor();

  await view.scope('Blocking').click();
  await expect(view.row(`Policy ${sample('blocks').results[0].policy_id}`)).toContainText(
    /Blocked.*Read, write and run/,
  );
  await openRow(view.rows.filter({ hasText: 'Allowed' }).first());
  await view.button('Change blocking…').click();
  await submit();
  await view.toast(/USB blocking is changed/).waitFor();
  await expectWholesome(page);

  vendor.prefer.push('device-control/devices-search-empty.json');
  await view.scope('Inventory').click();
  await expect(page.getByText('No drives')).toBeVisible();
  expect([...vendor.served].filter((file) => /^device-control|usb/.test(file))).toHaveLength(12);
});

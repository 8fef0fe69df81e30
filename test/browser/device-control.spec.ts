import { listBlocks, readBlock, searchApprovals, updateApproval } from '../../shared/api/device-control';
import { demoSession, VIEWER } from '../support/accounts';
import { useSession } from '../support/browser';
import { eventsOf, expect, exported, test } from '../support/fixtures';
import { DEMO_ORG } from '../support/merlon';
import { usbAlerts } from '../support/usb';
import { FAULTS } from '../support/vendor';

const openRow = (row) => row.click({ position: { x: 120, y: 10 } });
const submit = (view) => view.dialog.locator('[type=submit]').click();
const csv = (text) => ({ name: 'drives.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
const approved = (view) => view.rows.filter({ hasText: /(?<!Un)Approved/ });

test('policies block drives, and a drive is approved, widened, unapproved and restored', async ({
  page,
  view,
  merlon,
  visit,
}) => {
  const org = await merlon.tenantWith(usbAlerts());
  const blocks = async () => (await merlon.call(listBlocks, { org })).results.map(readBlock);
  await visit(`/device-control?orgKey=${org}`);
  await view.scope('Blocking').click();
  await view.row('Front desk').getByRole('checkbox').check();
  await view.row('Back office').getByRole('checkbox').check();
  await view.button('Change blocking…').click();
  await expect(view.dialog).toContainText('This affects 2 devices');
  await submit(view);
  await expect(view.row('Front desk')).toContainText('Blocked');
  await openRow(view.row('Front desk'));
  await view.button('Change blocking…').click();
  await view.dialog.getByLabel('Programs on approved drives can run').uncheck();
  await submit(view);
  await expect(view.panel).toContainText('Read and write');
  await openRow(view.row('Back office'));
  await view.button('Change blocking…').click();
  await view.dialog.getByLabel('Block unapproved drives').uncheck();
  await submit(view);
  await expect(view.row('Back office')).toContainText('Allowed');
  expect(await blocks()).toMatchObject([{ policy_id: '11', allow_write: true, allow_execute: false }]);

  await view.scope('Inventory').click();
  await view.facet('Vendor').getByRole('checkbox', { name: /Acme/ }).check();
  await expect(view.rows).toHaveCount(3);
  await openRow(view.rows.first());
  await expect(view.section('Endpoints').getByRole('link')).toHaveText(['FRONT-01', 'BACK-01']);
  await view.button('Approve…').click();
  await view.dialog.getByLabel('Name').fill('Reception');
  await expect(view.dialog).toContainText(/affects 1 device.*1 known drive becomes approved/);
  await submit(view);
  await expect(approved(view)).toHaveCount(1);

  await view.section('Approved by').getByRole('button', { name: 'Reception' }).click();
  await view.button('Edit…').click();
  await view.dialog.getByLabel('Product ID').fill('ultra');
  await submit(view);
  await expect(view.dialog.getByRole('alert')).toContainText('four hexadecimal digits');
  await view.dialog.getByLabel('Product ID').fill('*');
  await view.dialog.getByLabel('Serial number').fill('');
  await expect(view.dialog).toContainText('2 known drives become approved');
  const [held] = (await merlon.call(searchApprovals, { org, body: {} })).results;
  await merlon.call(updateApproval, {
    org,
    params: { approvalId: held.id },
    body: { ...held, notes: 'Theirs' },
  });
  await submit(view);
  await expect(view.dialog).toContainText('Someone else has changed this approval');
  await expect(view.dialog.getByLabel('Notes')).toHaveValue('Theirs');
  await submit(view);
  await view.toast('The approval is saved.').waitFor();
  await view.scope('Inventory').click();
  await expect(approved(view)).toHaveCount(3);

  await openRow(view.rows.first());
  await view.button('Unapprove…').click();
  await expect(view.dialog).toContainText(/Reception.*product \*.*3 known drives become unapproved/);
  await submit(view);
  await expect(approved(view)).toHaveCount(0);
  await view.button('Undo').click();
  await expect(approved(view)).toHaveCount(3);
  expect((await exported(page)).map(({ status }) => status)).toEqual([
    ...Array(3).fill('APPROVED'),
    'UNAPPROVED',
  ]);
});

test('on a linked tenant a file is previewed and uploaded, and a failure loses nothing', async ({
  page,
  view,
  link,
  visit,
  expectErrors,
}) => {
  const { org, vendor } = await link(usbAlerts());
  expectErrors(/502.*(products|_bulk)/);
  await visit(`/device-control?orgKey=${org}&s[scope]=approvals`);
  await view.button('Upload CSV').click();
  const choose = (text) => view.dialog.locator('[type=file]').setInputFiles(csv(text));
  await choose('0x0781,0x5581,AAA1');
  await expect(view.dialog.getByRole('alert')).toContainText('The file has no header');
  await choose(
    '\ufeffIssued, May\r\nVENDOR ID;Product ID;Serial;Name\r\n781;5581;AAA1;=1+1\r\n0x0781;0x5581;aaa1;\r\n058F;1,00E+03;CCC1;\r\n',
  );
  await expect(view.dialog).toContainText(/1 to add.*1 duplicate.*1 refused/);
  await expect(view.dialog.getByRole('row')).toContainText([
    /Line/,
    /^5.*could be/,
    /^3.*781 is read as 0x0781/,
    /repeats line 3/,
  ]);
  await submit(view);
  await expect(view.rows).toContainText(['=1+1']);

  await view.button('Add approval').click();
  await view.dialog.getByLabel('Start from a product').selectOption('Generic Disk');
  await expect(view.dialog.getByLabel('Product ID')).toHaveValue('0x6387');
  await expect(view.dialog).toContainText('Generic Disk (CCC1)');
  Object.assign(vendor, { fault: FAULTS.broken, faultyPaths: /_bulk|products/ });
  await submit(view);
  await expect(view.dialog.getByRole('alert')).toContainText('Out of order');
  vendor.faultyPaths = /products/;
  await submit(view);
  await expect(view.rows).toHaveCount(2);
  expect(await exported(page)).toMatchObject([
    { product_id: '0x6387', serial_number: '' },
    { approval_name: "'=1+1" },
  ]);
  await view.button('Add approval').click();
  await expect(view.dialog).toContainText('The products seen could not be loaded');
});

test('embedded, a USB alert offers to approve its drive', async ({ page, view, merlon, embed }) => {
  await embed({
    org: await merlon.tenantWith(usbAlerts()),
    widgets: '<merlon-alerts></merlon-alerts>',
    scope: { widgets: ['alerts', 'device-control'], access: 'write' },
  });
  await view.open('The first drive was refused');
  await view.button('Approve…').click();
  await submit(view);
  await expect(view.section('USB approval')).toHaveText('USB approvalApproved');
  expect(await eventsOf(page, 'action')).toMatchObject([
    { action: 'approve-usb', items: [{ serial_number: 'AAA1' }] },
  ]);
});

test('a viewer sees drives and approvals, and is offered no change', async ({
  page,
  context,
  view,
  merlon,
}) => {
  await useSession(context, merlon, await demoSession(merlon, VIEWER));
  await page.goto(`${merlon.url}/device-control?orgKey=${DEMO_ORG}&s[scope]=approvals`);
  await openRow(view.row('Encrypted drives'));
  await expect(page.getByRole('button', { name: /^(Edit|Unapprove|Add approval|Upload)/ })).toHaveCount(0);
  await view.button('Show its drives').click();
  await expect(view.rows.first()).toContainText(/Fourth Coffee.*Approved/);
  await expect(view.rows.getByRole('checkbox')).toHaveCount(0);
});

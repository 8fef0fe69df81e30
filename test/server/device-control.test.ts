import { afterAll, beforeAll, expect, test } from 'vitest';
import { pathOf } from '../../shared/api/call';
import * as api from '../../shared/api/device-control';
import { coverOf } from '../../shared/usb/approvals';
import { DEMO_ORG, Merlon } from '../support/merlon';
import { usbAlerts } from '../support/usb';

let merlon;
beforeAll(async () => void (merlon = await Merlon.start({ seeded: true })));
afterAll(() => merlon.remove());

const drivesIn = async (org, body) =>
  (await merlon.call(api.searchDrives, { org, body: { rows: 10_000, ...body } })).results;
const approvalsIn = async (org, body = {}) => (await merlon.call(api.searchApprovals, { org, body })).results;
const approvedIn = async (org) =>
  (await drivesIn(org, { criteria: { status: ['APPROVED'] } })).map(({ serial_number }) => serial_number);
const approve = (org, ...body) => merlon.request(api.addApprovals, { org, body });

test('alerts make the inventory, with its endpoints, products and facets', async () => {
  const org = await merlon.tenantWith(usbAlerts());
  const drives = await drivesIn(org);
  expect(drives.map(({ serial_number }) => serial_number)).toEqual(['AAA1', 'AAA2', 'BBB1', 'CCC1']);
  expect(drives[0]).toMatchObject({
    endpoint_count: 2,
    last_endpoint_name: 'FRONT-01',
    status: 'UNAPPROVED',
  });
  expect(drives[3].vendor_id).toBe('0x058F');
  const params = { usbId: drives[0].id };
  expect(await merlon.call(api.getDrive, { org, params })).toEqual(drives[0]);
  expect((await merlon.request(api.getDrive, { org: DEMO_ORG, params })).status).toBe(404);
  expect((await merlon.call(api.listDriveEndpoints, { org, params })).results).toMatchObject([
    { endpoint_name: 'FRONT-01', policy_name: 'Front desk' },
    { endpoint_name: 'BACK-01', policy_id: 12 },
  ]);
  expect((await merlon.call(api.listUsbProducts, { org })).results).toMatchObject([
    { vendor_name: 'Generic', devices_count: 1 },
    { devices_count: 3, products: [{ product_name: 'Glide' }, { product_name: 'Ultra', devices_count: 2 }] },
  ]);
  const { terms } = await merlon.call(api.facetDrives, {
    org,
    body: { terms: { fields: ['endpoint.endpoint_name'], rows: 0 } },
  });
  expect(terms[0].values).toMatchObject([
    { id: 'FRONT-01', total: 3 },
    { id: 'BACK-01', total: 2 },
  ]);
  expect(await drivesIn(org, { query: 'back-01 acme' })).toHaveLength(1);
});

test('approvals decide a drive’s status, in their own tenant, and outlive a restart', async () => {
  const [org, other] = [await merlon.tenantWith(usbAlerts()), await merlon.tenantWith(usbAlerts())];
  const [{ id, ...made }] = (
    await approve(org, { vendor_id: '781', product_id: '5581', serial_number: 'aaa1' })
  ).json.results;
  expect(made).toMatchObject({ vendor_id: '0x0781', vendor_name: 'Acme', product_name: 'Ultra' });
  expect(await approvedIn(org)).toEqual(['AAA1']);
  const params = { approvalId: id };
  const edit = (body) => merlon.call(api.updateApproval, { org, params, body });
  await edit({ vendor_id: '0x0781', product_id: '0x5581', serial_number: '*' });
  expect(await approvedIn(org)).toEqual(['AAA1', 'AAA2']);
  expect(await edit({ vendor_id: '0x0781', notes: 'All' })).toMatchObject({
    id,
    created_at: made.created_at,
    notes: 'All',
  });
  await merlon.restart();
  expect(await approvedIn(org)).toEqual(['AAA1', 'AAA2', 'BBB1']);
  expect(await approvedIn(other)).toEqual([]);
  const covering = (await drivesIn(org)).map(
    async (drive) => (await approvalsIn(org, { criteria: { 'device.id': [drive.id] } })).length,
  );
  expect(await Promise.all(covering)).toEqual([1, 1, 1, 0]);
  expect((await merlon.request(api.deleteApproval, { org: other, params })).status).toBe(404);
  await merlon.call(api.deleteApproval, { org, params });
  expect(await approvedIn(org)).toEqual([]);
});

test('a bad or repeated approval changes nothing', async () => {
  const org = await merlon.tenantWith(usbAlerts());
  const [first] = (await approve(org, { vendor_id: '1' }, { vendor_id: '2' })).json.results;
  expect((await approve(org, { vendor_id: '3' }, { vendor_id: '0x0001', product_id: '*' })).status).toBe(409);
  expect((await approve(org, { vendor_id: '3' }, { vendor_id: '3', product_id: 'disk' })).json.field).toBe(
    '1.product_id',
  );
  expect((await approve(org, { vendor_id: '*' })).json.message).toContain('needs a vendor ID');
  const clash = { org, params: { approvalId: first.id }, body: { vendor_id: '2' } };
  expect((await merlon.request(api.updateApproval, clash)).status).toBe(409);
  expect((await approvalsIn(org)).map(({ vendor_id }) => vendor_id).sort()).toEqual(['0x0001', '0x0002']);
});

test('a script can send CSV, and one bad line refuses the file', async () => {
  const org = await merlon.tenantWith(usbAlerts());
  const send = (body) =>
    fetch(merlon.url + pathOf(api.addApprovals, { org }), {
      method: 'POST',
      headers: { 'X-Auth-Token': merlon.apiToken, 'Content-Type': 'text/csv' },
      body,
    });
  const good = '\ufeffDrives\nVENDOR_ID;PRODUCT_ID;SERIAL_NUMBER\n781;5581;AAA2\n';
  expect((await (await send(`${good}781;1,00E+03;X`)).json()).message).toMatch(
    /^Nothing was approved.*Line 4: /,
  );
  expect((await send(good)).status).toBe(200);
  expect(await approvedIn(org)).toEqual(['AAA2']);
});

test('a policy has one block, which allows writing and running unless it says otherwise', async () => {
  const org = await merlon.tenantWith(usbAlerts());
  const add = (...ids) =>
    merlon.request(api.addBlocks, { org, body: ids.map((policy_id) => ({ policy_id })) });
  const blocks = async () => (await merlon.call(api.listBlocks, { org })).results.map(api.readBlock);
  expect((await add(11, 999)).status).toBe(404);
  expect((await add(11)).status).toBe(200);
  expect((await add(12, 11)).status).toBe(409);
  const [block, ...others] = await blocks();
  expect([block, others]).toMatchObject([{ policy_id: '11', allow_write: true, allow_execute: true }, []]);
  const params = { blockId: block.id };
  const windows = { approved_devices: { allow_execute: false } };
  expect(
    (await merlon.request(api.updateBlock, { org, params, body: { policy_id: '12', windows } })).status,
  ).toBe(400);
  await merlon.call(api.updateBlock, { org, params, body: { policy_id: '11', windows } });
  expect(await blocks()).toMatchObject([{ allow_write: true, allow_execute: false }]);
  await merlon.call(api.deleteBlock, { org, params });
  expect(await blocks()).toEqual([]);
});

test('the preview’s rule gives each of the demo’s drives the status that the server does', async () => {
  const isCovered = coverOf(await approvalsIn(DEMO_ORG));
  const drives = await drivesIn(DEMO_ORG);
  expect(new Set(drives.map(({ status }) => status)).size).toBe(2);
  expect(drives.filter((drive) => isCovered(drive) !== (drive.status === 'APPROVED'))).toEqual([]);
});

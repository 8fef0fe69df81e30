import { afterAll, beforeAll, expect, test } from 'vitest';
import { searchDevices } from '../../shared/api/devices';
import * as api from '../../shared/api/vulnerabilities';
import { embedToken } from '../support/accounts';
import { sendJson } from '../support/listen';
import { DEMO_ORG as org, Merlon } from '../support/merlon';
import { alert } from '../support/records';
import { startVendor } from '../support/vendor';

let merlon;
beforeAll(async () => void (merlon = await Merlon.start({ seeded: true })));
afterAll(() => merlon.remove());

const is = (value) => ({ operator: 'EQUALS', value });
const among = (...value) => ({ operator: 'IN', value });
const search = (body, vulnerabilityVisibility) =>
  merlon.call(api.searchVulnerabilities, {
    org,
    query: { vulnerabilityVisibility },
    body: { rows: 1000, ...body },
  });
const change = (cveId, body) => merlon.request(api.changeDismissal, { org, params: { cveId }, body });
const devicesIn = ({ results }) => results.reduce((sum, row) => sum + row.device_count, 0);

test.each([
  ['ACTIVE', undefined],
  ['ACTIVE', 'AWS,AZURE,GCP'],
  ['DISMISSED', undefined],
])(
  'each count of the %s summary for %s is the total of its search',
  async (vulnerabilityVisibility, deploymentType) => {
    const query = { vulnerabilityVisibility, deploymentType };
    const summary = await merlon.call(api.summarizeVulnerabilities, { org, query });
    const deployment_type = deploymentType && among(...deploymentType.split(','));
    expect(summary.severity_summary.ALL.vuln_count).toBeGreaterThan(0);
    for (const [level, counts] of Object.entries(summary.severity_summary)) {
      const criteria = { deployment_type, severity: level === 'ALL' ? undefined : is(level) };
      const found = await search({ criteria }, vulnerabilityVisibility);
      expect([found.num_found, devicesIn(found)], level).toEqual([
        counts.vuln_count,
        counts.total_vuln_count,
      ]);
      for (const [os, { os_vuln_count, products_vuln_count }] of Object.entries(counts.asset_summary)) {
        const { num_found } = await search(
          { criteria: { ...criteria, os_type: is(os) } },
          vulnerabilityVisibility,
        );
        expect(num_found, `${level} ${os}`).toBe(os_vuln_count + products_vuln_count);
      }
    }
    const assets = await merlon.call(api.searchVulnerableAssets, {
      org,
      query,
      body: { criteria: { deployment_type } },
    });
    expect(assets.num_found).toBe(summary.severity_summary.ALL.vuln_assets_count);
  },
);

test('pages start at 0 and never overlap, and nothing was assessed in the future', async () => {
  const pageAt = (start) =>
    merlon.call(api.searchVulnerableAssets, {
      org,
      body: { start, rows: 100, sort: [{ field: 'highest_risk_score', order: 'DESC' }] },
    });
  const pages = await Promise.all([0, 100, 200, 300].map(pageAt));
  const assets = pages.flatMap(({ results }) => results);
  expect(new Set(assets.map(({ device_id }) => device_id)).size).toBe(pages[0].num_found);
  expect(assets.filter(({ last_sync_ts }) => Date.parse(last_sync_ts) > Date.now())).toEqual([]);
});

test.each([
  [
    { criteria: { risk_meter_score: { operator: 'GREATER_THAN', value: 9.5 } } },
    (row) => row.vuln_info.risk_meter_score > 9.5,
  ],
  [
    { criteria: { severity: { operator: 'NOT_IN', value: ['LOW', 'moderate'] } } },
    (row) => row.vuln_info.risk_meter_score >= 7,
  ],
  [
    { criteria: { product: { operator: 'LIKE', value: '%ssl' } } },
    (row) => row.product_info.product === 'OpenSSL',
  ],
  [{ query: 'Notepad\\+\\+ OR winrar' }, (row) => /Notepad|WinRAR/.test(row.product_info.product)],
  [{ query: 'cve-2021-* -2.14.1' }, (row) => row.product_info.version === '2.17.0'],
])('%j finds just what it says', async (body, isWanted) => {
  const wanted = (await search({})).results.filter(isWanted);
  expect(wanted.length).toBeGreaterThan(0);
  expect((await search(body)).results).toEqual(wanted);
});

const product = { os_product_id: is('1_1') };

test.each([
  [api.searchVulnerabilities, { criteria: { severity: ['LOW'] } }, 'criteria.severity'],
  [api.searchVulnerabilities, { criteria: { constructor_name: is('a') } }, 'There is no field called'],
  [api.searchVulnerabilities, { query: '/a+/' }, 'plain words'],
  [api.searchVulnerabilities, { start: 9999, rows: 2 }, 'first 10000 rows'],
  [api.changeDismissal, { action_type: 'DISMISS', dismiss_reason: 'NON_ISSUE' }, 'Name the product'],
  [
    api.changeDismissal,
    { action_type: 'DISMISS', criteria: { ...product, deployment: is('VDI') } },
    'no such member',
  ],
  [api.changeDismissal, { action_type: 'DISMISS', criteria: product }, 'dismiss_reason: It is required'],
  [
    api.changeDismissal,
    { action_type: 'DISMISS', criteria: product, dismiss_reason: 'OTHER', notes: ' ' },
    'notes:',
  ],
  [api.changeDismissal, { action_type: 'UNDISMISS' }, 'Name a dismissal'],
])('bad request %#: it is refused with its cause', async (call, body, words) => {
  const { status, json } = await merlon.request(call, { org, params: { cveId: 'CVE-2024-38063' }, body });
  expect([status, json.message]).toEqual([400, expect.stringContaining(words)]);
});

test('a dismissal holds for its kinds of asset alone, is made once, and survives a restart', async () => {
  const cveId = 'CVE-2024-49138';
  const [{ os_product_id }] = (await search({ criteria: { cve_id: is(cveId), deployment_type: is('VDI') } }))
    .results;
  const criteria = { cve_id: is(cveId), os_product_id: is(os_product_id) };
  const all = devicesIn(await search({ criteria }));
  const desktops = devicesIn(await search({ criteria: { ...criteria, deployment_type: is('VDI') } }));
  const body = {
    action_type: 'DISMISS',
    dismiss_reason: 'NON_ISSUE',
    notes: ' Rebuilt nightly ',
    criteria: { os_product_id: is(os_product_id), deployment_type: among('VDI') },
  };
  const answers = await Promise.all([change(cveId, body), change(cveId, body)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);

  await merlon.restart();
  expect(devicesIn(await search({ criteria }))).toBe(all - desktops);
  const { results } = await search({ criteria }, 'DISMISSED');
  expect(results).toMatchObject([{ device_count: desktops, notes: 'Rebuilt nightly', dismissed: true }]);
  const restore = { action_type: 'UNDISMISS', rule_ids: [results[0].rule_id] };
  expect((await change('CVE-2024-38063', restore)).status).toBe(404);
  expect((await change(cveId, restore)).status).toBe(200);
  expect(devicesIn(await search({ criteria }))).toBe(all);
});

test('a confined token reaches its own device and no other, and some devices cannot be assessed', async () => {
  const [own, other] = (await merlon.call(api.searchVulnerableAssets, { org, body: {} })).results;
  const as = await embedToken(merlon, await merlon.key(org), {
    org,
    widgets: ['vulnerabilities'],
    device_ids: [own.device_id],
  });
  for (const [call, body] of [
    [api.getDeviceAssessment],
    [api.searchDeviceVulnerabilities, {}],
    [api.reassessDevice, { action_type: 'REFRESH' }],
  ]) {
    const statusFor = async ({ device_id: deviceId }) =>
      (await merlon.request(call, { org, as, params: { deviceId }, body })).status;
    expect([await statusFor(own), await statusFor(other)]).toEqual([200, 404]);
  }

  const [{ id: deviceId }] = (await merlon.call(searchDevices, { org, body: { query: 'XRAY' } })).results;
  const input = { org, params: { deviceId } };
  expect(await merlon.call(api.getDeviceAssessment, input)).toMatchObject({ os_compatible: false });
  expect(
    (await merlon.request(api.reassessDevice, { ...input, body: { action_type: 'REFRESH' } })).status,
  ).toBe(409);
});

test('products are added up from the vendor’s pages, and say what the cap left out', async () => {
  const vendor = await startVendor((_, response, text) => {
    const { start = 0, rows = 0 } = JSON.parse(text || '{}');
    const results = Array.from({ length: rows }, (_, index) => ({
      os_product_id: String((start + index) % 2),
      vuln_info: { cve_id: `CVE-${start + index}`, severity: start + index < 3 ? 'CRITICAL' : 'LOW' },
      device_count: start + index === 4321 ? 9 : 1,
    }));
    sendJson(response, { results, num_found: 10_037 });
  });
  await merlon.link('MANYCVES', vendor);
  expect(await merlon.call(api.listVulnerableProducts, { org: 'MANYCVES', body: {} })).toMatchObject({
    results: [
      { vuln_count: 5000, critical_count: 2, device_count: 1 },
      { vuln_count: 5000, critical_count: 1, device_count: 9 },
    ],
    vulnerabilities_left_out: 37,
  });
  vendor.close();

  const local = await merlon.tenantWith([alert()]);
  const { json } = await merlon.request(api.listVulnerableProducts, { org: local, body: {} });
  expect(json.error_code).toBe('NEEDS_LINKED_TENANT');
});

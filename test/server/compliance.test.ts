import { afterAll, beforeAll, expect, test } from 'vitest';
import * as api from '../../shared/api/compliance';
import { sendJson } from '../support/listen';
import { DEMO_ORG as org, Merlon } from '../support/merlon';
import { alert } from '../support/records';
import { startVendor } from '../support/vendor';

let merlon, servers, desktops;
const rowsOf = async (call, params, body) =>
  (await merlon.call(call, { org, params, body: { rows: 10_000, ...body } })).results;
const send = (call, params, body) => merlon.request(call, { org, params, body });
const summaryOf = async ({ setId }) =>
  (await merlon.call(api.summarizeCompliance, { org })).results.find(({ set_id }) => set_id === setId);

beforeAll(async () => {
  merlon = await Merlon.start({ seeded: true });
  [servers, desktops] = (await rowsOf(api.searchBenchmarkSets)).map(({ id }) => ({ setId: id }));
});
afterAll(() => merlon.remove());

test('results by device, by rule and in each drill-down agree', async () => {
  const [devices, rules] = [
    await rowsOf(api.searchDeviceResults, servers),
    await rowsOf(api.searchRuleResults, servers),
  ];
  const failures = [];
  for (const { device_id: deviceId, compliance_percentage } of devices) {
    const own = await rowsOf(api.searchRulesOnDevice, { ...servers, deviceId });
    const failed = own.filter(({ compliance_result }) => !compliance_result);
    expect(compliance_percentage).toBe(Math.floor((100 * (own.length - failed.length)) / rules.length));
    failures.push(...failed.map(({ id }) => id));
  }
  expect(failures.length).toBeGreaterThan(0);
  for (const { rule_id: ruleId, non_compliant_assets, compliant_assets } of rules.slice(0, 4)) {
    const own = await rowsOf(api.searchDevicesOnRule, { ...servers, ruleId });
    expect(failures.filter((id) => id === ruleId)).toHaveLength(non_compliant_assets);
    expect(own.filter(({ compliance_result }) => compliance_result)).toHaveLength(compliant_assets);
  }
  expect(await summaryOf(servers)).toMatchObject({ devices: devices.length, excluded: 0 });
});

test('switching rules changes scores, all or nothing, and outlives a restart', async () => {
  const failing = (await rowsOf(api.searchRuleResults, servers)).filter(
    (rule) => rule.non_compliant_assets > 0,
  );
  const off = failing.map(({ rule_id }) => ({ rule_id, enabled: false }));
  expect(
    (await send(api.switchBenchmarkRules, servers, [...off, { rule_id: 'none', enabled: false }])).status,
  ).toBe(404);
  expect((await summaryOf(servers)).compliance_percentage).toBeLessThan(100);
  await send(api.switchBenchmarkRules, servers, off);
  await merlon.restart();
  const { devices, ...summary } = await summaryOf(servers);
  expect(summary).toMatchObject({ compliance_percentage: 100, fully_compliant: devices });
});

test('a clone keeps the rules, starts disabled, and refuses work until it is enabled', async () => {
  const clone = { setId: (await send(api.cloneBenchmarkSet, servers, { benchmark_name: 'Mine' })).json.id };
  expect((await send(api.cloneBenchmarkSet, servers, { benchmark_name: ' mine' })).json).toMatchObject({
    error_code: 'DUPLICATE_NAME',
    field: 'benchmark_name',
  });
  expect(await rowsOf(api.searchBenchmarkRules, clone)).toEqual(
    await rowsOf(api.searchBenchmarkRules, servers),
  );
  expect(await rowsOf(api.searchDeviceResults, clone)).toEqual([]);
  expect((await send(api.actOnBenchmarkSet, clone, { action: 'REASSESS' })).json.message).toContain(
    'Enable it first',
  );
  const before = (await merlon.call(api.summarizeCompliance, { org })).devices;
  await send(api.actOnBenchmarkSet, clone, { action: 'ENABLE' });
  expect((await summaryOf(clone)).devices).toBe((await summaryOf(servers)).devices);
  expect((await merlon.call(api.summarizeCompliance, { org })).devices).toBe(before);
});

test('an excluded device leaves the figures, and a reassessed one has a new time', async () => {
  const act = (action, id, more) =>
    send(api.actOnAssessedDevices, desktops, { action, device_ids: [id], ...more });
  const sort = [{ field: 'last_assess_time', order: 'DESC' }];
  const [{ device_id: id, device_name: query, last_assess_time }] = await rowsOf(
    api.searchDeviceResults,
    desktops,
    { sort },
  );
  const device = async () => (await rowsOf(api.searchDeviceResults, desktops, { query }))[0];
  const { devices, excluded } = await summaryOf(desktops);
  await act('EXCLUDE', id, { reason: 'Kiosk' });
  expect(await device()).toMatchObject({ reason: 'Kiosk', compliance_percentage: null });
  expect(await summaryOf(desktops)).toMatchObject({ devices: devices - 1, excluded: excluded + 1 });
  expect((await act('REASSESS', id)).json.error_code).toBe('DEVICE_EXCLUDED');
  expect((await act('REASSESS', 7)).status).toBe(404);
  await act('ENABLE', String(id));
  await act('REASSESS', id);
  expect(Date.parse((await device()).last_assess_time)).toBeGreaterThan(Date.parse(last_assess_time));
});

test('a new schedule moves no past run, and a bad one is refused', async () => {
  const set = (scan_schedule, scan_timezone = 'Asia/Kolkata') =>
    send(api.setScanSettings, {}, { scan_schedule, scan_timezone });
  const before = await summaryOf(servers);
  expect((await set('BYHOUR=1')).json.field).toBe('scan_schedule');
  expect((await set('FREQ=HOURLY')).json.field).toBe('scan_schedule');
  expect((await set('FREQ=DAILY;BYHOUR=1', 'Mars')).json.field).toBe('scan_timezone');
  expect((await set('RRULE:FREQ=MONTHLY;BYMONTHDAY=3;BYHOUR=17')).status).toBe(200);
  expect((await merlon.call(api.getScanSettings, { org })).scan_timezone).toBe('Asia/Kolkata');
  expect(await summaryOf(servers)).toEqual(before);
});

test('only an update of the last 30 days is announced, until its tenant acknowledges it', async () => {
  const updatesOf = async (tenant) => (await merlon.call(api.listBundleUpdates, { org: tenant })).results;
  const [{ bundle_id: bundleId, old_version, new_version }, ...older] = await updatesOf(org);
  expect(older).toEqual([]);
  const { results } = (await send(api.diffBundle, { bundleId }, { old_version, new_version })).json;
  expect(results.map(({ change }) => change).sort()).toEqual(['ADDED', 'ADDED', 'MODIFIED', 'REMOVED']);
  expect((await send(api.acknowledgeBundle, { bundleId }, { old_version, new_version: '9' })).status).toBe(
    404,
  );
  await send(api.acknowledgeBundle, { bundleId }, { old_version, new_version });
  expect([await updatesOf(org), await updatesOf('DEMOSHOP')]).toMatchObject([[], [{ new_version }]]);
});

test('the vendor’s refusals are named, also inside a 200, and imported data has no assessment', async () => {
  const vendor = await startVendor((_, response) =>
    sendJson(response, { status_code: 'FAILED', message: 'Busy' }),
  );
  await merlon.link('LINKED', vendor);
  const reassess = (tenant) =>
    merlon.request(api.actOnBenchmarkSet, { org: tenant, params: servers, body: { action: 'REASSESS' } });
  expect((await reassess('LINKED')).json.message).toBe('The vendor did not do it. Busy');
  vendor.fault = (_, response) => sendJson(response, { error_code: 'BENCHMARK_DISABLED' }, 400);
  expect((await reassess('LINKED')).json.message).toBe('This benchmark set is disabled. Enable it first.');
  vendor.close();
  expect((await reassess(await merlon.tenantWith([alert()]))).json.error_code).toBe('NEEDS_LINKED_TENANT');
});

test.each([
  ['DISABLE', ['DISABLE'], 200],
  ['EXCLUDE', ['DISABLE', 'EXCLUDE'], 200],
  ['NEITHER', ['DISABLE', 'EXCLUDE'], 400],
])('a vendor that knows %s is sent %j', async (known, sent, status) => {
  const actions = [];
  const vendor = await startVendor(({ url }, response, body) => {
    const isRefused =
      url.endsWith('device_actions') && actions.push(JSON.parse(body).action) && actions.at(-1) !== known;
    sendJson(response, {}, isRefused ? 400 : 200);
  });
  await merlon.link(known, vendor);
  const body = { action: api.SDK_ACTIONS.EXCLUDE, device_ids: [1] };
  const answer = await merlon.request(api.actOnAssessedDevices, { org: known, params: servers, body });
  vendor.close();
  expect([actions, answer.status]).toEqual([sent, status]);
});

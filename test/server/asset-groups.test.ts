import { parse } from 'csv-parse/sync';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { criteriaAsAssetGroup } from '../../server/store/groups/sensor-groups';
import * as api from '../../shared/api/asset-groups';
import { actOnDevices } from '../../shared/api/device-actions';
import { facetDevices, getDevice, searchDevices } from '../../shared/api/devices';
import { downloadJob, getJob } from '../../shared/api/jobs';
import { createPolicy, deletePolicy, getPolicy, listPolicies, updatePolicy } from '../../shared/api/policies';
import { autoAssignPolicy, previewGroupChange, rankPolicies } from '../../shared/api/policy-assignment';
import { listSensorGroups } from '../../shared/api/sensor-groups';
import { ASSET_GROUPS_FLAG, getFeatureFlags, listTenants } from '../../shared/api/tenants';
import { createClient } from '../../shared/client/client';
import { deviceIdsWith } from '../../shared/devices/ids';
import { deviceCalled } from '../support/fleet';
import { device, FLEET, NO_SUCH_GROUP, POLICIES, policiesByDevice } from '../support/groups';
import { DEMO_ORG, Merlon } from '../support/merlon';

let merlon;
beforeAll(async () => void (merlon = await Merlon.start({ seeded: true })));
afterAll(() => merlon.remove());

const add = (org, body) => merlon.call(api.addAssetGroup, { org, body });
const refusal = ({ status, json }) => `${status} ${json?.error_code} ${json?.message}`;
const orgIdOf = async (org) =>
  (await merlon.call(listTenants)).results.find(({ org_key }) => org_key === org).org_id;
const setMembers = (org, { id }, action, ids, as) =>
  merlon.request(api.changeGroupMembers, {
    org,
    as,
    params: { groupId: id },
    body: { action, external_member_ids: ids },
  });

describe('criteria', () => {
  let org;
  beforeAll(async () => void (org = await merlon.tenantWith([...FLEET, device(8, 'a"b*(c\\')])));
  const check = (query, where = org) =>
    merlon.call(api.validateCriteria, { org: where, body: { content_type: 'DEVICE', query } });
  const rules = (count) => Array.from({ length: count }, (_, at) => `name.equals: "${at}"`).join(' OR ');

  test.each([
    ['name.equals: "fin"', []],
    ['name.equals: "fin-lt-01"', [1]],
    ['name.starts_with: "FIN"', [1, 2, 3]],
    ['name.contains: "FIN"', [1, 2, 3, 5]],
    ['name.ends_with: "-02"', [2]],
    ['name.contains: "*"', [8]],
    ['name.equals: "a\\"b*(c\\\\"', [8]],
    ['NOT os.equals: "WINDOWS"', [3, 6]],
    ['(name.starts_with: "FIN" AND NOT os.equals: "MAC") OR (os.equals:LINUX)', [1, 2, 6]],
    ['NOT login_user_name.equals: "nobody" AND os.equals:mac', [3]],
    ['name:LT', [1, 2, 4]],
  ])('%s chooses %j', async (query, ids) => {
    const { valid, num_found, assets_search_definition } = await check(query);
    expect([valid, num_found, assets_search_definition?.criteria.id ?? []]).toEqual([true, ids.length, ids]);
  });

  test('networks and yes-or-no attributes choose what the inventory has', async () => {
    const found = async (query) =>
      (await merlon.call(searchDevices, { org: DEMO_ORG, body: { query } })).num_found;
    expect((await check('golden_device.equals: "true"', DEMO_ORG)).num_found).toBe(2);
    const inNetwork = await found('last_internal_ip_address:192.0.2.0/28');
    expect(inNetwork).toBeGreaterThan(0);
    expect((await check('last_internal_ip_address.equals: "192.0.2.0/28"', DEMO_ORG)).num_found).toBe(
      inNetwork,
    );
  });

  test.each([
    ['os.contains: "WIN"', 'no field called os.contains'],
    ['os.equals: "BEOS"', 'one of WINDOWS, MAC, LINUX'],
    ['policy_name:Lab', 'no field called policy_name'],
    ['name.equals: ""', 'needs a value'],
    ['name.equals:fin*', 'plain text'],
    ['laptop', 'needs an attribute'],
    ['name:/a{99999}/', 'pattern'],
    ['last_internal_ip_address.equals: "10.0.0/40"', 'not an IP address'],
    ['(os.equals:MAC', 'never closed'],
    [rules(11), 'at most 10 rules'],
    [
      Array(6)
        .fill(`(${rules(2)})`)
        .join(' AND '),
      'at most 5 sets',
    ],
    [`NOT (${rules(51)})`, 'at most 50 rules'],
  ])('%s is refused with its reason, when checked and when saved', async (query, reason) => {
    expect(await check(query)).toEqual({ valid: false, errors: [expect.stringContaining(reason)] });
    const { status, json } = await merlon.request(api.addAssetGroup, { org, body: { name: 'Bad', query } });
    expect([status, json.field, json.message]).toEqual([400, 'query', expect.stringContaining(reason)]);
  });

  test('five sets of ten rules are taken', async () => {
    expect(
      (
        await check(
          Array(5)
            .fill(`(${rules(10)})`)
            .join(' AND '),
        )
      ).valid,
    ).toBe(true);
  });
});

test('each refusal has the vendor’s code', async () => {
  const org = await merlon.tenantWith(FLEET);
  const tried = async (body) => refusal(await merlon.request(api.addAssetGroup, { org, body }));
  const read = async (groupId, where = org) =>
    refusal(await merlon.request(api.getAssetGroup, { org: where, params: { groupId } }));
  const { id } = await add(org, { name: 'Laptops' });
  expect(await tried({ name: ' ' })).toMatch(/^400 AGS_BAD_REQUEST_4005 .*name/);
  expect(await tried({ name: 'none' })).toMatch(/^400 AGS_BAD_REQUEST_4008/);
  expect(await tried({ name: ' LAPTOPS ' })).toMatch(/^400 AGS_BAD_REQUEST_4003 .*Laptops/);
  expect(await tried({ name: 'A', policy_id: 99 })).toMatch(/^400 .*no policy 99/);
  expect(await read('42')).toMatch(/^400 AGS_BAD_REQUEST_4006/);
  expect(await read(NO_SUCH_GROUP)).toMatch(/^404 AGS_NOT_FOUND_4041/);
  expect(await read(id, DEMO_ORG)).toMatch(/^404 AGS_NOT_FOUND_4041/);
  const outcomes = await Promise.all(Array.from({ length: 126 }, (_, at) => tried({ name: `Group ${at}` })));
  expect(outcomes.filter((outcome) => !outcome.startsWith('200'))).toEqual(
    Array(2).fill(expect.stringMatching(/^400 AGS_BAD_REQUEST_4010 .*maximum of 125/)),
  );
}, 60_000);

test('groups and ranks decide the inventory’s policies, follow imports, and survive a restart', async () => {
  const org = await merlon.tenantWith(FLEET);
  const laptops = await add(org, {
    name: 'Laptops',
    query: 'name.contains: "-LT-"',
    policy_id: POLICIES.Lab,
  });
  const finance = await add(org, {
    name: '=Finance',
    query: 'name.starts_with: "FIN"',
    policy_id: POLICIES.Finance,
  });
  const params = { groupId: laptops.id };
  expect(await policiesByDevice(merlon, org)).toMatchObject({
    'FIN-LT-01': 'Finance',
    'HR-LT-01': 'Lab',
    'db-01': 'Servers',
  });
  expect((await merlon.call(api.getEffectivePolicies, { org, params })).summaries).toMatchObject([
    { policy_name: 'Finance', count: 2, assignment_type: 'ASSET_GROUP' },
    { policy_name: 'Lab', count: 1 },
  ]);
  expect((await merlon.call(api.getMembershipSummary, { org, params })).intersections).toMatchObject([
    { group_id: finance.id, count: 2, ids: ['1', '2'], policy_name: 'Finance' },
  ]);

  await merlon.call(rankPolicies, { org, body: { policies: [{ id: POLICIES.Lab, position: 1 }] } });
  await merlon.import(org, [device(9, 'OPS-LT-01')]);
  await merlon.restart();
  expect(await policiesByDevice(merlon, org)).toMatchObject({
    'FIN-LT-01': 'Lab',
    'FIN-MAC-01': 'Finance',
    'OPS-LT-01': 'Lab',
  });
  const { policies } = await merlon.call(listPolicies, { org });
  expect(policies.map(({ name, num_devices }) => `${name} ${num_devices}`)).toEqual([
    'Finance 2',
    'Lab 5',
    'Servers 1',
    'Standard 0',
  ]);
  const { results } = await merlon.call(facetDevices, {
    org,
    body: { terms: { fields: ['asset_group_name'] } },
  });
  expect(results[0].values).toMatchObject([
    { id: 'Laptops', total: 4 },
    { id: '=Finance', total: 3 },
  ]);

  const { job_id: jobId } = await merlon.call(api.exportAssetGroups, { org, body: { query: 'finance' } });
  await expect
    .poll(async () => (await merlon.call(getJob, { org, params: { jobId } })).status)
    .toBe('COMPLETED');
  const rows = parse(await merlon.call(downloadJob, { org, params: { jobId } }), {
    columns: true,
    bom: true,
  });
  expect(rows).toMatchObject([{ name: "'=Finance", member_count: '3', policy_name: 'Finance' }]);

  await merlon.call(api.deleteAssetGroup, { org, params });
  expect(await policiesByDevice(merlon, org)).toMatchObject({
    'FIN-LT-01': 'Finance',
    'HR-LT-01': 'Standard',
  });
}, 30_000);

test('members by hand are kept apart from those by criteria', async () => {
  const org = await merlon.tenantWith(FLEET);
  const group = await add(org, { name: 'Macs', query: 'os.equals:MAC' });
  const params = { groupId: group.id };
  const members = async (query) => (await merlon.call(api.listGroupMembers, { org, params, query })).members;
  expect(refusal(await setMembers(org, group, 'CREATE', ['1', '404']))).toMatch(/^404 .*Device 404/);
  expect(await members()).toHaveLength(1);
  await setMembers(org, group, 'CREATE', ['3', 6, '6']);
  expect(await members()).toEqual([
    { external_member_id: '6', dynamic: false, manual: true },
    { external_member_id: '3', dynamic: true, manual: true },
  ]);
  expect(await members({ start: 1, rows: 5 })).toHaveLength(1);
  const body = { external_member_ids: ['1', '3', '6'], membership_type: ['DYNAMIC'] };
  expect(await merlon.call(api.findGroupsOfDevices, { org, body })).toEqual({ 1: [], 3: [group.id], 6: [] });
  await setMembers(org, group, 'REMOVE', ['3']);
  expect((await merlon.call(getDevice, { org, params: { deviceId: 3 } })).asset_group).toEqual([
    { id: group.id, name: 'Macs', membership_type: 'DYNAMIC' },
  ]);
  await merlon.call(api.updateAssetGroup, { org, params, body: { name: 'Macs' } });
  expect(await members()).toMatchObject([{ external_member_id: '6' }]);
  expect((await setMembers(org, group, 'REMOVE', ['6'], await merlon.key(org, 'analyst'))).status).toBe(403);
});

test('a policy that a group gives cannot be deleted, and its new name shows on the members', async () => {
  const org = await merlon.tenantWith(FLEET);
  const { id: policyId } = await merlon.call(createPolicy, { org, body: { name: 'Strict' } });
  await add(org, { name: 'Macs', query: 'os.equals:MAC', policy_id: policyId });
  const params = { policyId };
  expect(refusal(await merlon.request(deletePolicy, { org, params }))).toMatch(
    /^409 .*used by one or more groups: Macs/,
  );
  await merlon.call(updatePolicy, {
    org,
    params,
    body: { ...(await merlon.call(getPolicy, { org, params })), name: 'Stricter' },
  });
  expect((await policiesByDevice(merlon, org))['FIN-MAC-01']).toBe('Stricter');
});

test('a policy that was deleted while a group hid it stays deleted, and its devices get Standard or none', async () => {
  for (const [fleet, fallback] of [
    [FLEET, 'Standard'],
    [FLEET.filter(({ device_policy }) => device_policy !== 'Standard'), undefined],
  ]) {
    const org = await merlon.tenantWith(fleet);
    const { id } = await add(org, { name: 'Linux', query: 'name:db', policy_id: POLICIES.Lab });
    await merlon.call(deletePolicy, { org, params: { policyId: POLICIES.Servers } });
    const body = { action: 'ASSET_GROUPS_DELETE', asset_group_ids: [id] };
    const { preview } = await merlon.call(previewGroupChange, { org, body });
    expect(preview.map(({ new_policy }) => new_policy?.id)).toEqual([POLICIES[fallback]]);
    await merlon.call(api.deleteAssetGroup, { org, params: { groupId: id } });
    await merlon.import(org, [device(9, 'db-09', 'LINUX', 'Servers')]);
    const held = await policiesByDevice(merlon, org);
    expect([held['db-01'] ?? undefined, held['db-09'] ?? undefined]).toEqual([fallback, fallback]);
    expect((await merlon.call(listPolicies, { org })).policies.map(({ name }) => name)).not.toContain(
      'Servers',
    );
  }
});

test('a rule is tested on the devices that have the policy now, also beyond a first page', async () => {
  const many = Array.from({ length: 2001 }, (_, at) => device(100 + at, `TILL-${at}`));
  const org = await merlon.tenantWith([...FLEET, ...many]);
  const client = createClient({ baseUrl: merlon.url, apiKey: merlon.apiToken, org });
  await add(org, { name: 'Tills', query: 'name.starts_with: "TILL"', policy_id: POLICIES.Lab });
  expect(new Set(await deviceIdsWith(client, { policy_id: [POLICIES.Lab] }))).toEqual(
    new Set([5, ...many.map(({ device_id }) => device_id)]),
  );
});

test('a policy chosen by hand wins until the device is auto-assigned, as each preview says', async () => {
  const org = DEMO_ORG;
  const { id, policy_id: own } = await deviceCalled(merlon, 'FIN-LT-010');
  const lab = (await merlon.call(listPolicies, { org })).policies.find(({ name }) => name === 'Lab').id;
  const moves = async (body) =>
    (await merlon.call(previewGroupChange, { org, body: { ...body, asset_ids: [id] } })).preview.map(
      (move) => [move.current_policy.id, move.new_policy.id],
    );
  expect(await moves({ action: 'ADD_POLICY_OVERRIDE', policy_id: lab })).toEqual([[own, lab]]);
  await merlon.call(actOnDevices, {
    org,
    body: { action_type: 'UPDATE_POLICY', device_id: [id], options: { policy_id: lab } },
  });
  await expect
    .poll(() => deviceCalled(merlon, 'FIN-LT-010'), { timeout: 10_000 })
    .toMatchObject({ policy_name: 'Lab', policy_override: true });
  expect(await moves({ action: 'REMOVE_POLICY_OVERRIDE' })).toEqual([[lab, own]]);
  await merlon.call(autoAssignPolicy, { params: { orgId: await orgIdOf(org) }, body: { deviceIds: [id] } });
  expect(await deviceCalled(merlon, 'FIN-LT-010')).toMatchObject({ policy_id: own, policy_override: false });
}, 20_000);

test('the upgrade turns sensor groups into asset groups once, and moves no device', async () => {
  const org = 'DEMOSHOP';
  const params = { orgId: await orgIdOf(org) };
  const flag = async () =>
    (await merlon.call(getFeatureFlags, { params })).uifeatureData.find(
      ({ featureName }) => featureName === ASSET_GROUPS_FLAG,
    ).enabled;
  const upgrade = () => merlon.request(api.upgradeToAssetGroups, { org, body: { migrate_msm_groups: true } });
  const [before, { groups }] = [
    await policiesByDevice(merlon, org),
    await merlon.call(listSensorGroups, { params }),
  ];
  expect(await flag()).toBe(false);
  expect(refusal(await merlon.request(api.addAssetGroup, { org, body: { name: 'Early' } }))).toMatch(
    /^409 UPGRADE_NEEDED/,
  );
  expect((await upgrade()).status).toBe(204);
  expect(await flag()).toBe(true);
  const { results } = await merlon.call(api.searchAssetGroups, { org, body: {} });
  expect(results.map(({ name, member_count }) => [name, member_count]).sort()).toEqual(
    groups.map(({ name, device_count }) => [name, device_count]).sort(),
  );
  expect(await policiesByDevice(merlon, org)).toEqual(before);
  expect(refusal(await upgrade())).toMatch(/AGS_BAD_REQUEST_4005/);
});

test('a converted group leaves out what an earlier sensor group with a lower-ranked policy had', async () => {
  const org = await merlon.tenantWith(FLEET);
  const rule = (attribute, matcher, value) => ({ attribute, matcher, value });
  const all = [
    {
      name: 'First',
      position: 1,
      policy_id: POLICIES.Servers,
      match: 'all',
      rules: [rule('name', 'contains', 'FIN'), rule('os', 'not_equals', 'MAC')],
    },
    {
      name: 'Second',
      position: 2,
      policy_id: POLICIES.Finance,
      match: 'any',
      rules: [rule('name', 'ends_with', '01')],
    },
  ];
  for (const group of all) {
    const query = criteriaAsAssetGroup(group, all, Object.values(POLICIES));
    await add(org, { name: group.name, policy_id: group.policy_id, query });
  }
  expect(await policiesByDevice(merlon, org)).toMatchObject({
    'FIN-LT-01': 'Servers',
    'FIN-MAC-01': 'Finance',
    'HR-LT-01': 'Finance',
  });
});

import { afterAll, beforeAll, expect, test } from 'vitest';
import { Database } from '../../server/store/database';
import { raw } from '../../server/store/sql';
import { addAssetGroup, upgradeToAssetGroups } from '../../shared/api/asset-groups';
import { searchAuditTrail } from '../../shared/api/audit';
import { searchResources } from '../../shared/api/compute-resources';
import { searchDevices } from '../../shared/api/devices';
import * as groups from '../../shared/api/sensor-groups';
import * as setup from '../../shared/api/sensor-setup';
import * as jobs from '../../shared/api/sensor-updates';
import { publishKits, setOrgFlags } from '../../shared/api/support-orgs';
import { listTenants } from '../../shared/api/tenants';
import { DAY } from '../../shared/time/relative';
import { embedToken } from '../support/accounts';
import { deviceCalled } from '../support/fleet';
import { DEMO_ORG, Merlon } from '../support/merlon';
import { groupOf, jobFor, NEWEST, packageWith } from '../support/sensors';

const SHOP = 'DEMOSHOP';
let merlon, tenants;
beforeAll(async () => {
  merlon = await Merlon.start({ seeded: true });
  tenants = (await merlon.call(listTenants)).results;
});
afterAll(() => merlon.remove());

function addressed({ org = DEMO_ORG, params, ...input } = {}) {
  return {
    org,
    params: { orgId: tenants.find(({ org_key }) => org_key === org).org_id, ...params },
    ...input,
  };
}
const call = (which, input) => merlon.call(which, addressed(input));
const refusal = async (which, input) => (await merlon.request(which, addressed(input))).json?.error_code;
const countsOf = async ({ id }) => (await call(jobs.getUpdateJob, { params: { updateId: id } })).counts;
const start = (...job) => call(jobs.addUpdateJob, { body: jobFor(...job) });

test('a job refuses a misspelt search, an unknown version and a name that is taken, even in a race', async () => {
  const spares = { query: 'name:SPARE-LT-01' };
  const adding = (...job) => refusal(jobs.addUpdateJob, { body: jobFor(...job) });
  expect(await adding('A', { criterion: {} })).toBeDefined();
  expect(await adding('A', spares, '9.9.9')).toBe('INVALID_VALUE');
  expect(await adding('A', { query: 'name:NOTHING' })).toBe('INVALID_VALUE');
  expect((await Promise.all([adding('Twin', spares), adding('TWIN', spares)])).sort()).toEqual([
    jobs.DUPLICATE_JOB_NAME,
    undefined,
  ]);
});

test('a later job takes a waiting sensor over, and deleting it calls the update off', async () => {
  const spare = () => deviceCalled(merlon, 'SPARE-LT-03');
  const { id, sensor_version } = await spare();
  const [one, other] = [NEWEST, '4.0.1.1428', '3.9.2.2698'].filter((version) => version !== sensor_version);
  const first = await start('First', { criteria: { id: [id] } }, one);
  const second = await start('Second', { criteria: { id: [id] } }, other);
  expect([await countsOf(first), await countsOf(second)]).toEqual([{ SKIPPED: 1 }, { PENDING: 1 }]);
  expect((await spare()).sensor_pending_update).toBe(true);
  expect(await refusal(jobs.deleteUpdateJob, { org: SHOP, params: { updateId: second.id } })).toBe(
    'NOT_FOUND',
  );
  await call(jobs.deleteUpdateJob, { params: { updateId: second.id } });
  expect(await spare()).toMatchObject({ sensor_version, sensor_pending_update: false });
});

test('a rollout and the settings outlive a restart, and only what has been silent too long is deregistered', async () => {
  const { results } = await call(searchDevices, { body: { query: 'name:WARD-WS*', rows: 200 } });
  const unlucky = results.find(({ id, sensor_version }) => id % 29 === 0 && sensor_version !== '3.9.2.2698');
  const search = { criteria: { id: [unlucky.id] } };
  await call(setup.setCloneCleanUp, { body: { inactiveInterval: DAY } });
  await call(setup.setWorkloadCleanUp, { body: { inactiveInterval: 7 * DAY } });
  const job = await start('Overnight', search, '3.9.2.2698');
  await merlon.stop();
  const database = await Database.open(merlon.data);
  await database.write((transaction) =>
    transaction.run(
      raw(`UPDATE sensors SET is_online = false, last_contact_time = ${Date.now()} - if(name = 'CLINIC-APP-01', 8, 2) * ${DAY}
        WHERE name IN ('VDI-CLIN-01', 'CLINIC-APP-01', 'CLINIC-APP-02')`),
    ),
  );
  await database.close();
  await merlon.serve();
  const names = ['VDI-CLIN-01', 'CLINIC-APP-01', 'CLINIC-APP-02', 'GOLD-CLINICAL-01'];
  const statuses = await Promise.all(names.map(async (name) => (await deviceCalled(merlon, name)).status));
  expect(statuses).toEqual(['DEREGISTERED', 'DEREGISTERED', 'REGISTERED', 'REGISTERED']);
  await expect.poll(() => countsOf(job), { timeout: 10_000 }).toEqual({ FAILED: 1 });
  const retry = await start('Again', search, '3.9.2.2698');
  await expect.poll(() => countsOf(retry), { timeout: 10_000 }).toEqual({ COMPLETED: 1 });
});

test('a replaced code makes no package, stays out of the trail, and is withheld from a read token', async () => {
  const old = await call(setup.getRegisterCode);
  const { code } = await call(setup.renewRegisterCode, { body: {} });
  expect(await refusal(setup.downloadScriptPackage, { body: packageWith(old.code) })).toBe(
    'INVALID_COMPANY_CODE',
  );
  const trail = JSON.stringify(await call(searchAuditTrail, { body: {} }));
  expect(trail).toContain('Saw the company code');
  expect([trail.includes(code), trail.includes(old.code)]).toEqual([false, false]);
  const scope = { org: DEMO_ORG, widgets: ['sensors'], actions: ['uninstall'], access: 'read' };
  const as = await embedToken(merlon, await merlon.key(DEMO_ORG, 'admin'), scope);
  expect(await refusal(setup.getDeregisterCode, { as })).toBe('CODES_WITHHELD');
});

test('deleting every sensor group is no upgrade, and leaves their devices with Standard', async () => {
  const org = SHOP;
  const listed = await call(groups.listSensorGroups, { org });
  const body = groupOf('Late', listed.groups[0].policy_id, 'LAB-');
  expect(await refusal(groups.moveSensorGroup, { org, params: { groupId: 1, position: 4 }, body: {} })).toBe(
    'INVALID_VALUE',
  );
  const rules = [{ attribute: 'colour', matcher: 'equals', value: 'red' }];
  expect(await refusal(groups.addSensorGroup, { org, body: { ...body, rules } })).toBe('INVALID_VALUE');
  for (const { id } of listed.groups) await call(groups.deleteSensorGroup, { org, params: { groupId: id } });
  expect(await refusal(addAssetGroup, { org, body: { name: 'Early' } })).toBe('UPGRADE_NEEDED');
  await call(groups.processSensorGroups, { org, body: {} });
  await expect
    .poll(async () => (await deviceCalled(merlon, 'KIOSK-01', org)).policy_name, { timeout: 10_000 })
    .toBe('Standard');
  await call(upgradeToAssetGroups, { org, body: { migrate_msm_groups: true } });
  expect(await refusal(groups.addSensorGroup, { org, body })).toBe('UPGRADED');
});

test('automatic install gives only a published kit, and only while workloads are licensed', async () => {
  const body = {
    criteria: { deployment_type: ['WORKLOAD'], installation_status: ['NOT_INSTALLED'] },
    rows: 200,
  };
  const waiting = async () => (await call(searchResources, { body })).results;
  const license = (enabled) =>
    call(setOrgFlags, { body: { uifeatureData: [{ featureName: 'WORKLOAD', enabled }] } });
  // Saving any of the settings has the simulated cloud follow them all.
  const follow = () => call(setup.setCloneCleanUp, { body: { inactiveInterval: DAY } });
  const before = await waiting();
  await call(publishKits, { body: { kits: [] } });
  await call(setup.setAutoInstall, { body: { enabled: true } });
  expect(await waiting()).toEqual(before);

  await license(false);
  await call(publishKits, { body: { kits: [{ type: 'WINDOWS', version: '4.0.1.1428' }] } });
  expect(await refusal(setup.setAutoInstall, { body: { enabled: true } })).toBe('NOT_ENTITLED');
  await follow();
  await license(true);
  expect(await waiting()).toEqual(before);

  await follow();
  const left = (await waiting()).map(({ id }) => id);
  const { name } = before.find(({ id }) => !left.includes(id));
  await expect
    .poll(async () => (await deviceCalled(merlon, name))?.sensor_version, { timeout: 10_000 })
    .toBe('4.0.1.1428');
});

import { DuckDBInstance } from '@duckdb/node-api';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { standingOf } from '../../server/services/entitlements/terms';
import { searchAlerts } from '../../shared/api/alerts';
import { searchServerTrail } from '../../shared/api/audit';
import { searchResources } from '../../shared/api/compute-resources';
import * as api from '../../shared/api/entitlements';
import { addFavorite } from '../../shared/api/favorites';
import { beginImport, stopImport } from '../../shared/api/imports';
import { addLink } from '../../shared/api/links';
import { FEATURES } from '../../shared/api/permissions';
import { listPublishedKits } from '../../shared/api/sensor-kits';
import * as orgs from '../../shared/api/support-orgs';
import { addLocalTenant, getContext, getFeatureFlags } from '../../shared/api/tenants';
import { listWatchlists } from '../../shared/api/watchlists';
import { ADMIN_ROLE, newTenant } from '../support/access';
import { sendJson } from '../support/listen';
import { teamOf } from '../support/mdr';
import { Merlon } from '../support/merlon';
import { dayIn, newOrg } from '../support/organisations';
import { connect, proc, STORY } from '../support/telemetry';
import { startVendor } from '../support/vendor';

const DAY_IN_SECONDS = 86_400;
const EDR = { product_id: 'ENTERPRISE_EDR', begin_date: dayIn(-9), end_date: dayIn(9), eval: true };
const OLD = connect(proc('ancient'), -45 * DAY_IN_SECONDS, 'old.example');
const nothing = { body: {} };

let merlon;
beforeAll(async () => void (merlon = await Merlon.start()));
afterAll(() => merlon.remove());

const featuresIn = async (tenant) => getFeatureFlags.read(await tenant.call(getFeatureFlags));
const flag = (enabled) => ({ body: { uifeatureData: [{ featureName: 'ENTERPRISE_EDR', enabled }] } });

test('a new tenant’s key must differ from every other by more than its case', async () => {
  const { org } = await newTenant(merlon);
  const body = { org_key: org.toLowerCase(), name: 'Twin', domain: 'twin.example' };
  const vendor = await startVendor((_, response) => sendJson(response, {}));
  onTestFinished(vendor.close);
  const link = { url: vendor.url, token: vendor.key };
  for (const call of [addLocalTenant, orgs.createOrg, addLink]) {
    const { status, json } = await merlon.request(call, { org, body: { ...body, ...link } });
    expect([status, json.message]).toEqual([409, `There is already a tenant ${org}.`]);
  }
});

/** Stops the server, and gives the store to `work`. */
async function inStore(work) {
  await merlon.stop();
  const instance = await DuckDBInstance.create(join(merlon.data, 'merlon.duckdb'));
  const connection = await instance.connect();
  const result = await work(async (query) => (await connection.runAndReadAll(query)).getRowObjectsJson());
  connection.closeSync();
  instance.closeSync();
  await merlon.serve();
  return result;
}

/** Every row and record of a tenant, by table, as a count and a digest. */
async function holdingsOf(all, org) {
  const tables = await all(`SELECT table_name FROM information_schema.columns WHERE column_name = 'org_key'`);
  const parts = tables.map(
    ({ table_name: name }) =>
      `SELECT '${name}' AS name, count(*)::INT AS rows, bit_xor(hash(t)) AS digest FROM ${name} t WHERE org_key = '${org}'`,
  );
  const records = `SELECT 'records:' || collection, count(*)::INT, bit_xor(hash(doc)) FROM records
    WHERE contains(key || doc, '${org}') GROUP BY collection`;
  const rows = await all([...parts, records].join(' UNION ALL '));
  return Object.fromEntries(rows.filter((row) => row.rows > 0).map(({ name, ...rest }) => [name, rest]));
}

test('an entitlement holds from the first moment of its first day to the last of its last', () => {
  const one = {
    status: 'active',
    begin_date: '2026-03-01T00:00:00.000Z',
    end_date: '2026-03-02T23:59:59.999Z',
  };
  const times = [
    Date.UTC(2026, 2, 1) - 1,
    Date.UTC(2026, 2, 1),
    Date.UTC(2026, 2, 3) - 1,
    Date.UTC(2026, 2, 3),
  ];
  expect(times.map((time) => standingOf(one, time))).toEqual([
    'SCHEDULED',
    'IN_FORCE',
    'IN_FORCE',
    'EXPIRED',
  ]);
});

test('dates, flags and the contract decide what opens, and survive a restart', async () => {
  const tenant = await newOrg(merlon);
  const gate = () => tenant.outcome(listWatchlists);
  expect(await tenant.tryOrder('entitle', EDR)).toBe('409 NOT_REGISTERED');
  await tenant.order('register');
  for (const bad of [
    { end_date: dayIn(-10) },
    { end_date: '2026-02-30' },
    { end_date: null },
    { product_id: 'X' },
  ])
    expect(await tenant.tryOrder('entitle', { ...EDR, ...bad })).toBe('400 INVALID_VALUE');
  expect(await tenant.tryOrder('entitle', { ...EDR, eval: false })).toBe('409 ON_TRIAL');
  await tenant.call(orgs.setOrgFlags, flag(true));
  expect(await gate(), 'a flag gives nothing').toBe('501 NOT_ENTITLED');

  const twice = await Promise.all([tenant.tryOrder('entitle', EDR), tenant.tryOrder('entitle', EDR)]);
  expect(twice.sort()).toEqual(['200', '409 ALREADY_ENTITLED']);
  const [{ id: entitlement_id, end_date }] = (await tenant.call(api.listEntitlements)).results;
  expect(end_date).toBe(`${EDR.end_date}T23:59:59.999Z`);
  for (const [dates, outcome] of [
    [{ end_date: dayIn(-1) }, '501 NOT_ENTITLED'],
    [{ begin_date: dayIn(2) }, '501 NOT_ENTITLED'],
    [{}, '200'],
  ]) {
    await tenant.order('reentitle', { ...EDR, ...dates, entitlement_id });
    expect(await gate()).toBe(outcome);
  }

  const other = await newTenant(merlon);
  await merlon.call(orgs.setServerFlags, flag(false));
  await merlon.restart();
  expect([await gate(), await other.outcome(listWatchlists)]).toEqual(['200', '501 NOT_ENTITLED']);
  await tenant.call(orgs.setOrgFlags, flag(null));
  expect(await gate()).toBe('501 NOT_ENTITLED');
  await merlon.call(orgs.setServerFlags, flag(true));
  expect(await featuresIn(tenant)).toEqual(['ENTERPRISE_EDR']);

  await tenant.call(orgs.endTrial, nothing);
  expect([await gate(), await tenant.tryOrder('entitle', EDR)]).toEqual([
    '501 NOT_ENTITLED',
    '409 TRIAL_ENDED',
  ]);
  await tenant.call(orgs.startPaid, nothing);
  await tenant.order('entitle', { product_id: 'ENDPOINT_ENTERPRISE', begin_date: dayIn(0) });
  expect(await featuresIn(tenant)).toEqual(['ENDPOINT_STANDARD', 'ENTERPRISE_EDR']);

  await other.call(api.startExecution, { body: { operation: 'register', org_key: other.org } });
  expect(await featuresIn(other), 'registering takes nothing away').toEqual(FEATURES);
});

test('delegation keeps to one level, and what is the vendor’s is refused on a linked tenant', async () => {
  const [mssp, customer, third] = [await newOrg(merlon), await newOrg(merlon), await newOrg(merlon)];
  const give = (one, to) => one.outcome(orgs.delegateOrg, { ...nothing, params: { msspId: to.orgId } });
  expect(await give(customer, mssp)).toMatch(/^20/);
  expect([await give(third, customer), await give(mssp, third), await give(third, third)]).toEqual([
    '409 ALREADY_MANAGED',
    '409 MANAGES_OTHERS',
    '400 INVALID_VALUE',
  ]);
  expect(await mssp.tryOrder('deprovision', { grace_days: 0, confirm_key: mssp.org })).toBe(
    '409 MANAGES_OTHERS',
  );

  const vendor = await startVendor((_, response) => sendJson(response, { results: [], num_found: 0 }));
  await merlon.link('LINKED', vendor);
  for (const order of [{ operation: 'register' }, { operation: 'retention', retention_days: 30 }]) {
    const { json } = await merlon.request(api.startExecution, { body: { ...order, org_key: 'LINKED' } });
    expect(json.error_code).toBe('VENDOR_DECIDES');
  }
  vendor.close();
});

test('sample data and real data never meet', async () => {
  const [real, empty] = [await newOrg(merlon), await newOrg(merlon)];
  const load = (tenant, sample_id = 'mixed') =>
    tenant.outcome(orgs.loadSample, { ...nothing, query: { sample_id } });
  await merlon.import(real.org, STORY);
  const { id: importId } = await empty.call(beginImport, nothing);
  expect([await load(real), await load(empty)]).toEqual(['409 HAS_DATA', '409 HAS_DATA']);
  await empty.call(stopImport, { ...nothing, params: { importId } });
  expect(await load(empty, 'none')).toBe('400 INVALID_VALUE');
  expect([await load(empty), await load(empty)]).toEqual(['200', '409 IS_DEMO']);
  expect((await empty.call(getContext)).tenant.kind).toBe('demo');
  const body = { time_range: { range: '-60d' }, rows: 0 };
  expect((await empty.call(searchAlerts, { body })).num_found).toBe(150);
  await expect(merlon.import(empty.org, STORY)).rejects.toThrow(/holds sample data/);

  const kits = [{ type: 'MAC', version: '3.8.0.58' }];
  await empty.call(orgs.publishKits, { body: { kits } });
  expect(await empty.call(listPublishedKits)).toEqual({ kits });
  const canary = (name, base64 = 'YQ==') => empty.outcome(orgs.addCanary, { body: { name, base64 } });
  expect([await canary('a.txt'), await canary('A.TXT')]).toEqual(['200', '409 DUPLICATE_NAME']);
  expect([await canary('..\\a'), await canary('big', 'AAAA'.repeat(90_000))]).toEqual(
    Array(2).fill('400 INVALID_VALUE'),
  );
});

test('retention and deprovisioning delete one tenant’s rows, and leave its twin’s as they were', async () => {
  const [doomed, twin] = [await newOrg(merlon), await newOrg(merlon)];
  const people = [];
  for (const tenant of [doomed, twin]) {
    await tenant.order('register');
    await tenant.order('entitle', EDR);
    await merlon.import(tenant.org, [...STORY, OLD]);
    await tenant.role(['org.alerts:READ']);
    await tenant.call(addFavorite, { body: { name: 'Mine', type: 'alerts', search_params: { query: '' } } });
    people.push([(await tenant.person(ADMIN_ROLE)).as, await merlon.key(tenant.org)]);
  }
  const look = () => inStore((all) => Promise.all([doomed, twin].map(({ org }) => holdingsOf(all, org))));
  const [before, twinBefore] = await look();

  const promise = { ...EDR, product_id: 'XDR', custom_attr: { retention_days: 60 } };
  await doomed.order('entitle', promise);
  expect(await doomed.tryOrder('retention', { retention_days: 30 })).toBe('409 RETENTION_PROMISED');
  const { id: entitlementId } = (await doomed.call(api.listEntitlements)).results.at(-1);
  await doomed.call(api.deactivateEntitlement, { params: { entitlementId } });
  const classes = (await doomed.call(api.listRetentionClasses)).results;
  expect(classes.map(({ events_beyond }) => events_beyond)).toEqual([1, 0, 0, 0, 0]);
  await doomed.order('retention', { retention_days: 30 });

  const request = { grace_days: 7, confirm_key: doomed.org };
  expect(await doomed.tryOrder('deprovision', { ...request, confirm_key: twin.org })).toBe(
    '400 INVALID_VALUE',
  );
  await doomed.order('deprovision', request);
  await doomed.order('cancel_deprovision');
  expect(await doomed.tryOrder('cancel_deprovision')).toBe('409 DEREGISTRATION_NOTFOUND');
  await doomed.order('deprovision', request);

  // The week passes while the server is off, for the cancelled request too.
  const trimmed = await inStore(async (all) => {
    await all(`UPDATE records SET doc = regexp_replace(doc, '"due_time":"\\d{4}', '"due_time":"2020')`);
    return holdingsOf(all, doomed.org);
  });
  expect([trimmed.events.rows, trimmed.processes.rows]).toEqual([
    before.events.rows - 1,
    before.processes.rows - 1,
  ]);
  expect(trimmed.alerts).toEqual(before.alerts);

  // The server listens first, and deletes afterwards.
  await expect
    .poll(
      async () => {
        const { results } = await merlon.call(api.searchExecutions, { body: { query: doomed.org } });
        return results.filter(({ operation }) => operation === 'deprovision').map(({ status }) => status);
      },
      { timeout: 30_000 },
    )
    .toEqual(['SUCCEEDED', 'CANCELLED']);
  const [after, twinAfter] = await look();
  expect(Object.keys(after).sort()).toEqual(['records:executions', 'records:tenants']);
  // Incidents follow an import in the background, so the twin may have gained their tables.
  expect(twinAfter).toMatchObject(twinBefore);
  for (const as of people[0]) expect((await doomed.send(getContext, { as })).status).toBe(401);
  for (const as of people[1]) expect((await twin.send(getContext, { as })).status).toBe(200);
  const again = await merlon.request(orgs.createOrg, { body: { domain: 'a.example', org_key: doomed.org } });
  expect(again.json.error_code).toBe('KEY_RETIRED');
  const trail = await merlon.call(searchServerTrail, { body: { query: 'description:deleted' } });
  expect(trail.results).toMatchObject([{ description: expect.stringContaining(doomed.org) }]);
});

test('a tenant without an add-on loses that fleet’s machines and its place in the queue, and no more', async () => {
  const tenant = await newTenant(merlon);
  const { org } = tenant;
  await merlon.import(org, STORY);
  const inQueue = async () => (await teamOf(merlon, undefined, org).find({ customer: [org] })).length;
  const machines = async (...deployment_type) => {
    const { json } = await merlon.request(searchResources, { org, body: { criteria: { deployment_type } } });
    return json.error_code;
  };
  expect(await inQueue()).toBeGreaterThan(0);
  const uifeatureData = ['PUBLIC_CLOUD', 'MANAGED_DETECTION'].map((featureName) => ({
    featureName,
    enabled: false,
  }));
  await tenant.call(orgs.setOrgFlags, { body: { uifeatureData } });
  expect(await inQueue()).toBe(0);
  expect([await machines('aws'), await machines(), await machines('VDI')]).toEqual([
    'NOT_ENTITLED',
    'NOT_ENTITLED',
    'NEEDS_LINKED_TENANT',
  ]);
  expect((await merlon.call(searchAlerts, { org, body: {} })).num_found).toBeGreaterThan(0);
});

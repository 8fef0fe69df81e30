import { parse } from 'csv-parse/sync';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { searchAuditTrail } from '../../shared/api/audit';
import { searchDevices } from '../../shared/api/devices';
import * as api from '../../shared/api/live-query';
import * as live from '../../shared/api/live-response';
import { TABLE_NAMES, TABLES } from '../../shared/live-query/tables';
import { ANALYST, demoSession } from '../support/accounts';
import { deviceCalled } from '../support/fleet';
import { sendJson } from '../support/listen';
import { startMailbox } from '../support/mailbox';
import { DEMO_ORG as org, Merlon } from '../support/merlon';
import { startVendor } from '../support/vendor';

/** The demo tenant that has all three systems. */
const MIXED_ORG = 'DEMOSOFT';
const PATIENT = { timeout: 30_000 };
const ENDLESS = 'WITH RECURSIVE c(x) AS (SELECT 1 UNION ALL SELECT x + 1 FROM c)';

let merlon, mailbox, laptop, trio;
beforeAll(async () => {
  mailbox = await startMailbox();
  merlon = await Merlon.start({ seeded: true, env: mailbox.env });
  laptop = await deviceCalled(merlon, 'FIN-LT-042');
  trio = [];
  for (const os of api.SYSTEMS) {
    const body = {
      criteria: { os: [os], status: ['ACTIVE'], last_contact_time: { range: '-10m' } },
      exclusions: { status: ['BYPASS'] },
      rows: 1,
    };
    trio.push((await merlon.call(searchDevices, { org: MIXED_ORG, body })).results[0].id);
  }
});
afterAll(async () => {
  await merlon.remove();
  mailbox.close();
});

function queriesOf(org) {
  const start = (sql, device_id = [laptop.id], more = {}) =>
    merlon.call(api.startRun, { org, body: { name: 'Test', sql, device_filter: { device_id } }, ...more });
  const about = (id) => (call, body, more) =>
    merlon.call(call, { org, params: { runId: id }, body, ...more });

  async function outcomeOf({ id }) {
    const ask = about(id);
    await expect.poll(async () => (await ask(api.getRun)).status, PATIENT).toBe('COMPLETE');
    const { results } = await ask(api.searchResults, { criteria: { status: ['matched'] }, rows: 5000 });
    const devices = (await ask(api.searchSummaries, { sort: [{ field: 'device.id', order: 'ASC' }] }))
      .results;
    return { ask, run: await ask(api.getRun), rows: results.map(({ fields }) => fields), devices };
  }

  const query = async (...input) => outcomeOf(await start(...input));
  return { start, about, outcomeOf, query };
}
const { start, about, query } = queriesOf(org);
const mixed = queriesOf(MIXED_ORG);

test('a process that live response killed is gone, and a value that it set is there', async () => {
  const malware = "SELECT pid, sha256 FROM processes JOIN hash USING (path) WHERE name = 'upd.exe'";
  const [{ pid, sha256 }] = (await query(malware)).rows;
  expect(sha256).toMatch(/^[\da-f]{64}$/);

  const session = await merlon.call(live.startSession, { org, body: { device_id: laptop.id } });
  const params = { sessionId: session.id };
  await expect
    .poll(async () => (await merlon.call(live.getSession, { org, params })).status, PATIENT)
    .toBe('ACTIVE');
  const path = 'HKLM\\SOFTWARE\\Microsoft\\Windows\\CurrentVersion\\Run\\Probe';
  for (const body of [
    { name: 'kill', pid: Number(pid) },
    { name: 'reg set value', path, value_type: 'REG_SZ', value_data: 'c:\\probe.exe' },
  ]) {
    const { id: commandId } = await merlon.call(live.sendCommand, { org, params, body });
    const status = async () =>
      (await merlon.call(live.getCommand, { org, params: { ...params, commandId } })).status;
    await expect.poll(status, PATIENT).toMatch(/complete/i);
  }
  expect((await query(`${malware} AND pid = ${pid}`)).run).toMatchObject({
    no_match_count: 1,
    total_results: 0,
  });
  expect((await query("SELECT path FROM startup_items WHERE name = 'Probe'")).rows).toEqual([
    { path: 'c:\\probe.exe' },
  ]);
});

test('every table can be read on each of its systems, and is not supported on the others', async () => {
  for (const [index, os] of api.SYSTEMS.entries()) {
    const tables = TABLE_NAMES.filter((name) => TABLES[name].os.includes(os));
    const counts = tables.map((name) => `(SELECT count(*) FROM ${name}) AS ${name}`);
    const [row] = (await mixed.query(`SELECT ${counts.join()}`, [trio[index]])).rows;
    expect(Object.keys(row)).toEqual(tables);
    for (const name of ['processes', 'file', 'users', 'os_version', 'etc_hosts'])
      expect(row[name], name).not.toBe('0');
  }
  const { run, devices } = await mixed.query('SELECT name FROM registry LIMIT 1', trio);
  expect(run).toMatchObject({ match_count: 1, not_supported_count: 2, error_count: 0 });
  expect(devices.map((device) => device.error_description)).toContain('no such table: registry');
});

test('every recommended query runs on its systems', async () => {
  const { results } = await merlon.call(api.listRecommendedQueries, { org });
  for (const { sql, os, id } of results) {
    const { run } = await mixed.query(
      sql,
      os.map((system) => trio[api.SYSTEMS.indexOf(system)]),
    );
    expect(run.success_count, id).toBe(os.length);
  }
}, 60_000);

test('bad SQL gives the engine’s message', async () => {
  const { run, devices } = await query('SELECT nmae FROM processes');
  expect(run.error_count).toBe(1);
  expect(devices[0]).toMatchObject({ status: 'error', error_description: 'no such column: nmae' });
});

test('an endless query is stopped, while the server answers and other queries run', async () => {
  const { start, about, query, outcomeOf } = mixed;
  const endless = await start(`${ENDLESS} SELECT count(*) FROM c`, trio);
  expect((await about(endless.id)(api.getRun)).status).toBe('ACTIVE');
  expect((await query('SELECT 6 * 7 AS answer', [trio[0]])).rows).toEqual([{ answer: '42' }]);
  const { devices } = await outcomeOf(endless);
  expect(devices.map((device) => device.error_description).sort()).toEqual([
    ...Array(2).fill('It was not run, after being stopped on another device.'),
    'The query was stopped because it ran for more than 5 seconds.',
  ]);
}, 60_000);

test('a query that wants too much memory is stopped, and the next one runs', async () => {
  const { devices } = await query(`${ENDLESS} SELECT zeroblob(100000) || x AS wide FROM c ORDER BY wide`);
  expect(devices[0].error_description).toContain('more than 64 MB of memory');
  expect((await query('SELECT 1 AS one')).rows).toEqual([{ one: '1' }]);
});

test('a run is stopped and deleted, and both are audited', async () => {
  const [org, { start, about }] = [MIXED_ORG, mixed];
  const { id } = await start(`${ENDLESS} SELECT count(*) FROM c`, trio);
  const ask = about(id);
  expect(await ask(api.stopRun, { status: 'cancelled' })).toMatchObject({
    status: 'CANCELLED',
    cancelled_count: 3,
  });
  await ask(api.deleteRun);
  expect((await merlon.request(api.searchResults, { org, params: { runId: id }, body: {} })).status).toBe(
    404,
  );
  const trail = JSON.stringify(await merlon.call(searchAuditTrail, { org, body: { rows: 10 } }));
  for (const words of [ENDLESS, `Stopped the live query ${id}`, `Deleted the live query ${id}`])
    expect(trail).toContain(words);
});

test('results are searched, counted, sorted and exported by any column, whatever its name', async () => {
  const odd = `it's "Odd"]; --`;
  const { ask } =
    await query(`SELECT column1 AS Size, column2 AS [x], column2 AS "${odd.replaceAll('"', '""')}"
    FROM (VALUES (10, '=cmd'), (9, 'b'), (100, 'b'))`);
  const sizes = async (body) => (await ask(api.searchResults, body)).results.map(({ fields }) => fields.Size);
  const sort = [{ field: 'fields.Size', order: 'DESC' }];
  expect(await sizes({ sort })).toEqual(['100', '10', '9']);
  expect(await sizes({ sort, criteria: { [`fields.${odd}`]: ['b'] } })).toEqual(['100', '9']);
  expect(await sizes({ query: '-fields.x:b' })).toEqual(['10']);
  const { terms } = await ask(api.facetResults, { terms: { fields: [`fields.${odd}`] } });
  expect(terms[0].values[0]).toMatchObject({ id: 'b', total: 2 });
  const file = parse(await ask(api.exportResults, { query: 'cmd' }), { columns: true, bom: true });
  expect(file).toMatchObject([{ device_name: 'FIN-LT-042', Size: '10', [odd]: "'=cmd" }]);
});

test('a run goes only to devices that can answer, and waits for those that are offline', async () => {
  const { results: inactive } = await merlon.call(searchDevices, {
    org,
    body: { criteria: { status: ['INACTIVE'] } },
  });
  const refusalOf = async (device_filter) => {
    const { status, json } = await merlon.request(api.startRun, {
      org,
      body: { sql: 'SELECT 1', device_filter },
    });
    return `${status} ${json.error_code}`;
  };
  expect(await refusalOf({ device_id: inactive.map(({ id }) => id) })).toBe('409 NO_ACTIVE_DEVICES');
  expect(await refusalOf({ devices: [laptop.id] })).toMatch(/^400/);

  const ask = about((await start('SELECT 1', [])).id);
  const body = {
    criteria: { status: ['ACTIVE'], last_contact_time: { range: '-15m' } },
    exclusions: { status: ['BYPASS'] },
    rows: 0,
  };
  const { num_found: online } = await merlon.call(searchDevices, { org, body });
  await expect.poll(async () => (await ask(api.getRun)).match_count, PATIENT).toBe(online);
  const run = await ask(api.getRun);
  expect(run.status).toBe('ACTIVE');
  expect(run.not_started_count).toBe(run.active_org_devices - online);
});

test('whoever asks for it is mailed once when the run has finished', async () => {
  const as = await demoSession(merlon, ANALYST);
  const body = {
    name: 'Tell me',
    sql: 'SELECT 1',
    notify_on_finish: true,
    device_filter: { device_id: [laptop.id] },
  };
  const { id } = await start('', [], { as, body });
  const told = () => mailbox.mails.filter(({ text }) => text.includes('Live query finished'));
  await expect.poll(told, PATIENT).toHaveLength(1);
  await query('SELECT 2');
  expect(told()).toMatchObject([{ to: ANALYST, text: expect.stringContaining(`runId=${id}`) }]);
});

test('the vendor’s 409 means that no device is active, and it never sees a recommended query’s id', async () => {
  const vendor = await startVendor(({ url }, response) =>
    url.startsWith('/livequery')
      ? sendJson(response, {}, 409)
      : sendJson(response, { results: [], num_found: 0 }),
  );
  await merlon.link('ASKED', vendor);
  const body = { sql: 'SELECT 1', recommended_query_id: 'os-versions' };
  expect((await merlon.request(api.startRun, { org: 'ASKED', body })).json.error_code).toBe(
    'NO_ACTIVE_DEVICES',
  );
  expect(vendor.requests.at(-1).body).not.toContain('os-versions');
  await vendor.close();
});

describe('a schedule', () => {
  /** Starts the server again with its clock set. */
  async function restartAt(time) {
    const shift = `const now=Date.now;Date.now=()=>now()+${Date.parse(time) - Date.now()}`;
    await merlon.stop();
    await merlon.serve([], {
      TZ: 'Asia/Tokyo',
      NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(shift)}`,
    });
  }

  test('keeps its hour over a restart and a daylight-saving change, and runs once for what it missed', async () => {
    const schedule = { rrule: 'FREQ=DAILY;BYHOUR=13;BYMINUTE=30;BYSECOND=0', timezone: 'America/New_York' };
    const body = { name: 'Daily', sql: 'SELECT 1', device_filter: { device_id: [laptop.id] }, schedule };
    await restartAt('2037-03-07T12:00:00Z');
    const { id, next_run_time } = await merlon.call(api.createTemplate, { org, body });
    expect(next_run_time).toBe('2037-03-07T18:30:00.000Z');
    const params = { templateId: id };
    const next = async () => (await merlon.call(api.getTemplate, { org, params })).next_run_time;
    const runs = async () =>
      (await merlon.call(api.searchRuns, { org, body: { criteria: { template_id: [id] } } })).results.map(
        (run) => run.match_count,
      );

    await restartAt('2037-03-07T18:29:57Z');
    await expect.poll(runs, PATIENT).toEqual([1]);
    expect(await next()).toBe('2037-03-08T17:30:00.000Z');

    await restartAt('2037-03-12T00:00:00Z');
    await expect.poll(runs, PATIENT).toEqual([1, 1]);
    expect(await next()).toBe('2037-03-12T17:30:00.000Z');

    await merlon.call(api.updateTemplate, {
      org,
      params,
      body: { ...body, schedule: { ...schedule, status: 'CANCELLED' } },
    });
    expect(await next()).toBeNull();
  }, 90_000);
});

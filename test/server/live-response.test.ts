import { randomBytes } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { searchAuditTrail } from '../../shared/api/audit';
import { pathOf } from '../../shared/api/call';
import { killLiveResponse } from '../../shared/api/device-actions';
import { searchDevices } from '../../shared/api/devices';
import * as api from '../../shared/api/live-response';
import { listTenants } from '../../shared/api/tenants';
import { embedToken } from '../support/accounts';
import { deviceCalled } from '../support/fleet';
import { sendJson } from '../support/listen';
import { DEMO_ORG, Merlon } from '../support/merlon';
import { alert } from '../support/records';
import { FAULTS, startVendor } from '../support/vendor';

let merlon;
beforeAll(async () => void (merlon = await Merlon.start({ seeded: true })));
afterAll(() => merlon.remove());

const org = DEMO_ORG;
const outcomeOf = ({ status, json }) => `${status} ${json?.error_code}`;

async function connect(name, as = { 'X-Auth-Token': merlon.apiToken }) {
  const device = await deviceCalled(merlon, name);
  const { id: sessionId } = await merlon.call(api.startSession, { org, as, body: { device_id: device.id } });
  const ask = (call, { params, ...rest } = {}) =>
    merlon.request(call, { org, as, params: { sessionId, ...params }, ...rest });
  await expect.poll(async () => (await ask(api.getSession)).json.status, { timeout: 10_000 }).toBe('ACTIVE');
  async function run(name, path, more) {
    const sent = await ask(api.sendCommand, { body: { name, path, ...more } });
    expect(sent.status, sent.text).toBe(200);
    const input = { params: { commandId: sent.json.id }, query: { wait: 'true' } };
    for (;;) {
      const command = api.getCommand.read((await ask(api.getCommand, input)).json);
      if (!/PENDING|RUNNING|PROGRESS/.test(command.status)) return command;
    }
  }
  async function content(path) {
    const { fileId } = await run('get file', path);
    const address = merlon.url + pathOf(api.downloadSessionFile, { org, sessionId, fileId });
    return Buffer.from(await (await fetch(address, { headers: as })).arrayBuffer());
  }
  const names = async (path) => (await run('directory list', path)).files.map((file) => file.name);
  return { device, ask, run, content, names };
}

test('a device holds what its telemetry names, and what commands change outlasts a restart', async () => {
  let live = await connect('FIN-LT-042');
  const malware = (await live.run('process list')).processes.find(({ path }) => path.endsWith('upd.exe'));
  const folder = malware.path.replace('upd.exe', '');
  expect(await live.names(folder.toUpperCase())).toContain('upd.exe');
  expect((await live.run('delete file', malware.path)).error).toMatchObject({ code: 0x80070020 | 0 });
  for (const { pid, path } of (await live.run('process list')).processes)
    if (path === malware.path) expect((await live.run('kill', undefined, { pid })).status).toBe('COMPLETE');
  await live.run('delete file', malware.path);

  const bytes = randomBytes(2_000_000);
  const { json } = await live.ask(api.uploadSessionFile, { body: { file: new File([bytes], 'tool.bin') } });
  await live.run('create directory', 'C:\\Kit');
  await live.run('put file', 'C:\\Kit\\tool.bin', { file_id: json.id });
  await live.run('reg create key', 'HKEY_LOCAL_MACHINE\\Software\\Kit');
  await live.run('reg set value', 'HKLM\\SOFTWARE\\Kit\\Mode', { value_type: 'pbREG_DWORD', value_data: 3 });

  await merlon.restart();
  expect(outcomeOf(await live.ask(api.getSession))).toBe('404 NOT_FOUND');
  live = await connect('FIN-LT-042');
  expect((await live.run('process list')).processes.map(({ path }) => path)).not.toContain(malware.path);
  expect(await live.names(folder)).not.toContain('upd.exe');
  expect((await live.content('c:\\kit\\TOOL.BIN')).equals(bytes)).toBe(true);
  expect((await live.run('reg query value', 'hklm\\software\\kit\\mode')).values).toEqual([
    { name: 'Mode', type: 'REG_DWORD', data: '3' },
  ]);
  expect((await live.run('delete file', 'C:\\Kit')).error.description).toBe('Folder not empty');
  await live.run('reg delete value', 'HKLM\\Software\\Kit\\Mode');
  expect((await live.run('reg enum key', 'HKLM\\Software\\Kit')).values).toEqual([]);
  await live.run('reg delete key', 'HKLM\\Software\\Kit');
  expect((await live.run('reg enum key', 'HKLM\\Software')).keys).toEqual(['Microsoft']);

  const { results } = await merlon.call(searchAuditTrail, { org, body: { query: 'Live', rows: 100 } });
  expect(results.map(({ description }) => description)).toContain(
    `Live response on FIN-LT-042 (${live.device.id}): delete file ${malware.path}`,
  );
});

test('a Linux sensor has no registry, and nothing reaches the server’s own disk', async () => {
  const { results } = await merlon.call(searchDevices, {
    org,
    body: { query: 'os:LINUX AND policy_name:"Linux servers"' },
  });
  const live = await connect(results[0].name);
  expect(outcomeOf(await live.ask(api.sendCommand, { body: { name: 'reg enum key', path: 'HKLM' } }))).toBe(
    '400 INVALID_VALUE',
  );
  expect(String(await live.content('/tmp/../../etc/hosts'))).toContain('Simulated');
  expect((await live.run('get file', `${merlon.data}/merlon.duckdb`)).error).toMatchObject({
    type: 'Errno',
    code: 2,
  });
  await live.run('create process', 'sh -c "hostname"', { wait: true, output_file: '/tmp/out' });
  expect(String(await live.content('/tmp/out'))).toBe(`${live.device.name}\n`);
});

test('two people share a session, see only their own commands, and the last to leave closes it', async () => {
  const [one, two, stranger] = await Promise.all(
    ['One', 'Two', 'Three'].map((name) => merlon.key(org, 'analyst', name)),
  );
  const [first, second] = [await connect('DC-01', one), await connect('DC-01', two)];
  const params = { commandId: (await first.run('process list')).id };
  for (const call of [api.getCommand, api.cancelCommand])
    expect(outcomeOf(await second.ask(call, { params }))).toBe('404 NOT_FOUND');
  for (const call of [api.getSession, api.endSession, api.keepSessionAlive])
    expect(outcomeOf(await first.ask(call, { as: stranger }))).toBe('404 NOT_FOUND');
  const seats = (await merlon.call(api.listSessionSeats, { org, as: one })).results.filter(
    ({ device_name }) => device_name === 'DC-01',
  );
  expect(seats).toMatchObject([
    { holder: /One/, is_own: true },
    { holder: /Two/, is_own: false },
  ]);

  const run = { name: 'create process', path: 'cmd' };
  expect(outcomeOf(await first.ask(api.sendCommand, { body: run }))).toBe('403 MISSING_PERMISSION');
  await first.ask(api.endSession);
  expect([(await first.ask(api.getSession)).status, (await second.ask(api.getSession)).json.status]).toEqual([
    404,
    'ACTIVE',
  ]);
  await second.ask(api.endSession);
  expect((await merlon.call(api.startSession, { org, body: { device_id: first.device.id } })).status).toBe(
    'PENDING',
  );
});

test('a session needs a sensor, a policy that allows it, and a token for that device', async () => {
  const start = async (device_id, more) =>
    outcomeOf(await merlon.request(api.startSession, { org, body: { device_id }, ...more }));
  const idOf = async (query) => (await merlon.call(searchDevices, { org, body: { query } })).results[0].id;
  expect(await start(await idOf('status:DEREGISTERED'))).toBe('409 NO_SENSOR');
  expect(await start(await idOf('policy_name:"Clinical workstations" AND status:ACTIVE'))).toBe('409 POLICY');
  expect(await start(1, { org: await merlon.tenantWith([alert({ device_id: 1 })]) })).toBe(
    '501 NEEDS_LINKED_TENANT',
  );

  const live = await connect('FS-02');
  const scope = {
    org,
    widgets: ['live-response'],
    actions: ['live-response'],
    device_ids: [await idOf('name:"DC-01"')],
  };
  const as = await embedToken(merlon, await merlon.key(org, 'admin'), scope);
  expect(await start(live.device.id, { as })).toBe('404 NOT_FOUND');
  expect(
    (await merlon.call(api.listSessionSeats, { org, as })).results.map(({ device_name }) => device_name),
  ).not.toContain('FS-02');

  const orgId = (await merlon.call(listTenants)).results.find(({ org_key }) => org_key === org).org_id;
  await merlon.call(killLiveResponse, { org, params: { orgId }, body: { device_ids: [live.device.id] } });
  await expect.poll(async () => (await live.ask(api.getSession)).status, { timeout: 10_000 }).toBe(404);
  expect(await start(live.device.id)).toBe('409 KILLED');
});

test('the vendor gets a command once however often its request is repeated, and files pass as they are', async () => {
  const file = Buffer.from('=cmd,"a\r\n\0\xff', 'latin1');
  const vendor = await startVendor(({ url }, response) => {
    if (url.endsWith('/content')) return response.end(file);
    sendJson(response, {
      id: url.includes('commands') || url.includes('devices') ? 0 : '1:5',
      status: 'pending',
    });
  });
  await merlon.link('LIVE', vendor);
  const input = { org: 'LIVE', params: { sessionId: '1:5', fileId: 'f' } };
  const kill = (request_id) =>
    merlon.request(api.sendCommand, { ...input, body: { name: 'kill', pid: 4, request_id } });
  await merlon.call(api.startSession, { ...input, body: { device_id: 5 } });
  expect((await Promise.all([kill('a'), kill('a')])).map(({ json }) => json.id)).toEqual([0, 0]);
  vendor.fault = FAULTS.cut;
  expect([await kill('b'), await kill('b')].map(outcomeOf)).toEqual(
    Array(2).fill('502 UPSTREAM_UNREACHABLE'),
  );
  vendor.fault = undefined;
  const commands = vendor.requests.filter(({ url }) => url.endsWith('/sessions/1:5/commands'));
  expect(commands.map(({ body }) => JSON.parse(body))).toEqual(Array(2).fill({ name: 'kill', pid: 4 }));

  const address = merlon.url + pathOf(api.downloadSessionFile, { org: 'LIVE', ...input.params });
  const response = await fetch(address, { headers: { 'X-Auth-Token': merlon.apiToken } });
  expect([response.headers.get('Content-Type'), Buffer.from(await response.arrayBuffer())]).toEqual([
    'application/octet-stream',
    file,
  ]);
  const nul = await merlon.request(api.sendCommand, {
    ...input,
    body: { name: 'delete file', path: 'a\0b' },
  });
  expect(nul.json.message).toBe('path: It cannot hold a NUL character.');
  vendor.close();
});

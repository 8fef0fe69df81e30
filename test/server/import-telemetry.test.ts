import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { searchAuditTrail } from '../../shared/api/audit';
import { getBinary, listBinaryDevices } from '../../shared/api/binaries';
import { pathOf } from '../../shared/api/call';
import * as imports from '../../shared/api/imports';
import { listTenants } from '../../shared/api/tenants';
import { folderWith, linesOf } from '../support/files';
import { Merlon } from '../support/merlon';
import { searchesOf } from '../support/search';
import { CAST, connect, event, launch, proc, sha256Of, STORY } from '../support/telemetry';

let merlon;
beforeAll(async () => void (merlon = await Merlon.start()));
afterAll(() => merlon.remove());

const run = (org, files, ...flags) => merlon.run(['import', '--org', org, ...flags, folderWith(files)]);
const rowsOf = async (org, type, query) => (await searchesOf(merlon, org).rows(type, { query })).results;

/** Everything that is derived, without the tenant's own key. */
async function derivedIn(org) {
  const tenants = (await merlon.call(listTenants)).results;
  const params = { orgId: tenants.find(({ org_key }) => org_key === org).org_id, hash: sha256Of('up.exe') };
  const parts = [
    await rowsOf(org, 'processes'),
    await rowsOf(org, 'unified'),
    await merlon.call(listBinaryDevices, { params }),
  ];
  return JSON.parse(JSON.stringify(parts).replaceAll(`"${org}"`, '""'));
}

test('the order and the batching of records change nothing, and a repeat adds nothing', async () => {
  const whole = await merlon.tenantWith(STORY);
  for (const record of STORY.toReversed()) await merlon.import('BACKWARDS', [record]);
  await merlon.import('OVERLAP', STORY.slice(4));
  expect(await merlon.import('OVERLAP', [...STORY, ...STORY.slice(0, 2)])).toMatchObject({
    added: 4,
    unchanged: STORY.length - 2,
  });
  expect(await merlon.import(whole, STORY)).toMatchObject({ added: 0, updated: 0, unchanged: STORY.length });

  const expected = await derivedIn(whole);
  expect(expected[0]).toHaveLength(Object.keys(CAST).length);
  expect(await derivedIn('BACKWARDS')).toEqual(expected);
  expect(await derivedIn('OVERLAP')).toEqual(expected);
});

test('a parent is a placeholder until its creation is imported', async () => {
  const { word, shell } = CAST;
  const org = await merlon.tenantWith([launch(shell, 4)]);
  expect(await rowsOf(org, 'processes', 'process_placeholder:true')).toMatchObject([
    { process_guid: word.guid },
  ]);
  await merlon.import(org, [launch(word, 3)]);
  expect(await rowsOf(org, 'processes', 'process_placeholder:true')).toMatchObject([
    { process_guid: CAST.outlook.guid },
  ]);
});

test('a watchlist hit marks its process, and is an observation', async () => {
  const hit = {
    type: 'watchlist.hit',
    create_time: '2026-01-02T03:04:05.678Z',
    report_name: 'Odd shell',
    report_id: 'r',
    severity: 4,
  };
  const org = await merlon.tenantWith([
    event('', CAST.shell, 0, { ...hit, watchlists: [{ id: 'w', name: 'List' }] }),
  ]);
  expect(await rowsOf(org, 'processes')).toMatchObject([
    { watchlist_hit: expect.arrayContaining(['w:r:4']) },
  ]);
  expect(await rowsOf(org, 'observations')).toMatchObject([
    { observation_description: 'Odd shell', device_timestamp: hit.create_time },
  ]);
});

test('text of any characters and length is stored as it came', async () => {
  const marks = Array.from({ length: 32 }, (_, code) => `a${String.fromCharCode(code)}b`);
  const texts = [
    ...marks,
    '\x1e',
    '\x1e\x1e\x1f\r\n',
    ' "a,b" \\n ',
    'NULL',
    '😀\ufeff',
    '語'.repeat(300_000),
  ];
  const records = texts.map((cmdline, index) =>
    event('procend', proc('a.exe', undefined, { cmdline }), -index, { ttp: [cmdline] }),
  );
  const rows = await rowsOf(await merlon.tenantWith(records), 'processes');
  expect(rows.map(({ process_cmdline, ttp }) => [...process_cmdline, ...ttp])).toEqual(
    texts.map((text) => [text, text]),
  );
});

test('a faulty or oversized event is named by file, line and cause, and the rest is kept', async () => {
  const good = connect(CAST.shell, 1, 'a.example');
  const lines = [
    good,
    { ...good, device_id: undefined },
    { ...good, device_timestamp: 'noon' },
    { ...good, note: 'x'.repeat(1_100_000) },
  ];
  const { code, stderr } = await run('FAULTY', { 'events.gz': gzipSync(linesOf(lines)) });
  expect([code, ...stderr.trim().replace(/^.*\//gm, '').split('\n')]).toEqual([
    1,
    'events.gz:2: This endpoint.event.netconn has no device_id.',
    'events.gz:3: device_timestamp is not an ISO 8601 time: "noon".',
    'events.gz:4: The record is over 1000000 characters long.',
  ]);
  expect(await rowsOf('FAULTY', 'unified')).toHaveLength(1);
});

test('files that mix vendor organisations store nothing until one is picked', async () => {
  const of = (org_key) => linesOf([{ ...connect(proc('a.exe'), 1, `${org_key}.example`), org_key }]);
  const files = { 'a.jsonl': of('one'), 'b.jsonl': of('two') };
  expect((await run('MIX', files)).stderr).toMatch(
    /mix vendor organisations: one \(1 record.*two.*--vendor-org/,
  );
  expect(JSON.stringify(await merlon.call(listTenants))).not.toContain('MIX');
  expect((await run('MIX', files, '--vendor-org', 'three')).stderr).toContain(
    'No record is of the organisation three',
  );
  expect((await run('MIX', files, '--vendor-org', 'two')).stdout).toContain(
    '1 added, 0 updated, 0 unchanged, 1 skipped',
  );
  expect((await run('MIX', { 'a.jsonl': of('one') })).stderr).toContain('MIX holds the organisation two');
  expect(await rowsOf('MIX', 'unified')).toMatchObject([{ netconn_domain: 'two.example' }]);
});

test('an import that a kill interrupted can be run again', async () => {
  const operations = await merlon.operations();
  const { id } = await operations.beginImport({ org: 'AGAIN' });
  await operations.readFile({ org: 'AGAIN', id, name: 'a' }, Readable.from([Buffer.from(linesOf(STORY))]));
  const storing = operations.storeImport({ org: 'AGAIN', id }).catch(() => undefined);
  await merlon.stop('SIGKILL');
  await storing;
  await merlon.serve();
  await merlon.import('AGAIN', STORY);
  expect(await derivedIn('AGAIN')).toEqual(await derivedIn(await merlon.tenantWith(STORY)));
  expect(readdirSync(join(merlon.data, 'staging'))).toEqual([]);
});

describe('Windows events', () => {
  const SYSMON = { provider: 'Microsoft-Windows-Sysmon', channel: 'Microsoft-Windows-Sysmon/Operational' };
  const [sha256, md5] = ['AB'.repeat(32), 'CD'.repeat(16)];
  const data = {
    UtcTime: '2026-03-04 05:06:07.890',
    ProcessGuid: '{AAAAAAAA-0000-0000-0000-000000000001}',
    ProcessId: '42',
    Image: 'C:\\Windows\\System32\\PING.EXE',
    CommandLine: 'ping -n 1 host',
    User: 'LAB\\ann',
    Hashes: `MD5=${md5},SHA256=${sha256},IMPHASH=${'EF'.repeat(16)}`,
    ParentProcessGuid: '{AAAAAAAA-0000-0000-0000-000000000002}',
    ParentProcessId: '7',
    ParentImage: 'C:\\Windows\\System32\\cmd.exe',
  };
  const winlog = {
    event_id: 1,
    record_id: 9,
    computer_name: 'pc-1.lab.example',
    provider_name: SYSMON.provider,
    channel: SYSMON.channel,
  };
  const time = { '@timestamp': '2026-03-04T05:06:07.890Z' };
  const CREATIONS = {
    'Winlogbeat 6': {
      ...time,
      event_id: 1,
      record_number: '9',
      computer_name: 'PC-1',
      source_name: SYSMON.provider,
      log_name: SYSMON.channel,
      event_data: data,
    },
    'Winlogbeat 7': { ...time, winlog: { ...winlog, event_data: data } },
    'Winlogbeat with its Sysmon module, from Elasticsearch': {
      _source: {
        ...time,
        winlog,
        user: { domain: 'LAB', name: 'ann' },
        process: {
          entity_id: data.ProcessGuid,
          pid: 42,
          executable: data.Image,
          command_line: data.CommandLine,
          hash: { md5, sha256 },
          parent: { entity_id: data.ParentProcessGuid, pid: 7, executable: data.ParentImage },
        },
      },
    },
    NXLog: {
      ...data,
      EventID: 1,
      RecordNumber: 9,
      ProcessID: 2000,
      Hostname: 'PC-1',
      SourceName: SYSMON.provider,
      EventTime: '2026-03-04 06:06:07',
    },
  };

  test.each(Object.entries(CREATIONS))(
    'a creation from %s gives a process, its parent and its file',
    async (_, record) => {
      const org = await merlon.tenantWith([record]);
      expect(await rowsOf(org, 'processes', 'process_name:ping.exe')).toMatchObject([
        {
          process_pid: [42],
          process_cmdline: [data.CommandLine],
          process_username: [data.User],
          process_hash: [md5.toLowerCase(), sha256.toLowerCase()],
          process_start_time: time['@timestamp'],
          parent_name: 'c:\\windows\\system32\\cmd.exe',
          device_name: 'PC-1',
        },
      ]);
      expect(await merlon.call(getBinary, { org, params: { sha256 } })).toMatchObject({
        md5: md5.toLowerCase(),
      });
    },
  );

  test('one event from several shippers, in an array in UTF-16, is stored once', async () => {
    const file = Buffer.from(
      `\ufeff${JSON.stringify(Object.values(CREATIONS), null, 2).replaceAll('\n', '\r\n')}`,
      'utf16le',
    );
    expect((await run('SHIPPERS', { 'export.txt': file })).stdout).toContain(
      '1 added, 0 updated, 3 unchanged',
    );
  });

  test('a logon whose time names no zone is read in the zone given, and says so', async () => {
    const logon = {
      EventID: 4625,
      Channel: 'Security',
      Hostname: 'PC-1',
      EventTime: '2026-03-04 10:30:00',
      TargetUserName: 'bob',
      LogonType: '10',
      IpAddress: '::ffff:192.0.2.1',
      Status: '0xC000006D',
    };
    const { stdout } = await run(
      'ZONED',
      { 'a.json': linesOf([logon, { ...logon, EventID: 5156 }]) },
      '--time-zone',
      'Asia/Kolkata',
    );
    expect(stdout).toMatch(/1 added.*1 skipped.*neither Sysmon’s nor logons.*read as Asia\/Kolkata/s);
    expect(await rowsOf('ZONED', 'auth_events', 'auth_remote_ipv4:192.0.2.0/24')).toMatchObject([
      {
        device_timestamp: '2026-03-04T05:00:00.000Z',
        auth_event_action: 'LOGON_FAILED',
        auth_username: 'bob',
        auth_logon_type: 10,
      },
    ]);
  });
});

describe('over HTTP', () => {
  async function begin() {
    const org = await merlon.tenantWith(STORY.slice(0, 1));
    const who = { org, as: await merlon.key(org, 'admin', 'Loader') };
    const params = { importId: (await merlon.call(imports.beginImport, { ...who, body: {} })).id };
    const bytes = gzipSync(linesOf(STORY));
    async function send(offset, end) {
      const path = pathOf(
        imports.sendImportPiece,
        { org, ...params },
        { name: 'a.gz', offset, size: bytes.length },
      );
      const response = await fetch(merlon.url + path, {
        method: 'POST',
        headers: who.as,
        body: bytes.subarray(offset, end),
      });
      return { status: response.status, ...(await response.json()) };
    }
    return { org, send, input: { ...who, params } };
  }

  test('pieces must come in order, nothing is stored until confirmed, and the trail says who did it', async () => {
    const { org, send, input } = await begin();
    await send(0, 100);
    expect(await send(200)).toMatchObject({ status: 400, message: expect.stringContaining('from byte 100') });
    expect(await send(100)).toEqual({ status: 200, read: STORY.length });
    expect(await rowsOf(org, 'unified')).toHaveLength(1);
    expect(
      (await merlon.request(imports.storeImport, { ...input, as: await merlon.key(org, 'admin'), body: {} }))
        .status,
    ).toBe(404);

    await merlon.call(imports.storeImport, { ...input, body: {} });
    const trail = async () =>
      (await merlon.call(searchAuditTrail, { org, body: { query: 'description:imported' } })).results[0];
    await expect.poll(trail, { timeout: 20_000 }).toMatchObject({ actor: expect.stringContaining('Loader') });
    expect(await rowsOf(org, 'unified')).toHaveLength(STORY.length);
  });

  test('one that is dropped in the middle of a file stores nothing', async () => {
    const { org, send, input } = await begin();
    await send(0, 500);
    expect(await merlon.call(imports.stopImport, input)).toMatchObject({ state: 'STOPPED' });
    expect((await merlon.request(imports.storeImport, { ...input, body: {} })).status).toBe(409);
    expect(await rowsOf(org, 'unified')).toHaveLength(1);
  });
});

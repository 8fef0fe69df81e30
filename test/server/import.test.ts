import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { searchAlerts } from '../../shared/api/alerts';
import { listTenants } from '../../shared/api/tenants';
import { folderWith, linesOf } from '../support/files';
import { Merlon, runMerlon, scratchFolder } from '../support/merlon';
import { alert, alerts, minutesAgo } from '../support/records';

let merlon;
beforeAll(async () => void (merlon = await Merlon.start()));
afterAll(() => merlon.remove());

const held = async (org) => merlon.call(searchAlerts, { org, body: {} });

test('with no server running, a folder of plain and gzip files becomes a tenant, and a repeat adds nothing', async () => {
  const records = alerts(5);
  const folder = folderWith({
    'org_key=K/year=2026/month=3/a.jsonl.gz': gzipSync(linesOf(records.slice(0, 3))),
    'b.txt': linesOf([...records.slice(3), { EventID: 7036, Channel: 'System', Hostname: 'PC' }]),
    '.DS_Store': 'not ours',
  });
  const data = scratchFolder();
  const run = () => runMerlon(['import', '--data', data, '--org', 'LAB', folder]);
  expect(await run()).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(
      '2 files into LAB: 5 added, 0 updated, 0 unchanged, 1 skipped, 0 refused',
    ),
  });
  expect((await run()).stdout).toContain('0 added, 0 updated, 5 unchanged');
  const served = await Merlon.start({ data });
  expect((await served.call(searchAlerts, { org: 'LAB', body: {} })).num_found).toBe(5);
  await served.remove();
});

test('each bad line is reported by file and line, and the rest is kept', async () => {
  const lines = [
    alert(),
    '{"id": "cut',
    alert({ backend_timestamp: '01/02/2026' }),
    '[1]',
    { id: 'x' },
    alert({ severity: 11 }),
    alert({ device_id: 'x' }),
    alert({ reason: 'half \ud800 a pair', user_update_timestamp: 'null' }),
  ];
  const file = join(folderWith({ 'mixed.jsonl': linesOf(lines) }), 'mixed.jsonl');
  const { code, stderr } = await merlon.run(['import', '--org', 'MIXED', file]);
  expect(code).toBe(1);
  expect(stderr.trim().replaceAll(file, 'FILE').split('\n')).toEqual([
    expect.stringMatching(/^FILE:2: This is not valid JSON/),
    'FILE:3: backend_timestamp is not an ISO 8601 time: "01/02/2026".',
    'FILE:4: This is JSON, but not an object.',
    'FILE:5: This is not a version 7 alert: it has no type or backend_timestamp.',
    'FILE:6: severity is 11, but must be from 1 to 10.',
    'FILE:7: device_id is not a whole number: "x".',
  ]);
  expect((await held('MIXED')).num_found).toBe(2);
});

test('the newest version of an alert wins in any order', async () => {
  const first = alert({ id: 'a', severity: 1 });
  const versions = [
    first,
    { ...first, severity: 2, backend_update_timestamp: minutesAgo(20), is_updated: true },
    { ...first, severity: 3, backend_update_timestamp: minutesAgo(10), is_updated: true },
  ];
  for (const order of [
    [0, 1, 2],
    [2, 1, 0],
    [1, 2, 0],
  ]) {
    const together = await merlon.tenantWith(order.map((index) => versions[index]));
    const apart = `APART${order.join('')}`;
    for (const index of order) await merlon.import(apart, [versions[index]]);
    for (const org of [together, apart]) expect((await held(org)).results).toMatchObject([{ severity: 3 }]);
  }
});

test('a cut-off gzip keeps what came before the cut', async () => {
  const packed = gzipSync(linesOf(alerts(40)));
  const folder = folderWith({ 'cut.gz': packed.subarray(0, packed.length - 200) });
  expect((await merlon.run(['import', '--org', 'CUT', folder])).stderr).toMatch(
    /cut\.gz: The gzip data is cut off/,
  );
  expect((await held('CUT')).num_found).toBeGreaterThan(20);
});

test('files of an unknown format are each named, however large, and make no tenant', async () => {
  const folder = folderWith({
    'a.zip': Buffer.concat([Buffer.from('PK\x03\x04'), randomBytes(5_000_000)]),
    'b.csv': 'id,type\n1,WATCHLIST\n',
    'c.bin': Buffer.concat([Buffer.from('MZ\x90\0'), randomBytes(5_000_000)]),
    'd.jsonl': linesOf(Array(500).fill({ level: 'info', msg: 'A web server’s log' })),
  });
  const { code, stderr } = await merlon.run(['import', '--org', 'NOTHING', folder]);
  expect(code).toBe(1);
  expect(stderr.trim().replaceAll(`${folder}/`, '').split('\n')).toEqual([
    expect.stringMatching(/^a\.zip: This is a zip archive/),
    expect.stringMatching(/^b\.csv: The format is unknown\. This is not JSON/),
    expect.stringMatching(/^c\.bin: The format is unknown\. This is not JSON/),
    'd.jsonl: The format is unknown. Line 1: This is neither a Data Forwarder record nor a Windows event.',
    'Nothing was found to import.',
  ]);
  expect(JSON.stringify(await merlon.call(listTenants))).not.toContain('NOTHING');
});

test('a missing path or a bad org key stops it before anything is read', async () => {
  const folder = folderWith({ 'a.jsonl': linesOf([alert()]) });
  expect((await merlon.run(['import', '--org', 'EARLY', folder, 'nowhere'])).stderr).toBe(
    'merlon: nowhere: There is no such file or folder.\n',
  );
  expect((await merlon.run(['import', '--org', '../x', folder])).stderr).toContain('is not an org key');
  expect(JSON.stringify(await merlon.call(listTenants))).not.toContain('EARLY');
});

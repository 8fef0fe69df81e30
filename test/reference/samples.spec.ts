/** The answers of `../shared/samples/README.md`, from the two real Windows event logs beside it. */
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

import { folderWith } from '../support/files';
import { test as base, expect } from '../support/fixtures';
import { membersOf, searchesOf } from '../support/search';

const SAMPLES = '../shared/samples';
const SYSMON = 'device_name:DESKTOP-2KGM189 AND NOT event_type:auth';

const test = base.extend({
  lab: [
    async ({ merlon }, provide) => {
      const outcome = await merlon.run(['import', '--org', 'LAB', SAMPLES]);
      await provide({ ...outcome, ...searchesOf(merlon, 'LAB') });
    },
    { scope: 'worker' },
  ],
});

test('the folder imports whole, and again adds nothing', async ({ merlon, lab }) => {
  expect(lab).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Read 2619 records from 2 files.* 0 refused/),
  });
  expect((await merlon.run(['import', '--org', 'LAB', SAMPLES])).stdout).toContain(': 0 added, 0 updated');
});

test('sysmon.evtx: its records, device and time span', async ({ lab }) => {
  const byId = { 1: 227, 10: 60, 11: 34, 13: 24, 12: 8, 15: 2, 3: 2, 16: 1 };
  expect(await lab.facet('unified', 'windows_event_id', SYSMON)).toEqual(byId);
  expect(await lab.facet('unified', 'device_name', 'NOT event_type:auth')).toEqual({
    'DESKTOP-2KGM189': 358,
  });
  const times = (await lab.rows('unified', { query: SYSMON })).results
    .map((row) => row.device_timestamp.slice(0, 19))
    .sort();
  expect([times[0], times.at(-1)]).toEqual(['2017-12-26T13:10:29', '2018-03-06T08:15:39']);
});

for (const [query, count] of [
  ['process_name:ping.exe', 131],
  ['process_name:ping.exe AND parent_name:cmd.exe', 131],
  ['process_name:schtasks.exe', 7],
  ['process_name:installer.exe', 8],
  ['process_hash:8f16a431c919a0aa7c9466ec1cdc1e721f30eb5c8182835585a1b74abecb1920', 131],
  ['process_hash:a27a24553b2c36e139647f88df738c35', 131],
  ['process_placeholder:false AND parent_placeholder:true', 196],
]) {
  test(`${query} finds ${count}`, async ({ lab }) => expect(await lab.count('processes', query)).toBe(count));
}

test('every ping is under one placeholder, and folds', async ({ view, lab, visit }) => {
  const parents = Object.entries(await lab.facet('processes', 'parent_guid', 'process_name:ping.exe'));
  expect(parents).toEqual([[expect.any(String), 131]]);
  await visit(`/analyze?orgKey=LAB&processGUID=${parents[0][0]}`);
  await expect(view.current).toHaveAccessibleName('cmd.exe, Placeholder');
  await expect(view.node('ping.exe, 131 processes')).toBeVisible();
});

async function longestChain(lab) {
  const { results } = await lab.rows('processes');
  const byGuid = new Map(results.map((row) => [row.process_guid, row]));
  const lineOf = (row) => (row ? [...lineOf(byGuid.get(row.parent_guid)), row] : []);
  return results.map(lineOf).reduce((longest, line) => (line.length > longest.length ? line : longest));
}

const CHAIN = [
  'svchost.exe',
  'launcher.exe',
  'opera_autoupdate.exe',
  'launcher.exe',
  ...Array(3).fill('installer.exe'),
];

test('the longest chain', async ({ lab }) => {
  const chain = await longestChain(lab);
  expect(chain.map(({ process_name }) => process_name.split('\\').at(-1))).toEqual(CHAIN);
  expect(membersOf(await lab.tree(chain.at(-1).process_guid))[0].guid).toBe(chain[0].process_guid);
});

test('search installer.exe, open a row, walk up to svchost.exe, read its events and open a binary', async ({
  page,
  view,
  lab,
  visit,
}) => {
  const deepest = (await longestChain(lab)).at(-1);
  await visit('/investigate?orgKey=LAB');
  await expect(page.getByText('No processes match')).toBeVisible();
  await view.button('Search all time').click();
  await view.search('process_name:installer.exe');
  await expect(view.rows).toHaveCount(8);
  await view.rows
    .filter({ hasText: deepest.process_cmdline[0] })
    .first()
    .click({ position: { x: 40, y: 12 } });
  await view.link('Process tree').click();
  for (const name of CHAIN.toReversed()) {
    await expect(view.current).toHaveAccessibleName(new RegExp(`^${name}`));
    await view.current.press('ArrowLeft');
  }
  await expect(page.getByText(/events? of svchost\.exe/)).toBeVisible();
  await expect(view.rows.filter({ hasText: 'launcher.exe' }).first()).toContainText('Started');

  await page.getByRole('searchbox', { name: 'Find in the tree' }).fill('opera_autoupdate.exe');
  await page.keyboard.press('Enter');
  await view.link('File details').click();
  await expect(page.getByRole('heading', { name: 'opera_autoupdate.exe' })).toBeVisible();
  await expect(view.region('Devices')).toContainText('DESKTOP-2KGM189Ran');
});

test('security.evtx: its records, computers and logons', async ({ merlon, lab }) => {
  const { stdout } = await merlon.run(['import', '--org', 'SECURITY', `${SAMPLES}/security.evtx`]);
  expect(stdout).toContain('Read 2261 records');
  expect(Object.keys(await lab.facet('auth_events', 'device_name'))).toHaveLength(2);
  expect(await lab.count('auth_events', 'windows_event_id:4624')).toBe(583);
  expect(await lab.facet('auth_events', 'auth_logon_type', 'windows_event_id:4624')).toEqual({
    5: 416,
    2: 84,
    0: 40,
    3: 39,
    7: 4,
  });
  expect(await lab.facet('auth_events', 'windows_event_id')).toMatchObject({
    4672: 459,
    4648: 45,
    4647: 36,
    4634: 11,
  });
});

test('a log in gzip is the same log, and a cut or damaged one loses only that part', async ({ merlon }) => {
  const log = readFileSync(`${SAMPLES}/sysmon.evtx`);
  const damaged = Buffer.from(log).fill(0x41, 80_000, 80_100);
  const run = (org, content) => merlon.run(['import', '--org', org, folderWith({ log: content })]);
  expect((await run('PACKED', gzipSync(log))).stdout).toContain('358 added');
  for (const [org, content, cause] of [
    ['CUT', log.subarray(0, 150_000), /log: The event log is cut off/],
    ['DAMAGED', damaged, /log:\d+: .*checksum does not match/],
  ]) {
    expect(await run(org, content)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(cause),
      stdout: expect.stringMatching(/: [1-9]\d+ added/),
    });
  }
});

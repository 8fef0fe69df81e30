import { parse } from 'csv-parse/sync';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { searchAlerts } from '../../shared/api/alerts';
import { getBinary, getPrevalence } from '../../shared/api/binaries';
import { cancelSearch, exportEvents, processSearch } from '../../shared/api/investigate';
import { downloadJob, getJob } from '../../shared/api/jobs';
import { searchProcessEvents } from '../../shared/api/process-analysis';
import { listTenants } from '../../shared/api/tenants';
import { embedToken } from '../support/accounts';
import { DEMO_ORG, Merlon } from '../support/merlon';
import { membersOf, searchesOf } from '../support/search';
import {
  CAST,
  connect,
  deepChain,
  launch,
  md5Of,
  proc,
  sha256Of,
  STORY,
  timeAt,
  wideFamily,
} from '../support/telemetry';
import { backedBy, startVendor } from '../support/vendor';

let merlon, org, search;
beforeAll(async () => {
  merlon = await Merlon.start({ seeded: true });
  org = await merlon.tenantWith(STORY);
  search = searchesOf(merlon, org);
});
afterAll(() => merlon.remove());

const roleOf = (guid) => Object.keys(CAST).find((role) => CAST[role].guid === guid);
const rolesIn = ({ results }) => results.map(({ process_guid }) => roleOf(process_guid)).sort();
const guidsIn = (answer) => membersOf(answer).map(({ guid }) => guid);

describe('searching', () => {
  test.each([
    ['process_name:POWERSHELL.exe', 'backup shell'],
    ['process_cmdline:\\-nop', 'shell'],
    ['process_name:C\\:\\\\Program\\ Files\\ \\(x86\\)\\\\Acme\\\\up.exe', 'payload'],
    ['parent_name:winword.exe', 'shell'],
    [`process_hash:${md5Of('up.exe')}`, 'payload'],
    [`filemod_hash:${sha256Of('up.exe')}`, 'backup shell'],
    ['netconn_ipv4:203.0.113.0/24 AND childproc_name:up.exe', 'shell'],
    ['netconn_count:[1 TO *] AND NOT netconn_domain:bad.example', 'browser'],
    ['process_effective_reputation:KNOWN_MALWARE', 'payload'],
    ['alert_id:*', 'shell'],
    ['news.example', 'browser'],
    [sha256Of('up.exe').slice(8, 24).toUpperCase(), 'backup payload shell'],
    ['process_placeholder:true', 'explorer services'],
    [`process_name:"'; DROP TABLE events; --"`, ''],
  ])('processes where %s', async (query, roles) => {
    expect(rolesIn(await search.rows('processes', { query })).join(' ')).toBe(roles);
  });

  test('a process matches a time range that its life overlaps, but only on the events within it', async () => {
    const time_range = { start: timeAt(6.5), end: timeAt(6.9) };
    expect(rolesIn(await search.rows('processes', { time_range }))).toContain('shell');
    expect(
      rolesIn(await search.rows('processes', { time_range, query: 'netconn_domain:bad.example' })),
    ).toEqual([]);
  });

  test('each kind of search holds its own records', async () => {
    expect(await search.facet('observations', 'event_type')).toEqual({ alert: 1, filemod: 1 });
    expect(await search.facet('auth_events', 'auth_username', 'windows_event_id:4625')).toEqual({ bob: 2 });
    expect(await search.count('unified', 'process_cmdline:hidden')).toBe(5);
    expect(await search.count('unified')).toBe(STORY.length);
  });

  test('an unknown field is refused by name, and a cancelled job is gone', async () => {
    const refusal = await merlon.request(processSearch.start, { org, body: { query: 'proces_name:a' } });
    expect([refusal.status, refusal.json.message]).toEqual([400, expect.stringContaining('proces_name')]);
    const params = { jobId: (await search.rows('processes')).jobId };
    await merlon.call(cancelSearch, { org, params });
    expect((await merlon.request(processSearch.results, { org, params })).status).toBe(404);
  });

  test('an export gives text back whole, and disarms formulas', async () => {
    const cmdlines = ['=1+1', 'say "a,b"\nagain'];
    const tenant = await merlon.tenantWith(
      cmdlines.map((cmdline, index) => connect(proc('a.exe', undefined, { cmdline }), -index, 'a.example')),
    );
    const { id: jobId } = await merlon.call(exportEvents, {
      org: tenant,
      body: { api_resource: 'UNIFIED', query: {} },
    });
    const input = { org: tenant, params: { jobId } };
    await expect
      .poll(async () => (await merlon.call(getJob, input)).status, { timeout: 20_000 })
      .toBe('COMPLETED');
    expect(parse(await merlon.call(downloadJob, input), { columns: true, bom: true })).toMatchObject([
      { process_cmdline: "'=1+1", netconn_ipv4: '203.0.113.9' },
      { process_cmdline: cmdlines[1] },
    ]);
  });

  test('all of it is there after a restart', async () => {
    const before = (await search.rows('processes')).results;
    await merlon.restart();
    expect((await search.rows('processes')).results).toEqual(before);
  });
});

describe('trees', () => {
  test('one holds the ancestors, siblings and descendants, in either format', async () => {
    expect(guidsIn(await search.tree(CAST.outlook.guid)).map(roleOf)).toEqual([
      'explorer',
      'outlook',
      'browser',
      'word',
      'shell',
      'payload',
    ]);
    expect(guidsIn(await search.tree(CAST.word.guid, 'summary')).map(roleOf)).toEqual([
      'outlook',
      'word',
      'shell',
    ]);
    expect(await search.tree('none')).toMatchObject({ exception: 'NOT_FOUND' });
  });

  test('a huge family is cut, but keeps its alerted child and says how many there are', async () => {
    const { parent, children, records } = wideFamily(10_050, 10_049);
    const answer = await searchesOf(merlon, await merlon.tenantWith(records)).tree(parent.guid);
    const [node] = answer.tree.children;
    expect([node.child_count, node.children.length]).toEqual([10_050, 10_000]);
    expect(guidsIn(answer)).toContain(children.at(-1).guid);
  });

  test('a deep chain comes in parts, and a circle ends', async () => {
    const { links, records } = deepChain(600);
    const [one, other] = [proc('one.exe'), proc('other.exe')];
    [one.parent, other.parent] = [other, one];
    const { tree } = searchesOf(
      merlon,
      await merlon.tenantWith([...records, launch(one, 1), launch(other, 2)]),
    );
    expect(guidsIn(await tree(links[300].guid))).toEqual(links.slice(100, 501).map(({ guid }) => guid));
    expect(guidsIn(await tree(one.guid))).toEqual([other.guid, one.guid]);
  });
});

describe.each(['local', 'linked'])('a token confined to a device, on a %s tenant', (kind) => {
  let server, vendor, as;
  beforeAll(async () => {
    server = kind === 'local' ? merlon : await Merlon.start();
    vendor = await startVendor(backedBy(merlon));
    if (kind === 'linked') await server.link(org, vendor);
    const widgets = ['investigate', 'process-analysis', 'binary'];
    as = await embedToken(server, await server.key(org), { org, widgets, device_ids: [2] });
  });
  afterAll(async () => {
    vendor.close();
    if (kind === 'linked') await server.remove();
  });

  test('finds, counts and details only that device’s processes', async () => {
    const confined = searchesOf(server, org, as);
    expect(rolesIn(await confined.rows('processes', { query: 'device_id:1 OR *:*' }))).toEqual([
      'backup',
      'lsass',
      'services',
    ]);
    expect(rolesIn(await confined.rows('processes', { query: '*:*', criteria: { device_id: [1] } }))).toEqual(
      [],
    );
    expect(await confined.facet('processes', 'device_name', '*:*')).toEqual({ 'SERVER-2': 3 });
    const results = await confined.details('processes', {
      process_guids: [CAST.shell.guid, CAST.backup.guid],
    });
    expect(rolesIn({ results })).toEqual(['backup']);
    expect(await confined.details('observations', { alert_id: 'phish' })).toEqual([]);
  });

  test('gets no other device’s tree, events or export, and no prevalence', async () => {
    const { tree } = searchesOf(server, org, as);
    const statusOf = async (call, input) => (await server.request(call, { org, as, ...input })).status;
    const eventsOf = ({ guid }) => statusOf(searchProcessEvents, { params: { processGuid: guid }, body: {} });
    expect([
      guidsIn(await tree(CAST.backup.guid)).length,
      guidsIn(await tree(CAST.shell.guid)).length,
    ]).toEqual([3, 0]);
    expect([await eventsOf(CAST.backup), await eventsOf(CAST.shell)]).toEqual([200, 404]);
    const body = { api_resource: 'PROCESS_EVENTS', process_guid: CAST.shell.guid, query: {} };
    expect(await statusOf(exportEvents, { body })).toBe(404);
    expect(await statusOf(getPrevalence, { params: { sha256: sha256Of('up.exe') } })).toBe(403);
  });
});

test('one tenant’s telemetry never shows in another', async () => {
  const other = await merlon.tenantWith([connect(proc('lone.exe'), 1, 'a.example')]);
  const { count, tree } = searchesOf(merlon, other);
  expect([await count('processes'), await count('unified'), guidsIn(await tree(CAST.shell.guid))]).toEqual([
    1,
    1,
    [],
  ]);
  expect(
    (await merlon.request(getBinary, { org: other, params: { sha256: sha256Of('up.exe') } })).status,
  ).toBe(404);
});

describe('the demo', () => {
  test('every process alert has its process, under a parent, with the same file', async () => {
    const demos = (await merlon.call(listTenants)).results.filter(({ kind }) => kind === 'demo');
    let checked = 0;
    for (const { org_key } of demos) {
      const { results } = await merlon.call(searchAlerts, {
        org: org_key,
        body: { query: 'process_guid:*', time_range: { range: '-1y' }, rows: 10_000 },
      });
      for (let start = 0; start < results.length; start += 100) {
        const some = results.slice(start, start + 100);
        const found = await searchesOf(merlon, org_key).details('processes', {
          process_guids: some.map(({ process_guid }) => process_guid),
        });
        const byGuid = new Map(found.map((process) => [process.process_guid, process]));
        for (const { process_guid, process_sha256, parent_guid, device_id } of some) {
          expect(byGuid.get(process_guid)).toMatchObject({ process_sha256, parent_guid, device_id });
        }
        checked += some.length;
      }
    }
    expect(checked).toBeGreaterThan(2000);
  });

  test('its phishing story is one tree', async () => {
    const { rows, tree } = searchesOf(merlon, DEMO_ORG);
    const [payload] = (await rows('processes', { query: 'process_name:upd.exe AND device_name:FIN-LT-042' }))
      .results;
    const names = membersOf(await tree(payload.process_guid)).map(({ process }) => process.process_name);
    expect(names.join()).toMatch(/explorer.*outlook.*winword.*powershell.*upd\.exe.*certutil/);
  });
});

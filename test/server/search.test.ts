import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import {
  alertHistogram,
  facetAlertGroups,
  facetAlerts,
  searchAlertGroups,
  searchAlerts,
  suggestAlertTerms,
  validateAlertSearch,
} from '../../shared/api/alerts';
import { ALERT_FIELDS } from '../../shared/query/alert-fields';
import { clause } from '../../shared/query/escape';
import { Merlon } from '../support/merlon';
import { alert, alerts, minutesAgo } from '../support/records';

const SHA256 = 'ab'.repeat(32);
let merlon, org;

beforeAll(async () => {
  merlon = await Merlon.start();
  org = await merlon.tenantWith([
    alert({
      id: 'ps',
      threat_id: 'scripts',
      severity: 9,
      device_name: 'FIN-LT-042',
      device_internal_ip: '192.0.2.200',
      process_name: 'c:\\windows\\system32\\windowspowershell\\v1.0\\powershell.exe',
      process_cmdline: 'powershell.exe -nop -w hidden /c "Get-Date"',
      process_sha256: SHA256,
      process_md5: 'cd'.repeat(16),
      process_publisher: ['Microsoft Windows'],
      ttps: ['FILELESS', 'BEACON'],
      tags: ['phish'],
      mdr_alert: true,
    }),
    alert({
      id: 'cmd',
      threat_id: 'scripts',
      severity: 3,
      device_id: 2,
      device_internal_ip: '198.51.100.1',
      process_cmdline: 'cmd /c echo -noprofile',
      process_publisher: 'Older Form',
      backend_timestamp: minutesAgo(3000),
    }),
    alert({
      id: 'sh',
      type: 'WATCHLIST',
      device_os: 'LINUX',
      device_internal_ip: '2001:db8::1',
      process_name: '/usr/bin/curl',
      watchlists: [{ id: 'w', name: 'Linux tools' }],
    }),
    { id: 'bare', type: 'NEW_KIND', backend_timestamp: minutesAgo(5) },
  ]);
  await merlon.tenantWith([alert({ id: 'other-tenant' })]);
});
afterAll(() => merlon.remove());

async function ids(body, tenant = org) {
  return (await merlon.call(searchAlerts, { org: tenant, body })).results
    .map(({ id }) => id)
    .sort()
    .join(' ');
}

describe('queries', () => {
  test.each([
    ['*:*', 'bare cmd ps sh'],
    ['process_name:PowerShell.EXE', 'ps'],
    ['process_name:system32\\\\cmd.exe', 'cmd'],
    ['process_name:.exe', 'cmd ps'],
    ['process_name:shell.exe', ''],
    ['process_name:power*', 'ps'],
    ['process_name:c?d.exe', 'cmd'],
    ['process_name:/c(md\\.exe|url)/', 'cmd sh'],
    ['process_name:/usr/bin/curl', 'sh'],
    ['process_cmdline:\\-nop', 'ps'],
    ['process_cmdline:"-w hidden"', 'ps'],
    ['process_cmdline:"hidden -w"', ''],
    ['process_cmdline:\\/c', 'cmd ps'],
    ['process_cmdline:get-date', 'ps'],
    ['process_cmdline:*', 'cmd ps'],
    ['-process_cmdline:echo', 'bare ps sh'],
    ['device_name:fin', 'ps'],
    ['device_os:windows severity:[7 TO *]', 'ps'],
    ['severity:{3 TO 9}', 'sh'],
    ['severity:3 OR severity:9 device_id:1', 'cmd ps'],
    ['severity:(3 OR 9) -(device_id:1 OR type:x)', 'cmd'],
    [`process_hash:${SHA256.toUpperCase()} process_hash:${'cd'.repeat(16)}`, 'ps'],
    ['device_internal_ip:192.0.2.128/25', 'ps'],
    ['device_internal_ip:192.0.2.0/25', ''],
    ['device_internal_ip:[192.0.2.201 TO *]', 'cmd'],
    ['device_internal_ip:2001:DB8::1', 'sh'],
    ['backend_timestamp:[* TO NOW-1DAY]', 'cmd'],
    ['ttps:beacon tags:phish mdr_alert:true', 'ps'],
    ['mdr_alert:false -ttps:beacon -tags:phish', 'bare sh'],
    ['process_publisher:microsoft OR process_publisher:older', 'cmd ps'],
    ['watchlists_name:"linux tools" watchlists_id:w', 'sh'],
    ['hidde fin-lt', 'ps'],
    ['SYSTEM32\\\\cmd', 'cmd'],
    ['hid_en OR hid%en', ''],
    ['hid?en', 'ps'],
    ['reason:"\'; DROP TABLE alerts; --"', ''],
  ])('%s finds "%s"', async (query, expected) => {
    expect(await ids({ query })).toBe(expected);
  });

  test('every field of the catalogue can be searched and counted', async () => {
    for (const field of ALERT_FIELDS.keys()) {
      const [present, absent] = [await ids({ query: `${field}:*` }), await ids({ query: `-${field}:*` })];
      expect(`${present} ${absent}`.trim().split(' ').sort().join(' '), field).toBe('bare cmd ps sh');
      expect(
        (await merlon.call(facetAlerts, { org, body: { terms: { fields: [field] } } })).results[0].field,
      ).toBe(field);
    }
  });

  test('any escaped value finds its own row, and excluding it drops that row', async () => {
    const odd = fc.string({
      unit: fc.constantFrom(...'aZ9 \t\n\0\\/"\'()[]{}*?:+-!&|^~=.,;$%_İßé😀', 'AND', 'or'),
      minLength: 1,
      maxLength: 12,
    });
    const values = fc.sample(fc.oneof(odd, odd, fc.string({ unit: 'binary', minLength: 1 })), {
      seed: 7,
      numRuns: 60,
    });
    const fields = ['process_name', 'process_cmdline', 'device_name', 'device_policy', 'parent_cmdline'];
    const tenant = await merlon.tenantWith(
      values.map((value, index) =>
        alert({ id: `r${index}`, ...Object.fromEntries(fields.map((field) => [field, value])) }),
      ),
    );
    for (const [index, value] of values.entries()) {
      const clauses = [...fields, undefined].map((field) => clause(field, value));
      const criteria = { id: [`r${index}`] };
      expect(
        await ids({ criteria: { ...criteria, process_name: [value] }, query: clauses.join(' ') }, tenant),
        JSON.stringify(value),
      ).toBe(`r${index}`);
      expect(
        await ids({ criteria, query: clauses.map((text) => `-${text}`).join(' OR ') }, tenant),
        JSON.stringify(value),
      ).toBe('');
    }
  });

  test('no query makes the server fail, and validation agrees with the search', async () => {
    const parts = [
      'reason:',
      'severity:',
      'ttps:',
      'device_internal_ip:',
      'backend_timestamp:',
      ' OR ',
      ' TO ',
      'NOW',
      '1',
      'ab',
      '/',
      '/',
      ...' ()[]{}"\\*?-+^$',
    ];
    const queries = fc.sample(fc.string({ unit: fc.constantFrom(...parts), maxLength: 7, size: 'max' }), {
      seed: 7,
      numRuns: 250,
    });
    for (const query of [
      ...queries,
      'reason:/a{9999}/',
      'reason:/\\cJ/',
      'reason:/[^]/',
      'ttps:/\\p{Nope}/',
      `reason:${'a?'.repeat(9000)}`,
    ]) {
      const { status } = await merlon.request(searchAlerts, { org, body: { query } });
      const { valid } = await merlon.call(validateAlertSearch, { org, body: { query } });
      expect(status, query.slice(0, 50)).toBe(valid ? 200 : 400);
    }
  });
});

describe('filters and pages', () => {
  test.each([
    [{ criteria: { type: ['watchlist', 'NEW_KIND'] } }, 'bare sh'],
    [{ criteria: { minimum_severity: 5, device_id: [1] } }, 'ps sh'],
    [{ criteria: { tags: ['PHISH'], mdr_alert: true } }, 'ps'],
    [{ exclusions: { device_os: ['LINUX'], severity: [9] } }, 'bare cmd'],
    [{ time_range: { range: '-1h', start: '2001-01-01', end: '2001-01-02' } }, 'bare ps sh'],
    [{ criteria: { backend_timestamp: { range: '-10m' } }, query: null, sort: null }, 'bare'],
  ])('%j finds "%s"', async (body, expected) => {
    expect(await ids(body)).toBe(expected);
  });

  test.each([
    [{ criteria: { colour: ['red'] } }, 'no field called colour'],
    [{ criteria: { severity: ['high'] } }, 'takes a whole number'],
    [{ time_range: { range: 'soon' } }, 'relative range'],
    [{ time_range: { start: '2026-02-01', end: '2026-01-01' } }, 'must not be after'],
    [{ sort: [{ field: 'id; --', order: 'ASC' }] }, 'cannot be sorted'],
    [{ start: 9990, rows: 50 }, 'first 10000 rows'],
    [{ query: 'a AND' }, 'AND needs a condition'],
  ])('%j is refused with its cause', async (body, cause) => {
    expect(await merlon.request(searchAlerts, { org, body })).toMatchObject({
      status: 400,
      json: { message: expect.stringContaining(cause) },
    });
  });

  test('101 rows that tie on everything page as 50, 50 and 1, all different', async () => {
    const backend_timestamp = minutesAgo(1);
    const tenant = await merlon.tenantWith(alerts(101, () => ({ backend_timestamp })));
    for (const [call, idOf] of [
      [searchAlerts, (row) => row.id],
      [searchAlertGroups, (row) => row.most_recent_alert.id],
    ]) {
      const sort = [{ field: 'severity', order: 'desc' }];
      const pages = await Promise.all(
        [1, 51, 101].map((start) => merlon.call(call, { org: tenant, body: { start, rows: 50, sort } })),
      );
      expect(pages.map(({ results }) => results.length)).toEqual([50, 50, 1]);
      expect(new Set(pages.flatMap(({ results }) => results.map(idOf))).size).toBe(101);
    }
  });
});

describe('summaries', () => {
  test('a group sums up its alerts', async () => {
    const answer = await merlon.call(searchAlertGroups, {
      org,
      body: { sort: [{ field: 'count', order: 'DESC' }] },
    });
    expect(answer).toMatchObject({ num_found: 3, group_by_total_count: 4 });
    expect(answer.results[0]).toMatchObject({
      count: 2,
      device_count: 2,
      highest_severity: 9,
      workflow_states: { OPEN: 2 },
      tags: ['phish'],
      most_recent_alert: { id: 'ps' },
    });
  });

  test('facets count alerts, or threats when grouped', async () => {
    const body = { terms: { fields: ['DEVICE_OS'] } };
    const totals = async (call) =>
      (await merlon.call(call, { org, body })).results[0].values.map(({ id, total }) => `${id} ${total}`);
    expect(await totals(facetAlerts)).toEqual(['WINDOWS 2', 'LINUX 1']);
    expect(await totals(facetAlertGroups)).toEqual(['LINUX 1', 'WINDOWS 1']);
  });

  test('the histogram puts each alert in its bucket', async () => {
    const times = ['2026-03-02T10:00:00Z', '2026-03-02T10:59:59Z', '2026-03-02T12:00:00Z'];
    const tenant = await merlon.tenantWith(times.map((backend_timestamp) => alert({ backend_timestamp })));
    expect(
      (await merlon.call(alertHistogram, { org: tenant, body: { bucket_size: '+1HOUR' } })).results,
    ).toEqual([
      { step_start: '2026-03-02T10:00:00.000Z', total: 2 },
      { step_start: '2026-03-02T12:00:00.000Z', total: 1 },
    ]);
  });

  test('suggestions offer fields, and values already escaped', async () => {
    const terms = async (query) =>
      (await merlon.call(suggestAlertTerms, { org, query: { query } })).suggestions.map(({ term }) => term);
    expect(await terms('device_na')).toEqual(['device_name']);
    expect(await terms('device_name:lt')).toEqual(['device_name:FIN\\-LT\\-042']);
  });
});

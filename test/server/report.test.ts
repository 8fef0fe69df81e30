import { afterAll, beforeAll, expect, test } from 'vitest';
import { searchAlerts } from '../../shared/api/alerts';
import { actOnDevices, searchDeviceRequests } from '../../shared/api/device-actions';
import { getReport } from '../../shared/api/report';
import { addDays, dayOf } from '../../shared/time/periods';
import { DEMO_ORG, Merlon } from '../support/merlon';
import { alert, minutesAgo } from '../support/records';
import { TWO_MONTHS } from '../support/report-alerts';
import { backedBy, startVendor } from '../support/vendor';

const HOUR = 3_600_000;
const MARCH = { from: '2025-03-01', to: '2025-03-31' };
const daysAgo = (from, to) => ({
  from: addDays(dayOf(Date.now()), -from),
  to: addDays(dayOf(Date.now()), -to),
});
const kindsOf = ({ gaps }) => gaps.map(({ kind }) => kind);
let merlon, lab;

const report = (org, query, server = merlon) => server.call(getReport, { org, query });

beforeAll(async () => {
  merlon = await Merlon.start({ seeded: true });
  lab = await merlon.tenantWith(TWO_MONTHS);
});
afterAll(() => merlon.remove());

test('a month is counted against the month before, to the millisecond', async () => {
  const { current, previous, trend, gaps } = await report(lab, MARCH);
  expect(current.alerts).toEqual({
    ...{ total: 4, critical: 1, high: 1, medium: 1, low: 1, blocked: 1 },
    ...{ true_positive: 1, false_positive: 1, undetermined: 2, still_open: 1, closed: 3, auto_closed: 1 },
    ...{ median_to_close: 2 * HOUR, slowest_tenth_to_close: 6 * HOUR, severe_median_to_close: 1.5 * HOUR },
  });
  expect(previous).toMatchObject({
    from: '2025-02-01',
    to: '2025-02-28',
    has_all_alerts: true,
    alerts: { total: 2, closed: 1 },
  });
  expect([trend.length, trend[9]]).toEqual([
    31,
    { from: '2025-03-10', to: '2025-03-10', total: 2, severe: 1 },
  ]);
  expect(gaps).toEqual([{ kind: 'NO_SENSORS' }]);
});

test('days are the time zone’s, and a long period has long steps that lose no alert', async () => {
  const { current } = await report(lab, { ...MARCH, time_zone: 'Asia/Tokyo' });
  expect(current.alerts).toMatchObject({ total: 4, medium: 2, low: 0 });
  const year = await report(lab, { from: '2025-01-01', to: '2025-12-31' });
  expect(year.trend.reduce((sum, { total = 0 }) => sum + total, 0)).toBe(TWO_MONTHS.length);
  expect([year.current.has_all_alerts, year.previous.alerts]).toEqual([false, undefined]);
  expect(kindsOf(year)).toEqual(['BEFORE_FIRST_ALERT', 'AFTER_LAST_IMPORT', 'NO_SENSORS']);
});

test.each([
  [{ from: '2025-02-30', to: '2025-03-31' }, 'from: It must be a day'],
  [{ from: '2025-03-02', to: '2025-03-01' }, 'ends before it starts'],
  [{ from: '2001-01-01', to: '2025-03-01' }, 'at most 3660 days'],
  [{ ...MARCH, time_zone: 'Mars/Olympus' }, 'a time zone'],
])('%j is refused', async (query, words) => {
  const { status, json } = await merlon.request(getReport, { org: lab, query });
  expect([status, json.message]).toEqual([400, expect.stringContaining(words)]);
});

test('the demo has every part, its total is that of the alert list, and days without figures are named', async () => {
  const period = daysAgo(14, 1);
  const { current, previous, gaps } = await report(DEMO_ORG, period);
  const time_range = { start: `${period.from}T00:00:00Z`, end: `${addDays(period.to, 1)}T00:00:00Z` };
  const { num_found } = await merlon.call(searchAlerts, { org: DEMO_ORG, body: { time_range, rows: 0 } });
  expect([current.alerts.total, gaps]).toEqual([num_found, []]);
  expect(current.containment.releases).toBe(1);
  expect(current.sensors.devices).toBeGreaterThan(previous.sensors.devices);
  expect(current.vulnerabilities.counts.ALL).toBeLessThan(previous.vulnerabilities.counts.ALL);
  const old = await report(DEMO_ORG, daysAgo(200, 191));
  expect(old.gaps).toContainEqual({ kind: 'SENSOR_DAYS', days: [daysAgo(210, 191)] });
  expect([old.current.alerts, old.current.sensors]).toEqual([undefined, undefined]);
  expect(kindsOf(await report(DEMO_ORG, daysAgo(1, -1)))).toEqual(['NOT_OVER']);
});

test('a quarantine is timed from its device’s first alert of the day before', async () => {
  const org = 'DEMOSOFT';
  const newest = (body) =>
    merlon.call(searchAlerts, { org, body: { time_range: { range: '-1d' }, rows: 1, ...body } });
  const [{ device_id }] = (await newest({ query: 'device_os:WINDOWS OR device_os:MAC' })).results;
  const body = { action_type: 'QUARANTINE', device_id: [device_id], options: { toggle: 'ON' } };
  await merlon.call(actOnDevices, { org, body });
  const [asked] = (
    await merlon.call(searchDeviceRequests, { org, body: { criteria: { action: ['QUARANTINE'] } } })
  ).results;
  const end = Date.parse(asked.create_time);
  const [first] = (
    await newest({
      query: `device_id:${device_id}`,
      time_range: { start: new Date(end - 24 * HOUR).toISOString(), end: asked.create_time },
      sort: [{ field: 'backend_timestamp', order: 'ASC' }],
    })
  ).results;
  expect((await report(org, daysAgo(1, 0))).current.containment).toMatchObject({
    quarantines: 1,
    median_to_quarantine: end - Date.parse(first.backend_timestamp),
  });
});

test('a linked tenant is reported from the mirror, as far as that reaches', async ({ onTestFinished }) => {
  const vendor = await startVendor(backedBy(merlon));
  const own = await Merlon.start();
  onTestFinished(() => (vendor.close(), own.remove()));
  const org = await merlon.tenantWith(
    [3, 10, 120].map((days) => alert({ backend_timestamp: minutesAgo(days * 1440) })),
  );
  await own.link(org, vendor);
  const week = daysAgo(7, 1);
  const unmirrored = await report(org, week, own);
  expect([kindsOf(unmirrored)[0], unmirrored.current.alerts]).toEqual(['NOT_MIRRORED', undefined]);

  own.mirrors = true;
  await own.restart();
  await expect
    .poll(async () => (await report(org, week, own)).previous.alerts?.total, { timeout: 20_000 })
    .toBe(1);
  const long = await report(org, daysAgo(130, 1), own);
  expect(kindsOf(long)).toEqual(['BEFORE_MIRROR', 'SENSOR_DAYS', 'VULNERABILITY_DAYS']);
  expect(long.current).toMatchObject({ has_all_alerts: false, alerts: { total: 2 } });

  own.mirrors = false;
  await own.restart();
  expect(kindsOf(await report(org, daysAgo(3, 0), own))).toContain('AFTER_MIRROR');
});

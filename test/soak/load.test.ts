import { setTimeout as pause } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { addAlertNote, getAlertHistory, listAlertNotes } from '../../shared/api/alert-notes';
import { alertHistogram, facetAlerts, getAlert, searchAlerts } from '../../shared/api/alerts';
import { searchDevices } from '../../shared/api/devices';
import { listNotices } from '../../shared/api/notifications';
import { getSession } from '../../shared/api/session';
import { getContext, listTenants } from '../../shared/api/tenants';
import { ANALYST_ROLE, within } from '../support/access';
import { DEMO_ORG, Merlon } from '../support/merlon';
import { searchesOf } from '../support/search';
import { megabytes, scaled } from './scale';

const USERS = 200;
const SECONDS = scaled(300, 30);
const SAMPLES = 10;
/** A person reads for 2 to 8 seconds between steps. */
const readingTime = (step) => 2000 + ((step * 2_654_435_761) % 6000);
const QUERIES = ['', 'severity:[7 TO *]', 'powershell', 'device_os:WINDOWS AND NOT severity:1'];

/** Each step makes the requests that the console does for it. */
function shiftOf(merlon, tenant, as) {
  const call = (declared, input) => tenant.call(declared, { ...input, as });
  let found = [];
  const anAlert = (step) => ({ alertId: found[step % found.length].id });
  async function search(step) {
    const body = { query: QUERIES[step % QUERIES.length], time_range: { range: '-30d' } };
    const [{ results }] = await Promise.all([
      call(searchAlerts, { body: { ...body, rows: 50 } }),
      call(facetAlerts, { body: { ...body, terms: { fields: ['type', 'severity', 'device_name'] } } }),
      call(alertHistogram, { body: { ...body, bucket_size: '+1DAY' } }),
    ]);
    expect(results.length).toBeGreaterThan(0);
    found = results.map(({ id }) => ({ id }));
  }
  const open = (step) =>
    Promise.all(
      [getAlert, listAlertNotes, getAlertHistory].map((read) => call(read, { params: anAlert(step) })),
    );
  return [
    search,
    open,
    open,
    (step) => call(addAlertNote, { params: anAlert(step), body: { note: `Seen at step ${step}` } }),
    async () =>
      expect(
        (await searchesOf(merlon, tenant.org, as).rows('processes', { query: 'process_name:powershell.exe' }))
          .num_found,
      ).toBeGreaterThan(0),
    () => call(searchDevices, { body: { rows: 50 } }),
    () => Promise.all([call(getSession), call(getContext), call(listNotices)]),
  ];
}

async function memoryOf(merlon) {
  const readings = () => merlon.entries.filter(({ memory }) => memory);
  const before = readings().length;
  process.kill(merlon.pid, 'SIGUSR2');
  await vi.waitUntil(() => readings().length > before, 60_000);
  const { heapUsed, rss } = readings().at(-1).memory;
  return { heap: megabytes(heapUsed), rss: megabytes(rss) };
}

test('200 people work at once with no error, and the server’s memory stays flat', async () => {
  const env = { NODE_OPTIONS: `--import ${new URL('memory-probe.mjs', import.meta.url).href}` };
  const merlon = await Merlon.start({ seeded: true, env });
  onTestFinished(() => merlon.remove());
  const tenant = within(
    merlon,
    (await merlon.call(listTenants)).results.find(({ org_key }) => org_key === DEMO_ORG),
  );
  const people = [];
  while (people.length < USERS) people.push(await tenant.person(ANALYST_ROLE));

  const [errors, times, samples] = [[], [], []];
  let isOver = false;
  const working = people.map(async ({ as }, index) => {
    const shift = shiftOf(merlon, tenant, as);
    await pause(index * 25);
    for (let turn = 0; !isOver; turn++) {
      // Everyone searches first. After that, they are at different steps.
      const step = turn && turn + index;
      const start = performance.now();
      await shift[step % shift.length](step).catch((error) => errors.push(`${error} ${error.cause ?? ''}`));
      times.push(performance.now() - start);
      await pause(readingTime(step + index));
    }
  });
  while (samples.length < SAMPLES) {
    await pause((SECONDS * 1000) / SAMPLES);
    samples.push(await memoryOf(merlon));
  }
  isOver = true;
  await Promise.all(working);

  times.sort((a, b) => a - b);
  const [median, slow] = [0.5, 0.95].map((share) => Math.round(times[Math.floor(times.length * share)]));
  console.log(
    `${USERS} people, ${SECONDS} s: ${times.length} steps, ${errors.length} errors, median ${median} ms, 95th percentile ${slow} ms`,
  );
  for (const kind of ['heap', 'rss'])
    console.log(`${kind} in MB: ${samples.map((sample) => sample[kind]).join(' ')}`);
  expect([...new Set(errors)]).toEqual([]);
  expect(merlon.entries.filter(({ level }) => ['warn', 'error'].includes(level))).toEqual([]);
  // The lowest of three readings leaves out what the requests in flight hold. The first two are the warming up.
  const growth = (kind) =>
    Math.min(...samples.slice(-3).map((sample) => sample[kind])) /
    Math.min(...samples.slice(2, 5).map((sample) => sample[kind]));
  expect(growth('heap')).toBeLessThan(1.1);
  expect(growth('rss')).toBeLessThan(1.15);
});

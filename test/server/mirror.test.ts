import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { PAGE_SIZE } from '../../server/linked/mirror/alerts';
import { updateWorkflow } from '../../shared/api/alerts';
import { addLink, removeLink } from '../../shared/api/links';
import { getOverview } from '../../shared/api/mssp';
import { addLocalTenant } from '../../shared/api/tenants';
import { mapLimited } from '../../shared/client/map-limited';
import { Merlon } from '../support/merlon';
import { alert, alerts, minutesAgo } from '../support/records';
import { backedBy, FAULTS, startVendor } from '../support/vendor';

const SLOWLY = { timeout: 60_000, interval: 200 };
const ARGS = ['--allow-private-upstreams', '--upstream-timeout', '600'];
let cloud, merlon, vendor;

const isMirrors = (body) => body.includes('"backend_timestamp"');
const overview = async () => (await merlon.call(getOverview, { org: 'MSSP' })).results.slice(1);
const link = (org_key) =>
  merlon.call(addLink, {
    body: { org_key, name: org_key, url: vendor.url, token: vendor.key, parent_org_key: 'MSSP' },
  });

async function start(answer) {
  vendor = await startVendor(answer);
  merlon = await Merlon.start({ mirrors: true, args: ARGS });
  await merlon.call(addLocalTenant, { body: { org_key: 'MSSP', name: 'MSSP' } });
}

beforeAll(async () => {
  cloud = await Merlon.start();
});
afterEach(async () => {
  await merlon.remove();
  vendor.close();
});
afterAll(() => cloud.remove());

test('of 40 tenants, one down and one slow, the other 38 show, and nothing is rate-limited', async () => {
  const source = await cloud.tenantWith([
    alert({ severity: 9 }),
    alert(),
    alert({ backend_timestamp: minutesAgo(91 * 24 * 60) }),
  ]);
  const forward = backedBy(cloud, source);
  let limited = 0;
  await start((request, response, body) => {
    if (vendor.requests.length > 1000) return ++limited && FAULTS.limited(300)(request, response);
    if (request.url.includes('/C1/') && isMirrors(body)) return FAULTS.broken(request, response);
    return request.url.includes('/C2/') && isMirrors(body) ? undefined : forward(request, response, body);
  });
  for (const key of ['C1', 'C2']) await link(key);
  await mapLimited(
    Array.from({ length: 38 }, (_, index) => `C${index + 3}`),
    4,
    link,
  );

  await expect.poll(async () => (await overview()).filter(({ sensors }) => sensors).length, SLOWLY).toBe(38);
  const [down, slow, ...others] = await overview();
  expect(down).toMatchObject({ sync: { state: 'FAILING', error: expect.stringContaining('500') } });
  expect(slow.sync.state).toBe('BACKFILLING');
  expect([down.alerts, slow.alerts]).toEqual([undefined, undefined]);
  expect(others).toMatchObject(
    Array(38).fill({ sync: { state: 'CURRENT' }, alerts: { open: 2, severe: 1 }, sensors: { devices: 1 } }),
  );
  expect(limited).toBe(0);
}, 120_000);

test('a kill during the backfill loses and doubles nothing, with more than a page on one timestamp', async () => {
  const backend_timestamp = minutesAgo(20.5);
  const tied = Array.from({ length: PAGE_SIZE + 200 }, () => alert({ backend_timestamp }));
  const source = await cloud.tenantWith([...alerts(PAGE_SIZE + 100), ...tied]);
  const total = 2 * PAGE_SIZE + 300;
  const forward = backedBy(cloud, source);
  let pages = 0;
  // The third request is the one for the whole instant, and it is never answered.
  await start((request, response, body) =>
    isMirrors(body) && ++pages === 3 ? undefined : forward(request, response, body),
  );
  await link('BUSY');
  await vi.waitUntil(() => pages === 3, SLOWLY);
  await merlon.stop('SIGKILL');

  // Meanwhile an alert that was already copied is closed, and a new one is raised.
  await cloud.call(updateWorkflow, { org: source, body: { query: 'reason:"Alert 1"', status: 'CLOSED' } });
  await cloud.import(source, [alert({ severity: 10, backend_timestamp: minutesAgo(0) })]);
  await merlon.serve(ARGS);
  await expect
    .poll(overview, SLOWLY)
    .toMatchObject([{ sync: { state: 'CURRENT' }, alerts: { open: total, severe: 1 } }]);

  const before = (await overview())[0];
  const sent = pages;
  await merlon.restart(ARGS);
  await expect.poll(async () => (await overview())[0].sync.as_of, SLOWLY).not.toBe(before.sync.as_of);
  expect((await overview())[0].alerts).toEqual(before.alerts);
  expect(pages - sent).toBe(1);
}, 120_000);

test('a change made through Merlon reaches the mirror, and unlinking removes the copy', async () => {
  await start(backedBy(cloud, await cloud.tenantWith(alerts(3))));
  const { tenant } = await link('GONE');
  await expect.poll(overview, SLOWLY).toMatchObject([{ alerts: { open: 3 } }]);
  await merlon.call(updateWorkflow, { org: 'GONE', body: { query: 'reason:"Alert 2"', status: 'CLOSED' } });
  await expect.poll(overview, { timeout: 30_000, interval: 200 }).toMatchObject([{ alerts: { open: 2 } }]);

  await merlon.call(removeLink, { params: { tenantKey: 'GONE' } });
  expect(await overview()).toEqual([]);
  const taken = await merlon.request(addLocalTenant, { body: { org_key: 'GONE', name: 'Another' } });
  expect(taken.status).toBe(409);
  vendor.close();
  vendor = await startVendor(backedBy(cloud, await cloud.tenantWith(alerts(1))));
  expect((await link('GONE')).tenant.org_id).toBe(tenant.org_id);
  await expect.poll(overview, SLOWLY).toMatchObject([{ alerts: { open: 1 } }]);
}, 120_000);

import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { addAlertNote } from '../../shared/api/alert-notes';
import { exportAlerts, getAlert, searchAlerts } from '../../shared/api/alerts';
import { downloadJob } from '../../shared/api/jobs';
import { listTenants } from '../../shared/api/tenants';
import { embedToken } from '../support/accounts';
import { listen, sendJson } from '../support/listen';
import { Merlon } from '../support/merlon';
import { alert } from '../support/records';
import { FAULTS, startVendor } from '../support/vendor';

const org = 'ABCD1234';
let merlon, vendor;

beforeAll(async () => void (merlon = await Merlon.start({ args: ['--upstream-timeout', '2'] })));
afterAll(() => merlon.remove());
beforeEach(
  async () =>
    void (vendor = await startVendor((_, response) =>
      sendJson(response, { results: [], num_found: 0, job_id: 7 }),
    )),
);
afterEach(() => vendor.close());

const search = (tenant = org) => merlon.request(searchAlerts, { org: tenant, body: {} });

describe('merlon link', () => {
  const link = (key, options = { env: { MERLON_LINK_TOKEN: vendor.key } }) =>
    merlon.run(['link', '--org', key, '--url', vendor.url], options);
  const isLinked = async (key) =>
    (await merlon.call(listTenants)).results.some(({ org_key }) => org_key === key);

  test('takes the key from the prompt, and names the rights that it lacks', async () => {
    Object.assign(vendor, { fault: FAULTS.refused, faultyPaths: /policies|^\/jobs|^\/ubs/ });
    const { code, stdout } = await link('PARTIAL', { input: `${vendor.key}\n` });
    expect([code, await isLinked('PARTIAL')]).toEqual([0, true]);
    expect(stdout).toContain('will not work: org.policies:READ, ubs.org.sha256:READ, jobs.status:READ.');
  });

  test.each([
    ['an unknown key', undefined, 'WRONGSECRET/ID', 'does not recognise'],
    ['a key that cannot read alerts', FAULTS.refused, undefined, 'lacks org.alerts:READ'],
    ['an address that serves a page', FAULTS.html, undefined, 'web page'],
    ['a key in the wrong form', undefined, 'only-a-secret', '<secret>/<id>'],
  ])('saves nothing for %s', async (_, fault, key, cause) => {
    vendor.fault = fault;
    const { code, stderr } = await link('REFUSED', { env: { MERLON_LINK_TOKEN: key ?? vendor.key } });
    expect([code, await isLinked('REFUSED')]).toEqual([1, false]);
    expect(stderr).toContain(cause);
  });

  test('a key is linked or local, never both', async () => {
    expect((await link(await merlon.tenantWith([alert()]))).stderr).toContain('is a local tenant');
    await merlon.link(org, vendor);
    await expect(merlon.import(org, [alert()])).rejects.toThrow('is a linked tenant');
  });
});

describe('forwarding', () => {
  beforeEach(() => merlon.link(org, vendor));

  test.each([
    ['500', FAULTS.broken, '502 UPSTREAM_ERROR'],
    ['HTML', FAULTS.html, '502 UPSTREAM_NOT_JSON'],
    ['an empty body', (_, response) => response.end(), '502 UPSTREAM_NOT_JSON'],
    ['nothing', FAULTS.silent, '504 UPSTREAM_TIMEOUT'],
    ['a dropped connection', FAULTS.cut, '502 UPSTREAM_UNREACHABLE'],
    ['401', (_, response) => response.writeHead(401).end(), '502 UPSTREAM_UNAUTHORIZED'],
    ['403', FAULTS.refused, '502 UPSTREAM_FORBIDDEN'],
    [
      'a redirect',
      (_, response) => response.writeHead(302, { Location: '/login' }).end(),
      '502 UPSTREAM_REDIRECT',
    ],
  ])('%s is a named error, and the next try works', async (_, fault, expected) => {
    vendor.fault = fault;
    const { status, json } = await search();
    expect(`${status} ${json.error_code}`).toBe(expected);
    vendor.fault = undefined;
    expect((await search()).status).toBe(200);
  });

  test('after a 429, nothing leaves for any tenant of that host until Retry-After', async () => {
    await merlon.link('SIBLING', vendor);
    vendor.fault = FAULTS.limited('3');
    const askedAt = Date.now();
    const first = await search();
    expect([first.status, first.headers.get('Retry-After')]).toEqual([429, '3']);
    const arrivals = [];
    vendor.fault = (_, response) => arrivals.push(Date.now()) && sendJson(response, {});
    await expect.poll(async () => (await search('SIBLING')).status, { timeout: 20_000 }).toBe(200);
    expect(arrivals).toHaveLength(1);
    expect(arrivals[0] - askedAt).toBeGreaterThanOrEqual(3000);
  });

  test('the path is rebuilt, and none of the caller’s own headers travel on', async () => {
    await merlon.call(getAlert, {
      org,
      params: { alertId: '../x?y' },
      query: { extra: 1 },
      as: { 'X-Auth-Token': merlon.apiToken, Cookie: 'a=b' },
    });
    const { url, headers } = vendor.requests.at(-1);
    expect(url).toBe(`/api/alerts/v7/orgs/${org}/alerts/..%2Fx%3Fy`);
    expect([headers['x-auth-token'], headers.cookie]).toEqual([vendor.key, undefined]);
  });

  test('another org in the body is refused', async () => {
    expect(
      (await merlon.request(searchAlerts, { org, body: { criteria: { org_key: ['OTHER'] } } })).status,
    ).toBe(403);
  });

  test('a person’s note carries their name, since the vendor sees only the key', async () => {
    const as = await embedToken(merlon, await merlon.key(org, 'analyst', 'Portal'), {
      org,
      user: 'night-shift',
    });
    await merlon.call(addAlertNote, { org, as, params: { alertId: 'a' }, body: { note: 'Seen' } });
    expect(JSON.parse(vendor.requests.at(-1).body).note).toBe('Seen\n\n— night-shift (Portal), in Merlon');
  });

  test('a download follows a redirect without the key, and is made safe', async () => {
    const seen = [];
    const files = await listen(
      (request, response) =>
        seen.push(request.headers) && response.end('reason,backend_timestamp\n=1+1,2026-03-01T18:30:00Z\n'),
    );
    await merlon.call(exportAlerts, { org, body: {} });
    vendor.fault = (_, response) => response.writeHead(302, { Location: `${files.url}/file.csv` }).end();
    const text = await merlon.call(downloadJob, {
      org,
      params: { jobId: 7 },
      query: { time_zone: 'Asia/Kolkata' },
    });
    files.close();
    expect(text).toBe("reason,backend_timestamp\r\n'=1+1,2026-03-02 00:00:00 +05:30\r\n");
    expect(seen.map((headers) => headers['x-auth-token'])).toEqual([undefined]);
  });

  test('a download that the vendor cuts short fails, rather than passing for a whole file', async () => {
    await merlon.call(exportAlerts, { org, body: {} });
    vendor.fault = (request, response) =>
      response.write('id\n1\n'.repeat(2000), () => request.socket.destroy());
    await expect(merlon.call(downloadJob, { org, params: { jobId: 7 } })).rejects.toThrow();
    vendor.fault = undefined;
    expect((await search()).status).toBe(200);
  });

  test('the link survives a restart', async () => {
    await merlon.restart(['--upstream-timeout', '2']);
    expect((await search()).status).toBe(200);
  });
});

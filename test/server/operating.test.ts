import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { addAlertNote, listAlertNotes } from '../../shared/api/alert-notes';
import { searchAlerts } from '../../shared/api/alerts';
import { searchServerTrail } from '../../shared/api/audit';
import { requestPasswordReset, signIn } from '../../shared/api/session';
import { checkHealth, sendFeedback } from '../../shared/api/support';
import { listTenants } from '../../shared/api/tenants';
import { outcomeOf } from '../support/access';
import { embedToken, sessionOf } from '../support/accounts';
import { sendJson } from '../support/listen';
import { endOf, Merlon, runMerlon, scratchFolder } from '../support/merlon';
import { pageOf, printed, runPrinted } from '../support/printed';
import { alert } from '../support/records';
import { startEmptyVendor } from '../support/sealed';
import { searchesOf } from '../support/search';
import { connect, proc } from '../support/telemetry';

const SOON = { timeout: 30_000 };
const DAY_IN_SECONDS = 86_400;

let merlon;
beforeAll(async () => {
  const env = { MERLON_LOG_LEVEL: 'debug', MERLON_READ_ONLY: 'false', MERLON_HOST: '', MERLON_PORT: '1' };
  merlon = await Merlon.start({ env: { ...env, MERLON_TRUSTED_PROXIES: '127.0.0.1, 10.0.0.0/8' } });
  await merlon.import('LAB', [
    connect(proc('old'), -100 * DAY_IN_SECONDS, 'old.example'),
    connect(proc('new'), 1, 'new.example'),
  ]);
});
afterAll(() => merlon.remove());

async function started(options) {
  const own = await Merlon.start(options);
  onTestFinished(() => own.remove());
  return own;
}

describe('settings', () => {
  test('the manual has every flag, and each has its variable', async () => {
    const help = (await runMerlon(['serve', '--help'])).stdout.replace(/\s+/g, ' ');
    const flags = [...new Set(help.match(/--[a-z-]+/g))].filter((flag) => flag !== '--help');
    expect(flags.length).toBeGreaterThan(20);
    for (const flag of flags) {
      expect(pageOf('operating')).toContain(`\`${flag}`);
      expect(help).toContain(`env: MERLON_${flag.slice(2).replaceAll('-', '_').toUpperCase()})`);
    }
  });

  test('a flag beats its variable, an empty one is unset, and "false" is off', async () => {
    expect(merlon.url).toMatch(/^http:\/\/127\.0\.0\.1:\d{4,}$/);
    expect((await merlon.call(checkHealth)).read_only_mode).toBe(false);
  });

  test.each([
    [{ MERLON_DEMO: 'perhaps' }, /MERLON_DEMO must be true or false/],
    [{ MERLON_TRUSTED_PROXIES: 'nginx' }, /MERLON_TRUSTED_PROXIES.*"nginx" is not an IP address/],
    [
      { MERLON_OUTBOUND_PROXY: 'socks5://ann:hunter2@127.0.0.1' },
      /^(?!.*hunter2).*must be an http or https address/,
    ],
  ])('%j gives one clear line', async (env, line) => {
    const running = runMerlon(['serve', '--data', scratchFolder(), '--port', '0'], { env });
    expect(await endOf(running)).toEqual([1, [expect.stringMatching(line)]]);
  });
});

test('the health route and the extension’s downloads need no sign-in', async () => {
  expect(await (await fetch(`${merlon.url}/healthz`)).json()).toEqual({ status: 'ok' });
  for (const browser of ['chrome', 'firefox'])
    expect(await (await fetch(`${merlon.url}/extension/merlon-${browser}.zip`)).text()).toMatch(
      /^PK.*manifest\.json/s,
    );
});

test('the log is JSON, names each request, and holds no secret even when someone quotes one', async () => {
  const as = {
    ...(await sessionOf(merlon, merlon.admin.email, merlon.admin.password)),
    'X-Merlon-Org': 'LAB',
  };
  const { Authorization } = await embedToken(merlon, { 'X-Auth-Token': merlon.apiToken }, { org: 'LAB' });
  const { link } = await (await merlon.operations()).resetPassword({ email: merlon.admin.email });
  const [{ org_id: orgId }] = (await merlon.call(listTenants)).results;
  const feedback = `See ${merlon.apiToken} ${Authorization} ${link} ${as.Cookie} "smtp://ann:hunter2@mail.example"`;
  await merlon.call(sendFeedback, {
    org: 'LAB',
    params: { orgId, loginId: 1 },
    as,
    body: { category: 'IDEA', feedback },
  });
  await merlon.request(requestPasswordReset, { params: { loginId: 'typed-in-the-path' }, as: {} });
  await merlon.request(searchAlerts, { org: 'LAB', body: { query: 'typed-in-the-body:(' } });
  await expect
    .poll(() => merlon.entries.at(-1), SOON)
    .toMatchObject({
      level: 'debug',
      call: `POST ${searchAlerts.path}`,
      status: 400,
      ip: '127.0.0.1',
      org: 'LAB',
    });
  expect(merlon.entries.map(({ msg }) => msg)).toEqual(expect.arrayContaining(['Started', 'Feedback']));
  const secrets = [
    merlon.admin.password,
    merlon.apiToken.split('/')[0],
    Authorization.split('.')[2],
    link.split('code=')[1],
    as.Cookie.split('=')[1],
    'hunter2',
    'typed-in',
  ];
  expect(secrets.filter((secret) => merlon.log.includes(secret))).toEqual([]);
});

test.each([
  ['192.0.2.1, 198.51.100.7, 10.1.2.3', 'https', '198.51.100.7', true],
  ['[2001:db8::1]:443', 'http', '2001:db8::1', false],
  ['192.0.2.1, unknown', '', '127.0.0.1', false],
])('from a trusted proxy, %s over %s is %s', async (hops, scheme, actor_ip, isSecure) => {
  const body = { username: merlon.admin.email, password: merlon.admin.password };
  const { headers } = await merlon.request(signIn, {
    body,
    as: { 'X-Forwarded-For': hops, 'X-Forwarded-Proto': scheme },
  });
  expect(headers.get('Set-Cookie').includes('Secure')).toBe(isSecure);
  expect((await merlon.call(searchServerTrail, { body: { rows: 1 } })).results).toMatchObject([{ actor_ip }]);
});

test('retention is set from the command line, and deletes only when told to', async () => {
  const processes = () => searchesOf(merlon, 'LAB').rows('processes', { time_range: { window: '-200d' } });
  expect(await endOf(merlon.run(['retention', '--org', 'LAB', '90']))).toEqual([
    1,
    [expect.stringMatching(/90 days: 1\..*--yes/)],
  ]);
  expect((await processes()).num_found).toBe(2);
  const said = await runPrinted(printed('operating', 'Retention'), { data: merlon.data });
  expect(said).toBe('The events of LAB are kept for 90 days.\n'.repeat(2));
  expect((await processes()).num_found).toBe(1);
});

describe('faults', () => {
  async function askSilentVendor(args) {
    const [own, vendor] = await Promise.all([started({ args }), startEmptyVendor()]);
    onTestFinished(vendor.close);
    await own.link('SLOW', vendor);
    const held = new Promise((resolve) => (vendor.fault = (_, response) => resolve(response)));
    const asking = own.request(searchAlerts, { org: 'SLOW', body: {} }).catch(() => 'cut off');
    return { own, asking, response: await held };
  }

  test('a stop takes no new request, and finishes the one in flight', async () => {
    const { own, asking, response } = await askSilentVendor();
    const stopping = own.stop();
    await vi.waitUntil(() => own.entries.some(({ msg }) => msg === 'Stopping'), SOON);
    await expect(fetch(`${own.url}/healthz`)).rejects.toThrow();
    sendJson(response, { results: [], num_found: 7 });
    await stopping;
    expect([(await asking).json.num_found, own.exitCode]).toEqual([7, 0]);
  });

  test('it waits no longer than it was told to', async () => {
    const { own, asking } = await askSilentVendor(['--shutdown-timeout', '0', '--upstream-timeout', '600']);
    await own.stop();
    expect([await asking, own.exitCode]).toEqual(['cut off', 0]);
  });

  test('on a full disk a change is refused by name, reads go on, and nothing acknowledged is lost', async () => {
    const own = await started();
    const org = await own.tenantWith([alert({ id: 'noted' })]);
    await own.stop();
    await own.serve([], { BEFORE: 'ulimit -f 256' });
    const input = { org, params: { alertId: 'noted' }, body: { note: 'a'.repeat(10_000) } };
    const kept = [];
    let answer;
    while ((answer = await own.request(addAlertNote, input)).status < 300) kept.push(answer.json.id);
    expect([outcomeOf(answer), kept.length > 0]).toEqual(['507 DISK_FULL', true]);
    const notes = async () =>
      (await own.call(listAlertNotes, { ...input, body: undefined })).results.map(({ id }) => id);
    expect(await notes()).toEqual(expect.arrayContaining(kept));
    await expect
      .poll(() => own.entries, SOON)
      .toContainEqual(
        expect.objectContaining({ level: 'error', msg: expect.stringMatching(/^The disk is full/) }),
      );
    await own.restart();
    expect(await notes()).toEqual(expect.arrayContaining(kept));
    expect(outcomeOf(await own.request(addAlertNote, input))).toBe('200');
  });

  test('a start on a full disk, or on what is no folder, gives one clear line', async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'file'), '');
    const serve = (data, env) =>
      endOf(runMerlon(['serve', '--port', '0', '--data', join(folder, data)], { env }));
    expect(await serve('data', { BEFORE: 'ulimit -f 4' })).toEqual([
      1,
      [expect.stringMatching(/The disk is full/)],
    ]);
    await started({ data: join(folder, 'data') });
    expect(await serve('file')).toEqual([1, [expect.stringMatching(/The data folder .* cannot be used/)]]);
  });
});

/** Every name here leads to the one stand-in on loopback, whoever resolves it. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createHttpsServer } from 'node:https';
import { connect } from 'node:net';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { Outbound } from '../../server/linked/outbound';
import { searchAlerts } from '../../shared/api/alerts';
import { ruleLog } from '../../shared/api/deliveries';
import { lookUpInVirusTotal } from '../../shared/api/mdr-queue';
import { addAlertRule, testRule } from '../../shared/api/notification-rules';
import { newTenant } from '../support/access';
import { ANALYST, demoSession } from '../support/accounts';
import { sendJson } from '../support/listen';
import { teamOf } from '../support/mdr';
import { Merlon } from '../support/merlon';
import { printed } from '../support/printed';
import { sha256Of } from '../support/telemetry';
import { certificateFor } from '../support/tls';

// In this process alone, the guard passes loopback, so that an approved address can be one of the test's own.
vi.mock('../../server/linked/addresses', () => ({
  publicLookup: (_name, _options, done) => done(null, [{ address: '127.0.0.1', family: 4 }]),
}));

const SOON = { timeout: 30_000 };
const NAMES = ['vendor.example', 'hooks.example', 'virustotal.example', 'vendor.internal.example'];
const KEY = 'VENDORSECRET/ID';

let merlon, target, proxy, env, tls, tunnels, reached, refusal;
const urlOf = (name) => `https://${name}:${target.address().port}`;

beforeAll(async () => {
  tls = await certificateFor(...NAMES);
  target = createHttpsServer(tls, ({ headers }, response) => {
    reached.push(headers.host.split(':')[0]);
    const data = { attributes: { last_analysis_stats: { malicious: 3 } } };
    sendJson(response, { results: [], num_found: 0, data }, 200, { Connection: 'close' });
  });
  proxy = createServer().on('connect', ({ url, headers }, socket) => {
    tunnels.push(url.split(':')[0]);
    socket.on('error', () => undefined);
    const isKnown = headers['proxy-authorization'] === `Basic ${btoa('user:password')}`;
    if (refusal || !isKnown) return void socket.end(`HTTP/1.1 ${refusal ?? 407} No\r\n\r\n`);
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    socket.pipe(connect(target.address().port, '127.0.0.1').on('error', () => socket.destroy())).pipe(socket);
  });
  await Promise.all([target, proxy].map((server) => once(server.listen(0, '127.0.0.1'), 'listening')));
  const lines = printed('deploying', 'Outbound proxy').replace(
    'proxy.example:3128',
    `127.0.0.1:${proxy.address().port}`,
  );
  env = {
    ...Object.fromEntries(lines.split('\n').map((line) => line.split('='))),
    https_proxy: undefined,
    no_proxy: undefined,
    NODE_EXTRA_CA_CERTS: tls.certFile,
    NODE_OPTIONS: `--import ${new URL('../support/made-up-names.mjs', import.meta.url).href}`,
    MERLON_VIRUSTOTAL_KEY: 'stand-in',
    MERLON_VIRUSTOTAL_URL: urlOf('virustotal.example'),
  };
  merlon = await Merlon.start({ seeded: true, env, args: ['--allow-private-upstreams'] });
});
beforeEach(() => void ([tunnels, reached, refusal] = [[], [], undefined]));
afterAll(async () => {
  await merlon.remove();
  for (const server of [target, proxy]) server.close();
});

const link = async (org, name) => (await merlon.operations()).link({ org, url: urlOf(name), token: KEY });

async function sendWebhook(server) {
  const org = (await newTenant(server)).org;
  const { alertRuleId: id } = await server.call(addAlertRule, {
    org,
    body: { name: 'Hook', webhookUrl: urlOf('hooks.example') },
  });
  await server.call(testRule, { org, params: { ruleId: id }, body: {} });
  return org;
}

test('the vendor, a webhook and VirusTotal are reached through the proxy', async () => {
  await link('PROXIED', 'vendor.example');
  await sendWebhook(merlon);
  await expect.poll(() => reached, SOON).toContain('hooks.example');
  const team = teamOf(merlon, await demoSession(merlon, ANALYST));
  expect((await team.call(lookUpInVirusTotal, { ids: [sha256Of('a')] })).results).toMatchObject([
    { report: { malicious: 3 } },
  ]);
  expect(new Set(tunnels)).toEqual(new Set(NAMES.slice(0, 3)));

  refusal = 403;
  const { json } = await merlon.request(searchAlerts, { org: 'PROXIED', body: { query: 'a' } });
  expect(json.message).toContain('the outbound proxy answered with HTTP 403');
});

test('a name in NO_PROXY is reached directly', async () => {
  await link('DIRECT', 'vendor.internal.example');
  expect([reached[0], tunnels]).toEqual(['vendor.internal.example', []]);
});

test('a name that leads to a private address is refused before the proxy hears of it', async () => {
  const guarded = await Merlon.start({ env });
  onTestFinished(() => guarded.remove());
  const org = await sendWebhook(guarded);
  await expect
    .poll(async () => (await guarded.call(ruleLog.list, { org })).results, SOON)
    .toMatchObject([{ status: 'FAILED', error: expect.stringContaining('is not a public https address') }]);
  expect([reached, tunnels]).toEqual([[], []]);
});

test('under the guard, the proxy is asked for the checked address, and the certificate must still bear the name', async () => {
  const outbound = new Outbound({ url: env.HTTPS_PROXY, direct: '' }, { requestTls: { ca: tls.cert } });
  onTestFinished(() => outbound.close());
  const get = (name) => outbound.publicOnly.request({ origin: urlOf(name), path: '/', method: 'GET' });
  await (await get('hooks.example')).body.dump();
  expect([tunnels, reached]).toEqual([['127.0.0.1'], ['hooks.example']]);
  await expect(get('other.example')).rejects.toThrow(/does not match certificate/);
});

/** The manual's own unit and nginx configuration. Only ports and paths are changed. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { request as httpsRequest } from 'node:https';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { Agent, request } from 'undici';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { searchAlerts } from '../../shared/api/alerts';
import { searchServerTrail } from '../../shared/api/audit';
import { pathOf } from '../../shared/api/call';
import { addConnector } from '../../shared/api/connectors';
import { MAX_UPLOAD_BYTES, uploadSessionFile } from '../../shared/api/live-response';
import { getSession, signIn } from '../../shared/api/session';
import { newTenant, VIEWER_ROLE } from '../support/access';
import { listen } from '../support/listen';
import { Merlon, PROGRAM, scratchFolder } from '../support/merlon';
import { printed } from '../support/printed';
import { certificateFor } from '../support/tls';

const UNIT = printed('deploying', 'As a service');
const HOST = 'merlon.example';
/** Every address of 127/8 is this machine, so each can play a person. */
const [ANN, BEN, CAT] = ['127.0.0.11', '127.0.0.12', '127.0.0.13'];

let merlon, nginx, front, tls;

function replaced(text, changes) {
  return Object.entries(changes).reduce((changed, [from, to]) => {
    expect(changed).toContain(from);
    return changed.replace(from, to);
  }, text);
}

async function ask(localAddress, path, { origin = front, headers, ...options } = {}) {
  const dispatcher = new Agent({ localAddress, connect: { ca: tls.cert, servername: HOST } });
  const answer = await request(origin + path, {
    ...options,
    dispatcher,
    headers: { Host: HOST, ...headers },
  });
  const text = await answer.body.text();
  await dispatcher.destroy();
  return { status: answer.statusCode, headers: answer.headers, text };
}

const attempt = (from, username, password, more) =>
  ask(from, signIn.path, { method: 'POST', body: JSON.stringify({ username, password }), ...more });
const lastAddress = async () =>
  (await merlon.call(searchServerTrail, { body: { rows: 1 } })).results[0].actor_ip;

beforeAll(async () => {
  const env = Object.fromEntries(
    [...UNIT.matchAll(/^Environment=(\w+)=(.*)$/gm)].map((line) => line.slice(1)),
  );
  [merlon, tls] = await Promise.all([Merlon.start({ seeded: true, env }), certificateFor(HOST)]);
  const spare = await listen(() => undefined);
  spare.close();
  front = spare.url.replace('http', 'https');
  const site = replaced(printed('deploying', 'Behind nginx'), {
    'listen 443': `listen ${new URL(front).host}`,
    'http://127.0.0.1:7350': merlon.url,
    '/etc/ssl/merlon/chain.pem': tls.certFile,
    '/etc/ssl/merlon/key.pem': tls.keyFile,
  });
  const folder = scratchFolder();
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (use) => `${use}_temp_path ${use};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; error_log stderr; user ${userInfo().username}; events {}
    http { access_log off; ${temporary.join(' ')}\n${site} }`,
  );
  nginx = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], { stdio: 'inherit' });
  await vi.waitFor(() => ask(ANN, '/healthz'), 20_000);
});

afterAll(async () => {
  if (nginx?.kill()) await once(nginx, 'exit');
  await merlon.remove();
});

test('systemd finds no fault in the unit', () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'node_modules/.bin'), { recursive: true });
  // npm makes the link's target executable as it installs. Here a script stands for that.
  writeFileSync(join(folder, 'node_modules/.bin/merlon'), `#!/bin/sh\nexec node '${PROGRAM}' "$@"\n`, {
    mode: 0o755,
  });
  const unit = join(folder, 'merlon.service');
  writeFileSync(unit, replaced(UNIT, { '/opt/merlon': folder }));
  const { status, stderr } = spawnSync('systemd-analyze', ['verify', unit], { encoding: 'utf8' });
  expect([status, stderr.split('\n').filter((line) => line.includes('merlon'))]).toEqual([0, []]);
});

test('the console, the widgets and the health route are served, even at a long address', async () => {
  const page = await ask(ANN, `/alerts?query=${'%22'.repeat(20_000)}`, { headers: { Accept: 'text/html' } });
  expect([page.status, page.text]).toEqual([200, expect.stringContaining('<script')]);
  expect((await ask(ANN, '/widgets/merlon.js')).status).toBe(200);
  expect((await ask(ANN, '/healthz')).text).toBe('{"status":"ok"}');
});

test('the largest upload reaches Merlon', async () => {
  const path = pathOf(uploadSessionFile, { org: 'NONE', sessionId: '1' });
  const headers = { 'Content-Length': String(MAX_UPLOAD_BYTES + 1000), Expect: '100-continue', Host: HOST };
  // nginx decides by the declared length, so the bytes need not be sent.
  const upload = httpsRequest(front + path, { method: 'POST', headers, ca: tls.cert, servername: HOST });
  upload.on('error', () => undefined).flushHeaders();
  const outcome = await Promise.race(
    ['continue', 'response'].map((name) => once(upload, name).then(() => name)),
  );
  upload.destroy();
  expect(outcome).toBe('continue');
});

test('a session works, links name the public URL, and the trail has the person’s own address', async () => {
  const own = { Origin: `https://${HOST}`, 'X-Forwarded-For': '192.0.2.1' };
  const { headers } = await attempt(ANN, merlon.admin.email, merlon.admin.password, { headers: own });
  expect(headers['set-cookie']).toMatch(/; Secure$/);
  expect(await lastAddress()).toBe(ANN);
  const Cookie = headers['set-cookie'].split(';')[0];
  expect((await ask(ANN, getSession.path, { headers: { ...own, Cookie } })).status).toBe(200);
  expect((await merlon.run(['reset-password', merlon.admin.email])).stdout).toContain(
    `https://${HOST}/reset-password#`,
  );
});

test('one person’s wrong passwords lock out nobody else, and a made-up header is no way round', async () => {
  const guess = async (from, n) =>
    (await attempt(from, 'someone@lab.example', 'wrong', { headers: { 'X-Forwarded-For': `192.0.2.${n}` } }))
      .status;
  for (let n = 0; n < 10; n++) expect(await guess(BEN, n)).toBe(401);
  expect([await guess(BEN, 10), await guess(CAT, 10)]).toEqual([429, 401]);
});

test('a key works from its allowed address alone, through nginx or past it', async () => {
  const tenant = await newTenant(merlon);
  const body = { name: 'Script', connectorRole: VIEWER_ROLE, authorizedIpAddresses: ANN };
  const { apiKey, connectorId } = await tenant.call(addConnector, { body });
  const headers = { 'X-Auth-Token': `${apiKey}/${connectorId}`, 'X-Forwarded-For': ANN };
  const search = async (from, origin) =>
    (await ask(from, pathOf(searchAlerts, tenant), { method: 'POST', body: '{}', headers, origin })).status;
  expect([await search(ANN), await search(BEN), await search(BEN, merlon.url)]).toEqual([200, 403, 403]);
});

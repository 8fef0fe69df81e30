import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generate } from 'selfsigned';
import { Agent, request } from 'undici';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { Database } from '../../server/store/database';
import { raw } from '../../server/store/sql';
import { searchAlerts } from '../../shared/api/alerts';
import { searchServerTrail } from '../../shared/api/audit';
import { mintEmbedToken } from '../../shared/api/embed';
import * as session from '../../shared/api/session';
import { ANALYST, demoSession, PASSWORD, sessionOf, VIEWER } from '../support/accounts';
import { DEMO_ORG, Merlon, runMerlon, scratchFolder } from '../support/merlon';

let merlon;
beforeAll(async () => void (merlon = await Merlon.start({ seeded: true })));
afterAll(() => merlon.remove());

describe('starting', () => {
  test('credentials are printed on the first start only', async () => {
    const fresh = await Merlon.start();
    onTestFinished(() => fresh.remove());
    await fresh.restart();
    const lines = fresh.output
      .trim()
      .split('\n')
      .map((line) => Object.keys(JSON.parse(line)))
      .filter(([first]) => first !== 'level');
    expect(lines).toEqual([['url', 'admin', 'apiToken'], ['url']]);
    expect(
      ['secret.key', 'control.json'].map((name) => statSync(join(fresh.data, name)).mode & 0o077),
    ).toEqual([0, 0]);
  });

  test.each([
    [
      'a busy port',
      () => ['--data', scratchFolder(), '--port', new URL(merlon.url).port],
      /^merlon: Port \d+ is in use/,
    ],
    [
      'a folder in use',
      () => ['--data', merlon.data, '--port', '0'],
      /^merlon: Another Merlon process is using/,
    ],
    [
      'half of TLS',
      () => ['--data', scratchFolder(), '--tls-key', 'key.pem'],
      /^merlon: Give --tls-cert and --tls-key/,
    ],
  ])('%s gives one clear line', async (_, args, line) => {
    const { code, stderr } = await runMerlon(['serve', ...args()]);
    expect([code, stderr.trim().split('\n')]).toEqual([1, [expect.stringMatching(line)]]);
  });

  test('data of a newer format is refused, and the store can read no file', async () => {
    const data = scratchFolder();
    writeFileSync(join(data, 'own.csv'), 'a\n1\n');
    const database = await Database.open(data);
    await expect(database.all(raw(`FROM read_csv('${join(data, 'own.csv')}')`))).rejects.toThrow(/disabled/);
    await database.write((transaction) =>
      transaction.run(raw('CREATE TABLE migrations AS SELECT range AS number FROM range(999)')),
    );
    await database.close();
    expect((await runMerlon(['serve', '--data', data, '--port', '0'])).stderr).toContain(
      'This data is in format 999',
    );
  });

  test('with a certificate it serves https, its cookie is Secure, and commands still reach it', async () => {
    const folder = scratchFolder();
    const pem = await generate([{ name: 'commonName', value: 'test' }], {
      extensions: [{ name: 'subjectAltName', altNames: [{ type: 7, ip: '127.0.0.1' }] }],
    });
    writeFileSync(join(folder, 'cert'), pem.cert);
    writeFileSync(join(folder, 'key'), pem.private);
    const secure = await Merlon.start({
      args: ['--tls-cert', join(folder, 'cert'), '--tls-key', join(folder, 'key')],
    });
    onTestFinished(() => secure.remove());
    const body = JSON.stringify({ username: secure.admin.email, password: secure.admin.password });
    const { headers } = await request(secure.url + session.signIn.path, {
      method: 'POST',
      body,
      dispatcher: new Agent({ connect: { ca: pem.cert } }),
    });
    expect(headers['set-cookie']).toMatch(/HttpOnly; SameSite=Strict; Secure$/);
    expect((await secure.run(['reset-password', secure.admin.email])).stdout).toContain(
      `${secure.url}/reset-password#`,
    );
  });
});

describe('assets', () => {
  test('pages have a strict policy and revalidate; hashed files are compressed and kept for good', async () => {
    const page = await fetch(`${merlon.url}/alerts`);
    expect(page.headers.get('Content-Security-Policy')).toMatch(
      /^default-src 'self';.*frame-ancestors 'none'/,
    );
    const { statusCode } = await request(`${merlon.url}/alerts`, {
      headers: { 'If-None-Match': page.headers.get('ETag') },
    });
    expect([page.headers.get('Cache-Control'), statusCode]).toEqual(['no-cache', 304]);
    const [, chunk] = /"\.(\/chunks\/kit-.+?)"/.exec(
      await (await fetch(`${merlon.url}/widgets/merlon.js`)).text(),
    );
    for (const encoding of ['br', 'gzip']) {
      const { headers } = await fetch(`${merlon.url}/widgets${chunk}`, {
        headers: { 'Accept-Encoding': encoding },
      });
      expect(Object.fromEntries(headers)).toMatchObject({
        'content-encoding': encoding,
        'access-control-allow-origin': '*',
        'cache-control': expect.stringContaining('immutable'),
      });
    }
  });

  test.each([
    '/api/alerts/v7/orgs/DEMOHLTH/secrets',
    '/appservices/v6/orgs/DEMOHLTH/devices/1',
    '/widgets/missing.js',
    '/server/merlon.js',
  ])('%s is a 404', async (path) => {
    expect((await fetch(merlon.url + path, { headers: { 'X-Auth-Token': merlon.apiToken } })).status).toBe(
      404,
    );
  });

  test('a preflight is answered, never with credentials', async () => {
    const { status, headers } = await fetch(merlon.url + mintEmbedToken.path, { method: 'OPTIONS' });
    expect([
      status,
      headers.get('Access-Control-Allow-Origin'),
      headers.get('Access-Control-Allow-Credentials'),
    ]).toEqual([204, '*', null]);
  });
});

describe('limits', () => {
  test('a huge or malformed body is refused by name', async () => {
    expect(
      (await merlon.request(searchAlerts, { org: DEMO_ORG, body: { query: 'a'.repeat(1_100_000) } })).json
        .error_code,
    ).toBe('BODY_TOO_LARGE');
    const url = merlon.url + searchAlerts.path.replace('{org}', DEMO_ORG);
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'X-Auth-Token': merlon.apiToken },
      body: '{',
    });
    expect((await response.json()).error_code).toBe('MALFORMED_JSON');
  });

  test.each([
    [{ widgets: ['nothing'] }, 'widgets.0: It must be one of alerts'],
    [{ origin: 'https://portal.example/page' }, 'origin: It must be a scheme and host'],
    [{ ttl_seconds: 86_400 }, 'ttl_seconds: It must be a whole number from 1 to 3600'],
    [{ device_id: [1] }, 'device_id: There is no such member'],
    [{ user: undefined }, 'user: It is required'],
  ])('a token is not minted for %j', async (change, cause) => {
    const body = { org: DEMO_ORG, widgets: ['alerts'], access: 'read', user: 'a', ...change };
    expect((await merlon.request(mintEmbedToken, { body })).json.message).toContain(cause);
  });

  test('key create names what is wrong, and prints a key that works', async () => {
    const create = (org, role) =>
      merlon.run(['key', 'create', '--org', org, '--role', role, '--name', 'Script']);
    expect((await create('NOPE', 'viewer')).stderr).toContain('There is no tenant NOPE');
    expect((await create(DEMO_ORG, 'operator')).stderr).toContain('one of viewer, analyst, admin');
    const as = { 'X-Auth-Token': (await create(DEMO_ORG, 'viewer')).stdout.trim() };
    expect((await merlon.call(searchAlerts, { org: DEMO_ORG, body: {}, as })).results).toHaveLength(100);
  });
});

describe('passwords', () => {
  const attempt = (username, password) =>
    merlon.request(session.signIn, { body: { username, password }, as: {} });

  test('sign-in and reset answer alike whether or not the account exists', async () => {
    const ask = (loginId) => merlon.request(session.requestPasswordReset, { params: { loginId }, as: {} });
    expect((await attempt(ANALYST, 'wrong')).text).toBe(
      (await attempt('nobody@merlon.example', 'wrong')).text,
    );
    expect((await ask(ANALYST)).text).toBe((await ask('nobody@merlon.example')).text);
  });

  test('a failed sign-in is audited, but not what was typed for an unknown account', async () => {
    await attempt('my secret password', 'x');
    const { results } = await merlon.call(searchServerTrail, { body: { rows: 1 } });
    expect(results).toMatchObject([
      { flagged: true, description: expect.stringContaining('an unknown account') },
    ]);
    expect(JSON.stringify(results)).not.toContain('my secret');
  });

  test('a change ends the account’s other sessions, and keeps this one', async () => {
    const other = await demoSession(merlon, ANALYST);
    const as = await sessionOf(merlon, ANALYST, PASSWORD);
    const { loginId } = await merlon.call(session.getSession, { as });
    await merlon.call(session.changePassword, {
      as,
      params: { loginId },
      body: { oldPassword: PASSWORD, password: `${PASSWORD}!` },
    });
    const statuses = await Promise.all(
      [as, other].map(async (caller) => (await merlon.request(session.getSession, { as: caller })).status),
    );
    expect(statuses).toEqual([200, 401]);
  });

  test('a reset code works once, even when two race, and is no session', async () => {
    const code = (await merlon.run(['reset-password', ANALYST])).stdout.trim().split('code=')[1];
    expect(
      (await merlon.request(session.getSession, { as: { Cookie: `merlon_session=${code}` } })).status,
    ).toBe(401);
    const reset = async () =>
      (
        await merlon.request(session.resetPassword, {
          params: { loginId: 1 },
          body: { newResetCode: code, password: PASSWORD },
          as: {},
        })
      ).status;
    expect((await Promise.all([reset(), reset()])).sort()).toEqual([204, 400]);
  });

  test('guessing stops after ten tries, even in parallel and even with the right password', async () => {
    await demoSession(merlon, VIEWER);
    const guesses = await Promise.all(Array.from({ length: 14 }, () => attempt(VIEWER, 'guess')));
    expect(guesses.filter(({ status }) => status === 401)).toHaveLength(10);
    expect((await attempt(VIEWER, PASSWORD)).json.error_code).toBe('TOO_MANY_ATTEMPTS');
  });
});

import { expect, test } from 'vitest';
import { checkPublic, publicLookup, vendorOrigin } from './addresses';
import { Limiter } from './limiter';

function saturated() {
  const limiter = new Limiter();
  const releases = [];
  for (let slot = 0; slot < 16; slot++)
    void limiter.run('person', () => new Promise((resolve) => releases.push(resolve)));
  return { limiter, release: () => releases.shift()() };
}

test('people are served before background work', async () => {
  const { limiter, release } = saturated();
  const order = [];
  const waiting = ['background', 'person'].map((priority) =>
    limiter.run(priority, async () => order.push(priority)),
  );
  release();
  await Promise.all(waiting);
  expect(order).toEqual(['person', 'background']);
});

test('a call that was already waiting does not leave after a 429', async () => {
  const { limiter, release } = saturated();
  const waiting = limiter.run('person', async () => 'sent');
  limiter.pause('30');
  release();
  await expect(waiting).rejects.toMatchObject({ code: 'UPSTREAM_RATE_LIMITED' });
});

test('Retry-After is read as seconds or as a date, and is a minute when absent', () => {
  const secondsFor = (header) => new Limiter().pause(header).extra.retryAfterSeconds;
  expect([secondsFor('30'), secondsFor(undefined)]).toEqual([30, 60]);
  expect(secondsFor(new Date(Date.now() + 300_000).toUTCString())).toBeGreaterThan(290);
});

test('identical reads merge within a tenant, but not across tenants or a change', async () => {
  const limiter = new Limiter();
  let sent = 0;
  const read = (org) => limiter.merge(org, 'same', async () => Buffer.from(String(++sent)));
  const reads = [read('A'), read('A'), read('B')];
  limiter.forgetReads('A');
  reads.push(read('A'));
  expect((await Promise.all(reads)).map(String)).toEqual(['1', '1', '2', '3']);
});

test('a vendor’s address must be https, or http on loopback', () => {
  expect(vendorOrigin('https://defense.example/alerts?x=1')).toBe('https://defense.example');
  expect(vendorOrigin('http://127.0.0.1:9')).toBe('http://127.0.0.1:9');
  for (const address of ['http://defense.example', 'defense.example', 'https://user:pw@defense.example']) {
    expect(() => vendorOrigin(address)).toThrow(/The URL must/);
  }
});

test('a download is not followed to loopback, whether by address or by name', async () => {
  for (const address of [
    'https://127.0.0.1/',
    'https://[::1]/',
    'https://[::ffff:127.0.0.1]/',
    'http://files.example/',
  ]) {
    expect(() => checkPublic(new URL(address))).toThrow(/not a public https address/);
  }
  const error = await new Promise((resolve) => publicLookup('localhost', { all: true }, resolve));
  expect(error).toMatchObject({ code: 'UPSTREAM_REDIRECT_REFUSED' });
});

test('background work keeps to its share of five minutes, and linking pauses near the limit', async () => {
  const limiter = new Limiter();
  const stop = new AbortController();
  for (let count = 0; count < 300; count++) await limiter.backgroundTurn(stop.signal);
  const oneMore = limiter.backgroundTurn(stop.signal);
  stop.abort();
  await expect(oneMore).rejects.toThrow('aborted');

  for (let count = 0; count < 700; count++) {
    limiter.checkRoomToProbe();
    await limiter.run('person', async () => undefined);
  }
  expect(() => limiter.checkRoomToProbe()).toThrow('close to the vendor’s rate limit');
  expect(await limiter.run('person', async () => 'served')).toBe('served');
});

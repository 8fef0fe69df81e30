import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DAY } from '../../shared/time/relative';
import { alertRow } from '../ingest/alert-record';
import { storeAlerts } from '../ingest/store-alerts';
import { Database } from '../store/database';
import { migrate } from '../store/migrations';
import { Records } from '../store/records';
import { AlertFeed } from './alert-feed';

let folder, database, feed, logged;

async function open() {
  database = await Database.open(folder);
  await migrate(database);
  feed = new AlertFeed(database, await Records.load(database, 'feed'), (line) => logged.push(line));
}

async function close() {
  await feed.close();
  await database.close();
}

function store(org, ages, { isBackfill = false, version = 0 } = {}) {
  const rows = Object.entries(ages).map(([id, age]) =>
    alertRow(org, {
      id,
      type: 'CB_ANALYTICS',
      severity: 5,
      backend_timestamp: new Date(Date.now() - age).toISOString(),
      backend_update_timestamp: new Date(Date.now() + version).toISOString(),
    }),
  );
  return database.write((transaction) => storeAlerts(transaction, org, rows, { isBackfill }));
}

const recorder = (name, after) => {
  const got = [];
  return { name, after, got, take: async (_, batch) => void got.push(batch) };
};

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'merlon-feed-'));
  logged = [];
  await open();
});

afterEach(async () => {
  vi.useRealTimers();
  await close();
  rmSync(folder, { recursive: true });
});

test('gives each new alert once, oldest first, and marks what is history', async () => {
  const follower = recorder('one');
  feed.start(null, [follower]);
  await store('A', { b: 1000, a: 2000, old: 2 * DAY });
  await store('A', { a: 2000 }, { version: 5000 });
  await store('B', { c: 1000 }, { isBackfill: true });
  await feed.settled();
  expect(follower.got).toEqual([
    { org: 'A', ids: ['old'], isNews: false },
    { org: 'A', ids: ['a', 'b'], isNews: true },
    { org: 'B', ids: ['c'], isNews: false },
  ]);
});

test('goes on from its place after a restart, with what came while nothing followed', async () => {
  feed.start(null, [recorder('one')]);
  await store('A', { a: 0 });
  await feed.settled();
  await close();
  await open();
  await store('A', { b: 0 });
  const follower = recorder('one');
  feed.start(null, [follower]);
  await feed.settled();
  expect(follower.got).toEqual([{ org: 'A', ids: ['b'], isNews: true }]);
});

test('a failing follower is tried again, and holds up only those that come after it', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const take = vi.fn().mockRejectedValueOnce(new Error('disk full')).mockResolvedValue(undefined);
  const [behind, apart] = [recorder('behind', 'first'), recorder('apart')];
  await store('A', { a: 0 });
  feed.start(null, [{ name: 'first', take }, behind, apart]);
  await feed.settled();
  expect([behind.got.length, apart.got.length]).toEqual([0, 1]);
  expect(logged).toEqual(['New alerts could not be given to first: disk full']);

  vi.runOnlyPendingTimers();
  await feed.settled();
  expect(take).toHaveBeenCalledTimes(2);
  expect([behind.got.length, apart.got.length]).toEqual([1, 1]);
});

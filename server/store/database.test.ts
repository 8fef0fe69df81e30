import { rmSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../test/support/merlon';
import { Database, STORE_FILE } from './database';
import { raw } from './sql';

test.each([
  [undefined, '488.2 MiB', '953.6 MiB'],
  ['256MB', '244.1 MiB', '244.1 MiB'],
])('with --store-memory %s, a store that outgrows 1 GB goes from %s to %s', async (memory, before, after) => {
  const folder = scratchFolder();
  const database = await Database.open(folder, memory);
  onTestFinished(() => database.close().then(() => rmSync(folder, { recursive: true })));
  const limit = () =>
    database.write(
      async (store) => (await store.all(raw(`SELECT current_setting('memory_limit') AS size`)))[0].size,
    );

  expect(await limit()).toBe(before);
  truncateSync(join(folder, STORE_FILE), 1.1e9);
  expect(await limit()).toBe(after);
  await expect(database.all(raw('SET enable_external_access = true'))).rejects.toThrow(/locked/);
});

/** The data of every storage format opens whole. `npm run fixture` keeps the current one. */
import { readdirSync, readFileSync } from 'node:fs';
import { TOTP } from 'otpauth';
import { expect, onTestFinished, test } from 'vitest';
import { Database } from '../../server/store/database';
import { migrate, STORAGE_FORMAT } from '../../server/store/migrations';
import { Records } from '../../server/store/records';
import { downloadJob } from '../../shared/api/jobs';
import { answersOf, digestsOf, LOCAL_ORG } from '../formats/contents';
import { Merlon, scratchFolder } from '../support/merlon';
import { clockAt } from '../support/notifications';
import { alert } from '../support/records';
import { ALL_USABLE, startEmptyVendor, useSecrets } from '../support/sealed';

/** The tables and collections whose values a later migration changes on purpose, by the format that they were kept in. */
const REWRITTEN = {};

const formats = readdirSync('test/formats').flatMap(
  (name) => /^format-(\d+)\.tar\.gz$/.exec(name)?.[1] ?? [],
);

test('the current format is kept. If not, run npm run fixture', () => {
  expect(formats).toContain(String(STORAGE_FORMAT));
});

test.each(formats)('a folder of format %s opens whole', async (format) => {
  const kept = JSON.parse(readFileSync(`test/formats/format-${format}.json`, 'utf8'));
  const merlon = Object.assign(new Merlon(scratchFolder()), { apiToken: kept.apiToken });
  expect(await merlon.run(['restore', `test/formats/format-${format}.tar.gz`])).toMatchObject({ code: 0 });
  const vendor = await startEmptyVendor();
  onTestFinished(vendor.close);

  const database = await Database.open(merlon.data);
  await migrate(database);
  const digests = await digestsOf(database, kept.columns);
  // The port that the stand-in had is anybody's by now.
  const tenants = await Records.load(database, 'tenants');
  const linked = tenants.get('LINKED');
  await tenants.put('LINKED', { ...linked, link: { ...linked.link, url: vendor.url } });
  await database.close();
  for (const name of REWRITTEN[format] ?? []) delete kept.digests[name];
  expect(digests).toMatchObject(kept.digests);

  // On its own day, nothing in it has expired.
  const shift = Date.now() - kept.time - 60_000;
  await merlon.serve([], { ...clockAt(Date.now() - shift), REAL_HASHING: '1' });
  onTestFinished(() => merlon.remove());
  expect(await answersOf(merlon, kept.treeGuid)).toEqual(kept.answers);
  expect(await merlon.call(downloadJob, { org: LOCAL_ORG, params: kept })).toContain('日本語');
  const code = new TOTP({ secret: kept.sealed.secret }).generate({ timestamp: Date.now() - shift });
  expect(await useSecrets(merlon, kept.sealed, code)).toEqual(ALL_USABLE);
  expect(
    await merlon.import(LOCAL_ORG, [alert({ backend_timestamp: new Date(kept.time).toISOString() })]),
  ).toMatchObject({ added: 1 });
  expect(merlon.entries.filter(({ level }) => level !== 'info')).toEqual([]);
});

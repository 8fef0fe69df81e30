import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { extract, Header } from 'tar';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { addAlertNote, listAlertNotes } from '../../shared/api/alert-notes';
import { exportAlerts } from '../../shared/api/alerts';
import { searchServerTrail } from '../../shared/api/audit';
import { downloadJob, getJob } from '../../shared/api/jobs';
import { codeOf } from '../support/access';
import { endOf, Merlon, runMerlon, scratchFolder } from '../support/merlon';
import { printed, runPrinted } from '../support/printed';
import { alert } from '../support/records';
import { ALL_USABLE, sealSecrets, startEmptyVendor, useSecrets } from '../support/sealed';
import { searchesOf } from '../support/search';
import { STORY } from '../support/telemetry';

const params = { alertId: 'noted' };
const oneLine = (pattern) => [1, [expect.stringMatching(pattern)]];
const unmade = (name) => join(scratchFolder(), name);
const restore = (file, data, ...flags) => runMerlon(['restore', file, '--data', data, ...flags]);
const cwd = scratchFolder();
const archive = join(cwd, 'merlon-backup.tar.gz');

let merlon, vendor, org, sealed, jobId, notesBefore;

/** A stopped server on what the archive holds, as the manual's plain tar gives it. */
function unpacked() {
  const copy = Object.assign(new Merlon(scratchFolder()), { apiToken: merlon.apiToken });
  extract({ file: archive, cwd: copy.data, sync: true });
  return copy;
}

async function served(copy) {
  await copy.serve();
  onTestFinished(() => copy.remove());
  return copy;
}

beforeAll(async () => {
  [merlon, vendor] = await Promise.all([Merlon.start(), startEmptyVendor()]);
  org = await merlon.tenantWith([alert({ id: 'noted', reason: 'Worth keeping' }), ...STORY]);
  sealed = await sealSecrets(merlon, vendor);
  jobId = (await merlon.call(exportAlerts, { org, body: {} })).job_id;
  await vi.waitUntil(
    async () => (await merlon.call(getJob, { org, params: { jobId } })).status === 'COMPLETED',
    20_000,
  );

  let written = 0;
  const write = () => merlon.call(addAlertNote, { org, params, body: { note: String(written++) } });
  await write();
  notesBefore = written;
  let isDone = false;
  const backingUp = runPrinted(printed('backups', 'Backing up'), { cwd, data: merlon.data }).finally(
    () => (isDone = true),
  );
  while (!isDone && written < 400) await write();
  await backingUp;
});

afterAll(async () => {
  vendor.close();
  await merlon.remove();
});

describe('a backup', () => {
  test('made during writes, it replaces other data whole, and that data is kept', async () => {
    expect(statSync(archive).mode & 0o777).toBe(0o600);
    const copy = Object.assign(new Merlon(scratchFolder()), { apiToken: merlon.apiToken });
    writeFileSync(join(copy.data, 'merlon.duckdb'), 'a damaged store');
    expect(await endOf(restore(archive, copy.data))).toEqual(oneLine(/already holds data.*--replace/));
    const said = await runPrinted(printed('backups', 'Restoring'), { cwd, data: copy.data });
    const [, aside] = /now in (.*)\. Delete/.exec(said);
    expect(readFileSync(join(aside, 'merlon.duckdb'), 'utf8')).toBe('a damaged store');

    await served(copy);
    const notes = (await copy.call(listAlertNotes, { org, params })).results.map(({ note }) => Number(note));
    expect(notes.length).toBeGreaterThanOrEqual(notesBefore);
    expect(notes.sort((a, b) => a - b)).toEqual([...notes.keys()]);
    expect(await copy.call(downloadJob, { org, params: { jobId } })).toContain('Worth keeping');
    const processes = (server) => searchesOf(server, org).facet('processes', 'process_name', '');
    expect(await processes(copy)).toEqual(await processes(merlon));
    expect(await useSecrets(copy, sealed, codeOf(sealed.secret, 1))).toEqual(ALL_USABLE);
    expect(await copy.import(org, [alert()])).toMatchObject({ added: 1 });
  });

  test('the server keeps its lock and no copy, and records it', async () => {
    expect(await endOf(restore(archive, merlon.data, '--replace'))).toEqual(
      oneLine(/is running.*Stop it first/),
    );
    await expect.poll(() => readdirSync(join(merlon.data, 'staging'))).toEqual([]);
    const { results } = await merlon.call(searchServerTrail, { body: { query: 'backup' } });
    expect(results).toMatchObject([{ description: 'Began a backup with the secret key' }]);
  });

  test('made while stopped and without the key, it needs the saved key, or takes the folder’s own', async () => {
    const [source, file, data] = [unpacked(), unmade('keyless.tgz'), unmade('data')];
    const key = readFileSync(join(source.data, 'secret.key'), 'utf8');
    expect((await source.run(['backup', '--without-key', file])).code).toBe(0);
    expect(gunzipSync(readFileSync(file)).includes(key)).toBe(false);
    expect((await restore(file, data)).stdout).toContain('Put the saved one at');
    writeFileSync(join(data, 'secret.key'), `${key}\r\n`);
    expect((await restore(file, data, '--replace')).stdout).not.toContain('Put the saved one at');
    const copy = await served(Object.assign(new Merlon(data), { apiToken: merlon.apiToken }));
    expect(await useSecrets(copy, sealed, codeOf(sealed.secret, 1))).toEqual(ALL_USABLE);
  });

  test('it replaces no file unasked, invents no data, and leaves no part on a full disk', async () => {
    const [missing, folder] = [unmade('typo'), scratchFolder()];
    expect(await endOf(merlon.run(['backup', archive]))).toEqual(oneLine(/exists.*--force/));
    expect(await endOf(runMerlon(['backup', unmade('a'), '--data', missing]))).toEqual(
      oneLine(/no Merlon data/),
    );
    writeFileSync(join(folder, 'old'), 'last night’s');
    const cramped = merlon.run(['backup', '--force', join(folder, 'old')], {
      env: { BEFORE: 'ulimit -f 4' },
    });
    expect(await endOf(cramped)).toEqual(oneLine(/was not written: The disk is full/));
    expect([existsSync(missing), readdirSync(folder), readFileSync(join(folder, 'old'), 'utf8')]).toEqual([
      false,
      ['old'],
      'last night’s',
    ]);
  });
});

describe('a restore refuses', () => {
  function entry(path, text, more) {
    const header = new Header({ path, size: text.length, type: 'File', mode: 0o600, ...more });
    header.encode();
    return Buffer.concat([header.block, Buffer.from(text), Buffer.alloc(-text.length & 511)]);
  }
  function madeOf(changes, ...entries) {
    const files = { 'merlon.duckdb': createHash('sha256').update('store').digest('hex') };
    const manifest = {
      layout: 1,
      storage_format: 1,
      version: '0',
      time: new Date().toISOString(),
      files,
      ...changes,
    };
    return gzipSync(
      Buffer.concat([entry('merlon-backup.json', JSON.stringify(manifest)), ...entries, Buffer.alloc(1024)]),
    );
  }
  const store = entry('merlon.duckdb', 'store');
  const flipped = (bytes) =>
    bytes.fill(bytes[bytes.length >> 1] ^ 1, bytes.length >> 1, (bytes.length >> 1) + 1);

  test.each([
    ['one that lacks its last bytes', (bytes) => bytes.subarray(0, -3), /cut off/],
    ['a changed bit', flipped, /damaged|cut off/],
    [
      'a tar file that was cut before it was packed',
      (bytes) => gzipSync(gunzipSync(bytes).subarray(0, 9000)),
      /damaged/,
    ],
    ['another kind of file', () => 'id,name\n', /not a Merlon backup/],
    ['a changed store', () => madeOf({}, entry('merlon.duckdb', 'other')), /does not match its checksum/],
    ['a store that does not open', () => madeOf({}, store), /not a valid DuckDB/],
    ['a newer format', () => madeOf({ storage_format: 999 }, store), /format 999.*Upgrade/],
    [
      'a path outside the folder',
      () => madeOf({}, store, entry('../../escaped', 'a')),
      /"\.\.\/\.\.\/escaped", which is no part/,
    ],
    [
      'a link',
      () => madeOf({}, store, entry('secret.key', '', { type: 'SymbolicLink', linkpath: '../../escaped' })),
      /no part/,
    ],
  ])('%s', async (_, spoil, line) => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'file'), spoil(readFileSync(archive)));
    mkdirSync(join(folder, 'data/exports'), { recursive: true });
    expect(await endOf(restore(join(folder, 'file'), join(folder, 'data'), '--replace'))).toEqual(
      oneLine(line),
    );
    expect(readdirSync(folder, { recursive: true }).sort()).toEqual(['data', 'data/exports', 'file']);
  });

  test('a disk without room, and leaves no folder', async () => {
    const data = unmade('data');
    const cramped = runMerlon(['restore', archive, '--data', data], { env: { BEFORE: 'ulimit -f 64' } });
    expect([await endOf(cramped), existsSync(data)]).toEqual([oneLine(/The disk is full/), false]);
  });

  test('to leave a folder that it was cut off in open to a server', async () => {
    const copy = unpacked();
    mkdirSync(join(copy.data, 'restoring'));
    expect(await endOf(copy.run(['serve', '--port', '0']))).toEqual(oneLine(/has not finished/));
    expect((await restore(archive, copy.data, '--replace')).code).toBe(0);
    expect(existsSync(join(copy.data, 'restoring'))).toBe(false);
  });
});

describe('the secret key', () => {
  test('when missing it is not replaced, and the saved one brings everything back', async () => {
    const copy = unpacked();
    rmSync(join(copy.data, 'secret.key'));
    expect(await endOf(copy.run(['serve', '--port', '0']))).toEqual(
      oneLine(/secret\.key is missing.*reset-secret-key/),
    );
    expect(existsSync(join(copy.data, 'secret.key'))).toBe(false);
    await runPrinted(printed('backups', 'With a saved key'), { cwd, data: copy.data });
    expect(await endOf(copy.run(['reset-secret-key', '--yes']))).toEqual(oneLine(/is the right key/));
    expect(await useSecrets(await served(copy), sealed, codeOf(sealed.secret, 1))).toEqual(ALL_USABLE);
  });

  test('when wrong and lost, a reset names what goes, and keeps the rest', async () => {
    const copy = unpacked();
    writeFileSync(join(copy.data, 'secret.key'), 'a'.repeat(64));
    const { code, stdout } = await copy.run(['reset-secret-key']);
    expect([code, stdout]).toEqual([
      1,
      expect.stringMatching(new RegExp(`LINKED.*${sealed.email}.*To the SOAR.*SAML`, 's')),
    ]);
    expect(await endOf(copy.run(['serve', '--port', '0']))).toEqual(oneLine(/is not the key of this data/));
    await runPrinted(printed('backups', 'Without a saved key'), { cwd, data: copy.data });
    expect(readdirSync(copy.data).filter((name) => name.startsWith('secret.key.wrong'))).toHaveLength(1);

    await served(copy);
    const left = { ...ALL_USABLE, webhook: '' };
    expect(await useSecrets(copy, sealed)).toEqual({ ...left, vendor: '502 VENDOR_KEY_UNREADABLE' });
    await copy.link('LINKED', vendor);
    expect(await useSecrets(copy, sealed)).toEqual(left);
    expect((await copy.call(listAlertNotes, { org, params })).results).not.toEqual([]);
  });
});

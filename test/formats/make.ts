/** Writes the kept folder of the current storage format, and what it must be found to hold. All of it is made up. */
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { Database } from '../../server/store/database';
import { STORAGE_FORMAT } from '../../server/store/migrations';
import { raw } from '../../server/store/sql';
import { addAlertNote } from '../../shared/api/alert-notes';
import { exportAlerts } from '../../shared/api/alerts';
import { ALL_CALLS } from '../../shared/api/all-calls';
import { listTenants } from '../../shared/api/tenants';
import { sampleInput } from '../server/samples';
import { within } from '../support/access';
import { sessionOf } from '../support/accounts';
import { Merlon } from '../support/merlon';
import { alert } from '../support/records';
import { sealSecrets, startEmptyVendor } from '../support/sealed';
import { CAST, STORY } from '../support/telemetry';
import { answersOf, columnsIn, digestsOf, LOCAL_ORG } from './contents';

const NAME = join(import.meta.dirname, `format-${STORAGE_FORMAT}`);
const DEMO_ROWS = 25;
const CUT_FROM = 60;
if (existsSync(`${NAME}.tar.gz`))
  throw new Error(
    `Format ${STORAGE_FORMAT} is kept already. If it was never released, delete its two files first.`,
  );

async function inStore(work) {
  await merlon.stop();
  const database = await Database.open(merlon.data);
  return work(database).finally(() => database.close());
}

/** Each call's sample fills the stores that the demo leaves empty. Those that need a real subject are refused. */
async function makeChanges() {
  const own = (await merlon.call(listTenants)).results.find(({ org_key }) => org_key === 'DEMOSHOP');
  const as = await sessionOf(merlon, merlon.admin.email, merlon.admin.password);
  const isAdding = ({ access, scope, method, path }) =>
    access === 'write' && scope === 'tenant' && method !== 'DELETE' && !/emulat|link/i.test(path);
  for (const call of ALL_CALLS.filter(isAdding))
    await within(merlon, own).send(call, { ...sampleInput(call, own.org_key), as });
}

async function cutDownDemo(database) {
  for (const [table, columns] of Object.entries(await columnsIn(database))) {
    const owner = /"(org_key|rated_org)"/.exec(columns)?.[1];
    const rows = `SELECT rowid FROM ${table} WHERE ${owner} LIKE 'DEMO%'`;
    if (!owner || (await database.all(raw(rows))).length < CUT_FROM) continue;
    const statement = `DELETE FROM ${table} WHERE rowid IN (${rows} ORDER BY ${owner}, rowid OFFSET ${DEMO_ROWS})`;
    await database.write((transaction) => transaction.run(raw(statement)));
  }
}

const [merlon, vendor] = await Promise.all([Merlon.start({ args: ['--demo'] }), startEmptyVendor()]);
try {
  await merlon.import(LOCAL_ORG, [alert({ id: 'noted', reason: 'Kept, with 日本語' }), ...STORY]);
  await merlon.call(addAlertNote, {
    org: LOCAL_ORG,
    params: { alertId: 'noted' },
    body: { note: 'Still here' },
  });
  const { job_id: jobId } = await merlon.call(exportAlerts, { org: LOCAL_ORG, body: {} });
  const sealed = await sealSecrets(merlon, vendor);
  await makeChanges();
  await inStore(cutDownDemo);
  await merlon.serve();
  const answers = await answersOf(merlon, CAST.shell.guid);
  const stored = await inStore(async (database) => {
    const columns = await columnsIn(database);
    return { columns, digests: await digestsOf(database, columns) };
  });
  const { code, stderr } = await merlon.run(['backup', `${NAME}.tar.gz`]);
  if (code !== 0) throw new Error(stderr);
  const { apiToken } = merlon;
  const kept = { time: Date.now(), apiToken, sealed, jobId, treeGuid: CAST.shell.guid, answers, ...stored };
  writeFileSync(
    `${NAME}.json`,
    await format(JSON.stringify(kept), { ...(await resolveConfig(NAME)), parser: 'json' }),
  );
  console.log(`Wrote ${NAME}.tar.gz and ${NAME}.json.`);
} finally {
  vendor.close();
  await merlon.remove();
}

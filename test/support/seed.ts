import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { acceptLicence, getSession } from '../../shared/api/session';
import { sessionOf } from './accounts';
import { Merlon } from './merlon';

/** Starts a server once, for every test to copy. All that a run writes goes into one folder, removed at its end. */
export async function seedWith(args) {
  const folder = (process.env.MERLON_TEST_FOLDER = mkdtempSync(join(tmpdir(), 'merlon-test-')));
  const merlon = await Merlon.start({ data: join(folder, 'seed'), args });
  const { admin, apiToken } = merlon;
  const as = await sessionOf(merlon, admin.email, admin.password);
  const { loginId } = await merlon.call(getSession, { as });
  await merlon.call(acceptLicence, { params: { loginId }, body: { version: 1 }, as });
  await merlon.stop();
  writeFileSync(join(folder, 'seed.json'), JSON.stringify({ admin, apiToken }));
  return () => rmSync(folder, { recursive: true, force: true });
}

export default () => seedWith(['--demo']);

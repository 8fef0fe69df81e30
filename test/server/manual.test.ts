/** The manual's links, and its commands, scripts and files. Its markup is run by the browser test of the same name. */
import { lexer } from 'marked';
import { existsSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { anchorOf, linksIn, placeOf, textOf } from '../../console/guide/pages';
import { topicOf } from '../../console/guide/topics';
import { searchAlerts } from '../../shared/api/alerts';
import { addConnector } from '../../shared/api/connectors';
import { planAccounts } from '../../shared/cloud/read-accounts';
import { planApprovals } from '../../shared/usb/read-approvals';
import { WIDGETS } from '../../widgets/all';
import { newTenant, VIEWER_ROLE } from '../support/access';
import { folderWith, linesOf } from '../support/files';
import { Merlon } from '../support/merlon';
import { pageOf, PAGES, runPrinted, runScript, snippetsOf } from '../support/printed';
import { alert } from '../support/records';
import { backedBy, startVendor } from '../support/vendor';

const HASH = 'ab12'.repeat(16);
let merlon, org, here;

beforeAll(async () => {
  merlon = await Merlon.start();
  org = await merlon.tenantWith([alert({ id: 'worst', severity: 10, process_sha256: HASH }), alert()]);
  here = { url: merlon.url, org };
});
afterAll(() => merlon.remove());

const countIn = async (org) => (await merlon.call(searchAlerts, { org, body: {} })).num_found;

function leadsSomewhere(href, from) {
  if (from === '../README' && !/^(docs\/.*\.md|#|http)/.test(href)) return existsSync(href);
  const place = placeOf(href.replace(/^docs\//, ''), from);
  if (!place) return href.startsWith('https://') || existsSync(`docs/${href}`);
  if (!PAGES.includes(place.page)) return false;
  const headings = lexer(pageOf(place.page)).filter(({ type }) => type === 'heading');
  return !place.anchor || headings.some((heading) => anchorOf(textOf(heading)) === place.anchor);
}

test('every link leads somewhere, the contents name every page, and every widget has a page', () => {
  const links = PAGES.flatMap((page) => linksIn(lexer(pageOf(page))).map((href) => [href, page]));
  const topics = WIDGETS.map(({ name }) => [topicOf(name), 'README']);
  const distinct = [...new Map([...links, ...topics].map((link) => [link.join(), link])).values()];
  expect(distinct.filter(([href, from]) => !leadsSomewhere(href, from))).toEqual([]);
  const listed = linksIn(lexer(pageOf('README')));
  expect(PAGES.filter((page) => !page.endsWith('README') && !listed.includes(`${page}.md`))).toEqual([]);
});

test('the commands link, import and make a key', async () => {
  const vendor = await startVendor(backedBy(merlon, org));
  // A file's format is told by its content, so an alert can stand in for the event log.
  const cwd = folderWith({
    'forwarder-files/a.jsonl': linesOf([alert()]),
    'bucket-copy/b.jsonl': linesOf([alert()]),
    'sysmon.evtx': linesOf([alert()]),
  });
  const run = (lines) => runPrinted(lines, { cwd, data: merlon.data });
  const own = snippetsOf('../README', 'sh', { url: vendor.url, org: 'LINKED1' })[1];
  await run(`export MERLON_LINK_TOKEN=${vendor.key}\n${own.replaceAll('npx ', '')}`);
  await run(
    snippetsOf('tenants', 'sh', { url: vendor.url, org: 'LINKED2' })[0].replace('<secret>/<id>', vendor.key),
  );
  await run(snippetsOf('importing', 'sh')[0]);
  expect(await Promise.all(['LINKED1', 'LINKED2', 'ARCHIVE'].map(countIn))).toEqual([2, 2, 3]);
  vendor.close();

  const [key] = /\w+\/\w+/.exec(await run(snippetsOf('embedding', 'sh', here)[0]));
  expect(await merlon.call(searchAlerts, { org, body: {}, as: { 'X-Auth-Token': key } })).toMatchObject({
    num_found: 2,
  });
});

test('the alert feed is read as printed', async () => {
  const lab = await newTenant(merlon);
  const made = await lab.call(addConnector, {
    body: { name: 'SIEM', connectorRole: VIEWER_ROLE, alertSeverity: 5 },
  });
  await merlon.import(lab.org, [alert({ id: 'new', backend_timestamp: new Date().toISOString() })]);
  const [line] = snippetsOf('access', 'sh', { ...here, org: lab.org });
  const [, key, address] = /^curl -H "X-Auth-Token: (\$KEY)" "(.+)"$/.exec(line);
  const read = async (next) => {
    const headers = { 'X-Auth-Token': key.replace('$KEY', `${made.apiKey}/${made.connectorId}`) };
    return (await fetch(address.replace('$NEXT', next), { headers })).json();
  };
  const first = await read('');
  expect(first.results).toMatchObject([{ id: 'new' }]);
  expect((await read(first.next)).results).toEqual([]);
});

test('the scripts mint a token, search and look a hash up', async () => {
  const apiKey = (await merlon.key(org))['X-Auth-Token'];
  const process = { env: { MERLON_KEY: apiKey } };
  const [minting, calling] = snippetsOf('embedding', 'js', here);
  const { token } = await runScript(minting, { process, person: { email: 'analyst@portal.example' } });
  const as = { Authorization: `Bearer ${token}`, Origin: merlon.url };
  expect(await merlon.call(searchAlerts, { org, body: {}, as })).toMatchObject({ num_found: 2 });
  expect(
    await runScript(`${calling}\nreturn { token, rows, total };`, { process, user: 'analyst' }),
  ).toMatchObject({
    token: { token: expect.any(String) },
    rows: [{ id: 'worst' }],
    total: 1,
  });
  const [lookup] = snippetsOf('reputation', 'js', here);
  expect(await runScript(`${lookup}\nreturn verdicts;`, { apiKey, text: `It ran ${HASH}.` })).toMatchObject([
    { hash: HASH, standing: expect.any(String) },
  ]);
});

test('the example sheets are taken whole', () => {
  const bytesOf = (page) => Buffer.from(snippetsOf(page, 'csv')[0]);
  const aws = { provider: 'AWS', regions: ['eu-west-1', 'us-east-1'], known: [], externalId: 'external-id' };
  expect(planApprovals(bytesOf('device-control'))).toMatchObject({ fresh: [{}, {}], refused: [] });
  expect(planAccounts(bytesOf('public-cloud'), aws)).toMatchObject({ fresh: [{}], refused: [] });
});

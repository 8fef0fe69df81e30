import { join } from 'node:path';
import { expect, expectWholesome, INDEX, ORG, read, RECORDED, test } from './replay';

const SHA256 = read('binaries/metadata.json').sha256;
const search = (scope, more = '') => `/investigate?orgKey=${ORG}&s[scope]=${scope}${more}`;
const tree = (guid) => `/analyze?orgKey=${ORG}&processGUID=${guid}`;
const binary = `/binary?orgKey=${ORG}&hash=${SHA256}`;

const subjectOf = (file) => (read(file).tree ?? read(file).summary.process).process_guid;
const TREE = tree(subjectOf('processes/tree.json'));

const openRow = ({ view }) => view.rows.first().click({ position: { x: 40, y: 12 } });
const ask =
  (query) =>
  ({ view }) =>
    view.search(query);
const type =
  (text) =>
  ({ view }) =>
    view.query.pressSequentially(text);
async function download({ view }) {
  await view.button('Download…').click();
  await view.button('Get the link').click();
}

/** For each recorded answer: where it is asked for, what the page then says, and what it takes to get there. */
const CASES = {
  'processes/search-job': [search('processes'), /616 processes/],
  // Its pair of hashes has the SHA-256 first, where the details have it second.
  'processes/results': [
    search('processes'),
    /SHA-2565920199e.*MD5c7084336/,
    openRow,
    'processes/details-empty',
  ],
  'processes/results-2': [search('processes'), /6,168 processes.*vmtoolsd\.exe/],
  'processes/results-3': [search('processes'), /vmtoolsd\.exe.*PID788/, openRow, 'processes/details-empty'],
  'processes/results-with-alert': [search('processes'), /6,168 processes.*vmtoolsd\.exe/],
  'processes/results-no-pid': [
    search('processes'),
    /vmtoolsd\.exe.*SHA-256f2c7d894/,
    openRow,
    'processes/details-empty',
  ],
  'processes/results-empty': [search('processes'), /0 of 5 parts searched/],
  'processes/results-running': [search('processes'), /0 of 10 parts searched/],
  'processes/results-no-data': [search('processes'), /No processes match/],
  'processes/validation': [search('processes'), /616 processes/, ask('process_pid:1')],
  'processes/validation-invalid': [search('processes'), /Invalid Query Parameter/, ask('vendor_only:1')],
  'processes/facet': [
    search('processes', '&s[start]=2020-10-20T00:00:00Z&s[end]=2020-11-12T00:00:00Z'),
    /20 Oct/,
  ],
  'processes/facet-running': [search('processes'), /The counting did not finish/],
  'processes/detail-job': [search('processes'), /gitea/, openRow],
  'processes/details': [search('processes'), /gitea.*SHA-2565975d972.*MD5285044ad/, openRow],
  'processes/details-empty': [search('processes'), /found no further details/, openRow],
  'processes/summary-job': [TREE, /systemd/],
  'processes/summary': [tree(subjectOf('processes/summary.json')), /systemd.*bash/],
  'processes/summary-2': [tree(subjectOf('processes/summary-2.json')), /csrss\.exe/],
  'processes/summary-3': [tree(subjectOf('processes/summary-3.json')), /services\.exe.*svchost\.exe/],
  'processes/summary-no-children': [tree(subjectOf('processes/summary-no-children.json')), /svchost\.exe/],
  'processes/summary-zero-contacted': [TREE, /Loading…/],
  'processes/summary-not-found': [TREE, /There is no tree for this process/],
  'processes/tree': [TREE, /systemd.*bash/],
  'processes/tree-2': [tree(subjectOf('processes/tree-2.json')), /ngen\.exe.*mscorsvw\.exe/],
  'processes/tree-not-found': [TREE, /There is no tree for this process/],
  'events/search': [TREE, /250 events of systemd.*Loadedc:\\windows\\system32\\kernel\.appcore\.dll/],
  'events/search-interim': [TREE, /3 of 7 parts searched.*kernel\.appcore\.dll/],
  'events/facet': [TREE, /Module6Cross-process3/],
  'events/facet-incomplete': [TREE, /The counting did not finish.*Module6/],
  'events/validation': [TREE, /250 events/, ask('event_type:modload')],
  'observations/search-job': [search('observations'), /1 observation/],
  'observations/results': [search('observations'), /The application firefox\.exe invoked/],
  'observations/results-2': [search('observations'), /808 observations/],
  'observations/results-zero-contacted': [search('observations'), /Waiting for the search to start/],
  // Its addresses are integers.
  'observations/details': [
    search('observations'),
    /Remote IP23\.44\.229\.234.*Local IP0\.0\.43\.103/,
    openRow,
  ],
  'observations/facet': [search('observations'), /chrome\.exe116/],
  'observations/grouped': [search('observations', '&s[group_by]=device_name'), /dev01-39x-1/],
  'observations/validation': [search('observations'), /1 observation/, ask('firefox')],
  'observations/suggestions': [search('observations'), /netconn_remote_device_id:/, type('netconn_rem')],
  'auth-events/search-job': [search('auth_events'), /1 auth event/],
  'auth-events/results': [search('auth_events'), /NT AUTHORITY\\SYSTEM.*Signed in/],
  'auth-events/results-2': [search('auth_events'), /198 auth events/],
  'auth-events/details': [search('auth_events'), /Logon typeService.*PackageNegotiate/, openRow],
  'auth-events/facet': [
    search('auth_events', '&s[start]=2020-08-04T08:00:00Z&s[end]=2020-08-05T08:00:00Z'),
    /4 Aug/,
  ],
  'auth-events/grouped': [search('auth_events', '&s[group_by]=auth_username'), /SYSTEM.*174/],
  'auth-events/suggestions': [search('auth_events'), /auth_daemon_logon:/, type('auth_')],
  'binaries/metadata': [binary, /Windows Calculator.*918,656 bytes.*amd64/],
  'binaries/device-summary': [binary, /1 device.*6 May 2020.*on Win7x64/],
  'binaries/download': [binary, /Save the file/, download],
  'binaries/download-not-found': [binary, /no longer holds this file/, download],
  'binaries/download-error': [binary, /could not prepare the download/, download],
};

test('every recorded telemetry answer has a case', () => {
  const files = INDEX.map(({ file }) => file).filter((file) =>
    /^(processes|events|observations|auth-events|binaries)\//.test(file),
  );
  expect(
    Object.keys(CASES)
      .map((name) => `${name}.json`)
      .sort(),
  ).toEqual(files.sort());
});

for (const [name, [address, words, act, ...others]] of Object.entries(CASES)) {
  test(`${name} draws on a linked tenant`, async ({ page, view, vendor, visit }) => {
    vendor.prefer.push(...['processes/tree', ...others, name].map((file) => `${file}.json`));
    await visit(address);
    await act?.({ view });
    await expect.poll(() => vendor.served.has(`${name}.json`)).toBe(true);
    await expect(page.getByRole('main')).toContainText(words);
    if (!words.test('Loading…') && !/parts|Waiting/.test(words.source)) await expectWholesome(page);
  });
}

test('each kind of forwarder record is imported and found', async ({ page, view, merlon, visit }) => {
  const { stdout } = await merlon.run(['import', '--org', 'FORWARDED', join(RECORDED, 'forwarder-records')]);
  expect(stdout).toContain('4 added, 0 updated, 0 unchanged, 0 skipped, 0 refused');
  await visit('/investigate?orgKey=FORWARDED&s[scope]=unified');
  for (const text of ['msvcp140.dll', 'UNAME', 'Execution - SysInternals Use', 'Powershell on 6612402']) {
    await view.rows.filter({ hasText: text }).click({ position: { x: 40, y: 12 } });
    await expect(view.section('Process')).toContainText('SHA-256');
    await expectWholesome(page);
  }
});

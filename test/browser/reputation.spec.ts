import { addOverride } from '../../shared/api/reputation';
import { demoSession, VIEWER } from '../support/accounts';
import { useSession } from '../support/browser';
import { eventsOf, expect, exported, test as base } from '../support/fixtures';
import { BAD, FILES, GOOD, overrideOf, strangers, UNRATED, UNSEEN } from '../support/hashes';
import { DEMO_ORG } from '../support/merlon';
import { CAST, md5Of } from '../support/telemetry';
import { FAULTS } from '../support/vendor';

const test = base.extend({ org: async ({ merlon }, provide) => provide(await merlon.tenantWith(FILES)) });
const lists = (org) => `/settings/reputation?orgKey=${org}`;
const more = (view, item) => view.choose(/^More$/, item);

async function chooseFile(view, text) {
  await view.dialog
    .locator('input[type=file]')
    .setInputFiles({ name: 'iocs.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
}

test('entries of each type are added, found, exported and removed', async ({
  page,
  view,
  org,
  visit,
  expectErrors,
}) => {
  expectErrors(/409.*overrides/);
  await visit(lists(org));
  await expect(page.getByText('Nothing is banned or approved yet.')).toBeVisible();
  await view.button('Add…').click();
  await view.dialog.getByLabel('SHA-256').fill(md5Of('a'));
  await view.button('Next').click();
  await expect(view.dialog).toContainText('This is an MD5.');
  await view.dialog.getByLabel('SHA-256').fill(BAD.toUpperCase());
  await view.button('Next').click();
  await expect(view.dialog).toContainText('Seen on2 devices');
  await view.dialog.getByLabel('Reason').fill('=cmd|calc');
  await view.button('Ban').click();
  await expect(view.rows).toHaveText([/up\.exe.*Banned.*Hash/]);

  async function add(type, label, value) {
    await view.button('Add…').click();
    await view.dialog.getByLabel('Type').selectOption(type);
    await view.dialog.getByLabel(label, { exact: true }).fill(value);
    await view.button('Add').click();
  }
  await add('IT tool', 'Path', 'c:\\deploy\\**');
  await expect(view.rows).toHaveCount(2);
  await add('Certificate', 'Signed by', 'Lamna Ltd');
  await expect(view.rows).toHaveCount(3);
  await add('Certificate', 'Signed by', 'LAMNA LTD');
  await expect(view.dialog).toContainText('It is already banned.');
  await view.button('Cancel').click();
  await view.button('Discard').click();

  await view.button('Add…').click();
  await view.dialog.getByLabel('Type').selectOption('Certificate');
  await view.dialog.getByLabel('Signed by').fill('Microsoft *');
  await expect(view.dialog).toContainText(
    new RegExp(`in ${org}.*It is in use: .* signed by Microsoft Windows`, 'i'),
  );
  await view.button('Add').click();
  await expect(view.dialog.getByRole('alert')).toHaveText('Tick the box to go on.');
  await view.button('Cancel').click();
  await view.button('Discard').click();

  await view.scope('Approved').click();
  await expect(view.rows).toHaveText([/deploy/]);
  await view.scope('Banned').click();
  await page.getByRole('combobox', { name: 'Type' }).selectOption('Hash');
  await page.reload();
  await expect(view.rows).toHaveText([/up\.exe/]);
  expect(await exported(page)).toMatchObject([{ sha256_hash: BAD, description: "'=cmd|calc" }]);
  await view.row('up.exe').click();
  await page.getByRole('complementary').getByRole('button', { name: BAD }).click();
  await expect(page.getByRole('menuitem', { name: 'Open file details' })).toBeVisible();
  await page.keyboard.press('Escape');
  await page.getByRole('combobox', { name: 'Type' }).selectOption('All types');
  await view.search('lamna');
  await view.row('Lamna Ltd').click();
  await page.getByRole('complementary').getByRole('button', { name: 'Remove…' }).click();
  await expect(view.dialog).toContainText(new RegExp(`Remove 1 entry in ${org}.*1 ban ends`));
  await view.button('Remove').click();
  await view.button('Clear query and filters').click();
  await expect(view.rows).toHaveText([/deploy/, /up\.exe/]);
});

test('a CSV file is previewed, added in parts and kept in the history, and all matches are removed', async ({
  page,
  view,
  org,
  visit,
}) => {
  await visit(lists(org));
  await more(view, 'Upload CSV…');
  await chooseFile(
    view,
    `\ufeff${[UNSEEN, UNSEEN.toUpperCase(), `0x${UNSEEN}`, md5Of('a')].join('\r\n')}\r\n`,
  );
  await expect(view.region('Preview')).toContainText('1 to add2 duplicates1 refused');
  await expect(view.region('Preview').getByRole('row').nth(1)).toHaveText(/^4.*This is an MD5\./);
  await chooseFile(view, `${UNSEEN},"open`);
  await expect(view.dialog).toContainText('is never closed');
  await chooseFile(view, strangers(130).join('\n'));
  await view.button('Add 130 entries').click();
  await expect(page.getByText('1–20 of 130')).toBeVisible();
  await more(view, 'Upload CSV…');
  await expect(view.region('Earlier uploads').getByRole('row').nth(1)).toHaveText(/iocs\.csv.*1300$/);
  await view.button('Cancel').click();

  await view.rows.first().getByRole('checkbox').check();
  await page.getByRole('button', { name: /^Select all 130/ }).click();
  await view.button('Remove…').click();
  await expect(view.dialog).toContainText('130 bans end');
  await view.button('Remove').click();
  await expect(page.getByText('No entries')).toBeVisible();
});

test('a file is banned from an alert and approved from its tree, and its reputation follows', async ({
  page,
  view,
  org,
  visit,
}) => {
  await visit(`/alerts?orgKey=${org}`);
  await view.open('Word started PowerShell');
  await view.choose('More actions', 'Ban this file…');
  await expect(view.dialog).toContainText(/2 devices.*Microsoft Windows.*This file is trusted/);
  await view.button('Ban').click();
  await expect(view.dialog).toContainText('Tick the box to go on.');
  await view.dialog.getByRole('checkbox').check();
  await view.button('Ban').click();
  await expect(view.panel.getByText('Banned', { exact: true })).toBeVisible();

  await visit(`/analyze?orgKey=${org}&processGUID=${CAST.shell.guid}`);
  await expect(view.beside).toContainText('Banned');
  await view.button('Approve…').click();
  await expect(view.dialog).toContainText('The approval replaces that ban.');
  await view.dialog.getByRole('checkbox').check();
  await view.button('Approve').click();
  await expect(view.beside.getByText('Approved', { exact: true })).toBeVisible();

  await visit(`/binary?orgKey=${org}&hash=${UNRATED}`);
  await view.button('Ban…').click();
  await view.button('Ban').click();
  await expect(page.getByText('Banned', { exact: true })).toBeVisible();
  await visit(`/investigate?orgKey=${org}`);
  await view.search('process_effective_reputation:COMPANY_BLACK_LIST');
  await expect(view.rows).toHaveText([/tool\.exe/]);
});

test('publishers are trusted, and levels ban the files of severe alerts', async ({
  page,
  view,
  org,
  visit,
}) => {
  await visit(lists(org));
  await more(view, 'Trust certificates…');
  await view.dialog.getByRole('checkbox', { name: /Microsoft Windows/i }).check();
  await view.button('Trust 1 publisher').click();
  await expect(view.rows).toHaveText([/Microsoft Windows.*Approved.*Certificate/i]);
  await more(view, 'Automatic ban and grey list…');
  await view.dialog.getByLabel('Ban a file').selectOption('Severity 8 or above');
  await view.button('Save').click();
  await expect(view.rows).toHaveText([/up\.exe.*Banned.*Auto-ban/, /Microsoft/i]);
  await view.button('More').click();
  await expect(page.getByRole('menuitem', { name: 'Report a known-bad file…' })).toHaveAttribute(
    'title',
    /comes from the vendor’s cloud/,
  );
});

test('a reported file turns bad once the cache is flushed', async ({ page, view, visit }) => {
  const [file] = strangers(1);
  await visit(lists('DEMOSHOP'));
  await more(view, 'Report a known-bad file…');
  await view.dialog.getByLabel('SHA-256').fill(file);
  await view.button('Report').click();
  await view.toast('The file is reported.').waitFor();
  await more(view, 'Refresh a cached reputation…');
  await view.dialog.getByLabel('SHA-256').fill(file);
  await expect(view.dialog).toContainText('CachedNot cachedIn the cloudKnown malware');
  await view.button('Flush').click();
  await view.toast('is flushed').waitFor();
  await more(view, 'Refresh a cached reputation…');
  await page.getByLabel('SHA-256').fill(file);
  await expect(view.dialog).toContainText('CachedKnown malware');
});

test('the operator’s overrides hold above a tenant’s lists until they are removed', async ({
  page,
  view,
  merlon,
  visit,
}) => {
  const org = await merlon.tenantWith(FILES.map((record) => ({ ...record, device_policy: 'Kiosks' })));
  const verdictOf = async (hash) => {
    await visit(`/binary?orgKey=${org}&hash=${hash}`);
    return page.getByRole('heading', { level: 1 }).locator('+ span');
  };
  await visit(lists(org));
  await more(view, 'Support: certificate overrides…');
  await view.dialog.getByLabel('Signed by').fill('Microsoft Windows');
  await view.button('Add').click();
  await expect(view.dialog.getByRole('listitem')).toHaveText(['BannedMicrosoft Windows']);
  await expect(await verdictOf(CAST.shell.hashes[1])).toHaveText('Banned');
  await visit(lists(org));
  await more(view, 'Support: certificate overrides…');
  await view.button('Remove Microsoft Windows').click();
  await expect(view.dialog).toContainText('There are none.');
  await view.button('Close').click();

  await merlon.call(addOverride, { org, body: overrideOf(GOOD, 'WHITE_LIST') });
  await more(view, 'Support: policy overrides…');
  await view.dialog.getByLabel('SHA-256').fill(GOOD);
  await view.button('Add').click();
  await expect(view.dialog.getByRole('alert')).toHaveText('Choose a policy.');
  await view.dialog.getByLabel('Policy').selectOption('Kiosks');
  await view.button('Add').click();
  await expect(view.dialog.getByRole('listitem')).toContainText(`${org} · Kiosks`);
  await expect(await verdictOf(GOOD)).toHaveText('Banned');
});

test('a linked tenant’s lists are the vendor’s, and an upload that stops can go on', async ({
  page,
  view,
  link,
  cloud,
  visit,
  expectErrors,
}) => {
  expectErrors(/502.*blacklisting/);
  const { org, vendor } = await link(FILES);
  await cloud.call(addOverride, { org, body: overrideOf(BAD) });
  await visit(lists(org));
  await expect(view.rows).toHaveText([/listed\.exe/]);
  await more(view, 'Upload CSV…');
  await chooseFile(view, [BAD, GOOD, UNSEEN].join('\n'));
  Object.assign(vendor, { fault: FAULTS.broken, faultyPaths: /overrides$/ });
  await view.button('Add 2 entries').click();
  await expect(view.dialog).toContainText('Entries added so far: 0.');
  vendor.fault = undefined;
  await view.button('Add 2 entries').click();
  await expect(view.rows).toHaveCount(3);
  await more(view, 'Automatic ban and grey list…');
  await expect(view.dialog).toContainText('The vendor refused this call');
  await expect(page.getByRole('link', { name: 'Open the vendor’s console' })).toBeVisible();
});

test('a viewer reads the lists and changes nothing', async ({ page, context, view, merlon }) => {
  await useSession(context, merlon, await demoSession(merlon, VIEWER));
  await page.goto(merlon.url + lists(DEMO_ORG));
  await expect(view.row('labelprint.exe')).toContainText('Approved');
  await expect(view.button('Add…')).toHaveCount(0);
  await expect(view.rows.getByRole('checkbox')).toHaveCount(0);
  await view.button('More').click();
  await expect(page.getByRole('menuitem')).toHaveText(['Automatic ban and grey list…']);
});

test('embedded, a ban needs the token’s action, and shows in the list beside the card', async ({
  page,
  view,
  embed,
}) => {
  const widgets = `<merlon-hash hash="${md5Of('up.exe')}"></merlon-hash><merlon-reputation></merlon-reputation>`;
  const portal = await embed({ widgets, scope: { widgets: ['hash', 'reputation'] } });
  const card = page.getByRole('article');
  await expect(card).toContainText('Known malware');
  await expect(view.button('Ban…')).toHaveCount(0);
  portal.scope.actions = ['ban'];
  await page.reload();
  await view.button('Ban…').click();
  await view.button('Ban').click();
  await expect(card).toContainText(/^Banned.*On this tenant’s list, by portal-user/);
  await expect(view.rows).toHaveText([/up\.exe/]);
  expect(await eventsOf(page, 'action')).toMatchObject([{ action: 'ban', sha256: BAD }]);
});

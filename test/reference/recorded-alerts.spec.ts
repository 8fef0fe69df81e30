import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { scratchFolder } from '../support/merlon';
import { startPortal } from '../support/portal';
import { screenOf } from '../support/screen';
import { expect, expectWholesome, INDEX, ORG, read, RECORDED, test } from './replay';

const ALERT_FILES = INDEX.filter(
  ({ file, path }) => file.startsWith('alerts/') && path.endsWith('{alertId}'),
).map(({ file }) => file);

for (const file of ALERT_FILES) {
  test(`${file} draws as a row and in every tab`, async ({ page, vendor, visit }) => {
    const screen = screenOf(page);
    const alert = (vendor.listed = read(file));
    vendor.prefer.push(file);
    await visit(`/alerts?orgKey=${ORG}`);
    await screen.rows.getByRole('img', { name: 'Severity' }).click();
    await expect(screen.panel.getByRole('heading', { level: 2 })).toHaveText(
      alert.reason ?? 'First new test alert type alert',
    );
    await expect(screen.tab('Notes')).toContainText(/Notes \d/);
    for (const member of [
      'device_name',
      'k8s_cluster',
      'serial_number',
      'report_name',
      'threat_name',
      'netconn_remote_ip',
    ]) {
      if (alert[member]) await expect(screen.panel).toContainText(alert[member]);
    }
    if (alert.tms_rule_id)
      await expect(screen.section('Detector')).toContainText(read('alerts/detector.json').detector_goal);
    await expectWholesome(page);
    for (const [tab, text] of [
      ['Notes', 'My first note'],
      ['History', 'Determination set to True positive'],
      ['JSON', alert.id],
    ]) {
      await screen.tab(tab).click();
      await expect(screen.panel).toContainText(text);
      await expectWholesome(page);
    }
    expect(vendor.served).toContain(file);
  });
}

test('every other recorded answer draws, in a portal', async ({
  page,
  merlon,
  vendor,
  later,
  expectErrors,
}) => {
  expectErrors(/400.*_facet/);
  const portal = await startPortal(merlon, ORG);
  later(portal.close);
  const screen = screenOf(page);
  vendor.prefer.push('alerts/by-id-obfuscated.json');
  await page.goto(portal.url);
  await expect(screen.facet('Type')).toHaveText('TypeWatchlist1,916Analytics41');
  await screen.query.pressSequentially('threat_');
  await expect(page.getByRole('option').first()).toHaveText('threat_category:');
  await screen.search('threat_category:x');

  await screen.rows.first().getByRole('img', { name: 'Severity' }).click();
  await screen.button('Deobfuscate').click();
  await expect(screen.facet('Deobfuscated script')).toContainText(
    /Strings.*still baloney.*Identities.*Write-Output/s,
  );
  await screen.tab('Notes').click();
  await expect(screen.section('On the threat')).toContainText('A note on the threat');
  vendor.prefer.push('alerts/notes-integer-id.json');
  await page.getByLabel('New note').fill('A note');
  await screen.button('Add note').click();
  await expect(page.getByLabel('New note')).toHaveValue('');
  await screen.tab('History').click();
  await expect(screen.panel).toContainText('Alert raised');
  await expectWholesome(page);
  await screen.button('Close…').click();
  await screen.button('Close 1 alert').click();
  await expect(screen.toast('Closed 1 alert.')).toBeVisible();

  await screen.button('Export').click();
  const [download] = await Promise.all([page.waitForEvent('download'), screen.button('Export CSV').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toContain("1,'=cmd");
  await screen.choose('No grouping', 'Group by threat');
  await expect(page.getByText('2,335 alerts in 6 threats')).toBeVisible();
  await expect(screen.facet('Type')).toHaveText('TypeWatchlist13Analytics13');
  await expectWholesome(page);

  vendor.prefer.push('alerts/facet-error.json');
  await screen.choose('Group by threat', 'No grouping');
  await expect(page.getByRole('region', { name: 'Filters' })).toContainText('Malformed JSON input');
  await expect(screen.rows.first()).toBeVisible();
  const unused = INDEX.map(({ file }) => file).filter(
    (file) => file.startsWith('alerts/') && !ALERT_FILES.includes(file) && !vendor.served.has(file),
  );
  // The intrusion alert's own test draws the detector.
  expect(unused).toEqual(['alerts/detector.json']);
});

test('every facet that is asked for is one that the vendor knows', async ({ page, vendor, visit }) => {
  await visit(`/alerts?orgKey=${ORG}`);
  await screenOf(page).facet('Type').waitFor();
  const asked = vendor.requests
    .filter(({ url }) => url.endsWith('_facet'))
    .flatMap(({ body }) => JSON.parse(body).terms.fields);
  expect(asked.length).toBeGreaterThan(10);
  expect(read('alerts/facet-error.json').known_values).toEqual(expect.arrayContaining(asked));
});

test('the recorded alerts import as a local tenant, and can be triaged there', async ({
  page,
  merlon,
  visit,
}) => {
  const records = ALERT_FILES.map((name) => ({ ...read(name), org_key: 'ORGKEY' }));
  const file = join(scratchFolder(), 'alerts.jsonl.gz');
  writeFileSync(file, gzipSync(records.map((record) => JSON.stringify(record)).join('\n')));
  const run = () => merlon.run(['import', '--org', 'ARCHIVE', file, join(RECORDED, 'forwarder-records')]);
  const total = new Set(records.map(({ id }) => id)).size + 1;
  expect((await run()).stdout).toMatch(
    new RegExp(`${total + 3} added, 0 updated, \\d+ unchanged, 0 skipped, 0 refused`),
  );
  expect((await run()).stdout).toContain('0 added, 0 updated');

  const screen = screenOf(page);
  const forwarded = read('forwarder-records/alert.json');
  await visit(`/alerts?orgKey=ARCHIVE&s[range]=all`);
  await expect(screen.rows).toHaveCount(total);
  await expectWholesome(page);
  await visit(`/alerts${new URL(forwarded.alert_url).search.replace(forwarded.org_key, 'ARCHIVE')}`);
  await expect(screen.section('Device')).toContainText(forwarded.device_policy);
  await screen.button('Close…').click();
  await screen.button('Close 1 alert').click();
  await expect(screen.rows).toHaveText([/Closed/]);
});

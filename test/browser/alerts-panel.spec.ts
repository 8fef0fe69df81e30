import { addAlertNote, addThreatNote } from '../../shared/api/alert-notes';
import { getAlert } from '../../shared/api/alerts';
import { expect, test } from '../support/browser';
import { DEMO_ORG } from '../support/merlon';
import { alert, alerts } from '../support/records';
import { screenOf } from '../support/screen';

async function openFirst(page, visit, query, org = DEMO_ORG) {
  await visit(`/alerts?orgKey=${org}&s[c][query_string]=${encodeURIComponent(query)}`);
  await screenOf(page).rows.first().getByRole('img', { name: 'Severity' }).click();
  return screenOf(page);
}

test('notes go on an alert or its threat, take replies, keep drafts, and can be deleted', async ({
  page,
  merlon,
  visit,
}) => {
  const org = await merlon.tenantWith(alerts(2, () => ({ threat_id: 'shared' })));
  const screen = screenOf(page);
  await visit(`/alerts?orgKey=${org}`);
  await screen.open('Alert 1');
  await screen.tab('Notes').click();
  await page.getByLabel('New note').fill('Only here');
  await screen.open('Alert 2');
  await expect(page.getByLabel('New note')).toHaveValue('');
  await page.getByLabel('New note').fill('For the whole threat');
  await page.getByLabel('On every alert of this threat').check();
  await screen.button('Add note').click();
  await expect(screen.section('On the threat')).toContainText('For the whole threat');

  await screen.open('Alert 1');
  await expect(page.getByLabel('New note')).toHaveValue('Only here');
  await page.getByLabel('New note').press('Control+Enter');
  await screen.section('On this alert').getByRole('button', { name: 'Reply' }).click();
  await page.getByLabel('Reply to admin').fill('And a reply');
  await screen.button('Send reply').click();
  await expect(screen.section('On this alert').getByRole('article')).toHaveText([/Only here/, /And a reply/]);
  await expect(screen.tab('Notes')).toHaveText('Notes 3');
  await expect(screen.row('Alert 1').getByRole('img', { name: 'Has notes' })).toBeVisible();

  for (const name of ['On the threat', 'On this alert']) {
    await screen.section(name).getByRole('button', { name: 'Delete note by' }).first().click();
    await screen.button('Delete note').click();
  }
  await expect(screen.panel.getByRole('article')).toHaveText([/And a reply/]);
});

test('a note is formatted only when its writer asks, and markup in it stays text', async ({
  page,
  merlon,
  visit,
}) => {
  const org = await merlon.tenantWith([alert({ id: 'a' })]);
  const screen = await openFirst(page, visit, 'reason:test', org);
  await screen.tab('Notes').click();
  const [box, notes] = [page.getByLabel('New note'), screen.section('On this alert').getByRole('article')];
  await box.fill('As **typed**');
  await screen.button('Add note').click();
  await expect(notes).toHaveText([/As \*\*typed\*\*/]);

  await box.fill('**Found**\n- `<b>c:\\a.exe</b>`');
  await page.getByLabel('Show bold, code and lists').check();
  await expect(page.getByRole('group', { name: 'Preview' }).getByRole('strong')).toHaveText('Found');
  await screen.button('Add note').click();
  await expect(notes.getByRole('listitem').getByRole('code')).toHaveText('<b>c:\\a.exe</b>');
  await screen.tab('History').click();
  await expect(screen.panel.getByRole('code')).toHaveText('<b>c:\\a.exe</b>');
  await screen.tab('Notes').click();
  await notes.first().getByRole('button', { name: 'Delete note by' }).click();
  await expect(screen.dialog.getByRole('strong').first()).toHaveText('Found');
});

test('other people’s notes are unread until they have been seen', async ({ page, merlon, visit }) => {
  const org = await merlon.tenantWith([alert({ id: 'a', threat_id: 't' })]);
  const as = await merlon.key(org, 'analyst', 'Night shift');
  await merlon.call(addAlertNote, { org, as, params: { alertId: 'a' }, body: { note: 'Look at this' } });
  await merlon.call(addThreatNote, { org, as, params: { threatId: 't' }, body: { note: 'And this' } });
  const screen = await openFirst(page, visit, 'reason:test', org);
  await expect(screen.tab('Notes')).toHaveText('Notes 2 2 unread');
  await screen.tab('Notes').click();
  await expect(screen.tab('Notes')).toHaveText('Notes 2');
  await expect(screen.panel.getByText('Unread', { exact: true })).toHaveCount(2);

  await merlon.call(addAlertNote, { org, as, params: { alertId: 'a' }, body: { note: 'One more' } });
  await page.reload();
  await expect(screen.tab('Notes')).toHaveText('Notes 3 1 unread');
});

test('tags are split, trimmed, counted and removed, and a determination is saved', async ({
  page,
  merlon,
  visit,
  expectErrors,
}) => {
  expectErrors(/400.*tags/);
  const org = await merlon.tenantWith([alert({ id: 'a' })]);
  const screen = await openFirst(page, visit, 'reason:test', org);
  const box = page.getByLabel('Add tags');
  await box.fill('x'.repeat(65));
  await box.press('Enter');
  await expect(screen.panel.getByRole('alert')).toContainText('at most 64 characters');
  await box.fill('phish, ..');
  await box.press('Enter');
  await expect(screen.panel.getByRole('alert')).toContainText('changed. A tag cannot be just dots');
  await box.fill(' phish , , case/17 ');
  await box.press('Enter');
  await expect(screen.facet('Tags')).toHaveText('Tagscase/171phish1');
  await screen.button('Remove tag case/17').click();
  await expect(screen.facet('Tags')).toHaveText('Tagsphish1');
  await screen.panel.getByLabel('Determination').selectOption('True positive');
  await expect(screen.facet('Determination')).toContainText('True positive');
  expect(await merlon.call(getAlert, { org, params: { alertId: 'a' } })).toMatchObject({
    tags: ['phish'],
    workflow: { status: 'OPEN' },
  });
});

test('PowerShell is decoded and deobfuscated, beside its chain, behaviour and policy', async ({
  page,
  visit,
}) => {
  const screen = await openFirst(page, visit, 'reason:"Word started"');
  await expect(screen.section('Process chain').getByRole('listitem')).toHaveText([
    /explorer/,
    /outlook/,
    /winword/,
    /powershell.*This alert/,
    /upd\.exeKnown malware/,
  ]);
  await expect(screen.section('Command line')).toContainText("('ht'+'tps://cdn.inv'");
  await screen.button('Deobfuscate').click();
  await expect(screen.facet('Deobfuscated script').getByRole('definition')).toHaveText([
    /https:\/\/cdn\.invoices\.example\/upd\.exe/,
    /New-Object.*IEX.*Start-Process/,
  ]);
  await expect(screen.section('Behaviour')).toContainText('Code ran from a command line or from memory');
  await expect(screen.section('Device')).toContainText('Finance laptops');

  await screen
    .section('Open on this device, last 2 weeks')
    .getByRole('button', { name: 'certutil fetched' })
    .click();
  await expect(screen.rows).toHaveText([/certutil fetched/]);
  await screen.button('Back to your earlier search').click();
  await screenOf(screen.section('Process chain')).choose('upd.exe', 'Search all time and fields');
  await expect(screen.row('Domain administrators were listed')).toBeVisible();
});

test('each type of alert shows its own details', async ({ page, visit }) => {
  let screen = await openFirst(page, visit, 'threat_name:beacon');
  await expect(screen.section('Connection')).toContainText('203.0.113.66 port 443');
  await expect(screen.section('Detector')).toContainText(/Simulated.*Remote-access beacon/);
  await screen.button('Show the exchange').click();
  await expect(screen.section('Traffic')).toContainText(/TLS.*TCP connection to cdn\.invoices\.example/);

  screen = await openFirst(page, visit, 'k8s_workload_name:checkout');
  await expect(screen.section('Kubernetes')).toContainText('Allowed public destinations');
  await expect(screen.section('Containers in the pod')).toContainText('registry.example/storefront/checkout');
  await expect(screen.section('Process chain')).toHaveCount(0);

  screen = await openFirst(page, visit, 'vendor_name:lamna');
  await expect(screen.section('USB device')).toContainText('Secure Key 256GB');

  screen = await openFirst(page, visit, 'report_name:"shadow copies"');
  await expect(screen.section('Report')).toContainText('High-confidence behaviour');
  await screenOf(screen.section('Device')).choose('FS-02', 'Show this device’s alerts');
  await expect(screen.row('Ransomware began encrypting a file share')).toBeVisible();
});

test('a tenant of imported data says what only the vendor’s cloud has', async ({ page, merlon, visit }) => {
  const org = await merlon.tenantWith([alert({ type: 'INTRUSION_DETECTION_SYSTEM', tms_rule_id: 'r' })]);
  const screen = await openFirst(page, visit, 'reason:test', org);
  await expect(screen.section('Detector')).toContainText('which a tenant of imported data does not have');
});

test('an unknown type with odd members still draws, and hostile text stays text', async ({
  page,
  merlon,
  visit,
}) => {
  const markup = '<img src=x onerror=alert(1)>';
  const odd = {
    type: 'BRAND_NEW_KIND',
    reason: { not: 'text' },
    severity: null,
    ttps: 7,
    process_name: 'c:\\invoice\u202efdp.exe',
    device_name: markup,
    report_link: 'javascript:alert(1)',
  };
  const org = await merlon.tenantWith([alert(odd)]);
  const screen = await openFirst(page, visit, 'device_id:1', org);
  await expect(screen.rows).toHaveText([/Brand new kind alert.*invoice⟨U\+202E⟩fdp\.exe · <img src=x/]);
  await expect(screen.panel).toContainText('Merlon does not know this type of alert');
  await expect(screen.facet('Device')).toContainText(markup);
  await expect(screen.panel.getByRole('link')).toHaveText(['Open in triage']);

  await screen.button('Saved searches').click();
  await screen.button('Save this search…').click();
  await page.getByLabel('Name', { exact: true }).fill(`${markup} $& {name}`);
  await screen.button('Save').click();
  await expect(screen.toast(`Saved “${markup} $& {name}”.`)).toBeVisible();
  await page.keyboard.press('Escape');
  await screen.tab('JSON').click();
  await expect(screen.panel).toContainText('"not": "text"');
  await expect(page.locator('img')).toHaveCount(0);
  await expect(page.getByText(/undefined|NaN|\[object/)).toHaveCount(0);
});

test('a copied link opens the alert', async ({ page, context, visit }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const screen = await openFirst(page, visit, 'severity:10');
  await screen.choose('More actions', 'Copy link');
  await expect(screen.toast('Copied.')).toBeVisible();
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(screen.panel).toContainText('Ransomware began encrypting a file share');
});

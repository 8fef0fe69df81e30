import { listAlertNotes } from '../../shared/api/alert-notes';
import { getAlert } from '../../shared/api/alerts';
import { addQueueNote } from '../../shared/api/mdr-queue';
import { getRule, updateRule } from '../../shared/api/mdr-suppressions';
import { searchOverrides } from '../../shared/api/reputation';
import { ANALYST, demoSession, VIEWER } from '../support/accounts';
import { checkAccessibility, useSession } from '../support/browser';
import { test as base, eventsOf, expect, exported } from '../support/fixtures';
import { listen, sendJson } from '../support/listen';
import { LEAD, linkCustomer, manage, MSSP, teamOf } from '../support/mdr';
import { DEMO_ORG, Merlon } from '../support/merlon';
import { provided, startPortal } from '../support/portal';
import { alert } from '../support/records';
import { alertOn, connect, launch, proc, sha256Of } from '../support/telemetry';
import { FAULTS } from '../support/vendor';

const SHELL = proc('explorer.exe');
const [SEEN, UNSEEN] = [proc('dropper.exe', SHELL), proc('dropper.exe', SHELL)];
const DROPPER = sha256Of('dropper.exe');
const intrusion = (reason) => [
  launch(SEEN, 1),
  launch(UNSEEN, 2),
  connect(SEEN, 3, 'c2.example'),
  connect(UNSEEN, 4, 'c2.example'),
  alertOn(SEEN, 5, { id: 'dropped', reason, severity: 9, netconn_remote_domain: 'c2.example' }),
];

/** These tests change the demo's alerts and need the mirror, so they share a server of their own. */
const test = base.extend({
  desk: [
    async ({ cloud }, provide) => {
      const last_analysis_stats = { malicious: 41, undetected: 29 };
      const virusTotal = await listen((_, response) =>
        sendJson(response, { data: { attributes: { last_analysis_stats } } }),
      );
      const env = { MERLON_VIRUSTOTAL_KEY: 'stand-in-key', MERLON_VIRUSTOTAL_URL: virusTotal.url };
      const server = await Merlon.start({ seeded: true, mirrors: true, env });
      await cloud.import('CLINIC', [...intrusion('A dropper ran at the clinic'), alert({ id: 'second' })]);
      const vendor = await linkCustomer(server, cloud, 'CLINIC');
      const sessions = {};
      for (const email of [ANALYST, LEAD, VIEWER]) sessions[email] = await demoSession(server, email);
      const lead = teamOf(server, sessions[LEAD]);
      await expect.poll(() => lead.find({ customer: ['CLINIC'] })).toHaveLength(2);
      await provide({ server, vendor, sessions, lead });
      await server.remove();
      vendor.close();
      virusTotal.close();
    },
    { scope: 'worker' },
  ],

  async open({ page, context, desk: { server, sessions, vendor } }, provide) {
    vendor.fault = undefined;
    await provide(async (path, email = ANALYST) => {
      await useSession(context, server, sessions[email]);
      await page.goto(server.url + path);
    });
  },
});

const statusIn = async (server, org, alertId) =>
  (await server.call(getAlert, { org, params: { alertId } })).workflow.status;
const inPanel = (view, name) => view.panel.getByRole('button', { name, exact: true });
const inDialog = (view, name) => view.dialog.getByRole('button', { name, exact: true });

test('an analyst claims a linked customer’s alert, confers, and closes it at the vendor', async ({
  page,
  view,
  open,
  cloud,
  expectErrors,
  desk: { server, vendor, lead },
}) => {
  // The ban's dialog also asks what has no public call.
  expectErrors(/502.*(appservices\/v5|summary\/signature)/);
  const params = { customerKey: 'CLINIC', alertId: 'dropped' };
  const note = (text) => view.panel.getByRole('article').filter({ hasText: text });
  const atVendor = async () =>
    (await cloud.call(listAlertNotes, { org: 'CLINIC', params })).results.map((one) => one.note);
  await lead.call(addQueueNote, { internal: true, note: 'They are touchy about false alarms.' }, params);
  await open(`/mdr/alert-queue?orgKey=${MSSP}`);
  await expect(view.facet('Customer')).toContainText(/Northwind Health[^]*CLINIC/);
  await view.search('customer:CLINIC');
  await expect(page).toHaveURL(/query_string.*customer/);
  await view.open('A dropper ran at the clinic');
  await inPanel(view, 'Claim').click();
  await expect(view.section('Handling')).toContainText(ANALYST);

  await view.panel.getByRole('button', { name: DROPPER.slice(0, 7) }).click();
  await page.getByRole('menuitem', { name: /^Ban/ }).click();
  await expect(view.dialog).toContainText('CLINIC');
  await view.dialog.getByLabel('I have checked').check();
  await view.dialog.getByRole('button', { name: /^Ban/ }).click();
  await expect(view.dialog).toBeHidden();
  const bans = (at, org) => at.call(searchOverrides, { org, body: { query: DROPPER } });
  expect([(await bans(cloud, 'CLINIC')).num_found, (await bans(server, MSSP)).num_found]).toEqual([1, 0]);

  await view.tab('Context').click();
  await expect(view.section('VirusTotal')).toContainText('41 of 70 engines');
  await expect(view.section('Same device, 24 hours either side')).toContainText('A test alert');
  await expect(view.link('A test alert')).toHaveAttribute('href', /open.*CLINIC.*second/);
  await expect(view.section('Quarantines of this device')).toContainText('None was asked for');

  await view.tab('Notes 1 new').click();
  await note('touchy').getByRole('button', { name: 'Lock thread' }).click();
  await expect(note('touchy')).toContainText('Locked');
  await expect(note('touchy').getByRole('button', { name: /Reply|Delete/ })).toHaveCount(0);
  for (const text of ['We are looking into it.', 'A slip of the pen']) {
    await view.panel.getByLabel('New note').fill(text);
    await inPanel(view, 'Add internal note').click();
    await expect(note(text)).toContainText('Internal');
  }
  await note('slip').getByRole('button', { name: 'Delete' }).click();
  await inDialog(view, 'Delete').click();
  await expect(note('slip')).toHaveCount(0);
  await note('looking into').getByRole('button', { name: 'Send to customer…' }).click();
  await inDialog(view, 'Send to customer').click();
  await expect(note('looking into')).toContainText('Customer sees this');
  await checkAccessibility(page);

  await inPanel(view, 'Close…').click();
  await view.dialog.getByLabel('Determination').selectOption('Likely threat');
  await view.dialog.getByLabel('Note to the customer').fill('It is removed.');
  await view.dialog.getByLabel('Internal note').fill('Bill two hours.');
  await inDialog(view, 'Close 1 alert').click();
  await expect(view.dialog).toContainText('needs a sub-determination');
  await view.dialog.getByLabel('Kind of threat').selectOption('Malware');
  Object.assign(vendor, { fault: FAULTS.broken, faultyPaths: /workflow/ });
  await inDialog(view, 'Close 1 alert').click();
  await expect(view.dialog).toContainText('Out of order');
  vendor.fault = undefined;
  await inDialog(view, 'Close 1 alert').click();
  await expect(view.toast('1 alert closed')).toBeVisible();
  await expect(view.rows).toHaveCount(1);
  expect(await statusIn(cloud, 'CLINIC', 'dropped')).toBe('CLOSED');
  expect(await atVendor()).toEqual(
    ['We are looking into it.', 'It is removed.'].map((text) => `${text}\n\n— ${ANALYST}, in Merlon`),
  );

  await open(`/mdr/alert-queue?orgKey=${MSSP}&s[c][customer][0]=CLINIC&s[open]=CLINIC:dropped`);
  await inPanel(view, 'Reopen…').click();
  await inDialog(view, 'Reopen 1 alert').click();
  await view.tab('History').click();
  await expect(view.panel.getByRole('listitem').filter({ hasText: ANALYST })).toContainText([
    'Reopened',
    /Closed.*Likely threat · Malware/,
    'Claimed',
  ]);
  await inPanel(view, 'Unclaim').click();
  await expect(inPanel(view, 'Claim')).toBeVisible();
  expect(await statusIn(cloud, 'CLINIC', 'dropped')).toBe('IN_PROGRESS');
});

test('bulk changes say how much took effect, and a rule made from an alert closes its like', async ({
  page,
  view,
  open,
  expectErrors,
  desk: { server, lead },
}) => {
  expectErrors(/409.*rules/, /500.*rules\/hits/);
  const noisy = (id) => alert({ id, reason: 'The backup read many files', process_name: 'c:\\backup.exe' });
  const org = await manage(server, await server.tenantWith(['a', 'b', 'c'].map(noisy)));
  await open(`/mdr/alert-queue?orgKey=${MSSP}&s[c][customer][0]=${org}`);
  await expect(view.rows).toHaveCount(3);
  await lead.change({ type: 'CLAIM', criteria: { queue_id: [`${org}:a`] } });
  async function onAll(name) {
    await page.getByRole('columnheader').getByRole('checkbox').check();
    await page.getByRole('group', { name: 'Selection' }).getByRole('button', { name, exact: true }).click();
  }
  await onAll('Claim');
  await expect(view.dialog).toContainText(/2 of 3 alerts were changed.*1 is claimed by someone else/);
  await inDialog(view, 'Done').click();
  await onAll('Unclaim');
  await inDialog(view, 'Done').click();

  await expect(page.getByRole('slider', { name: 'Timeline' })).toBeVisible();
  expect((await exported(page)).map((row) => `${row.customer} ${row.id} ${row.assigned_to}`).sort()).toEqual([
    `${org} a ${LEAD}`,
    `${org} b `,
    `${org} c `,
  ]);
  await view.button('Saved searches').click();
  await view.button('Save this search…').click();
  await view.dialog.getByLabel('Name').fill(`Noise at ${org}`);
  await view.dialog.getByLabel('Share with the managed-detection team').check();
  await inDialog(view, 'Save').click();
  await expect(view.toast(`Saved “Noise at ${org}”.`)).toBeVisible();
  await open(`/mdr/alert-queue?orgKey=${DEMO_ORG}`);
  await view.button('Saved searches').click();
  await page.getByRole('button', { name: new RegExp(`^Noise at ${org}`) }).click();
  await expect(view.rows).toHaveCount(3);

  await view.rows.filter({ hasText: 'Unclaimed' }).first().getByText('The backup read many files').click();
  await inPanel(view, 'Suppress alerts like this…').click();
  await expect(view.dialog).toContainText('It matches 3 existing alerts.');
  await view.dialog.getByLabel('Name').fill('Nightly backup');
  await view.dialog.getByLabel('Duration').selectOption('7 days');
  await view.dialog.getByLabel('Also close the 2 that are open and unclaimed').check();
  await checkAccessibility(page);
  await inDialog(view, 'Make rule').click();
  await expect(view.toast('Rule saved, and 2 alerts closed')).toBeVisible();
  await server.import(org, [noisy('d')]);
  await expect.poll(() => statusIn(server, org, 'd')).toBe('CLOSED');
  expect(await statusIn(server, org, 'a')).toBe('OPEN');

  await view.panel.getByRole('link', { name: 'See the rule' }).click();
  await expect(view.section('Alerts suppressed')).toContainText(/Last 7 days3All time3/);
  await inPanel(view, 'Edit…').click();
  await view.dialog.getByLabel('And match this query').fill('devic_name:a');
  await inDialog(view, 'Save').click();
  await expect(view.dialog.getByRole('alert')).toContainText('devic_name');
  await view.dialog.getByLabel('And match this query').fill('device_name:test*');
  await view.dialog.getByLabel('And match this query').press('Enter');
  const ruleId = new URL(page.url()).searchParams.get('s[open]');
  const rule = await lead.call(getRule, undefined, { ruleId });
  await lead.call(updateRule, { ...rule, description: 'Asked for by IT' }, { ruleId });
  await inDialog(view, 'Save').click();
  await expect(view.dialog.getByRole('alert')).toContainText('has changed this rule');
  await expect(view.panel).toContainText('Asked for by IT');
  await inDialog(view, 'Cancel').click();
  await inDialog(view, 'Discard').click();
  await inPanel(view, 'Edit…').click();
  await view.dialog.getByLabel('And match this query').fill('device_name:test*');
  await inDialog(view, 'Save').click();
  await expect(view.section('Matches')).toContainText('device_name:test*');
  await page.route('**/rules/hits', (route) => route.fulfill({ status: 500, json: {} }));
  await view.row('Nightly backup').getByRole('checkbox').check();
  await page.getByRole('group', { name: 'Selection' }).getByRole('button', { name: 'Turn off' }).click();
  await expect(view.row('Nightly backup')).toContainText(/Off.*—/);
  await inPanel(view, 'Delete…').click();
  await inDialog(view, 'Delete').click();
  await expect(view.row('Nightly backup')).toHaveCount(0);

  await view.button('New rule…').click();
  await view.dialog.getByLabel('Name').fill('Too wide');
  await inDialog(view, 'Make rule').click();
  await expect(view.dialog.getByRole('alert')).toHaveText([/would close every alert/, /Choose a customer/]);
});

test('a hunt from an alert’s domain shows a failing customer as failed, and ends on the customer’s alerts', async ({
  page,
  view,
  open,
  desk: { server, vendor },
}) => {
  const org = await manage(server, await server.tenantWith(intrusion('A dropper ran here')));
  const resultOf = (root, name) => root.getByRole('listitem').filter({ hasText: name });
  await open(`/mdr/alert-queue?orgKey=${MSSP}&s[c][customer][0]=${org}`);
  await view.open('A dropper ran here');
  await expect(inPanel(view, 'Suppress alerts like this…')).toBeVisible();
  await view.choose(/c2\.example/, 'Hunt across customers…');
  Object.assign(vendor, { fault: FAULTS.silent, faultyPaths: /search_jobs/ });
  await inDialog(view, 'Preview').click();
  await expect(resultOf(view.dialog, org)).toContainText('2 matches');
  await expect(view.dialog.getByRole('listitem').last()).toBeInViewport();
  await inDialog(view, 'Cancel preview').click();
  await expect(resultOf(view.dialog, 'CLINIC')).toContainText('Not searched');
  await checkAccessibility(page);

  vendor.fault = FAULTS.broken;
  await inDialog(view, 'Run hunt').click();
  await view.toast('Open').click();
  await expect(resultOf(view.panel, 'CLINIC')).toHaveText(/CLINICFailedThe vendor failed.*Out of order/);
  await expect(resultOf(view.panel, 'Northwind')).toContainText('No matches');
  await expect(resultOf(view.panel, org)).toContainText(/2 alerts.*1 raised by the hunt/);
  await expect(view.row('Hunt for c2.example')).toContainText('1 failed');
  vendor.fault = undefined;
  await inPanel(view, 'Search the failed again').click();
  await expect(resultOf(view.panel, 'CLINIC')).toContainText(/2 matches.*1 process has no alert/);

  await view.panel.getByLabel('New internal note').fill('A wrong guess');
  await inPanel(view, 'Add internal note').click();
  await inPanel(view, 'Delete').click();
  await inDialog(view, 'Delete').click();
  await expect(view.section('Internal notes')).toContainText('No notes yet');
  await inPanel(view, 'Complete…').click();
  await view.dialog.getByLabel('Determination').selectOption('Unlikely threat');
  await view.dialog.getByLabel('Note to the customer').fill('It was your own drill.');
  await inDialog(view, 'Complete hunt').click();
  await expect(view.row('Hunt for c2.example')).toContainText('Completed');
  expect(await statusIn(server, org, 'dropped')).toBe('CLOSED');

  await view.button('New hunt…').click();
  await view.dialog.getByLabel('Hunt for').selectOption('A feed’s report');
  await view.dialog.getByLabel('Feed', { exact: true }).selectOption({ index: 1 });
  await view.dialog.getByLabel('Report', { exact: true }).selectOption({ index: 1 });
  await expect(view.dialog.getByLabel('Indicator', { exact: true })).toHaveValue(/process_/);
  await view.dialog.getByLabel('All customers').uncheck();
  await view.dialog.getByRole('checkbox', { name: org }).check();
  await inDialog(view, 'Run hunt').click();
  await expect(view.section('Results').getByRole('listitem')).toHaveCount(1);
  await inPanel(view, 'Cancel hunt…').click();
  await inDialog(view, 'Cancel hunt').click();
  await expect(view.rows.first()).toContainText('Cancelled');

  await open(`/alerts?orgKey=${org}&s[c][query_string]=id:dropped`);
  await expect(view.section('Threat hunt')).toContainText(/Hunt for c2.example.*Completed.*your own drill/);
});

test('a customer has no queue, and the team cannot quarantine where the policy forbids it', async ({
  page,
  view,
  open,
}) => {
  await open(`/mdr/alert-queue?orgKey=${DEMO_ORG}`, VIEWER);
  await expect(page.getByRole('link', { name: 'Alerts', exact: true })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Alert queue' })).toHaveCount(0);
  await expect(page.getByText('Not allowed')).toBeVisible();
  await expect(view.rows).toHaveCount(0);

  for (const [device, count] of [
    ['HR-LT-007', 1],
    ['DC-01', 0],
  ]) {
    await open(`/mdr/alert-queue?orgKey=${MSSP}&s[c][device_name][0]=${device}`);
    await view.rows.first().getByRole('img').first().click();
    await view.panel.getByRole('button', { name: 'Device actions' }).click();
    await expect(page.getByRole('menuitem', { name: /scan/i })).toBeVisible();
    await expect(page.getByRole('menuitem', { name: /^Quarantine/ })).toHaveCount(count);
  }
  await expect(view.panel).toContainText('does not let managed detection quarantine');
});

test('embedded, the team’s portal works a customer’s alert, and the customer’s portal gets nothing', async ({
  page,
  view,
  later,
  desk: { server },
}) => {
  const org = await manage(server, await server.tenantWith([alert({ id: 'a', reason: 'Seen in a portal' })]));
  const widgets = ['mdr-queue', 'mdr-suppressions', 'mdr-hunts'];
  async function enter(tenant, markup) {
    const portal = await startPortal(server, tenant, {
      scope: { widgets },
      markup: provided(server, tenant, markup),
    });
    portal.key = { 'X-Auth-Token': server.apiToken };
    later(portal.close);
    await page.goto(portal.url);
  }
  await page.addInitScript(() => {
    window.events = [];
    for (const name of ['ready', 'action'])
      document.addEventListener(`merlon-${name}`, ({ detail }) => window.events.push({ name, ...detail }));
  });
  await enter(MSSP, `<merlon-mdr-queue query="customer:${org}"></merlon-mdr-queue>`);
  await view.open('Seen in a portal');
  await inPanel(view, 'Claim').click();
  await expect(view.section('Handling')).toContainText('portal-user');
  await inPanel(view, 'Suppress alerts like this…').click();
  await expect(view.dialog).toContainText('It matches 1 existing alert.');
  await inDialog(view, 'Make rule').click();
  await expect(view.toast('Rule saved')).toBeVisible();
  expect((await eventsOf(page, 'action')).map(({ action }) => action)).toEqual([
    'claim-alerts',
    'save-suppression-rule',
  ]);

  await enter(org, widgets.map((name) => `<merlon-${name}></merlon-${name}>`).join(''));
  await expect(page.getByText('This is for the managed-detection team')).toHaveCount(3);
  await expect.poll(() => eventsOf(page, 'ready')).toHaveLength(3);
});

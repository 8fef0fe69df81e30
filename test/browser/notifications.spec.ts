import { addAlertRule, listAlertRules, updateAlertRule } from '../../shared/api/notification-rules';
import { demoSession, VIEWER } from '../support/accounts';
import { useSession } from '../support/browser';
import { eventsOf, expect } from '../support/fixtures';
import { DEMO_ORG } from '../support/merlon';
import { isSignedWith, startReceiver } from '../support/notifications';
import { alert } from '../support/records';
import { test } from '../support/sending';
import { holdBack } from '../support/waiting';

const bellOf = (page) => page.getByRole('banner').getByRole('button', { name: /^Notifications/ });

test('a rule mails, calls a webhook and rings the bell, and the alert shows who was told', async ({
  page,
  merlon,
  org,
  visit,
  view,
  mailbox,
  later,
  expectErrors,
}) => {
  const receiver = await startReceiver();
  later(receiver.close);
  await page.clock.install();
  await visit(`/settings/notifications?orgKey=${org}`);
  await view.button('Add rule…').click();
  await view.dialog.getByLabel('Name', { exact: true }).fill('Ransomware');
  await page.getByLabel('Alert query').fill('reasn:shadow');
  await page.getByLabel('Mail to').fill('soc@lab.example, nobody');
  await view.button('Save rule').click();
  await expect(view.dialog.getByRole('alert')).toHaveText([/reasn/, '“nobody” is not an e-mail address.']);
  await page.getByLabel('Alert query').fill('reason:shadow');
  await expect(view.dialog).toContainText('0 alerts of the last 7 days match.');
  await page.getByLabel('Mail to').fill('soc@lab.example');
  await page.getByLabel('Webhook').fill(`${receiver.url}/hook`);
  await page.getByLabel('Show it in the console').check();
  await view.button('Save rule').click();
  const secret = await view.facet('Signing secret').textContent();
  await page.keyboard.press('Escape');
  await expect(view.row('Ransomware')).toContainText('Severity 7 and up · reason:shadow');

  receiver.status = 404;
  await view.row('Ransomware').getByText('Ransomware').click();
  await view.button('Send a test').click();
  await expect(view.row('soc@lab.example')).toContainText('Sent');
  await view.rows.getByText('Failed').click();
  await expect(view.panel).toContainText('answered with HTTP 404');
  receiver.status = 200;
  await view.button('Try again now').click();
  await expect(view.panel.getByText('Sent', { exact: true })).toBeVisible();

  await merlon.import(org, [alert({ severity: 9, reason: 'Shadow copies were deleted' })]);
  await expect.poll(() => receiver.requests.at(-1).event.type).toBe('alerts.new');
  await expect.poll(() => mailbox.mails.at(-1).text).toContain('Severity 9: Shadow copies were deleted');
  expect(await isSignedWith(secret, receiver.requests.at(-1))).toBe(true);
  await page.clock.fastForward('01:00');
  await expect(view.toast('Severity 9: Shadow copies were deleted')).toBeVisible();
  await bellOf(page).click();
  await view.link('Severity 9: Shadow copies were deleted').click();
  await expect(view.section('Notifications')).toContainText(/Ransomware.*soc@lab\.exampleSent/);
  await expect(view.section('Notifications')).toContainText('Shown to 1 person in the console');

  await view.link('Notification rules').click();
  await view.row('Ransomware').getByText('Ransomware').click();
  await expect(view.panel).toContainText('Ransomware');
  const [theirs] = (await merlon.call(listAlertRules, { org })).results;
  await merlon.call(updateAlertRule, { org, params: theirs, body: { ...theirs, minimumSeverity: 8 } });
  expectErrors(/409/);
  await view.panel.getByRole('switch').click();
  await expect(view.panel.getByRole('alert')).toContainText('has changed this rule meanwhile');
  await expect(view.panel).toContainText('Severity 8 and up');
  await view.panel.getByRole('switch').click();
  await expect(view.row('Ransomware')).toContainText('Off');
  await view.button('Delete…').click();
  await view.button('Delete rule').click();
  await expect(page.getByText('No rules')).toBeVisible();
  await expect(view.scope('Appliances')).toBeDisabled();
});

test('an announcement reaches a viewer, who filters, reads, dismisses and mutes, but may not see the rules', async ({
  page,
  context,
  merlon,
  visit,
  view,
  operatorSession,
}) => {
  const announcements = '/settings/notifications?orgKey=DEMOMSSP&s[scope]=announcements';
  await visit(announcements);
  await view.button('Announce…').click();
  await view.dialog.getByLabel('Title').fill('Maintenance <b>tonight</b>');
  await page.getByLabel('Audience').selectOption('The tenants’ own people');
  await page.getByLabel('Rampart Managed Security', { exact: true }).uncheck();
  await page.getByLabel('Northwind Health').check();
  await expect(view.dialog).toContainText('It will reach 4 people.');
  await view.button('Announce').click();
  await expect(view.row('Maintenance <b>tonight</b>')).toContainText('0 of 4');

  await useSession(context, merlon, await demoSession(merlon, VIEWER));
  await page.goto(`${merlon.url}/settings/notifications?orgKey=${DEMO_ORG}`);
  await expect(page.getByText('Your role does not include this.')).toBeVisible();
  await bellOf(page).click();
  await view.button('See all').click();
  const notices = page.getByRole('main').getByRole('listitem');
  await page.getByLabel('Type').selectOption({ label: 'Announcements (2)' });
  await page.reload();
  await expect(notices).toHaveText([/^Maintenance <b>tonight<\/b>Unread/, /^Sensor updates start next week/]);
  await view.button('Mark as read: Maintenance <b>tonight</b>').click();
  await view.button('Dismiss: Sensor updates start next week').click();
  await expect(notices).toHaveText([/^Maintenance <b>tonight<\/b>Northwind Health/]);
  await view.button('Undo').click();
  await view.scope('Unread').click();
  await expect(notices).toHaveText([/^Sensor updates/]);
  await view.button('Mark all as read').click();
  await view.button('Clear filters').click();
  await expect(bellOf(page)).toHaveAccessibleName('Notifications, 1 unread');
  await view.button('Settings…').click();
  await page.getByLabel('Appliances in the console').uncheck();
  await view.button('Save').click();
  await expect(bellOf(page)).toHaveAccessibleName('Notifications');
  await expect(notices).toHaveCount(2);

  await useSession(context, merlon, operatorSession);
  await visit(announcements);
  await view.row('Maintenance <b>tonight</b>').getByText('1 of 4').click();
  await view.button('Withdraw…').click();
  await view.button('Withdraw').click();
  await expect(view.rows).toHaveCount(1);
});

test('embedded, an appliance rule finds the one that is down, and a linked tenant’s refusal is named', async ({
  page,
  merlon,
  embed,
  view,
  link,
  expectErrors,
}) => {
  const portal = {
    role: 'admin',
    scope: { widgets: ['notifications'] },
    widgets: '<merlon-notifications></merlon-notifications>',
  };
  async function addRule() {
    await view.scope('Appliances').click();
    await view.button('Add rule…').click();
    await view.dialog.getByLabel('Name', { exact: true }).fill('Quiet appliance');
    await page.getByLabel('No heartbeat for 30 minutes').check();
    await page.getByLabel('Mail to').fill('ops@lab.example');
    await view.button('Save rule').click();
    await view.row('Quiet appliance').getByText('Quiet appliance').click();
  }
  await embed({ ...portal, org: DEMO_ORG });
  await addRule();
  await expect(view.panel).toContainText('In troubleworkload-recovery-dc');
  const release = await holdBack(page, /conditions$/);
  await view.button('Edit…').click();
  await page.getByLabel('workload-main-dc').check();
  await expect(view.button('Save rule')).toBeDisabled();
  release();
  await view.dialog.getByLabel('Name', { exact: true }).fill('appliance DOWN');
  expectErrors(/409/);
  await view.button('Save rule').click();
  await expect(view.dialog.getByRole('alert')).toHaveText('Another rule has this name.');
  await view.dialog.getByLabel('Name', { exact: true }).fill('Quiet appliance');
  await view.button('Save rule').click();
  await expect(view.row('Quiet appliance')).toContainText('No trouble');
  await view.button('Delete…').click();
  await view.button('Delete rule').click();
  await view.scope('Deliveries').click();
  await view.search('recipient:ops*');
  await expect(view.rows).toHaveText([/workload-recovery-dc is disconnected.*Demo: not sent/]);
  expect((await eventsOf(page, 'action')).at(-1).action).toBe('delete-notification-rule');

  const { org, vendor } = await link();
  Object.assign(vendor, {
    faultyPaths: /applianceservice/,
    fault: (_, response) => response.writeHead(403).end(),
  });
  await merlon.call(addAlertRule, { org, body: { name: 'Everything', inApp: true } });
  expectErrors(/502/);
  await embed({ ...portal, org });
  await expect(view.row('Everything')).toContainText('Any severity');
  await addRule();
  await expect(view.panel).toContainText(
    'The appliances could not be read, so this rule tells of nothing for now.',
  );
});

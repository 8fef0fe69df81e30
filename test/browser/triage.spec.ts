import { eventsOf, expect, test } from '../support/fixtures';
import { alert } from '../support/records';
import { CAST, STORY } from '../support/telemetry';
import { FAULTS } from '../support/vendor';

test('an alert’s chain leads to triage, where its graph, observations and actions are on one screen', async ({
  page,
  view,
  org,
  visit,
}) => {
  await visit(`/alerts?orgKey=${org}`);
  await view.open('Word started PowerShell');
  await expect(view.section('Process chain').getByRole('listitem')).toHaveText([
    /explorer/,
    /outlook/,
    /winword/,
    /powershell\.exeThis alert/,
  ]);
  await view.link('Open in triage').click();

  await expect(view.current).toHaveAccessibleName(/^powershell\.exe.*this alert/);
  for (const name of [
    'browser.exe, Injected into, Injection',
    'up.exe, Wrote, File',
    /^up\.exe, PID.*Known malware/,
  ]) {
    await expect(view.node(name)).toBeVisible();
  }
  await view.node('bad.example:443').click();
  await expect(view.beside).toContainText('203.0.113.9');
  await view.region('Observations').getByRole('button', { name: 'PowerShell wrote a program' }).click();
  await expect(view.current).toHaveAccessibleName(/^up\.exe, Wrote/);

  await view.button('Close…').click();
  await view.button('Close 1 alert').click();
  await expect(view.button('Reopen…')).toBeVisible();
  await view.link('All alerts').click();
  await expect(page.getByText('No alerts', { exact: true })).toBeVisible();
});

test('an alert with no process says so, and an unknown one is not found', async ({
  page,
  merlon,
  visit,
  expectErrors,
}) => {
  expectErrors(/404.*alerts\/none/);
  const org = await merlon.tenantWith([alert({ id: 'usb', type: 'DEVICE_CONTROL' })]);
  await visit(`/triage?orgKey=${org}&incidentId=usb`);
  await expect(page.getByText('This alert names no process')).toBeVisible();
  await visit(`/triage?orgKey=${org}&alertId=none`);
  await expect(page.getByRole('alert')).toContainText(`${org} has no alert with this id.`);
  await page.getByLabel('Alert id').fill('usb');
  await page.getByRole('button', { name: 'Open the alert' }).click();
  await expect(page.getByText('This alert names no process')).toBeVisible();
});

test('on a linked tenant whose tree job fails, the alert’s own processes still draw', async ({
  page,
  view,
  link,
  visit,
  expectErrors,
}) => {
  expectErrors(/502.*summary_jobs/);
  const { org, vendor } = await link(STORY);
  Object.assign(vendor, { fault: FAULTS.broken, faultyPaths: /summary_jobs/ });
  await visit(`/triage?orgKey=${org}&alertId=phish`);
  await expect(page.getByRole('alert')).toContainText('Part of the tree could not be loaded');
  await expect(view.node('winword.exe, Not loaded')).toBeVisible();
  await expect(view.node('bad.example')).toBeVisible();
  vendor.fault = undefined;
  await view.button('Retry').click();
  await expect(view.node(/^winword\.exe, PID/)).toBeVisible();
});

test('embedded, its actions come only with a token that also lists alerts', async ({ page, view, embed }) => {
  const portal = await embed({
    widgets: '<merlon-triage alert-id="phish"></merlon-triage>',
    scope: { widgets: ['triage'] },
  });
  await view.node(/^winword\.exe/).click();
  expect(await eventsOf(page, 'select')).toMatchObject([{ type: 'process', id: CAST.word.guid }]);
  await expect(page.getByText('Its notes and actions come with the alerts widget')).toBeVisible();
  await expect(view.button('Close…')).toHaveCount(0);

  portal.scope = { widgets: ['triage', 'alerts'] };
  await page.reload();
  await view.button('Mark in progress').click();
  await expect
    .poll(() => eventsOf(page, 'action'))
    .toMatchObject([{ status: 'IN_PROGRESS', ids: ['phish'] }]);
});

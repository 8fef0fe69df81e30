import { eventsOf, expect, test } from '../support/fixtures';
import { alert } from '../support/records';
import { CAST, STORY } from '../support/telemetry';
import { FAULTS } from '../support/vendor';

test('an alert’s chain leads to triage, where its graph, observations and actions are on one screen', async ({
  page,
  screen,
  org,
  visit,
}) => {
  await visit(`/alerts?orgKey=${org}`);
  await screen.open('Word started PowerShell');
  await expect(screen.section('Process chain').getByRole('listitem')).toHaveText([
    /explorer/,
    /outlook/,
    /winword/,
    /powershell\.exeThis alert/,
  ]);
  await screen.link('Open in triage').click();

  await expect(screen.current).toHaveAccessibleName(/^powershell\.exe.*this alert/);
  for (const name of [
    'browser.exe, Injected into, Injection',
    'up.exe, Wrote, File',
    /^up\.exe, PID.*Known malware/,
  ]) {
    await expect(screen.node(name)).toBeVisible();
  }
  await screen.node('bad.example:443').click();
  await expect(screen.beside).toContainText('203.0.113.9');
  await screen.region('Observations').getByRole('button', { name: 'PowerShell wrote a program' }).click();
  await expect(screen.current).toHaveAccessibleName(/^up\.exe, Wrote/);

  await screen.button('Close…').click();
  await screen.button('Close 1 alert').click();
  await expect(screen.button('Reopen')).toBeVisible();
  await screen.link('All alerts').click();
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
  await expect(page.getByRole('alert')).toContainText('The alert could not be loaded');
});

test('on a linked tenant whose tree job fails, the alert’s own processes still draw', async ({
  page,
  screen,
  link,
  visit,
  expectErrors,
}) => {
  expectErrors(/502.*summary_jobs/);
  const { org, vendor } = await link(STORY);
  Object.assign(vendor, { fault: FAULTS.broken, faultyPaths: /summary_jobs/ });
  await visit(`/triage?orgKey=${org}&alertId=phish`);
  await expect(page.getByRole('alert')).toContainText('Part of the tree could not be loaded');
  await expect(screen.node('winword.exe, Not loaded')).toBeVisible();
  await expect(screen.node('bad.example')).toBeVisible();
  vendor.fault = undefined;
  await screen.button('Retry').click();
  await expect(screen.node(/^winword\.exe, PID/)).toBeVisible();
});

test('embedded, its actions come only with a token that also lists alerts', async ({
  page,
  screen,
  embed,
}) => {
  const portal = await embed({
    widgets: '<merlon-triage alert-id="phish"></merlon-triage>',
    scope: { widgets: ['triage'] },
  });
  await screen.node(/^winword\.exe/).click();
  expect(await eventsOf(page, 'select')).toMatchObject([{ type: 'process', id: CAST.word.guid }]);
  await expect(page.getByText('Its notes and actions come with the alerts widget')).toBeVisible();
  await expect(screen.button('Close…')).toHaveCount(0);

  portal.scope = { widgets: ['triage', 'alerts'] };
  await page.reload();
  await screen.button('Mark in progress').click();
  await expect
    .poll(() => eventsOf(page, 'action'))
    .toMatchObject([{ status: 'IN_PROGRESS', ids: ['phish'] }]);
});

import { searchAlerts } from '../../shared/api/alerts';
import { startExamplePortal } from '../support/example-portal';
import { expect, test } from '../support/fixtures';
import { DEMO_ORG } from '../support/merlon';
import { screenOf } from '../support/screen';

test('in the example portal, an alert drives the device, hash and tree, and makes a ticket', async ({
  page,
  merlon,
  later,
  expectErrors,
}) => {
  expectErrors(/401.*sign-in/);
  const portal = await startExamplePortal(merlon, DEMO_ORG);
  later(portal.close);
  expect((await fetch(`${portal.url}/merlon-token`)).status).toBe(401);
  await page.goto(portal.url);
  await portal.signIn(page, 'a guess');
  await expect(page.getByRole('alert')).toContainText('the password that was printed');
  await portal.signIn(page);

  const list = screenOf(page.locator('merlon-alerts'));
  const body = {
    query: 'severity:[7 TO *] process_name:powershell.exe',
    criteria: { workflow_status: ['OPEN'] },
    rows: 1,
  };
  const [alert] = (await merlon.call(searchAlerts, { org: DEMO_ORG, body })).results;
  await list.search(`id:${alert.id}`);
  await expect(list.rows).toHaveCount(1);
  await list.rows.click({ position: { x: 120, y: 10 } });
  await expect(page.locator('merlon-device').getByRole('heading').first()).toContainText(
    alert.device_name.split('\\').at(-1),
  );
  await expect(page.locator('merlon-hash')).toContainText('powershell.exe');
  await expect(screenOf(page.locator('merlon-process-analysis')).current).toContainText('powershell.exe');

  await list.choose(/^Actions for/, 'Create ticket');
  await expect(page.getByText('Ticket #1 was created.')).toBeVisible();
  await page.reload();
  await expect(page.locator('#tickets')).toHaveText(`#1 ${alert.device_name}: ${alert.reason} (Ann)`);
});

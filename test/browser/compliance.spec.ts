import { getScanSettings } from '../../shared/api/compliance';
import { sessionOf } from '../support/accounts';
import { useSession } from '../support/browser';
import { eventsOf, expect, exported, test } from '../support/fixtures';
import { DEMO_ORG, Merlon } from '../support/merlon';
import { backedBy, FAULTS, startVendor } from '../support/vendor';

const ORG = 'DEMOSHOP';
const openRow = (row) => row.click({ position: { x: 120, y: 10 } });

async function submit(page, view) {
  await view.dialog.locator('[type=submit]').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

test('a set is cloned, tuned, enabled and reassessed, and its results lead to each other', async ({
  page,
  context,
  view,
  later,
}) => {
  // Only a demo tenant has benchmarks, and neither a clone nor an acknowledgement can be taken back.
  const own = await Merlon.start({ seeded: true });
  later(() => own.remove());
  await useSession(context, own, await sessionOf(own, own.admin.email, own.admin.password));
  await page.goto(`${own.url}/compliance?orgKey=${ORG}`);
  await view.button('Review the changes').click();
  await expect(view.dialog).toContainText(/Expected value\s*12.*14.*Remove.*expire after 60 days/);
  await submit(page, view);
  await expect(view.button('Review the changes')).toHaveCount(0);

  await view.button('Schedule').click();
  await view.dialog.getByLabel('Repeats').selectOption('Every week');
  await view.dialog.getByLabel('Tue').check();
  await view.dialog.getByLabel('Time', { exact: true }).fill('11:30');
  await expect(view.dialog).toContainText(/Every Tuesday at 11:30, UTC.*This affects \d+ devices/);
  await submit(page, view);
  expect((await own.call(getScanSettings, { org: ORG })).scan_schedule).toBe(
    'FREQ=WEEKLY;BYDAY=TU;BYHOUR=11;BYMINUTE=30;BYSECOND=0',
  );

  await openRow(view.row('Windows desktop baseline'));
  await view.button('Clone…').click();
  await view.dialog.getByLabel('Name').fill('Tills');
  await submit(page, view);
  await expect(view.panel.getByRole('heading')).toHaveText('Tills');
  await view.button('Enable…').click();
  await submit(page, view);
  await expect(view.row('Tills')).toContainText(/Enabled\d+%/);

  await view.panel.getByRole('button', { name: 'Rules', exact: true }).click();
  await page.getByRole('combobox', { name: 'Section' }).selectOption('Logging');
  await expect(view.rows).toHaveCount(2);
  for (const row of await view.rows.all()) await row.getByRole('checkbox').check();
  await view.button('Turn off…').click();
  await submit(page, view);
  await expect(view.rows.getByRole('switch')).toHaveText(['Off', 'Off']);
  await view.row('Failed sign-ins are recorded').getByRole('switch').click();
  await view.toast(/Failed sign-ins are recorded” is on/).waitFor();

  await view.scope('Results by rule').click();
  await view.search('section:audit');
  await expect(view.rows).toHaveCount(1);
  const [{ non_compliant_assets: failing }, ...others] = await exported(page);
  expect(others).toEqual([]);
  await openRow(view.rows.first());
  await expect(view.section('How to fix it')).toContainText('auditpol');
  await expect(view.tab('Failing')).toHaveText(`Failing (${failing})`);
  const name = await view.panel.getByRole('link').first().textContent();

  await view.scope('Results by device').click();
  await view.search(name);
  await expect(view.rows).toHaveCount(1);
  await openRow(view.rows.first());
  await expect(view.panel).toContainText('AuditLogon=Success');
  await view.button('Exclude…').click();
  await view.dialog.getByLabel('Reason').fill('A kiosk');
  await submit(page, view);
  await expect(view.rows).toContainText(['Excluded']);
  expect(await exported(page)).toMatchObject([{ device_name: name, reason: 'A kiosk' }]);
  await view.button('Include…').click();
  await submit(page, view);
  await view.button('Reassess…').click();
  await submit(page, view);
  await page.reload();
  await expect(view.rows).toContainText([/\d+%/]);

  await view.scope('Benchmark sets').click();
  await openRow(view.row('Tills'));
  await view.button('Disable…').click();
  await expect(view.dialog).toContainText(/This affects \d+ devices in Tailspin Stores/);
  await submit(page, view);
  await expect(view.row('Tills')).toContainText('Disabled');
});

test('on a linked tenant a switch moves at once and back on failure, and a refused call spoils only its part', async ({
  page,
  view,
  merlon,
  visit,
  later,
  expectErrors,
}) => {
  const vendor = await startVendor(backedBy(merlon, DEMO_ORG));
  later(vendor.close);
  await merlon.link('BENCHMARKS', vendor);
  expectErrors(/502.*(bundles|\/rules$)/);
  await visit('/compliance?orgKey=BENCHMARKS');
  await expect(page.getByText('Benchmark updates cannot be shown')).toBeVisible();
  await expect(view.row('Windows Server baseline')).toContainText(/\d+%/);
  await view.scope('Rules').click();
  const lever = view.rows.first().getByRole('switch');
  await expect(lever).toBeChecked();
  vendor.faultyPaths = /\/rules$/;
  const held = new Promise((resolve) => (vendor.fault = (...exchange) => resolve(exchange)));
  await lever.click();
  await expect(lever).not.toBeChecked();
  FAULTS.broken(...(await held));
  await page
    .getByRole('status')
    .filter({ hasText: /was not changed.*Out of orderReference [\dA-F]{10}/ })
    .waitFor();
  await expect(lever).toBeChecked();
});

test('embedded, an analyst reads results and the schedule, and is offered no change', async ({
  page,
  view,
  embed,
}) => {
  await embed({
    org: DEMO_ORG,
    widgets: '<merlon-compliance scope="rules"></merlon-compliance>',
    scope: { widgets: ['compliance'] },
  });
  await openRow(view.rows.first());
  await expect(view.section('Why')).toBeVisible();
  await expect(page.getByRole('switch').or(view.rows.getByRole('checkbox'))).toHaveCount(0);
  expect(await eventsOf(page, 'select')).toMatchObject([{ type: 'benchmark-rule' }]);
  await view.button('Schedule').click();
  await expect(view.dialog).toContainText('Every day at 02:30, UTC');
  await expect(view.button('Save')).toHaveCount(0);
});

import { searchAlerts } from '../../shared/api/alerts';
import { expect, test } from '../support/browser';
import { alert, alerts, minutesAgo } from '../support/records';
import { screenOf } from '../support/screen';

function countOf(merlon, org, query) {
  return merlon.call(searchAlerts, { org, body: { query, rows: 0 } }).then(({ num_found }) => num_found);
}

test('an alert is taken up, closed with its reasons, and reopened', async ({ page, merlon, visit }) => {
  const org = await merlon.tenantWith(alerts(2));
  const screen = screenOf(page);
  await visit(`/alerts?orgKey=${org}&s[range]=-1d`);
  await screen.open('Alert 1');
  await screen.button('Mark in progress').click();
  await expect(screen.row('Alert 1')).toContainText('In progress');

  await screen.button('Close…').click();
  await screen.dialog.getByLabel('Reason').selectOption('Benign or known good');
  await screen.dialog.getByLabel('Determination').selectOption('False positive');
  await screen.dialog.getByLabel('Note').fill('Our own scanner');
  await screen.button('Close 1 alert').click();
  await expect(screen.section('Triage')).toContainText('Benign or known good');
  await expect(screen.panel.getByLabel('Determination')).toHaveValue('FALSE_POSITIVE');

  await screen.button('Reopen…').click();
  await screen.button('Reopen 1 alert').click();
  await screen.tab('History').click();
  await expect(screen.panel.getByRole('listitem')).toHaveText([
    /Status set to Open.*admin@merlon\.example/,
    /Our own scanner/,
    /False positive/,
    /Closed: Benign or known good/,
    /In progress/,
    /Alert raised/,
  ]);
  expect(await countOf(merlon, org, 'workflow_status:OPEN')).toBe(2);
});

for (const [inRange, grouped] of [
  [12, false],
  [12, true],
  [260, false],
]) {
  test(`of ${inRange} ${grouped ? 'grouped ' : ''}alerts selected, exactly those close, whatever is older or arrives later`, async ({
    page,
    merlon,
    visit,
  }) => {
    const common = { threat_id: 'one', reason: 'Selected' };
    const older = alerts(30, () => ({ ...common, reason: 'Older', backend_timestamp: minutesAgo(30_000) }));
    const org = await merlon.tenantWith([...alerts(inRange, () => common), ...older]);
    const screen = screenOf(page);
    await visit(`/alerts?orgKey=${org}`);
    if (grouped) await screen.choose('No grouping', 'Group by threat');
    await expect(
      page.getByText(grouped ? '12 alerts in 1 threat' : `${inRange} alerts`, { exact: true }),
    ).toBeVisible();
    await page.getByLabel('Select this page').check();
    if (inRange > 50) await screen.button(`Select all ${inRange}`).click();
    await merlon.import(org, [alert({ ...common, reason: 'Later', backend_timestamp: minutesAgo(-0.2) })]);
    await screen.button('Close…').click();
    await expect(screen.dialog).toContainText(`This changes ${inRange} alerts in ${org}.`);
    await screen.button(`Close ${inRange} alerts`).click();
    await expect(screen.toast(`Closed ${inRange} alerts.`)).toBeVisible();
    expect([
      await countOf(merlon, org, 'workflow_status:CLOSED'),
      await countOf(merlon, org, 'workflow_status:CLOSED reason:Selected'),
    ]).toEqual([inRange, inRange]);
  });
}

test('a large change stops to ask again if an import has changed what matches', async ({
  page,
  merlon,
  visit,
}) => {
  const org = await merlon.tenantWith(alerts(210));
  const screen = screenOf(page);
  await visit(`/alerts?orgKey=${org}`);
  await page.getByLabel('Select this page').check();
  await screen.button('Select all 210').click();
  await screen.button('Close…').click();
  await expect(screen.dialog).toContainText('This is a large selection.');
  await merlon.import(org, [alert()]);
  await screen.button('Close 210 alerts').click();
  await expect(screen.dialog).toContainText('You selected 210, but 211 match now.');
  expect(await countOf(merlon, org, 'workflow_status:CLOSED')).toBe(0);
});

test('closing the last open alert leaves an empty list with its filter, and undo brings it back as it was', async ({
  page,
  merlon,
  visit,
}) => {
  const org = await merlon.tenantWith([alert({ reason: 'The last', workflow: { status: 'IN_PROGRESS' } })]);
  const screen = screenOf(page);
  await visit(`/alerts?orgKey=${org}`);
  await screen.open('The last');
  await screen.button('Close…').click();
  await screen.dialog.getByLabel('Determination').selectOption('True positive');
  await screen.button('Close 1 alert').click();
  await expect(page.getByText('No alerts', { exact: true })).toBeVisible();
  await expect(screen.button('Remove filter Status: Open')).toBeVisible();
  await screen.button('Undo').click();
  await expect(screen.row('The last')).toContainText('In progress');
  expect(await countOf(merlon, org, 'determination_value:NONE')).toBe(1);
});

test('closing on page 3 by keyboard stays there, with the next row focused and open', async ({
  page,
  merlon,
  visit,
}) => {
  const org = await merlon.tenantWith(alerts(160));
  const screen = screenOf(page);
  await visit(`/alerts?orgKey=${org}`);
  await screen.button('Next page').click();
  await screen.button('Next page').click();
  await screen.row('Alert 101').waitFor();
  for (const key of ['j', 'j', 'j', 'k', 'Enter']) await page.keyboard.press(key);
  await expect(screen.panel.getByRole('heading', { name: 'Alert 102' })).toBeVisible();
  await page.keyboard.press('c');
  await screen.button('Close 1 alert').press('Enter');
  await expect(page.getByText('101–150 of 159')).toBeVisible();
  await expect(screen.row('Alert 103')).toBeFocused();
  await expect(screen.panel.getByRole('heading', { name: 'Alert 103' })).toBeVisible();

  for (const key of ['Escape', 'x', 'j', 'x']) await page.keyboard.press(key);
  await expect(page.getByText('2 alerts selected')).toBeVisible();
  await screen.button('Mark in progress').click();
  await screen.button('Mark 2 alerts in progress').click();
  await expect(screen.row('Alert 104')).toContainText('In progress');
  await expect(screen.row('Alert 104')).toBeFocused();
  await page.keyboard.press('?');
  await expect(screen.dialog).toContainText('Close the alert or the selection');
});

test('closing the whole of the last page goes back a page', async ({ page, merlon, visit }) => {
  const org = await merlon.tenantWith(alerts(52));
  const screen = screenOf(page);
  await visit(`/alerts?orgKey=${org}`);
  await screen.button('Last page').click();
  await screen.row('Alert 51').getByRole('checkbox').click();
  await screen
    .row('Alert 52')
    .getByRole('checkbox')
    .click({ modifiers: ['Shift'] });
  await screen.button('Close…').click();
  await screen.button('Close 2 alerts').click();
  await expect(page.getByText('1–50 of 50')).toBeVisible();
});

test('auto-closing a watchlist alert says first that it silences the whole report, and then does', async ({
  page,
  merlon,
  visit,
}) => {
  const hit = (device_id) => ({
    type: 'WATCHLIST',
    threat_id: 'report',
    report_name: 'Odd tasks',
    device_id,
  });
  const org = await merlon.tenantWith(alerts(3, hit));
  const screen = screenOf(page);
  await visit(`/alerts?orgKey=${org}`);
  await screen.open('Alert 1');
  await screen.button('Close…').click();
  await page.getByLabel('Also close future alerts of this threat').check();
  await expect(screen.dialog).toContainText(
    `This silences the whole report “Odd tasks” on every device in ${org}`,
  );
  await expect(screen.dialog).toContainText('that would have been 3 alerts on 3 devices');
  await screen.button('Close 1 alert').click();
  await expect(screen.panel).toContainText('Future alerts of this threat are closed automatically');
  await merlon.import(org, [alert({ ...hit(9), reason: 'Silenced' })]);

  await screen.button('Turn off auto-close').click();
  await expect(screen.button('Turn off auto-close')).toHaveCount(0);
  await merlon.import(org, [alert({ ...hit(9), reason: 'Heard' })]);
  await screen.search('device_id:9');
  await expect(screen.rows).toHaveText([/Heard/]);
});

test('a failed close keeps the dialog and its note, and a failed determination rolls back', async ({
  page,
  merlon,
  visit,
  expectErrors,
}) => {
  expectErrors(/ERR_FAILED.*workflow/);
  const org = await merlon.tenantWith(alerts(1));
  const screen = screenOf(page);
  await visit(`/alerts?orgKey=${org}`);
  await screen.open('Alert 1');
  let fail;
  await page.route('**/workflow', (route) => (fail = () => route.abort()));
  const determination = screen.panel.getByLabel('Determination');
  await determination.selectOption('True positive');
  await expect.poll(() => fail).toBeDefined();
  await expect(determination).toHaveValue('TRUE_POSITIVE');
  await fail();
  await expect(screen.toast('The determination was not saved')).toBeVisible();
  await expect(determination).toHaveValue('NONE');

  await page.route('**/workflow', (route) => route.abort());
  await screen.button('Close…').click();
  await screen.dialog.getByLabel('Note').fill('Do not lose this');
  await screen.button('Close 1 alert').click();
  await expect(screen.dialog.getByRole('alert')).toContainText('Merlon cannot be reached');
  await page.unrouteAll();
  await screen.button('Close 1 alert').click();
  await expect(screen.toast('Closed 1 alert.')).toBeVisible();
  expect(
    await countOf(merlon, org, 'workflow_status:CLOSED alert_notes_present:true determination_value:NONE'),
  ).toBe(1);
});

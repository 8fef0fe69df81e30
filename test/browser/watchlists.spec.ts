import * as api from '../../shared/api/watchlists';
import { checkAccessibility } from '../support/browser';
import { eventsOf, expect, exported, test } from '../support/fixtures';
import { connect, launch, proc, sha256Of } from '../support/telemetry';
import { FAULTS } from '../support/vendor';
import { holdBack } from '../support/waiting';
import { queryIoc, watch } from '../support/watchlists';

const explorer = proc('explorer.exe');
const run = (name, second) => launch(proc(name, explorer), second);
const PAGE = '/enforce/watchlists';

test('a search becomes a report, an import raises its alert, and the alert silences it', async ({
  page,
  merlon,
  visit,
  view,
}) => {
  const org = await merlon.tenantWith([run('tool.exe', 1), run('other.exe', 2)]);
  await visit(`/investigate?orgKey=${org}`);
  await expect(view.button('Add to watchlist…')).toBeDisabled();
  await view.search('tool.exe');
  await view.button('Add to watchlist…').click();
  await view.dialog.getByLabel('Title').fill('The tool ran');
  await view.dialog.getByLabel('Name of the new watchlist').fill('Hunts');
  await view.button('Create').click();
  await expect(view.dialog.getByRole('alert')).toContainText('Give every value a field');
  await view.dialog.getByLabel('Process search').fill('process_name:tool.exe');
  await view.dialog.getByLabel('Tags').fill('x'.repeat(201));
  await expect(view.dialog.getByLabel('Tags')).toHaveAccessibleDescription(/at most 200 characters/);
  await view.dialog.getByLabel('Tags').fill('');
  await view.button('Add an indicator').click();
  const second = view.dialog.getByRole('group', { name: 'Indicator 2' });
  await second.getByLabel('Match by').selectOption('Pattern');
  await second.getByLabel('Patterns').fill('tool[0-9]+\\.exe');
  await view.dialog.getByLabel('Also run it on past data').check();
  await checkAccessibility(page);
  await view.button('Create').click();
  await expect(view.toast('Found 1 new hit and raised 1 new alert.')).toBeVisible();
  await view.rows.filter({ hasText: /^tool\.exe/ }).click({ position: { x: 120, y: 10 } });
  await expect(view.section('Watchlist hits')).toContainText(/The tool ran.*Hunts.*process_name:tool\.exe/);

  await merlon.import(org, [run('tool7.exe', 3)]);
  await visit(`/alerts?orgKey=${org}&s[c][query_string]=process_name:tool7.exe`);
  await view.open('The tool ran');
  await view.button('Disable its report or indicator…').click();
  await view.choose('Actions for indicator 2', 'Disable indicator');
  await expect(view.section('Tune the watchlist')).toContainText('Disabled');
  expect((await merlon.import(org, [run('tool8.exe', 4)])).detected).toBeUndefined();
  await view.choose('Actions for indicator 2', 'Enable indicator');
  await expect(view.toast('Enabled the indicator.')).toBeVisible();
  await view.choose('Actions for indicator 2', 'Delete indicator…');
  await view.button('Delete').click();
  await expect(view.section('Tune the watchlist')).toContainText('is not in the report now');
  await view.button('Disable report').click();
  await expect(view.button('Enable report')).toBeVisible();

  await view.link('Open the report').click();
  await expect(view.row('The tool ran')).toContainText('Disabled');
  await view.panel.getByRole('link', { name: '2 hits' }).click();
  await expect(view.rows).toHaveCount(2);
});

test('embedded, a list is pasted, and watchlists, reports and feeds are managed', async ({
  page,
  merlon,
  embed,
  view,
}) => {
  const org = await merlon.tenantWith([
    run('bad.exe', 1),
    connect(proc('web.exe', explorer), 2, 'cdn.bad.example'),
  ]);
  await embed({
    org,
    scope: { widgets: ['watchlists'] },
    widgets: '<merlon-watchlists></merlon-watchlists>',
  });
  await view.button('New watchlist…').click();
  await view.dialog.getByLabel('Name').fill('<b>Advisories');
  await view.dialog.getByLabel('Raise an alert').uncheck();
  await view.button('Create').click();
  await view.button('See the reports').click();
  await view.button('Paste a list…').click();
  await view.dialog.getByLabel('Title').fill('May advisory');
  await view.dialog.getByLabel('Hashes').fill(`${sha256Of('bad.exe')}\nhxxps://bad[.]example/a\nupd.exe`);
  await expect(view.dialog).toContainText(/1 hash.*1 domain.*Line 3: upd\.exe — a file’s name/);
  await view.button('Create').click();
  await view.panel.getByRole('button', { name: 'Run on past data…' }).click();
  await view.button('Run').click();
  await expect(view.section('Hits')).toContainText('2 hits');

  await view.button('Edit…').click();
  await view.dialog.getByLabel('Severity').selectOption('9');
  const params = {
    reportId: (await eventsOf(page, 'action')).find(({ action }) => action === 'create-report').id,
  };
  await merlon.call(api.updateReport, {
    org,
    params,
    body: { ...(await merlon.call(api.getReport, { org, params })), severity: 2 },
  });
  await view.button('Save').click();
  await expect(view.dialog.getByRole('alert')).toContainText('Someone changed this report');
  await view.button('Save').click();
  await expect(view.toast('Saved “May advisory”.')).toBeVisible();
  await view.button('Close panel').click();
  expect(await exported(page)).toMatchObject([{ title: 'May advisory', severity: '9', ioc_count: '2' }]);

  await page.getByLabel('Reports of').selectOption('All reports');
  await view.search('t1003');
  await expect(view.rows).toHaveCount(3);
  await page.getByRole('columnheader').getByRole('checkbox').check();
  await view.button('Disable').click();
  await expect(view.rows.getByText('Disabled')).toHaveCount(3);
  await view.rows.first().getByRole('checkbox').check();
  await view.button('Enable').click();
  await expect(view.rows.getByText('Disabled')).toHaveCount(2);
  await view.rows.first().getByRole('checkbox').check();
  const release = await holdBack(page, /\/watchlists$/);
  await view.button('Add to a watchlist…').click();
  await expect(view.button('Add')).toBeDisabled();
  release();
  await view.button('Add').click();

  await view.scope('Watchlists').click();
  await expect(view.row('<b>Advisories')).toContainText(/Hits only.*2 reports/);
  await view.row('<b>Advisories').click();
  await view.panel.getByRole('switch', { name: 'Raise an alert' }).click();
  await view.panel.getByRole('switch', { name: 'anomalous' }).click();
  await expect(view.panel.getByRole('switch', { name: 'anomalous' })).toBeChecked();
  await view.button('Switch off').click();
  await expect(view.button('Run on past data…')).toBeDisabled();
  await view.panel.getByRole('switch', { name: 'Mark it as a hit' }).click();
  await expect(view.panel.getByRole('switch', { name: 'Mark it as a hit' })).toBeChecked();
  await view.button('See the reports').click();
  await view.row('May advisory').click();
  await view.button('Delete…').click();
  await view.button('Delete').click();
  await expect(view.rows).toHaveCount(1);

  await view.scope('Feeds').click();
  await view.row('Starter rules').click();
  await expect(view.section('Its first reports')).toContainText('An Office program started a shell');
  await view.button('Open its watchlist').click();
  await view.button('Delete…').click();
  await view.button('Delete').click();
  await view.scope('Feeds').click();
  await view.row('Starter rules').click();
  await view.button('Subscribe…').click();
  await expect(view.dialog).toContainText('32 reports');
  await view.button('Subscribe').click();
  await expect(view.row('Starter rules')).toContainText('Subscribed');
});

test('a linked tenant needs only public calls, and a failure keeps the form and makes no second report', async ({
  page,
  visit,
  view,
  link,
  cloud,
  expectErrors,
}) => {
  expectErrors(/502|400/);
  const { org, vendor } = await link([run('tool.exe', 1)]);
  await (await watch(cloud, org, [queryIoc('process_name:tool.exe')])).evaluate();
  await visit(`${PAGE}?orgKey=${org}`);
  await view.row('Sample list').click();
  await expect(view.section('Hits in the last 30 days')).toContainText(/1 hit.*Sample report/);
  await view.button('Run on past data…').click();
  await view.button('Run').click();
  await expect(view.dialog.getByRole('alert')).toContainText('The vendor refused this call.');
  await view.button('Cancel').click();

  await view.button('See the reports').click();
  const release = await holdBack(page, /\/watchlists$/);
  await view.button('New report…').click();
  await view.dialog.getByLabel('Title').fill('Second');
  await expect(view.button('Create')).toBeDisabled();
  release();
  await view.dialog.getByLabel('Process search').fill('a_field_of_the_vendor:1 AND process_name:a');
  await view.button('Create').click();
  await expect(view.dialog.getByRole('alert')).toContainText('The vendor refused the request');
  await view.dialog.getByLabel('Process search').fill('process_name:a');
  Object.assign(vendor, { fault: FAULTS.broken, faultyPaths: /watchlists\/\w/ });
  await view.button('Create').click();
  await expect(view.dialog.getByRole('alert')).toContainText('Out of order');
  vendor.fault = undefined;
  await view.button('Create').click();
  await expect(view.rows).toHaveText([/Sample report/, /Second/]);
  expect((await cloud.call(api.searchReports, { org, body: { query: 'name:Second' } })).num_found).toBe(1);
  await expect(page.getByRole('group', { name: 'Indicator 1' })).toContainText('process_name:a');
});

test('a viewer reads, and can change nothing', async ({ merlon, embed, org, view }) => {
  await watch(merlon, org, [queryIoc('process_name:a.exe')]);
  await embed({
    role: 'viewer',
    scope: { widgets: ['watchlists'] },
    widgets: '<merlon-watchlists></merlon-watchlists>',
  });
  await view.row('Sample list').click();
  await expect(view.panel.getByRole('switch', { name: 'Raise an alert' })).toBeDisabled();
  await expect(view.panel.getByRole('button')).toHaveText(['', 'See the reports']);
  await view.button('See the reports').click();
  await view.row('Sample report').click();
  await view.button('Actions for indicator 1').click();
  await expect(view.panel.getByRole('menuitem')).toHaveText(['Search for it']);
  await expect(
    view.rows.getByRole('checkbox').or(view.button('New report…')).or(view.button('Edit…')),
  ).toHaveCount(0);
});

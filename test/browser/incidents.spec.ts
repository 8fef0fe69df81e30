import { readFileSync } from 'node:fs';
import { searchAlerts } from '../../shared/api/alerts';
import { listNotices } from '../../shared/api/notifications';
import { ANALYST_ROLE, newTenant } from '../support/access';
import { checkAccessibility } from '../support/browser';
import { CASE, incidentOf, incidentsIn } from '../support/cases';
import { eventsOf, expect, test } from '../support/fixtures';
import { alert } from '../support/records';

const TITLE = 'Word started PowerShell';
const stray = (id, reason, device_id) => alert({ id, reason, device_id, device_name: `OTHER-${device_id}` });

test('an alert leads to its incident, which is handed over, exported and closed with its alerts', async ({
  page,
  merlon,
  visit,
  view,
}) => {
  const tenant = await newTenant(merlon);
  const { org } = tenant;
  const colleague = await tenant.person(ANALYST_ROLE);
  await merlon.import(org, CASE);
  await expect.poll(() => incidentsIn(merlon, org)).toHaveLength(1);
  await visit(`/alerts?orgKey=${org}`);
  await view.open('Malware ran');
  await view
    .section('Incident')
    .getByRole('link', { name: `Incident 1: ${TITLE}` })
    .click();
  await expect(view.section('Why these alerts belong together').getByRole('listitem')).toHaveText([
    '2 alerts are about powershell.exe, its parent or its children',
  ]);
  await expect(view.section('Indicators')).toContainText(/up\.exe.*bad\.example/);
  await expect(view.panel).toContainText(/Events\d+ events/);
  await view.tab('Events').click();
  await expect(view.panel.getByRole('listitem').first()).toContainText(/powershell\.exe Wrote .*up\.exe/);
  await view.panel.getByLabel('Search the events').fill('process_name:browser.exe');
  await expect(view.panel.getByText('No event matches.')).toBeVisible();

  await view.choose('More actions', 'Attach alerts…');
  await view.button('Attach').click();
  await expect(view.dialog.getByRole('alert')).toHaveText('Choose at least one alert.');
  await view.dialog.getByLabel('A script wrote a program').check();
  await checkAccessibility(page);
  await view.button('Attach').click();
  await view.tab('Alerts 3').click();
  await view.button('Remove Malware ran').click();
  await view.button('Remove').click();
  await expect(view.section('Timeline').getByRole('listitem')).toHaveText([
    /Word.*Process lineage/,
    /A script.*By hand/,
  ]);

  await view.choose('More actions', 'Severity…');
  await view.dialog.getByLabel('Severity', { exact: true }).selectOption('10');
  await view.button('Change severity').click();
  await expect(view.row(TITLE).getByRole('img', { name: 'Severity 10' })).toBeVisible();
  await view.tab('Notes 0').click();
  await view.panel.getByRole('textbox').fill('<b>Called</b> the user.\nIndicators');
  await view.button('Add note').click();
  await expect(view.panel.getByRole('listitem').first()).toContainText('<b>Called</b> the user.');
  await view.button('Assign…').click();
  await view.dialog.getByLabel('Assignee').selectOption(colleague.email);
  await view.dialog.getByLabel('Note').fill('Yours for the night shift.');
  await view.button('Assign').click();
  await expect(view.facet('Assignee')).toContainText(colleague.email);
  const notices = await merlon.request(listNotices, { as: colleague.as });
  expect(notices.text).toMatch(/Incident 1 was assigned to you.*Yours for the night shift.*\/incidents\?/);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    view.choose('More actions', 'Export a summary'),
  ]);
  const summary = readFileSync(await download.path(), 'utf8');
  expect(summary.match(/^\w.*/gm)).toEqual([
    `Incident 1: ${TITLE}`,
    'Why these alerts belong together',
    'Timeline',
    'Indicators',
    'Notes and actions',
  ]);
  expect(summary).toMatch(
    /powershell\.exe -nop -w hidden[^]*File: [\da-f]{64}[^]*Set the severity to 10[^]*night shift/,
  );

  await view.button('Status…').click();
  await view.dialog.getByLabel('Status', { exact: true }).selectOption('Closed');
  await view.dialog.getByLabel('Resolution').selectOption('False positive');
  await view.dialog.getByLabel('Close the open alerts too').check();
  await view.button('Change status').click();
  await expect(view.toast('1 incident is now: Closed.')).toBeVisible();
  await view.facet('Status').getByRole('checkbox', { name: 'Open' }).click();
  await expect(view.rows).toHaveCount(0);
  expect(await incidentOf(merlon, org, '1')).toMatchObject({ state: 'CLOSED', resolution: 'FALSE_POSITIVE' });
  const closed = await merlon.call(searchAlerts, {
    org,
    body: { criteria: { workflow_status: ['CLOSED'] } },
  });
  expect(closed.results.map(({ id }) => id).sort()).toEqual(['backup', 'phish']);
});

test('embedded, incidents are made by hand, merged and deleted, and a viewer changes nothing', async ({
  page,
  merlon,
  embed,
  view,
  expectErrors,
}) => {
  expectErrors(/409/);
  const org = await merlon.tenantWith([stray('one', 'First stray', 1), stray('two', 'Second stray', 2)]);
  const scope = { widgets: ['alerts', 'incidents'] };
  await embed({ org, scope, widgets: '<merlon-alerts></merlon-alerts>' });
  await view.open('First stray');
  await view.button('Add to an incident…').click();
  await view.dialog.getByLabel('Title').fill('<img src=x> by hand');
  await view.button('Add').click();
  await expect(view.section('Incident')).toContainText('Incident 1: <img src=x> by hand');

  const widgets = '<merlon-incidents></merlon-incidents>';
  await embed({ org, scope, widgets, role: 'viewer' });
  await view.open('<img src=x> by hand');
  await view.button('More actions').click();
  await expect(page.getByRole('menuitem')).toHaveText(['Export a summary']);
  await expect(page.getByRole('button', { name: /Status…|Assign…|New incident…/ })).toHaveCount(0);
  await expect(view.rows.getByRole('checkbox')).toHaveCount(0);

  await embed({ org, scope, widgets });
  await view.button('New incident…').click();
  await view.dialog.getByLabel('Title').fill('Both strays');
  await view.dialog.getByLabel('Find alerts').press('Enter');
  for (const name of ['First stray', 'Second stray']) await view.dialog.getByLabel(name).check();
  await view.button('Create').click();
  await expect(view.dialog.getByRole('alert')).toContainText('The alert one is in incident 1.');
  await view.dialog.getByLabel('First stray').uncheck();
  await view.button('Create').click();
  await expect(view.panel).toContainText('Incident 2');
  await view.choose('More actions', 'Edit…');
  await view.dialog.getByLabel('Description').fill('Seen by the help desk.');
  await view.button('Save').click();
  await expect(view.panel).toContainText('Seen by the help desk.');

  for (const title of ['Both strays', '<img src=x> by hand'])
    await view.row(title).getByRole('checkbox').check();
  await view.button('Merge…').click();
  await view.dialog.getByLabel('Incident to keep').selectOption('2: Both strays');
  await view.button('Merge').click();
  await expect(view.rows).toHaveText([/Both strays.*OTHER-1, OTHER-2/]);
  await expect(view.section('Why these alerts belong together')).toContainText(
    '1 alert was merged in from incident 1',
  );
  await view.choose('More actions', 'Delete…');
  await view.button('Delete').click();
  await expect(view.rows).toHaveCount(0);
  expect(await incidentsIn(merlon, org)).toEqual([]);
  expect((await eventsOf(page, 'action')).map(({ action }) => action)).toEqual([
    'create-incident',
    'edit-incident',
    'merge-incidents',
    'delete-incident',
  ]);
});

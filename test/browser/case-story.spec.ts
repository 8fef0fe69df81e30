import { listAlertNotes } from '../../shared/api/alert-notes';
import { getAlert } from '../../shared/api/alerts';
import { ANALYST, demoSession } from '../support/accounts';
import { useSession } from '../support/browser';
import { CASE, incidentsIn } from '../support/cases';
import { expect, test } from '../support/fixtures';
import { linkCustomer, manage, MSSP } from '../support/mdr';
import { Merlon } from '../support/merlon';
import { alert } from '../support/records';
import { connect, launch, proc } from '../support/telemetry';

const LINKED = 'HOSPITAL';
const CHECKER = proc('checker.exe', proc('services.exe'));
const lookAlike = (id) =>
  alert({ id, reason: 'A link checker visited a bad site', process_name: 'c:\\checker.exe' });

test('an analyst works a linked customer’s alert from the queue to its incident, a graph, a hunt and a suppression', async ({
  page,
  context,
  view,
  cloud,
  later,
}) => {
  const server = await Merlon.start({ seeded: true, mirrors: true });
  later(() => server.remove());
  await cloud.import(LINKED, CASE);
  const vendor = await linkCustomer(server, cloud, LINKED);
  later(vendor.close);
  const noise = [launch(CHECKER, 1), connect(CHECKER, 2, 'bad.example'), lookAlike('first')];
  const other = await manage(server, await server.tenantWith(noise));
  await expect.poll(() => incidentsIn(server, LINKED)).toHaveLength(1);
  const within = (root, name) => root.getByRole('button', { name, exact: true });
  const statusIn = async (at, org, alertId) =>
    (await at.call(getAlert, { org, params: { alertId } })).workflow.status;

  await useSession(context, server, await demoSession(server, ANALYST));
  await page.goto(`${server.url}/mdr/alert-queue?orgKey=${MSSP}`);
  await expect(view.facet('Customer')).toContainText(/Northwind Health[^]*HOSPITAL/);
  await view.search(`customer:${LINKED}`);
  await expect(page).toHaveURL(/query_string.*customer/);
  await view.open('Malware ran');
  await within(view.panel, 'Claim').click();
  await expect(view.section('Handling')).toContainText(ANALYST);
  const claimed = page.url();

  await view
    .section('Incident')
    .getByRole('link', { name: /^Incident 1/ })
    .click();
  await expect(view.section('Why these alerts belong together')).toContainText('powershell.exe');
  await expect(view.panel).toContainText(/Events[1-9]\d* events/);
  await view.button('Open as a graph').click();
  await view.scope('List').click();
  await view.rows.filter({ hasText: /^up\.exe.*File/ }).click();
  await view.button('Devices').click();
  await expect(view.row('SERVER-2')).toBeVisible();

  await page.goto(claimed);
  await within(view.panel, 'Close…').click();
  await view.dialog.getByLabel('Determination').selectOption('Likely threat');
  await view.dialog.getByLabel('Kind of threat').selectOption('Malware');
  await view.dialog.getByLabel('Note to the customer').fill('It also reached SERVER-2.');
  await within(view.dialog, 'Close 1 alert').click();
  await expect(view.toast('1 alert closed')).toBeVisible();
  expect(await statusIn(cloud, LINKED, 'payload')).toBe('CLOSED');
  const notes = await cloud.call(listAlertNotes, { org: LINKED, params: { alertId: 'payload' } });
  expect(notes.results.map(({ note }) => note)).toEqual([
    `It also reached SERVER-2.\n\n— ${ANALYST}, in Merlon`,
  ]);

  await page.goto(`${server.url}/mdr/alert-queue?orgKey=${MSSP}&s[open]=${LINKED}:payload`);
  await expect(within(view.panel, 'Suppress alerts like this…')).toBeVisible();
  await view.choose(/bad\.example/, 'Hunt across customers…');
  await within(view.dialog, 'Run hunt').click();
  await view.toast('Open').click();
  const resultOf = (name) => view.section('Results').getByRole('listitem').filter({ hasText: name });
  await expect(resultOf(LINKED)).toContainText(/\d+ match/);
  await expect(resultOf(other)).toContainText('1 match');
  await expect(resultOf('Northwind')).toContainText('No matches');

  await view.link('Alert queue').click();
  await view.search(`customer:${other}`);
  await expect(page).toHaveURL(/query_string.*customer/);
  await view.open('A link checker visited a bad site');
  await within(view.panel, 'Suppress alerts like this…').click();
  await view.dialog.getByLabel(/^Also close/).check();
  await within(view.dialog, 'Make rule').click();
  await expect(view.toast('Rule saved, and 1 alert closed')).toBeVisible();
  await server.import(other, [lookAlike('second')]);
  await expect.poll(() => statusIn(server, other, 'second')).toBe('CLOSED');
});

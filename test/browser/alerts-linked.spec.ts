/** A linked tenant, whose vendor is a second Merlon that answers only public calls. */
import { readFileSync } from 'node:fs';
import { getAlertHistory } from '../../shared/api/alert-notes';
import { test as base, expect } from '../support/fixtures';
import { sendJson } from '../support/listen';
import { alert, alerts } from '../support/records';
import { screenOf } from '../support/screen';
import { FAULTS } from '../support/vendor';

const test = base.extend({
  async linked({ link }, provide) {
    const intrusion = alert({ id: 'ids', reason: 'Intrusion seen', type: 'INTRUSION_DETECTION_SYSTEM' });
    await provide(
      await link([...alerts(2, (n) => ({ id: `a${n}`, process_cmdline: undefined })), intrusion]),
    );
  },
});

test('triage works on public calls alone, and a refused part says so by itself', async ({
  page,
  cloud,
  linked: { org, vendor },
  visit,
  expectErrors,
}) => {
  expectErrors(/502.*(_validate|xdre)/);
  const screen = screenOf(page);
  await visit(`/alerts?orgKey=${org}`);
  await screen.search('reason:intrusion');
  await expect(screen.rows).toHaveCount(1);
  await screen.button('Export').click();
  const [download] = await Promise.all([page.waitForEvent('download'), screen.button('Export CSV').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('Intrusion seen');

  await screen.open('Intrusion seen');
  await expect(screen.section('Traffic')).toContainText('The vendor refused this call');
  await expect(screen.section('Traffic').getByRole('link')).toHaveAttribute('href', vendor.url);
  await screen.tab('Notes').click();
  await page.getByLabel('New note').fill('Checked');
  await screen.button('Add note').click();
  await expect(screen.section('On this alert')).toContainText('— admin@merlon.example, in Merlon');
  await screen.button('Close…').click();
  await screen.button('Close 1 alert').click();
  await expect(page.getByText('No alerts', { exact: true })).toBeVisible();
  const { history } = await cloud.call(getAlertHistory, { org, params: { alertId: 'ids' } });
  expect(history.map(({ note, workflow }) => note?.note.split('\n')[0] ?? workflow.status)).toEqual([
    'OPEN',
    'Checked',
    'CLOSED',
  ]);
});

for (const [name, fault, words] of [
  ['429', FAULTS.limited('2'), 'The vendor is limiting requests'],
  ['500', FAULTS.broken, 'The vendor failed with HTTP 500'],
  ['HTML', FAULTS.html, 'The vendor answered with a web page'],
  ['nothing', FAULTS.silent, 'did not answer within 5 s'],
  [
    'JSON of another shape',
    (_, response) => sendJson(response, { hello: 1 }),
    'not in the form that Merlon expects',
  ],
  ['401', (_, response) => response.writeHead(401).end(), 'does not recognise this tenant’s API key'],
]) {
  test(`a vendor that answers ${name} gives a named error, never a zero, and a retry`, async ({
    page,
    linked: { org, vendor },
    visit,
    expectErrors,
  }) => {
    expectErrors(/(429|50[24]).*alerts/);
    vendor.fault = fault;
    await visit(`/alerts?orgKey=${org}`);
    await expect(page.getByRole('alert')).toContainText(words, { timeout: 30_000 });
    await expect(page.getByText(/\b0 alerts|No alerts/)).toHaveCount(0);
    vendor.fault = undefined;
    await page.getByRole('button', { name: 'Retry', exact: true }).click();
    await expect(screenOf(page).rows).toHaveCount(3);
  });
}

test('during Retry-After the retry counts down and nothing leaves', async ({
  page,
  linked: { org, vendor },
  visit,
  expectErrors,
}) => {
  expectErrors(/429/);
  vendor.fault = FAULTS.limited('600');
  await visit(`/alerts?orgKey=${org}`);
  await expect(page.getByRole('button', { name: /Retry in \d+ s/ })).toBeDisabled();
  const sent = vendor.requests.length;
  vendor.fault = undefined;
  await screenOf(page).choose('Last 2 weeks', 'Last day');
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('The vendor is limiting requests');
  expect(vendor.requests).toHaveLength(sent);
});

test('a row whose details answer 404 still draws, and failed facets leave the rows working', async ({
  page,
  linked: { org, vendor },
  visit,
  expectErrors,
}) => {
  expectErrors(/404/);
  const screen = screenOf(page);
  Object.assign(vendor, {
    fault: (_, response) => response.writeHead(404).end(),
    faultyPaths: /\/a1$|_facet|_histogram/,
  });
  await visit(`/alerts?orgKey=${org}`);
  await screen.open('Alert 1');
  await expect(page.getByText('The filters could not be loaded')).toBeVisible();
  await expect(page.getByText('The timeline is unavailable.')).toBeVisible();
  await expect(screen.panel.getByRole('alert')).toContainText('Full details are unavailable');
  await expect(screen.section('Process chain')).toContainText('cmd.exe');
  vendor.fault = undefined;
  await screen.panel.getByRole('button', { name: 'Retry' }).click();
  await expect(screen.panel.getByRole('alert')).toHaveCount(0);
});

test('a job that fails or finishes in part is reported as that', async ({
  page,
  linked: { org, vendor },
  visit,
}) => {
  const screen = screenOf(page);
  const jobEnds = (status) => (_, response) =>
    sendJson(response, { status, progress: { num_total: 3, num_completed: 2, message: 'Lost a shard.' } });
  Object.assign(vendor, { fault: jobEnds('FAILED'), faultyPaths: /^\/jobs/ });
  await visit(`/alerts?orgKey=${org}&s[range]=-1d`);
  await page.getByLabel('Select this page').check();
  await screen.button('Close…').click();
  await screen.button('Close 3 alerts').click();
  await expect(screen.dialog).toContainText('The change failed after 2 of 3 alerts. Lost a shard.');
  vendor.fault = jobEnds('COMPLETED');
  await screen.button('Close 3 alerts').click();
  await expect(screen.toast('Only 2 of 3 alerts were changed.')).toBeVisible();
  vendor.fault = jobEnds('FAILED');
  await screen.button('Export').click();
  await screen.button('Export CSV').click();
  await expect(screen.dialog).toContainText('The export failed. Lost a shard.');
});

test('a search goes ahead when only its check fails, and a limit on the check is named', async ({
  page,
  linked: { org, vendor },
  visit,
  expectErrors,
}) => {
  expectErrors(/(429|502).*alerts/);
  const screen = screenOf(page);
  await visit(`/alerts?orgKey=${org}`);
  await expect(screen.rows).toHaveCount(3);
  Object.assign(vendor, { fault: FAULTS.broken, faultyPaths: /_validate/ });
  await screen.search('severity:[1 TO 10]');
  await expect(page).toHaveURL(/severity/);
  await expect(screen.rows).toHaveCount(3);
  await expect(page.getByRole('status').filter({ hasText: 'could not be checked' })).toContainText(
    /the server had an error.*searched as it stands\.Reference [\dA-F]{10}/,
  );

  vendor.fault = FAULTS.limited('600');
  await screen.search('severity:[2 TO 10]');
  await expect(page.getByRole('alert').first()).toContainText('The vendor is limiting requests');
  await expect(page.getByRole('alert').first()).toContainText(/Reference [\dA-F]{10}/);
  await expect(screen.query).toHaveValue('severity:[2 TO 10]');
});

test('a failure leads to the brand’s support, with its reference filled in', async ({
  page,
  linked: { org, vendor },
  visit,
  expectErrors,
}) => {
  expectErrors(/502.*alerts/);
  // A real brand would need an MSSP, which other tests on this server would see.
  await page.route(`**/orgs/${org}/context`, async (route) => {
    const facts = await (await route.fetch()).json();
    await route.fulfill({
      json: { ...facts, brand: { tokens: {}, support_url: 'mailto:soc@rampart.example' } },
    });
  });
  Object.assign(vendor, { fault: FAULTS.broken, faultyPaths: /alerts\/_search/ });
  await visit(`/alerts?orgKey=${org}`);
  const failure = page.getByRole('alert').filter({ hasText: 'Contact support' });
  const [, reference] = /Reference ([\dA-F]{10})/.exec(await failure.textContent());
  const address = new URL(await failure.getByRole('link', { name: 'Contact support' }).getAttribute('href'));
  expect(address.pathname).toBe('soc@rampart.example');
  expect(address.searchParams.get('body')).toContain(`reference: ${reference}\r\ntenant: ${org}`);
  await page.unrouteAll({ behavior: 'wait' });
});

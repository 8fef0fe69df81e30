import { searchAlerts } from '../../shared/api/alerts';
import { listSandboxExecutions, requestSandbox } from '../../shared/api/sandbox';
import { eventsOf, expect, test } from '../support/fixtures';
import { sendJson } from '../support/listen';
import { DEMO_ORG } from '../support/merlon';
import { provided } from '../support/portal';
import { searchesOf } from '../support/search';
import { sha256Of } from '../support/telemetry';

async function hashOf(merlon, name) {
  return (await searchesOf(merlon, DEMO_ORG).rows('processes', { query: `process_name:${name}` })).results[0]
    .process_sha256;
}

test('a file is run from its details, its report outlasts a restart, and the limits are named', async ({
  page,
  merlon,
  visit,
  view,
  expectErrors,
}) => {
  expectErrors(/(400|429).*sandbox_executions/);
  await visit(`/binary?orgKey=${DEMO_ORG}&hash=${await hashOf(merlon, 'upd.exe')}`);
  const card = view.region('Sandbox');
  await expect(card).toContainText('There is no verdict on this file.');
  await view.button('Run in the sandbox…').click();
  await view.button('Run').click();
  await expect(card).toContainText('Malicious');
  await view.button('Show the report').click();
  await expect(view.dialog).toContainText(/Regular beacons.*certutil.*cdn\.invoices\.example:443/s);

  await page.goto('about:blank');
  await merlon.restart(['--upstream-timeout', '5']);
  await visit(`/sandbox?orgKey=${DEMO_ORG}`);
  await view.row('upd.exe').click();
  await expect(view.section('Connections')).toContainText('cdn.invoices.example:443');
  await view.button('Run a file…').click();
  await view.dialog.getByLabel('SHA-256').fill('abc');
  await view.button('Run').click();
  await expect(view.dialog.getByRole('alert')).toHaveText('A SHA-256 is 64 hexadecimal digits.');
  await view.dialog.getByLabel('SHA-256').fill(await hashOf(merlon, 'outlook.exe'));
  await view.button('Run').click();
  await expect(view.dialog.getByRole('alert')).toContainText('The file is too large for the sandbox.');

  const { results } = await merlon.call(searchAlerts, {
    org: DEMO_ORG,
    body: { query: 'process_name:system32', rows: 2000 },
  });
  const [last, ...others] = new Set(results.map(({ process_sha256 }) => process_sha256));
  for (const sha256 of others.slice(0, 9))
    await merlon.call(requestSandbox, { org: DEMO_ORG, body: { sha256 } });
  await view.dialog.getByLabel('SHA-256').fill(last);
  await view.button('Run').click();
  await expect(view.dialog.getByRole('alert')).toContainText(
    /too many requests.*10 files an hour.*Try again after/,
  );
  expect(
    (await merlon.call(listSandboxExecutions, { org: DEMO_ORG })).results.map(({ sha256 }) => sha256),
  ).not.toContain(last);
});

test('a vendor’s refusal of a verdict is silent, its own report is shown as it came, and a viewer runs nothing', async ({
  page,
  merlon,
  embed,
  link,
  view,
  expectErrors,
}) => {
  expectErrors(/502(?!.*(binary_analysis|sandbox))/);
  const { org, vendor } = await link();
  const sha256 = sha256Of('powershell.exe');
  const widgets = '<merlon-sandbox></merlon-sandbox>';
  const portal = await embed({ org, role: 'viewer', scope: { widgets: ['sandbox', 'binary'] }, markup: '' });
  vendor.faultyPaths = /sandbox_/;
  vendor.fault = ({ url }, response) =>
    sendJson(
      response,
      url.endsWith('report')
        ? { activities: ['<b>wrote a file'] }
        : { results: [{ sha256, verdict: 'malicious' }] },
    );
  portal.markup = provided(merlon, org, widgets);
  await page.reload();
  await view.rows.click();
  await expect(view.panel).toContainText(/Malicious.*in a form that Merlon does not know.*<b>wrote a file/s);
  await expect(page.getByRole('button', { name: /^Run/ })).toHaveCount(0);

  portal.markup = provided(merlon, org, `<merlon-binary hash="${sha256}"></merlon-binary>`);
  await page.reload();
  await expect(view.region('Sandbox')).toHaveText(/^SandboxThere is no verdict on this file\.$/);
  expect(vendor.requests.map(({ url }) => url)).toContain(`/ubs/v1/orgs/${org}/binary_analysis/${sha256}`);
  expect((await eventsOf(page, 'error')).filter(({ message }) => message.includes('sandbox'))).toEqual([]);
});

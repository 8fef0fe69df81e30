import { searchAuditTrail } from '../../shared/api/audit';
import { eventsOf, expect, test } from '../support/fixtures';
import { sendJson } from '../support/listen';
import { CAST, md5Of, sha256Of } from '../support/telemetry';
import { FAULTS } from '../support/vendor';

const PAYLOAD = sha256Of('up.exe');

test('a file shows where it ran and where it was only written, and leads to its activity', async ({
  page,
  view,
  org,
  visit,
}) => {
  await visit(`/binary?orgKey=${org}`);
  await page.getByLabel('SHA-256, SHA-1 or MD5').fill('abc');
  await view.button('Show the file').click();
  await expect(page.getByText('A hash is 64, 40 or 32 hexadecimal digits.')).toBeVisible();
  await page.getByLabel('SHA-256, SHA-1 or MD5').fill(md5Of('up.exe').toUpperCase());
  await view.button('Show the file').click();

  await expect(view.region('Details')).toContainText(PAYLOAD);
  await expect(view.region('Prevalence')).toContainText(/2 devices.*1 process.*on LAPTOP-1.*on SERVER-2/);
  await expect(view.region('Paths')).toContainText(CAST.payload.path);
  await expect(view.region('Signature')).toContainText('That does not mean that it has none.');
  const rows = view.region('Devices').locator('tbody tr');
  await expect(rows).toHaveText([/SERVER-2Written\d/, /LAPTOP-1RanWritten/]);
  await view.button('Paths on SERVER-2').click();
  await expect(rows.nth(1)).toContainText(CAST.payload.path);
  await expect(view.button('Download…')).toHaveAttribute(
    'title',
    'Telemetry describes files, but does not hold them.',
  );
  await view.link('Search its activity').click();
  await expect(view.rows).toHaveCount(3);
});

test('an alert’s hash opens its file, whose alerts lead to triage', async ({ page, view, org, visit }) => {
  await visit(`/alerts?orgKey=${org}`);
  await view.open('Word started PowerShell');
  await expect(view.section('File')).toContainText('Seen on2 devices');
  await view
    .section('File')
    .getByRole('button', { name: sha256Of('powershell.exe').slice(0, 8) })
    .click();
  await page.getByRole('menuitem', { name: 'Open file details' }).click();
  await expect(view.region('Signature')).toContainText('Microsoft Windows');
  await view.region('Related alerts').getByRole('link', { name: 'Word started PowerShell' }).click();
  await expect(view.current).toHaveAccessibleName(/this alert/);
});

test('never seen, partly known and could not check are three different answers', async ({
  page,
  view,
  link,
  visit,
  expectErrors,
}) => {
  expectErrors(/(404|502).*(ubs|search_jobs|appservices)/);
  const { org, vendor } = await link();
  await visit(`/binary?orgKey=${org}&hash=${'0a'.repeat(32)}`);
  await expect(page.getByText('That is no verdict on the file.')).toBeVisible();

  Object.assign(vendor, { fault: (_, response) => response.writeHead(404).end(), faultyPaths: /^\/ubs/ });
  await visit(`/binary?orgKey=${org}&hash=${PAYLOAD}`);
  await expect(page.getByText('Full details are unavailable for this file')).toBeVisible();
  await expect(view.region('Paths')).toContainText(CAST.payload.path);
  await expect(view.region('Devices')).toContainText(/devices on which it ran most.*LAPTOP-1/);

  Object.assign(vendor, { fault: FAULTS.broken, faultyPaths: /^\/ubs|search_jobs/ });
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('The file could not be looked up');
  vendor.fault = undefined;
  await view.button('Retry').click();
  await expect(view.region('Prevalence')).toContainText('2 devices');
});

test('a stored file is downloaded after a warning, and the request is audited', async ({
  view,
  merlon,
  link,
  visit,
  expectErrors,
}) => {
  expectErrors(/(404|502).*(signature|appservices)/);
  const { org, vendor } = await link();
  let answer = { found: [], not_found: [], error: [PAYLOAD] };
  vendor.faultyPaths = /metadata$|_download$/;
  vendor.fault = ({ method }, response) =>
    sendJson(response, method === 'GET' ? { file_available: true, file_size: 2048 } : answer);
  await visit(`/binary?orgKey=${org}&hash=${PAYLOAD}`);
  await expect(view.region('Details')).toContainText('2,048 bytes');
  await view.button('Download…').click();
  await expect(view.dialog).toContainText('It may be malicious.');
  await view.button('Get the link').click();
  await expect(view.dialog).toContainText('The vendor could not prepare the download.');
  answer = { found: [{ sha256: PAYLOAD, url: `${vendor.url}/signed` }], not_found: [], error: [] };
  await view.button('Get the link').click();
  await expect(view.link('Save the file')).toHaveAttribute('href', `${vendor.url}/signed`);
  const { results } = await merlon.call(searchAuditTrail, { org, body: { query: 'description:download' } });
  expect(results[0]).toMatchObject({
    actor: merlon.admin.email,
    description: expect.stringContaining(PAYLOAD),
  });
});

test('embedded for a viewer, it offers no download, and its links are the portal’s to follow', async ({
  page,
  view,
  embed,
}) => {
  await embed({
    widgets: `<merlon-binary hash="${PAYLOAD}"></merlon-binary>`,
    role: 'viewer',
    scope: { widgets: ['binary'] },
  });
  await expect(view.region('Devices')).toContainText('SERVER-2');
  await expect(view.button('Download…')).toHaveCount(0);
  await page.evaluate(() => document.addEventListener('merlon-navigate', (event) => event.preventDefault()));
  await view.link('Search its activity').click();
  expect(await eventsOf(page, 'navigate')).toMatchObject([
    { page: 'investigate', href: expect.stringContaining(PAYLOAD) },
  ]);
});

import { BRAND, setBrand } from '../support/brands';
import { eventsOf, expect, test } from '../support/fixtures';
import { TWO_MONTHS } from '../support/report-alerts';

const cells = (page, name) => page.getByRole('row', { name }).getByRole('cell');

test('a branded report for chosen days names its gaps, and prints alone on one page', async ({
  page,
  merlon,
  visit,
  view,
  expectErrors,
}) => {
  const org = await merlon.tenantWith(TWO_MONTHS);
  await setBrand(merlon, org, BRAND);
  await visit(`/report?orgKey=${org}`);
  await expect(view.region('Gaps in the data')).toContainText('No alert from after 1 Apr 2025');
  await expect(cells(page, 'All alerts')).toHaveText(['All alerts', 'No data', 'No data', '–']);
  await page.getByLabel('Last day').fill('2025-03-31');
  await expect(page.getByRole('alert')).toHaveText('The last day is before the first.');
  await expect(view.button('Print or save as PDF')).toBeDisabled();
  await page.getByLabel('First day').fill('2025-03-01');
  await expect(cells(page, 'All alerts')).toHaveText(['All alerts', '4', '2', '+100%']);

  expectErrors(/500/);
  await page.route(
    /\/v1\/.*\/report\?/,
    (route) => route.fulfill({ status: 500, json: { message: 'Out of order.' } }),
    { times: 1 },
  );
  await page.reload();
  await page.getByRole('alert').getByRole('button').click();
  await expect(cells(page, 'Median time to close')).toHaveText([
    'Median time to close',
    '2 h',
    '8 h',
    '-75%',
  ]);
  await expect(page.getByRole('article')).toContainText('Rampart Watch');

  const pdf = (await page.pdf({ format: 'A4' })).toString('latin1');
  expect(pdf).toContain(`/Title (Security report ${org} 2025-03-01 to 2025-03-31)`);
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);
  await expect(page).toHaveTitle(/^Report/);

  await page.getByLabel('First day').fill('2025-02-01');
  await expect(cells(page, 'All alerts')).toHaveText(['All alerts', '6', '1*', '–']);
});

test('embedded, it prints without the host page, and a token for one device may not have it', async ({
  page,
  merlon,
  embed,
  view,
}) => {
  const org = await merlon.tenantWith(TWO_MONTHS);
  await setBrand(merlon, org, BRAND);
  const portal = await embed({
    org,
    widgets: '<merlon-report period="2025-03"></merlon-report>',
    scope: { widgets: ['report'] },
  });
  await expect(cells(page, 'True positive')).toHaveText(['True positive', '1', '1', '0%']);
  // A headless browser has no print dialog to hold open.
  await page.evaluate(() => void (window.print = () => window.dispatchEvent(new Event('beforeprint'))));
  await view.button('Print or save as PDF').click();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('heading', { name: 'Ticket' })).toBeHidden();
  await expect(page.getByRole('heading', { name: 'Coverage' })).toHaveCSS('color', 'rgb(11, 107, 93)');
  await page.evaluate(() => window.dispatchEvent(new Event('afterprint')));
  await expect(page.getByRole('heading', { name: 'Ticket' })).toBeVisible();
  await page.emulateMedia({ media: 'screen' });
  await page.getByLabel('Period', { exact: true }).selectOption('last-quarter');
  expect(await eventsOf(page, 'state')).toEqual([{ name: 'state', scope: 'last-quarter' }]);

  portal.scope.device_ids = [1];
  await page.reload();
  await expect(page.locator('merlon-report')).toContainText(/permission|role/);
});

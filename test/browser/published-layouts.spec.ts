import { saveLayouts } from '../../shared/api/dashboard';
import { publishLayout, withdrawLayout } from '../../shared/api/published-layouts';
import { getSession } from '../../shared/api/session';
import { MSSP_ORG } from '../support/brands';
import { expect, test } from '../support/fixtures';
import { layoutOf } from '../support/layouts';
import { DEMO_ORG } from '../support/merlon';

test('staff publish a layout, a customer’s visitor starts with it, and it is withdrawn', async ({
  page,
  merlon,
  operatorSession: as,
  visit,
  embed,
  view,
  later,
  expectErrors,
}) => {
  const { loginId } = await merlon.call(getSession, { as });
  const keep = (layouts) => merlon.call(saveLayouts, { params: { loginId }, body: { layouts }, as });
  later(() => keep([]));
  for (const customer of [undefined, DEMO_ORG])
    later(() => merlon.call(withdrawLayout, { org: MSSP_ORG, query: { customer } }));
  await keep([{ ...layoutOf('My draft', ['alert-counts']), active: true }]);
  const menu = page.getByRole('button', { name: /^Layouts|My draft|Service view/ });

  await visit(`/dashboard?orgKey=${DEMO_ORG}`);
  await view.choose(/My draft/, 'Publish to customers…');
  await page.getByLabel('The name that customers see').fill('Service view');
  await page.getByLabel('Publish to', { exact: true }).selectOption('chosen');
  await expect(view.button('Publish')).toBeDisabled();
  await view.dialog.getByLabel('Northwind Health').check();
  expectErrors(/503/);
  await page.route(
    '**/layout-publications',
    (route) => route.fulfill({ status: 503, json: { message: 'Out of order.' } }),
    { times: 1 },
  );
  await view.button('Publish').click();
  await expect(view.dialog.getByRole('alert')).toContainText('Out of order.');
  await view.button('Publish').click();
  await view.toast('“Service view” is published.').waitFor();

  await embed({
    org: DEMO_ORG,
    widgets: '<merlon-dashboard></merlon-dashboard>',
    scope: { widgets: ['dashboard'], user: 'newcomer' },
  });
  await expect(menu).toContainText('Service view');
  await expect(page.getByRole('region')).toHaveCount(1);
  await menu.click();
  await expect(page.getByRole('menuitem', { name: /^Delete/ })).toBeDisabled();
  await expect(page.getByText('Publish to customers…')).toHaveCount(0);
  const layout = layoutOf('Service view', ['alert-counts', 'top-devices']);
  await merlon.call(publishLayout, { org: MSSP_ORG, body: { layout, customers: [DEMO_ORG] } });
  await page.reload();
  await expect(page.getByRole('region')).toHaveCount(2);

  await visit(`/dashboard?orgKey=${DEMO_ORG}`);
  await view.choose(/My draft/, 'Publish to customers…');
  await view.button('Withdraw from Northwind Health').click();
  await expect(view.dialog.getByText('Service view')).toHaveCount(0);
  await view.button('Cancel').click();
  await menu.click();
  await expect(page.getByRole('menuitemradio')).toHaveText(['My draft']);
});

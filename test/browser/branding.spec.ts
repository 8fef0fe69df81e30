import { demoSession, VIEWER } from '../support/accounts';
import { BRAND, MSSP_ORG, ring, setBrand } from '../support/brands';
import { useSession } from '../support/browser';
import { eventsOf, expect, test } from '../support/fixtures';
import { DEMO_ORG } from '../support/merlon';
import { forgetSession } from '../support/waiting';

const GREEN = 'rgb(11, 107, 93)';
const PLUM = 'rgb(122, 31, 92)';

test('an MSSP makes its brand, overrides it for a customer, and that customer’s people see it', async ({
  page,
  context,
  merlon,
  visit,
  view,
  later,
  expectErrors,
}) => {
  later(() => Promise.all([MSSP_ORG, DEMO_ORG].map((org) => setBrand(merlon, org))));
  const field = (name) => page.getByRole('textbox', { name, exact: true });
  const navigation = page.getByRole('navigation', { name: 'Main' });
  const upload = (name, buffer) =>
    page
      .getByRole('group', { name: 'Logo' })
      .locator('input')
      .setInputFiles({ name, buffer, mimeType: 'image/png' });
  await visit(`/settings/branding?orgKey=${MSSP_ORG}`);

  await upload('logo.png', Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>'));
  await expect(page.getByRole('alert')).toContainText('An SVG can hold script');
  await field('Product name').fill('Draft');
  await page.getByRole('button', { name: /^Discard/ }).click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await upload('cut.png', ring().subarray(0, 20));
  await expect(page.getByRole('alert')).toContainText('cut.png is damaged');
  await upload('ring.png', ring());
  await field('Product name').fill('Rampart <b>Watch');
  await field('Accent colour').fill('#ffd400');
  await expect(page.getByText('Accent colour has poor contrast: 1.2 to 1')).toBeVisible();
  await page.getByRole('button', { name: /^Use #/ }).click();
  await expect(page.getByText('has poor contrast')).toHaveCount(0);
  await field('Accent colour').fill(BRAND.accent);
  await expect(page.getByRole('img', { name: 'Light theme' }).getByText('Search')).toHaveCSS(
    'background-color',
    GREEN,
  );
  await expect(view.button('Save')).not.toHaveCSS('background-color', GREEN);
  await field('Navigation colour').fill('#f1f5f4');
  await page.getByLabel('Font').selectOption('serif');
  await page.getByLabel('Corner radius').selectOption('0');
  await field('Headline').fill(BRAND.sign_in_title);
  await field('Host names').fill(new URL(merlon.url).hostname);
  await field('Support link').fill('javascript:alert(1)');
  await view.button('Save').click();
  await expect(field('Support link')).toHaveAccessibleDescription(/must start with/);
  await field('Support link').fill(BRAND.support_url);

  expectErrors(/409/);
  await setBrand(merlon, MSSP_ORG, { name: 'A colleague’s' });
  await view.button('Save').click();
  await expect(page.getByRole('alert')).toContainText('Someone else has saved this brand');
  await view.button('Save over their change').click();
  await expect(page).toHaveTitle('Branding · Rampart Managed Security · Rampart <b>Watch');
  await expect(navigation).toHaveCSS('background-color', 'rgb(241, 245, 244)');
  await expect(navigation.locator('img')).toHaveJSProperty('naturalWidth', 64);
  await expect(page.locator('link[rel=icon]')).toHaveAttribute('href', /brand-images/);
  await expect(view.button('Save')).toHaveCSS('border-radius', '0px');
  await expect(view.button('Save')).toHaveCSS('font-family', /Charter/);

  await visit(`/settings/branding?orgKey=${DEMO_ORG}`);
  await expect(field('Accent colour')).toHaveAttribute('placeholder', BRAND.accent);
  await field('Accent colour').fill('#7a1f5c');
  await view.button('Save').click();
  await view.toast('The brand is saved.').waitFor();

  await visit(`/settings/inbox?orgKey=${DEMO_ORG}`);
  await expect(page.getByText('What was asked for in Rampart <b>Watch')).toBeVisible();

  await forgetSession(page);
  await visit('/login');
  await expect(page.getByText(BRAND.sign_in_title)).toBeVisible();
  await expect(page).toHaveTitle('Rampart <b>Watch');
  await expect(view.button('Sign in')).toHaveCSS('background-color', GREEN);
  await useSession(context, merlon, await demoSession(merlon, VIEWER));
  await visit(`/settings/branding?orgKey=${DEMO_ORG}`);
  await expect(view.link('Support')).toHaveAttribute('href', BRAND.support_url);
  await expect(view.link('Support')).toHaveCSS('color', PLUM);
  await expect(page.getByRole('main')).toContainText(/permission|role/);
  await expect(view.link('Branding')).toHaveCount(0);
});

test('embedded widgets and their charts wear the brand, unless the host page says otherwise', async ({
  page,
  merlon,
  org,
  embed,
  view,
}) => {
  await setBrand(merlon, org, BRAND);
  await embed({
    widgets:
      '<merlon-branding></merlon-branding><merlon-tile kind="top-devices" time-range="all"></merlon-tile>',
    role: 'admin',
    scope: { widgets: ['branding', 'tile'] },
  });
  await expect(page.locator('.apexcharts-bar-area').first()).toHaveCSS(
    'fill',
    /rgba?\((145, 188, 182|11, 107, 93)/,
  );
  await expect(page.getByRole('img', { name: 'Logo', exact: true })).toHaveJSProperty('width', 64);
  await page.getByRole('textbox', { name: 'Accent colour', exact: true }).fill('#7a1f5c');
  await view.button('Save').click();
  await expect(view.button('Save')).toHaveCSS('background-color', PLUM);
  expect(await eventsOf(page, 'action')).toEqual([{ name: 'action', action: 'save-brand' }]);
  await page.evaluate(() => document.body.style.setProperty('--merlon-accent', '#000080'));
  await expect(view.button('Save')).toHaveCSS('background-color', 'rgb(0, 0, 128)');
});

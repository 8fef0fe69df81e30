import { BRAND, MSSP_ORG, setBrand } from '../support/brands';
import { expect, test } from '../support/browser';
import { startExamplePortal } from '../support/example-portal';
import { DEMO_ORG } from '../support/merlon';
import { provided, startPortal } from '../support/portal';
import { screenOf } from '../support/screen';
import { inEachLook, shoot } from '../support/screenshots';

inEachLook((look) => {
  test('under a brand', async ({ page, context, merlon, visit, later }) => {
    await setBrand(merlon, MSSP_ORG, BRAND, [new URL(merlon.url).hostname]);
    later(() => setBrand(merlon, MSSP_ORG));
    await visit(`/settings/branding?orgKey=${MSSP_ORG}`);
    await shoot(page, 'branding');
    await visit(`/report?orgKey=${DEMO_ORG}&s[scope]=last-14-days`);
    await shoot(page, 'report');
    await page.pdf({ path: `screenshots/report-${look}.pdf`, format: 'A4' });
    await visit(`/dashboard?orgKey=${DEMO_ORG}`);
    await page.getByTitle(/^Layout: /).click();
    await page.getByText('Publish to customers…').click();
    await page.getByLabel('Publish to', { exact: true }).selectOption('chosen');
    await shoot(page, 'dashboard-publish');
    await context.clearCookies();
    await visit('/login');
    await shoot(page, 'sign-in-branded');
  });

  test('tiles in a portal', async ({ page, merlon, later }) => {
    const tiles = ['alert-counts', 'top-applications', 'alert-trend'].map(
      (kind) => `<merlon-tile kind="${kind}" time-range="-1d"></merlon-tile>`,
    );
    const markup = provided(merlon, DEMO_ORG, tiles.join(''), 'token-url="/merlon-token" theme="auto"');
    const portal = await startPortal(merlon, DEMO_ORG, { markup, scope: { widgets: ['tile'] } });
    later(portal.close);
    await page.goto(portal.url);
    await expect(page.locator('.apexcharts-svg')).toHaveCount(tiles.length);
    await shoot(page, 'tiles');
  });

  test('embedding: the gallery and a frame', async ({ page, context, visit }) => {
    const view = screenOf(page);
    await visit(`/widgets?orgKey=${DEMO_ORG}`);
    await view.rows.first().waitFor();
    await shoot(page, 'gallery');
    await view.scope('Iframe with your tokens').click();
    await page.getByRole('group', { name: 'the snippet' }).scrollIntoViewIfNeeded();
    await shoot(page, 'gallery-snippets');
    await visit(`/embed/alerts?org=${DEMO_ORG}&theme=auto`);
    await shoot(page, 'frame-sign-in');
    const [popup] = await Promise.all([context.waitForEvent('page'), view.button('Sign in').click()]);
    await shoot(popup, 'frame-popup');
  });

  test('embedding: the example portal', async ({ page, merlon, later }) => {
    const portal = await startExamplePortal(merlon, DEMO_ORG);
    later(portal.close);
    await page.goto(portal.url);
    await portal.signIn(page);
    const list = screenOf(page.locator('merlon-alerts'));
    await list.search('process_name:powershell.exe');
    await list.rows
      .filter({ hasText: 'powershell.exe' })
      .first()
      .click({ position: { x: 120, y: 10 } });
    await shoot(page, 'portal');
    await page.locator('merlon-hash').getByRole('link').first().click();
    await shoot(page, 'portal-pivot');
  });
});

/** The user guide, and the markup that the manual prints. */
import { addFavorite } from '../../shared/api/favorites';
import { setFrameOrigins } from '../../shared/api/frames';
import { getContext } from '../../shared/api/tenants';
import { WIDGETS } from '../../widgets/all';
import { checkAccessibility } from '../support/browser';
import { eventsOf, expect, test } from '../support/fixtures';
import { listen } from '../support/listen';
import { DEMO_ORG, Merlon } from '../support/merlon';
import { provided, startPortal } from '../support/portal';
import { PAGES, snippetsOf } from '../support/printed';

test('the guide opens at the current page, follows its links, is searched, and says when it fails', async ({
  page,
  view,
  org,
  visit,
  expectErrors,
}) => {
  expectErrors(/guide\/mssp/);
  await visit(`/settings/roles?orgKey=${org}`);
  await view.button('User guide').click();
  const guide = page.getByRole('complementary', { name: 'User guide' });
  await expect(guide.getByRole('heading', { name: 'Roles', exact: true })).toBeInViewport();
  await checkAccessibility(page);
  await guide.getByLabel('Search the guide').fill('no-such-words');
  await expect(guide.getByRole('status')).toHaveText('No section has all of those words.');
  await guide.getByLabel('Search the guide').fill('webhook-signature recent');
  await guide.getByRole('button', { name: 'Notifications › Webhooks' }).click();
  await expect(guide.getByRole('heading', { name: 'Webhooks' })).toBeInViewport();

  await guide.getByRole('button', { name: 'Contents' }).click();
  await page.route('**/guide/mssp.md', (route) => route.abort(), { times: 1 });
  await guide.getByRole('link', { name: 'Many tenants' }).click();
  await guide.getByRole('button', { name: 'Retry' }).click();
  await expect(guide.getByRole('heading', { name: 'The mirror' })).toBeVisible();
  await guide.getByRole('button', { name: 'Back' }).click();
  await expect(guide.getByRole('link', { name: 'Many tenants' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(guide).toBeHidden();
  await expect(view.button('User guide')).toBeFocused();
});

test('every element that the manual prints draws its data', async ({ page, embed, later }) => {
  const merlon = await Merlon.start({ seeded: true });
  later(() => merlon.remove());
  const search_params = { query: 'severity:10', time_range: { range: '-2w' } };
  const body = { name: 'Ransomware signs', type: 'alerts', is_public: true, search_params };
  await merlon.call(addFavorite, { org: DEMO_ORG, body });
  const scope = { widgets: WIDGETS.map(({ name }) => name) };
  const portal = await startPortal(merlon, DEMO_ORG, { role: 'admin', scope });
  later(portal.close);
  await embed({ markup: '' });

  const printed = PAGES.flatMap((name) => snippetsOf(name, 'html', { url: merlon.url, org: DEMO_ORG }));
  for (const snippet of new Set(printed.filter((text) => text.includes('<merlon-')))) {
    portal.markup = snippet.includes('<merlon-provider') ? snippet : provided(merlon, DEMO_ORG, snippet);
    await page.goto(portal.url);
    const widgets = snippet.match(/<merlon-(?!provider)/g).length;
    await expect.poll(() => eventsOf(page, 'ready'), snippet).toHaveLength(widgets);
    await expect(page.getByRole('status').filter({ hasText: 'Loading…' })).toHaveCount(0);
    expect([await eventsOf(page, 'error'), await page.getByRole('alert').allTextContents()], snippet).toEqual(
      [[], []],
    );
  }
});

test('the printed styles have their effect', async ({ page, view, embed }) => {
  await page.route('**/portal.css', (route) =>
    route.fulfill({ contentType: 'text/css', body: snippetsOf('embedding', 'css')[0] }),
  );
  await embed({ org: DEMO_ORG });
  await expect(page.locator('merlon-alerts')).toHaveCSS('height', '720px');
  await expect(view.button('Search')).toHaveCSS('background-color', 'rgb(90, 0, 120)');
});

test('the printed frame asks a person to sign in', async ({ page, merlon, org, later }) => {
  const { frame_id } = await merlon.call(getContext, { org });
  const frame = snippetsOf('frames', 'html', { url: merlon.url, org })[0].replace('…', frame_id);
  const siem = await listen((_, response) =>
    response
      .writeHead(200, { 'Content-Type': 'text/html' })
      .end(`<html lang="en"><title>SIEM</title>${frame}`),
  );
  later(siem.close);
  await merlon.call(setFrameOrigins, { org, body: { origins: [siem.url] } });
  await page.goto(siem.url);
  await expect(page.frameLocator('iframe').getByRole('button', { name: 'Sign in' })).toBeVisible();
});

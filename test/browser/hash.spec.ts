import { hash } from 'node:crypto';
import { expect, test as base } from '../support/fixtures';
import { BAD, FILES, GOOD, UNSEEN } from '../support/hashes';
import { Merlon } from '../support/merlon';
import { FAULTS } from '../support/vendor';
import { provided, startPortal } from '../support/portal';

const test = base.extend({ org: async ({ merlon }, provide) => provide(await merlon.tenantWith(FILES)) });

test('the palette answers for a hash, and its card says where it ran and goes into a ticket', async ({
  page,
  context,
  view,
  org,
  visit,
  expectErrors,
}) => {
  // The lookup goes to every tenant. Most have never met the file, and earlier tests leave vendors gone or paused.
  expectErrors(/(404|429|502).*(reputations\/hashes|overrides|_jobs|alerts)/);
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await visit(`/alerts?orgKey=${org}`);
  await view.rows.first().waitFor();
  await page.keyboard.press('Control+k');
  await view.dialog.getByRole('combobox').fill(`SHA256=${BAD}`);
  await expect(view.dialog.getByRole('status')).toHaveText('Known malwareup.exe');
  await page.getByRole('option', { name: /in every tenant/ }).click();

  const card = page.getByRole('article');
  await card.getByRole('heading', { name: 'up.exe' }).click();
  await expect(card).toContainText(/2 devices1 open alert\d+ \w+ since last seen/);
  await expect(view.region('Devices').getByRole('listitem')).toHaveText([
    /LAPTOP-1Ran/,
    /SERVER-2Only written/,
  ]);
  await view.button('Copy summary').click();
  await view.toast('Copied.').waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    new RegExp(
      `^File: up.exe\nSHA-256: ${BAD}\n.*\nVerdict: Known malware[^]*- LAPTOP-1: Ran\n- SERVER-2: Only written\n[^]*/hash\\?`,
    ),
  );
  await view.region('Latest alerts').getByRole('link').click();
  await expect(page).toHaveURL(/\/triage/);
});

test('never seen, could not check and clean are three answers', async ({
  page,
  view,
  merlon,
  link,
  later,
  expectErrors,
}) => {
  expectErrors(/502/, /404.*(metadata|v5)/);
  const { org, vendor } = await link(FILES);
  const portal = await startPortal(merlon, org, {
    scope: { widgets: ['hash'] },
    markup: provided(merlon, org, '<merlon-hash hash="nonsense"></merlon-hash>'),
  });
  later(portal.close);
  await page.goto(portal.url);
  await expect(page.getByRole('alert')).toContainText('There is no hash in this.');
  const card = page.getByRole('article');
  const show = (value) =>
    page.locator('merlon-hash').evaluate((element, text) => element.setAttribute('hash', text), value);
  await show(UNSEEN);
  await expect(card).toContainText(/^Never seen.*no verdict on the file.*30 days of events/);
  await show(hash('sha1', 'a'));
  await expect(card).toContainText(/^Could not check.*cannot look up a SHA-1/);
  Object.assign(vendor, { fault: FAULTS.broken, faultyPaths: /overrides/ });
  await show(GOOD);
  await expect(card).toContainText(/^Could not check/);
  vendor.fault = undefined;
  await view.button('Retry').click();
  await expect(card).toContainText(/^Clean.*winword\.exe/);
});

test('with several tenants each has a line, and the worst is shown', async ({
  page,
  view,
  later,
  expectErrors,
}) => {
  expectErrors(/404/, /403.*merlon-token/);
  const merlon = await Merlon.start();
  later(() => merlon.remove());
  await merlon.import('QUIET', FILES.slice(0, 1));
  await merlon.import('HIT', FILES);
  const markup = provided(merlon, 'QUIET', `<merlon-hash hash="${BAD}" orgs="HIT, NOSUCH"></merlon-hash>`);
  const portal = await startPortal(merlon, 'QUIET', { scope: { widgets: ['hash'] }, markup });
  portal.key = { 'X-Auth-Token': merlon.apiToken };
  later(portal.close);
  await page.goto(portal.url);
  await expect(view.region('In each tenant').getByRole('listitem')).toHaveText([
    'HITSeen hereKnown malware',
    'NOSUCHCould not check',
    'QUIETNever seen',
  ]);
  await expect(page.getByRole('article')).toContainText(/^Known malwareHITup\.exe/);
  await expect(view.link('Investigate')).toHaveAttribute('href', /orgKey=HIT/);
  await view.button('QUIET').click();
  await expect(page.getByRole('article')).toContainText(/^Never seenQUIET/);
});

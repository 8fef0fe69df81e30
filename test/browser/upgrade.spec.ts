import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { sessionOf } from '../support/accounts';
import { useSession } from '../support/browser';
import { expect, test } from '../support/fixtures';
import { DEMO_ORG, Merlon, scratchFolder } from '../support/merlon';
import { startPortal } from '../support/portal';
import { screenOf } from '../support/screen';

/** A build in which every script has another name, as after a release. Gives its program. */
function nextRelease() {
  const root = scratchFolder();
  const renamed = (text) => text.replace(/(-[\w-]{8})\.js/g, '$1-next.js');
  cpSync('dist', join(root, 'dist'), { recursive: true, filter: (path) => !/types$|chunks$/.test(path) });
  for (const name of ['package.json', 'LICENSE']) cpSync(name, join(root, name));
  for (const name of ['node_modules', 'docs']) symlinkSync(resolve(name), join(root, name));
  const scripts = ['dist/console/chunks', 'dist/widgets/chunks'].flatMap((folder) =>
    readdirSync(folder).map((name) => join(folder, name)),
  );
  for (const file of ['dist/console/index.html', 'dist/widgets/merlon.js', ...scripts]) {
    const copy = join(root, renamed(file));
    mkdirSync(dirname(copy), { recursive: true });
    writeFileSync(copy, renamed(readFileSync(file, 'utf8')));
  }
  return join(root, 'dist/server/merlon.js');
}

test('a console and a portal that were left open go on working after an upgrade', async ({
  page,
  context,
  view,
  later,
  expectErrors,
}) => {
  expectErrors(/ERR_CONNECTION/);
  const merlon = await Merlon.start({ seeded: true });
  later(() => merlon.remove());
  const portal = await startPortal(merlon, DEMO_ORG);
  later(() => portal.close());
  await useSession(context, merlon, await sessionOf(merlon, merlon.admin.email, merlon.admin.password));
  const ticket = await context.newPage();
  await ticket.goto(portal.url);
  await page.clock.install();
  await page.goto(`${merlon.url}/alerts?orgKey=${DEMO_ORG}`);
  for (const open of [page, ticket]) {
    await expect(open.getByRole('checkbox', { name: /^In progress/ })).toBeVisible();
    await expect(open.getByRole('slider')).toBeVisible();
    await open.waitForLoadState('networkidle');
  }

  const PROGRAM = nextRelease();
  await merlon.stop();
  await merlon.serve([], { PROGRAM });
  await screenOf(ticket).rows.first().click();
  await expect(screenOf(ticket).tab('Notes')).toBeVisible();
  await ticket.close();
  await view.link('Inventory').click();
  await expect(page.getByText(/^1–\d+ of/)).toBeVisible();

  await page.clock.fastForward('05:01');
  await expect(page.getByText('Merlon has been upgraded.')).toBeVisible();
  await view.button('Reload').click();
  await expect(page.locator('script')).toHaveAttribute('src', /-next\.js$/);
  await expect(view.rows.first()).toBeVisible();
  await expect(page.getByText('Merlon has been upgraded.')).toBeHidden();
});

test('a part whose code did not arrive loads when it is retried', async ({
  page,
  view,
  visit,
  expectErrors,
}) => {
  expectErrors(/AlertPanel/);
  await page.route('**/AlertPanel-*.js', (route) => route.abort(), { times: 1 });
  await visit(`/alerts?orgKey=${DEMO_ORG}`);
  await view.rows.first().click();
  await expect(view.panel.getByRole('button', { name: 'Close' })).toBeVisible();
  await view.button('Retry').click();
  await expect(view.tab('Notes')).toBeVisible();
});

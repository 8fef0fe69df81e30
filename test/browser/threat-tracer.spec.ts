import { readFileSync } from 'node:fs';
import { acceptLicence, getSession } from '../../shared/api/session';
import { getGraph, searchGraphs } from '../../shared/api/tracer';
import { sessionOf } from '../support/accounts';
import { checkAccessibility, useSession } from '../support/browser';
import { CASE, domain, graphById, incidentsIn, labelsOf, newGraph, related } from '../support/cases';
import { eventsOf, expect, test } from '../support/fixtures';
import { Merlon } from '../support/merlon';
import { screenOf } from '../support/screen';
import { backedBy, FAULTS, startVendor } from '../support/vendor';
import { signal } from '../support/waiting';

const canvasOf = (page) => page.getByRole('img', { name: /^The graph/ });
const sideOf = (page) => page.getByRole('complementary', { name: 'Details of the graph' });

async function downloaded(page, item) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    screenOf(page).choose('More actions', item),
  ]);
  return readFileSync(await download.path());
}

test('a value starts a graph, which is explored, grouped, arranged, commented on, exported and deleted', async ({
  page,
  merlon,
  visit,
  view,
}) => {
  const org = await merlon.tenantWith(CASE);
  const side = sideOf(page);
  await newGraph(merlon, org, { name: 'Taken' });
  await visit(`/alerts?orgKey=${org}`);
  await view.open('Malware ran');
  await view.panel.getByRole('button', { name: 'LAPTOP-1', exact: true }).first().click();
  await page.getByRole('menuitem', { name: 'Add to a graph…' }).click();
  await view.dialog.getByLabel('Graph', { exact: true }).selectOption('A new graph');
  await view.dialog.getByLabel('Name').fill('taken');
  await expect(view.dialog.getByText('Another graph has this name.')).toBeVisible();
  await view.dialog.getByLabel('Name').fill('The laptop');
  await view.button('Add').click();
  await view.button('Open the graph').click();
  await expect(view.toast('1 node · 0 links')).toBeVisible();
  const graphId = new URL(page.url()).searchParams.get('graphId');
  const stored = () => merlon.call(getGraph, { org, params: { graphId } });
  const display = async () => (await stored()).display_properties;

  // A lone node is framed a little above the middle.
  await expect.poll(async () => Object.keys((await display()).positions)).toHaveLength(1);
  const [[hash, start]] = Object.entries((await display()).positions);
  const box = await canvasOf(page).boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2 - 28];
  await expect(async () => {
    await page.mouse.move(x, y);
    await expect(canvasOf(page).locator('canvas')).toHaveCSS('cursor', 'pointer', { timeout: 1000 });
  }).toPass();
  await page.mouse.down();
  await page.mouse.move(x + 100, y, { steps: 4 });
  await page.mouse.up();
  await expect.poll(async () => (await display()).positions[hash].x - start.x).toBe(80);
  await view.button('Zoom out').click();
  await expect.poll(async () => (await display()).zoom).toBeCloseTo(1.25 / 1.4);
  await page.reload();
  // The saved view and place put it here, and nowhere else.
  await canvasOf(page).hover({ position: { x: box.width / 2 + 71, y: box.height / 2 - 20 } });
  await expect(canvasOf(page).locator('canvas')).toHaveCSS('cursor', 'pointer');
  await page.mouse.down();
  await page.mouse.up();
  await expect(side.getByRole('heading', { name: 'LAPTOP-1' })).toBeVisible();

  await view.button('Processes').click();
  await expect(view.toast('Processes: 6 found, 6 added.')).toBeVisible();
  await view.choose('More actions', 'Settings…');
  await view.dialog.getByLabel('Group threshold').fill('1');
  await view.button('Save').click();
  await expect(view.dialog.getByRole('alert')).toContainText('from 2 to');
  await view.dialog.getByLabel('Group threshold').fill('3');
  await view.button('Save').click();
  await expect(view.dialog).toBeHidden();
  const picture = await downloaded(page, 'Export as PNG');
  expect([picture.subarray(1, 4).toString(), picture.length > 2000]).toEqual(['PNG', true]);

  await view.scope('List').click();
  await view.row('6 × Process').click();
  await view.button('Show each node').click();
  await expect(view.rows).toHaveCount(7);
  await page.getByLabel('Find nodes').fill('hidden');
  await expect(view.rows).toHaveText([/powershell\.exe/]);
  await view.rows.first().press('Enter');
  await view.button('Connections').click();
  await expect(view.region('Links')).toContainText(/Connected to.*bad\.example/);
  await side.getByLabel('Comment on this node').fill('The <b>first</b> stage');
  for (const name of ['Activity', 'Node']) await view.scope(name).click();
  await expect(side.getByLabel('Comment on this node')).toHaveValue('The <b>first</b> stage');
  await view.region('Comments').getByRole('button', { name: 'Add comment' }).click();
  await expect(view.region('Comments').getByRole('listitem')).toContainText('The <b>first</b> stage');
  await checkAccessibility(page);
  await view.button('Unlink 203.0.113.9').click();
  await expect(view.toast('9 nodes · 7 links')).toBeVisible();
  await view.button('Dismiss').click();
  await view.button('Remove').click();
  await expect(view.toast('8 nodes · 5 links')).toBeVisible();
  await view.button('Undo').click();
  await expect(view.toast('9 nodes · 7 links')).toBeVisible();

  await view.scope('Comments 1').click();
  await view.button('Delete comment').click();
  await view.button('Delete').click();
  await expect(side.getByText('No comments yet.')).toBeVisible();
  await view.scope('Searches').click();
  await expect(side.getByRole('listitem')).toHaveText([
    /Connections of powershell/,
    /Processes of LAPTOP-1.*device_id:1/,
  ]);
  await view.scope('Activity').click();
  await expect(side.getByRole('list')).toContainText(
    /Deleted a comment.*Removed 1 node.*Unlinked.*group threshold.*Created/,
  );
  const file = JSON.parse(await downloaded(page, 'Export as JSON'));
  expect(labelsOf(file)).toEqual(labelsOf(await stored()));

  await view.choose('More actions', 'Delete…');
  await view.button('Delete').click();
  await expect(view.rows).toHaveText([/Taken/]);
});

test('embedded under a strict policy, a late answer replaces nothing, and a colleague’s work stays', async ({
  page,
  merlon,
  org,
  embed,
  view,
}) => {
  const scope = { widgets: ['threat-tracer'] };
  // The first answer with a colleague's change is held back until a newer one has been shown.
  const [fetched, released] = [signal(), signal()];
  let isHeld = false;
  await page.route(/summary$/, async (route) => {
    if (isHeld) return route.continue();
    const response = await route.fetch();
    if ((await response.text()).includes('theirs.example')) {
      isHeld = true;
      fetched.resolve();
      await released.promise;
    }
    await route.fulfill({ response });
  });
  await page.clock.install();
  await embed({ scope, widgets: '<merlon-threat-tracer></merlon-threat-tracer>' });
  await view.button('New graph…').click();
  await view.dialog.getByLabel('Name').fill('Shared');
  await view.button('Create').click();
  async function add(value) {
    await view.button('Add a node…').click();
    await view.dialog.getByLabel('Value', { exact: true }).fill(value);
    await view.button('Add').click();
    await expect(sideOf(page).getByRole('heading', { name: value })).toBeVisible();
  }
  await view.button('Add a node…').click();
  const [value, type] = ['Value', 'Type'].map((name) => view.dialog.getByLabel(name, { exact: true }));
  for (const [text, guess] of [
    ['_c2.bad.example', 'DOMAIN'],
    ['upd.exe', 'PATH'],
    ['/tmp/a.b', 'PATH'],
    ['https://bad.example/a', 'VALUE'],
  ]) {
    await value.fill(text);
    await expect(type).toHaveValue(guess);
  }
  await type.selectOption('Domain');
  await view.button('Add').click();
  await expect(view.dialog.getByRole('alert')).toContainText('Enter a domain alone');
  await view.button('Cancel').click();
  await add('<img src=x onerror=alert(1)>');
  await expect(canvasOf(page).locator('canvas')).toBeVisible();
  await view.scope('List').click();
  const [{ id }] = (await merlon.call(searchGraphs, { org, body: {} })).results;
  const colleague = graphById(merlon, org, id);

  await colleague.add([domain('theirs.example')]);
  await page.clock.fastForward(5000);
  await fetched.promise;
  // From here on, the page hears of the colleague's changes only in the answers to its own.
  await page.route(/graphs\/_search$/, () => undefined);
  await add('mine.example');
  const late = page.waitForResponse(/summary$/);
  released.resolve();
  await (await late).finished();
  await page.evaluate(
    () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
  );
  await expect(view.rows).toHaveCount(3);
  await view.button('Link to…').click();
  await view.dialog.getByRole('option', { name: 'theirs.example' }).click();
  await expect(view.toast('3 nodes · 1 link')).toBeVisible();

  await colleague.add(
    [domain('built-on.example')],
    [related(domain('mine.example'), domain('built-on.example'))],
  );
  await view.button('Remove').click();
  await expect(view.toast(/Someone has added to mine\.example since/)).toBeVisible();
  await expect(view.rows).toHaveCount(4);
  expect((await eventsOf(page, 'action')).map(({ type }) => type)).toEqual([undefined, 'ADD', 'ADD', 'ADD']);
  await expect(page.locator('head style')).toHaveCount(0);
  await page.unroute(/graphs\/_search$/);

  await embed({
    scope,
    role: 'viewer',
    widgets: `<merlon-threat-tracer graph-id="${id}"></merlon-threat-tracer>`,
  });
  await expect.poll(() => eventsOf(page, 'ready')).toHaveLength(1);
  await page.getByLabel('Find nodes').fill('mine');
  await expect(view.toast('1 match')).toBeVisible();
  await page.getByLabel('Find nodes').press('Enter');
  await expect(view.region('Links').getByRole('button')).toHaveText(['theirs.example', 'built-on.example']);
  await expect(page.getByRole('button', { name: /^(Add|Remove|Alerts|Processes)/ })).toHaveCount(0);
});

test('a linked tenant’s mirrored alerts make an incident, whose graph grows by public calls and shows a failure', async ({
  page,
  context,
  cloud,
  later,
  view,
  expectErrors,
}) => {
  expectErrors(/502/);
  const org = await cloud.tenantWith(CASE);
  const vendor = await startVendor(backedBy(cloud));
  const merlon = await Merlon.start({ mirrors: true });
  later(vendor.close);
  later(() => merlon.remove());
  await merlon.link(org, vendor);
  const as = await sessionOf(merlon, merlon.admin.email, merlon.admin.password);
  const { loginId } = await merlon.call(getSession, { as });
  await merlon.call(acceptLicence, { params: { loginId }, body: { version: 1 }, as });
  await useSession(context, merlon, as);
  await expect.poll(() => incidentsIn(merlon, org)).toHaveLength(1);

  await page.goto(`${merlon.url}/incidents?orgKey=${org}`);
  await view.open('Word started PowerShell');
  Object.assign(vendor, { fault: FAULTS.broken, faultyPaths: /search_jobs$/ });
  await view.tab('Events').click();
  await expect(view.panel.getByRole('alert')).toContainText(/The events could not be loaded.*Out of order/);
  vendor.fault = undefined;
  await view.button('Retry').click();
  await expect(view.panel.getByRole('listitem').first()).toContainText('powershell.exe Wrote');

  await view.button('Open as a graph').click();
  await view.scope('List').click();
  await view.rows.filter({ hasText: /^up\.exe.*File/ }).click();
  vendor.fault = FAULTS.broken;
  await view.button('Devices').click();
  await expect(sideOf(page).getByRole('alert')).toContainText(/The exploration failed.*Out of order/);
  Object.assign(vendor, { fault: FAULTS.unfinished, faultyPaths: /search_jobs\/.*results/ });
  vendor.requests.length = 0;
  await view.button('Devices').click();
  await expect.poll(() => vendor.requests.some(({ url }) => vendor.faultyPaths.test(url))).toBe(true);
  await view.button('Cancel the exploration').click();
  await expect(sideOf(page).getByText('It was cancelled, and nothing was added.')).toBeVisible();
  await expect.poll(() => vendor.requests.map(({ method }) => method)).toContain('DELETE');
  await expect(view.row('SERVER-2')).toHaveCount(0);
  vendor.fault = undefined;
  await view.button('Devices').click();
  await expect(view.row('SERVER-2')).toBeVisible();
  await page.getByRole('group', { name: 'Explore within' }).getByRole('button').click();
  await page.getByRole('menuitemradio', { name: 'Last 3 hours' }).click();
  await expect(view.button('Last 3 hours')).toBeVisible();
  await view.scope('Searches').click();
  await expect(sideOf(page).getByRole('listitem')).toHaveText([
    /2 found, 1 added/,
    /cancelled/,
    /Failed: .*Out of order/,
  ]);
});

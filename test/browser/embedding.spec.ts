/** The Preact bundle on another origin, under the strictest policy and hostile styles. */
import { firstRowFiles } from '../../scripts/first-row';
import { searchAuditTrail } from '../../shared/api/audit';
import { test as base, eventsOf, expect } from '../support/fixtures';
import { alert, alerts, minutesAgo } from '../support/records';
import { provided } from '../support/portal';
import { screenOf } from '../support/screen';
import { signal } from '../support/waiting';

const test = base.extend({
  org: async ({ merlon }, provide) =>
    provide(await merlon.tenantWith(alerts(3, (n) => ({ id: `a${n}`, severity: n * 3, device_id: n })))),
});

test('an analyst searches, annotates, exports and closes from a portal, which hears of it', async ({
  page,
  merlon,
  org,
  embed,
}) => {
  await embed();
  const screen = screenOf(page);
  await screen.query.pressSequentially('severity:[6 TO *] device_na');
  await page.getByRole('option', { name: 'device_name:' }).click();
  await page.getByRole('option', { name: 'TEST' }).click();
  await page.keyboard.press('Enter');
  await expect(screen.rows).toHaveCount(2);
  await screen.button('Time zone: UTC').click();
  await page.getByRole('combobox', { name: 'Find a time zone' }).fill('berlin');
  await page.getByRole('option', { name: 'Europe/Berlin' }).click();
  await screen.button('Export').click();
  await expect(screen.dialog).toContainText('with times in Europe/Berlin');
  await Promise.all([page.waitForEvent('download'), screen.button('Export CSV').click()]);

  await screen.open('Alert 2');
  await screen.tab('Notes').click();
  await page.getByLabel('New note').fill('From the ticket');
  await screen.button('Add note').click();
  await expect(screen.section('On this alert')).toContainText(/portal-user \(Portal\).*From the ticket/);
  await screen.button('Close…').click();
  await screen.dialog.getByLabel('Reason').selectOption('Resolved');
  await screen.button('Close 1 alert').click();
  await expect(screen.rows).toHaveText([/Alert 3/]);
  await expect(screen.row('Alert 3')).toBeFocused();

  expect(await eventsOf(page, 'ready')).toHaveLength(1);
  expect((await eventsOf(page, 'select'))[0]).toMatchObject({ id: 'a2', item: { device_id: 2 } });
  expect(await eventsOf(page, 'action')).toMatchObject([
    { action: 'add-note' },
    { status: 'CLOSED', closure_reason: 'RESOLVED', ids: ['a2'] },
  ]);
  expect(
    (await merlon.call(searchAuditTrail, { org, body: { query: 'description:closed' } })).results,
  ).toMatchObject([{ actor: 'portal-user (Portal)' }]);
});

test('a first row needs no file beyond those that the size check counts', async ({ page, embed }) => {
  const loaded = [];
  page.on('request', (request) => loaded.push(...(/\/widgets\/(.+)/.exec(request.url())?.slice(1) ?? [])));
  await embed();
  await expect(screenOf(page).rows).toHaveCount(3);
  expect(loaded.sort()).toEqual(firstRowFiles('widgets').sort());
});

test('nor does the console’s', async ({ page, view, visit, org }) => {
  const counted = firstRowFiles('console');
  const drawn = signal();
  await page.route('**/console/chunks/*', async (route) => {
    if (!counted.some((file) => route.request().url().endsWith(file))) await drawn.promise;
    await route.continue();
  });
  await visit(`/alerts?orgKey=${org}`);
  await expect(view.rows).toHaveCount(3);
  drawn.resolve();
});

test('the first search is sent while the code is on its way, and only once', async ({ page, embed }) => {
  const searches = [];
  page.on('request', (request) => /_search$/.test(request.url()) && searches.push(request.postDataJSON()));
  const searched = page.waitForResponse(/_search$/);
  await page.route('**/chunks/*', (route) => searched.then(() => route.continue()));
  await embed();
  await expect(screenOf(page).rows).toHaveCount(3);
  expect(searches).toHaveLength(1);
});

test('a widget whose code does not come says so, to the person and to the page', async ({
  page,
  embed,
  expectErrors,
}) => {
  expectErrors(/chunks\/kit/);
  await page.route('**/chunks/kit-*', (route) => route.abort());
  await embed();
  await expect(page.getByRole('alert')).toContainText('The code of this widget could not be loaded.');
  expect(await eventsOf(page, 'error')).toMatchObject([{ kind: 'network' }]);
});

test('two widgets look normal and share no state, and the host page is unchanged', async ({
  page,
  merlon,
  org,
  embed,
}) => {
  const other = await merlon.tenantWith([
    alert({ reason: 'Elsewhere', device_name: '<img src=x onerror=alert(1)>' }),
  ]);
  const portal = await embed({
    markup: provided(merlon, org, `<merlon-alerts query="severity:9"></merlon-alerts>`),
  });
  portal.key = { 'X-Auth-Token': merlon.apiToken };
  portal.markup = provided(
    merlon,
    org,
    `<merlon-alerts query="severity:9"></merlon-alerts><merlon-alerts org="${other}"></merlon-alerts>`,
  );
  await page.reload();
  const [first, second] = [0, 1].map((index) => screenOf(page.locator('merlon-alerts').nth(index)));
  await expect(first.rows).toHaveText([/Alert 3/]);
  await expect(second.rows).toHaveText([/Elsewhere.*<img src=x/]);
  await second.rows.getByRole('checkbox').check();
  await expect(first.button('Close…')).toHaveCount(0);
  await second.button('Close…').click();

  for (const text of [
    first.rows.getByText('Alert 3'),
    second.dialog.getByText(`This changes 1 alert in ${other}.`),
  ]) {
    await expect(text).toHaveCSS('color', 'rgb(23, 28, 38)');
    await expect(text).toHaveCSS('font-size', '13px');
  }
  await expect(second.button('Close 1 alert')).toHaveCSS('background-color', 'rgb(47, 84, 209)');
  const host = await page.evaluate(() => [
    document.styleSheets.length,
    document.adoptedStyleSheets.length,
    document.head.children.length,
    document.body.getAttribute('style'),
  ]);
  expect(host).toEqual([1, 0, 4, null]);
  await page.evaluate(() => document.body.style.setProperty('--merlon-accent', 'rgb(90, 0, 120)'));
  await expect(second.button('Close 1 alert')).toHaveCSS('background-color', 'rgb(90, 0, 120)');
});

for (const [where, minutes] of [
  ['behind', -60],
  ['ahead', 60],
]) {
  test(`a browser whose clock is an hour ${where} lists the same rows`, async ({ page, merlon, embed }) => {
    const org = await merlon.tenantWith([
      alert({ id: 'recent', reason: 'Just now', backend_timestamp: minutesAgo(1) }),
      alert({ id: 'future', reason: 'Not yet', backend_timestamp: minutesAgo(-30) }),
    ]);
    await page.clock.setFixedTime(Date.now() + minutes * 60_000);
    const searches = [];
    page.on(
      'requestfinished',
      (request) => request.url().endsWith('/alerts/_search') && searches.push(request),
    );
    await embed({ org });
    await expect(screenOf(page).rows).toHaveText([/Just now/]);
    // The one that was sent by the browser's clock is not used, but must not hold its connection.
    await expect.poll(() => searches.length).toBe(2);
  });
}

test('a token that has expired renews unseen, even when the page’s clock does not know', async ({
  page,
  embed,
  expectErrors,
}) => {
  expectErrors(/401/);
  await page.clock.setFixedTime(Date.now() - 3_600_000);
  const portal = await embed({ scope: { ttl_seconds: 3 } });
  const screen = screenOf(page);
  await expect(screen.facet('Type')).toBeVisible();
  const [minted, lapsed] = [portal.minted, Date.now() + 4000];
  portal.scope = {};
  await expect.poll(() => Date.now()).toBeGreaterThan(lapsed);
  await screen.search('severity:9');
  await expect(screen.rows).toHaveText([/Alert 3/]);
  expect([portal.minted, await eventsOf(page, 'error')]).toEqual([minted + 1, []]);
});

test('a read token offers no change, and a confined one shows only its devices', async ({ page, embed }) => {
  await embed({ scope: { access: 'read', device_ids: [2] } });
  const screen = screenOf(page);
  await expect(screen.rows).toHaveText([/Alert 2/]);
  await screen.open('Alert 2');
  await expect(screen.section('This threat, last 6 months')).toContainText('1 alert');
  await screen.tab('Notes').click();
  await expect(screen.section('On this alert')).toContainText('No notes yet.');
  for (const control of [
    screen.button('Close…'),
    page.getByLabel('Select this page'),
    page.getByLabel('New note'),
    page.getByRole('alert'),
  ]) {
    await expect(control).toHaveCount(0);
  }
});

for (const [fault, optionsFor, words] of [
  [
    'a token for another origin',
    () => ({ scope: { origin: 'https://other.example' } }),
    /minted for https:\/\/other\.example, but the page is at http/,
  ],
  [
    'a token for another tenant',
    (merlon, org) => ({
      scope: { org },
      markup: provided(merlon, 'DEMOSHOP', '<merlon-alerts></merlon-alerts>'),
    }),
    /no access to this tenant/,
  ],
  [
    'a token handler that fails',
    () => ({ scope: { widgets: ['nothing'] } }),
    /could not supply a token.*HTTP 400/,
  ],
  [
    'no token at all',
    (merlon, org) => ({ markup: provided(merlon, org, '<merlon-alerts></merlon-alerts>', '') }),
    /token-url attribute or a getToken property/,
  ],
  ['no provider', () => ({ markup: '<merlon-alerts></merlon-alerts>' }), /inside a <merlon-provider>/],
]) {
  test(`${fault} is explained inside the widget`, async ({ page, merlon, org, embed, expectErrors }) => {
    expectErrors(/40[03]/);
    await embed(optionsFor(merlon, org));
    await expect(page.getByRole('alert')).toContainText(words);
    await expect.poll(() => eventsOf(page, 'error')).toMatchObject([{ kind: 'config' }]);
  });
}

test('opening the console is the portal’s to cancel', async ({ page, context, merlon, org, embed }) => {
  await embed();
  const screen = screenOf(page);
  await screen.open('Alert 1');
  await page.evaluate(() =>
    document.addEventListener('merlon-navigate', (event) => event.preventDefault(), { once: true }),
  );
  await screen.choose('More actions', 'Open in the console');
  const [tab] = await Promise.all([
    context.waitForEvent('page'),
    screen.choose('More actions', 'Open in the console'),
  ]);
  await expect(tab).toHaveURL(new RegExp(`^${merlon.url}/login.*${org}.*a1`));
  expect([context.pages().length, (await eventsOf(page, 'navigate')).length]).toEqual([2, 2]);
});

test('moved during a search it keeps its state and one poll, and once removed it has none', async ({
  page,
  embed,
}) => {
  await page.clock.install();
  await embed();
  const screen = screenOf(page);
  await screen.rows.first().waitFor();
  let release;
  await page.route('**/_search', (route) => (release = () => route.continue()), { times: 1 });
  await screen.search('severity:9');
  await expect.poll(() => release).toBeDefined();
  await page.evaluate(() => {
    const widget = document.querySelector('merlon-alerts');
    widget.parentNode.appendChild(document.createElement('div')).append(widget);
  });
  await release();
  await expect(screen.rows).toHaveText([/Alert 3/]);

  await page.evaluate(() => {
    const { fetch } = window;
    window.polls = 0;
    window.fetch = (url, ...rest) => (
      (window.polls += Number(String(url).endsWith('_search'))),
      fetch(url, ...rest)
    );
  });
  const polled = page.waitForResponse(
    (response) => response.url().endsWith('_search') && response.request().method() === 'POST',
  );
  await page.clock.fastForward('00:31');
  await polled;
  expect(await page.evaluate(() => window.polls)).toBe(1);
  await page.evaluate(() => document.querySelector('merlon-alerts').remove());
  await page.clock.runFor('02:00');
  expect(await page.evaluate(() => window.polls)).toBe(1);
});

import { checkAccessibility } from '../support/browser';
import {
  cardAfter,
  drawnOn,
  extensionIn,
  highlightedOn,
  hoverCard,
  launchWithExtension,
  startSite,
} from '../support/extension';
import { expect, test as base } from '../support/fixtures';
import { ALERT_ID, BAD, FILES, GOOD, SAVED, strangers, UNRATED, UNSEEN } from '../support/hashes';
import { md5Of } from '../support/telemetry';
import { backedBy, FAULTS, startVendor } from '../support/vendor';

const TICKET = `<h1>Suspicious attachment</h1><p>SHA-256: <code id="bad">${BAD}</code></p>
  <p>Parent: <code id="good">${md5Of('winword.exe')}</code></p><p>Also <code id="unseen">${UNSEEN}</code></p>`;
const expectDrawn = (page) => expect.poll(() => drawnOn(page));
let tenants = 0;

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async context({}, provide) {
    const context = await launchWithExtension();
    await provide(context);
    await context.close();
  },
  extension: async ({ context }, provide) => provide(await extensionIn(context)),
  org: async ({ merlon }, provide) => provide(await merlon.tenantWith(FILES)),

  /** Connected straight to a vendor that answers only public calls. */
  async vendor({ cloud, extension, later, expectErrors }, provide) {
    expectErrors(/404.*metadata/);
    const org = `DIRECT${++tenants}`;
    await cloud.import(org, FILES);
    const vendor = await startVendor(backedBy(cloud));
    later(vendor.close);
    await extension.connect({ url: vendor.url, key: vendor.key, org });
    vendor.requests.length = 0;
    await provide(vendor);
  },

  async show({ page, later }, provide) {
    await provide(async (markup, others = {}) => {
      const site = await startSite({ '/': markup, ...others });
      later(site.close);
      await page.bringToFront();
      await page.goto(site.url);
    });
  },
});

test('a ticket’s hashes are marked, and a ban from the card reaches the console', async ({
  page,
  view,
  merlon,
  org,
  visit,
  extension,
  show,
  expectErrors,
}) => {
  expectErrors(/404/, /401/);
  await visit(`/settings/reputation?orgKey=${org}`);
  await view.choose(/^Account of/, 'Extension keys…');
  await view.dialog.getByLabel('Name of a new key').fill('Laptop');
  await view.dialog.getByLabel('It may ban').check();
  await view.button('Make a key').click();
  await extension.connect({
    url: merlon.url,
    key: await view.dialog.getByRole('group', { name: 'New key' }).textContent(),
  });
  for (const box of await extension.options.getByRole('checkbox', { name: new RegExp(`^(?!${org}$)`) }).all())
    await box.uncheck();
  await extension.allowSite('automatic');
  await checkAccessibility(extension.options);

  await show(TICKET);
  await expectDrawn(page).toEqual(['malicious', 'clean', 'unseen']);
  await expect
    .poll(async () =>
      extension.options.evaluate(
        (tabId) => globalThis.chrome.action.getBadgeText({ tabId }),
        await extension.tabOf(page),
      ),
    )
    .toBe('1');
  const card = await hoverCard(page, '#bad');
  await expect(card.getByRole('article')).toContainText(/^Known malware.*up\.exe.*2 devices1 open alert/);
  await card.getByRole('button', { name: 'Ban…' }).click();
  await expect(card.getByRole('dialog')).toContainText('Seen on2 devices');
  const isSeenAs = (isVisible) =>
    card.evaluate(
      (wanted) =>
        new Promise((resolve) =>
          new IntersectionObserver(
            (entries) => entries.at(-1).isVisible === wanted && setTimeout(resolve, 200),
            { trackVisibility: true, delay: 100 },
          ).observe(document.querySelector('dialog')),
        ),
      isVisible,
    );
  await isSeenAs(true);
  await page.evaluate(() => {
    const lure = document.body.appendChild(
      Object.assign(document.createElement('div'), { popover: 'manual' }),
    );
    Object.assign(lure.style, { width: '100%', height: '100%', pointerEvents: 'none' });
    lure.showPopover();
  });
  await isSeenAs(false);
  await card.getByRole('button', { name: 'Ban', exact: true }).click();
  await expect(card.getByRole('dialog')).toContainText('The page covers or alters this card');
  await page.locator('body > [popover]').evaluate((lure) => lure.remove());
  await isSeenAs(true);
  await card.getByRole('button', { name: 'Ban', exact: true }).click();
  await expect(card.getByRole('article')).toContainText(/^Banned/);
  await expectDrawn(page).toEqual(['banned', 'clean', 'unseen']);

  await visit(`/settings/reputation?orgKey=${org}`);
  await expect(view.rows).toHaveText([/up\.exe.*Banned/]);
  await view.choose(/^Account of/, 'Extension keys…');
  await view.button('Revoke Laptop').click();
  await view.button('Revoke for good').click();
  await expect(view.dialog).toContainText('You have no keys.');
  await show(`<code>${UNRATED}</code>`);
  await expectDrawn(page).toEqual(['unchecked']);
  await expect((await hoverCard(page, 'code')).getByRole('alert')).toContainText('The key was refused');
});

test('nothing is sent until a person hovers, and the page learns nothing', async ({
  page,
  vendor,
  extension,
  show,
}) => {
  await extension.allowSite('mark');
  await show(TICKET);
  await expect.poll(() => highlightedOn(page)).toHaveLength(3);
  const markup = await page.locator('body').innerHTML();
  await page.locator('#good').evaluate((code) => {
    const { x, y } = code.getBoundingClientRect();
    for (const type of ['mouseover', 'mousemove', 'click'])
      code.dispatchEvent(new MouseEvent(type, { bubbles: true, clientX: x + 5, clientY: y + 5 }));
  });
  // The page frames the card itself. By the time that has answered, a made-up hover would have opened one too.
  await page.route('**/framed', (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: `<iframe src="chrome-extension://${extension.id}/card.html#${BAD}"></iframe>`,
    }),
  );
  const forged = await cardAfter(page, () =>
    page.evaluate(() =>
      document.head.append(
        Object.assign(document.createElement('iframe'), { src: '/framed', title: 'Forged' }),
      ),
    ),
  );
  await expect(forged.getByText('This card has expired.')).toHaveCount(1);
  await page.waitForTimeout(500);
  expect(vendor.requests).toEqual([]);

  const card = await hoverCard(page, '#bad');
  await expect(card.getByRole('region', { name: 'Devices' })).toContainText(
    /LAPTOP-1Ran.*SERVER-2Only written/,
  );
  await expectDrawn(page).toEqual(['malicious']);
  expect(JSON.stringify(vendor.requests)).not.toMatch(
    new RegExp(`${UNSEEN}|Suspicious|${new URL(page.url()).port}`),
  );
  expect(await page.locator('body').innerHTML()).toBe(markup);
  expect(
    await page.evaluate(() => [
      [...CSS.highlights.keys()],
      document.querySelector('merlon-overlay').shadowRoot,
      window.length,
      globalThis.merlonFindings,
    ]),
  ).toEqual([['merlon'], null, 1, undefined]);

  const tabId = await extension.tabOf(page);
  const reachable = await extension.options.evaluate(async (id) => {
    const func = async () => [
      await globalThis.chrome.runtime.sendMessage({
        id: 1,
        type: 'service',
        timestamp: 1,
        data: { name: 'connections' },
      }),
      await globalThis.chrome.storage.local.get(null),
      await globalThis.chrome.storage.sync.get(null),
      await indexedDB.databases(),
    ];
    return (await globalThis.chrome.scripting.executeScript({ target: { tabId: id }, func }))[0].result;
  }, tabId);
  expect(reachable).toMatchObject([{ res: { fault: { message: /own pages/ } } }, {}, {}, []]);
  expect(JSON.stringify(reachable)).not.toContain('VENDORSECRET');
});

test('hashes are found across markup, in shadow roots and frames, and as the page changes', async ({
  page,
  vendor,
  extension,
  show,
}) => {
  await extension.allowSite('automatic');
  const [one, two] = [md5Of('up.exe'), md5Of('winword.exe')];
  await show(
    `<p>${BAD.slice(0, 32)}<wbr>${BAD.slice(32)}</p><p>${GOOD.slice(0, 9)}<mark>${GOOD.slice(9, 20)}</mark>${GOOD.slice(20)}</p>
    <table><tr><td>${one}</td><td>${two}</td></tr></table>
    <p>SHA256=${UNSEEN.toUpperCase()},IMPHASH=00112233445566778899AABBCCDDEEFF</p>
    <p>12345678901234567890123456789012 ${BAD}${GOOD}</p>
    <p><b>SHA256</b><span>${SAVED.slice(0, 40)}&shy;${SAVED.slice(40)}</span></p>
    <div><template shadowrootmode="open"><p>https://intel.example.com/file/${UNRATED}/details</p></template></div>
    <p id="live">Waiting</p><iframe title="Mail" src="/mail" width="700"></iframe>`,
    { '/mail': `<p>0x${BAD}</p>` },
  );
  await expect
    .poll(async () =>
      (await highlightedOn(page)).map((text) => text.toLowerCase().replace('\u00ad', '')).sort(),
    )
    .toEqual([BAD, GOOD, one, two, UNSEEN, SAVED, UNRATED].sort());
  await expect.poll(() => highlightedOn(page.frame({ url: /mail/ }))).toEqual([BAD]);
  await expect.poll(async () => (await drawnOn(page)).length).toBeGreaterThanOrEqual(8);
  expect(JSON.stringify(vendor.requests)).not.toMatch(/00112233|1234567890/);

  await page.evaluate((hash) => {
    for (const node of document.querySelectorAll('body > :not(#live)')) node.remove();
    document.querySelector('#live').firstChild.data = `Now ${hash}`;
  }, GOOD);
  await expectDrawn(page).toEqual(['clean']);
  await page.evaluate(
    (hashes) => {
      const list = document.body.appendChild(document.createElement('div'));
      Object.assign(list.style, { height: '60px', overflow: 'auto' });
      for (const textContent of hashes)
        Object.assign(list.appendChild(Object.assign(document.createElement('div'), { textContent })).style, {
          height: '60px',
        });
      list.tabIndex = 0;
    },
    [UNSEEN, BAD],
  );
  await expectDrawn(page).toEqual(['clean', 'unseen']);
  await page.locator('body > div').evaluate((list) => list.scrollTo(0, 60));
  await expectDrawn(page).toEqual(['clean', 'malicious']);
});

test('500 hashes cost at most 40 requests and then none, and the popup lists the worst first', async ({
  page,
  vendor,
  extension,
  show,
}) => {
  await extension.allowSite('automatic');
  await show(`<pre>${[...strangers(498), GOOD, BAD].join('\n')}</pre>`);
  await expect.poll(async () => (await drawnOn(page))[0]).toBe('unseen');
  expect((await drawnOn(page)).length).toBeLessThan(70);
  expect(vendor.requests.length).toBeLessThanOrEqual(40);
  vendor.requests.length = 0;
  await page.reload();
  await expect.poll(async () => (await drawnOn(page))[0]).toBe('unseen');

  const popup = await extension.open(`popup.html?tab=${await extension.tabOf(page)}`);
  await expect(
    popup.getByRole('region', { name: 'On this page' }).getByRole('listitem').first(),
  ).toContainText('up.exeKnown malware');
  expect(vendor.requests).toEqual([]);
  await popup.evaluate(() => (navigator.clipboard.writeText = async (text) => (window.copied = text)));
  await popup.getByRole('button', { name: 'Copy as CSV' }).click();
  await expect
    .poll(() => popup.evaluate(() => window.copied?.split('\n')[1]))
    .toBe(`${BAD},malicious,KNOWN_MALWARE,true,up.exe,${BAD}`);
  await checkAccessibility(popup);
  await popup
    .getByRole('button', { name: /on the page$/ })
    .first()
    .click();
  await page.bringToFront();
  await expect.poll(async () => (await drawnOn(page)).slice(-2)).toEqual(['clean', 'malicious']);

  await popup.bringToFront();
  await popup.getByLabel('Paste any text').fill('hxxp://bad[.]example/a');
  await popup.getByRole('button', { name: 'Look up', exact: true }).click();
  await expect(popup.getByRole('region', { name: 'Devices that connected' })).toContainText(
    'LAPTOP-11 process',
  );
  await popup.getByRole('button', { name: 'Back' }).click();
  await expect(popup.getByRole('region', { name: 'Recent lookups' })).toContainText('bad.example');
});

test('alerts open from their ids and links, and the menu works after the worker has stopped', async ({
  page,
  context,
  vendor,
  extension,
  show,
}) => {
  await extension.allowSite('mark');
  const link = `${vendor.url}/alerts?s[c][query_string]=id:${ALERT_ID}`;
  await show(
    `<table><tr><td>Alert ID</td><td><code>${ALERT_ID}</code></td></tr></table><p><a href="${link}">Open</a></p>`,
  );
  await expect((await hoverCard(page, 'code')).getByRole('article')).toContainText(
    /Known malware ran.*LAPTOP-1/,
  );
  const card = await hoverCard(page, 'a');
  await card.getByRole('button', { name: 'Look up its file' }).click();
  await expect(card.getByRole('article')).toContainText(/^Known malware.*up\.exe/);

  const id = await extension.tabOf(page);
  const session = await context.newCDPSession(extension.options);
  await session.send('ServiceWorker.enable');
  await session.send('ServiceWorker.stopAllWorkers');
  // It rejects if the item is gone.
  await extension.options.evaluate(() =>
    globalThis.chrome.contextMenus.update('selection', { enabled: true }),
  );
  await extension.options.reload();
  await extension.options.getByRole('button', { name: 'Test' }).waitFor();
  // A headless browser has no native menu, so its click is handed to the worker as the browser would.
  const choose = (selectionText) =>
    cardAfter(page, () =>
      context
        .serviceWorkers()
        .at(-1)
        .evaluate(
          (args) => globalThis.chrome.contextMenus.onClicked.dispatch(...args),
          [{ menuItemId: 'selection', selectionText }, { id }],
        ),
    );
  await page.bringToFront();
  await expect((await choose(GOOD)).getByRole('article')).toContainText(/^Clean/);
  await expect((await choose('203.0.113[.]9')).getByRole('article')).toContainText(
    /Address203\.0\.113\.9.*LAPTOP-1/,
  );
  await expect(
    (await choose('laptop-1')).getByRole('region', { name: 'Latest alerts' }).getByRole('listitem'),
  ).toHaveCount(2);
});

test('on a site with no setting, the toolbar button and the shortcut work when asked', async ({
  page,
  context,
  vendor,
  extension,
  show,
}) => {
  await show(TICKET);
  const id = await extension.tabOf(page);
  expect(await highlightedOn(page)).toEqual([]);
  const popup = await extension.open(`popup.html?tab=${id}`);
  await expect(popup.getByText('Not looked up')).toHaveCount(3);
  expect(vendor.requests).toEqual([]);
  await popup.getByRole('button', { name: 'Look up 3 hashes' }).click();
  await popup.getByText('Known malware').waitFor();
  await page.bringToFront();
  await expectDrawn(page).toEqual(['malicious', 'clean', 'unseen']);

  await page.reload();
  await page.locator('#good').dblclick();
  const press = () =>
    context
      .serviceWorkers()[0]
      .evaluate((tab) => globalThis.chrome.commands.onCommand.dispatch('look-up', tab), { id });
  await expect((await cardAfter(page, press)).getByRole('article')).toContainText(/^Clean.*winword\.exe/);
});

test('access to all sites marks any page, unless its site is turned off', async ({
  page,
  extension,
  show,
}) => {
  for (const pattern of ['http://*/*', 'https://*/*']) await extension.agree(pattern);
  const registered = () =>
    extension.options.evaluate(() => globalThis.chrome.scripting.getRegisteredContentScripts());
  await extension.options.getByLabel('All sites').selectOption('mark');
  await expect.poll(registered).toHaveLength(1);
  await show(TICKET);
  await expect.poll(() => highlightedOn(page)).toHaveLength(3);
  await extension.allowSite('off');
  await expect.poll(registered).toMatchObject([{ excludeMatches: ['http://127.0.0.1/*'] }]);
  await page.reload();
  await expect(page.locator('#bad')).toBeVisible();
  const tabId = await extension.tabOf(page);
  const [{ result }] = await extension.options.evaluate(
    (target) =>
      globalThis.chrome.scripting.executeScript({ target, func: () => typeof globalThis.merlonFindings }),
    { tabId },
  );
  expect(result).toBe('undefined');
});

test('missing rights, a bad address, a 429 and an offline server each show as what they are', async ({
  page,
  vendor,
  extension,
  show,
  expectErrors,
}) => {
  expectErrors(/403|429|ERR_/);
  const { options } = extension;
  Object.assign(vendor, { fault: FAULTS.refused, faultyPaths: /overrides/ });
  await options.getByRole('button', { name: 'Test' }).click();
  await expect(options.getByText('Reading bans and approvals. It needs org.reputations READ.')).toBeVisible();
  await options.getByRole('button', { name: 'Add a connection…' }).click();
  await options.getByLabel('Address').fill('http://merlon.example');
  await options.getByRole('button', { name: 'Save and test' }).click();
  await expect(options.getByRole('alert')).toContainText('Use https.');
  await options.getByRole('button', { name: 'Cancel' }).click();

  await extension.allowSite('mark');
  await show(TICKET);
  Object.assign(vendor, { fault: FAULTS.cut, faultyPaths: /./ });
  const card = await hoverCard(page, '#good');
  await expect(card.getByRole('article')).toContainText(/^Could not check.*The server cannot be reached/);
  vendor.fault = FAULTS.limited(120);
  await card.getByRole('button', { name: 'Retry' }).click();
  await expect(card.getByRole('alert')).toContainText(/Too many requests.*Retry in 1\d\d s/);
  vendor.requests.length = 0;
  await expect((await hoverCard(page, '#bad')).getByRole('alert')).toContainText('Too many requests');
  expect(vendor.requests).toEqual([]);
});

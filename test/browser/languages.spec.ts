import { ANALYST_ROLE, newTenant } from '../support/access';
import { PASSWORD, sessionOf } from '../support/accounts';
import { setBrand } from '../support/brands';
import { useSession } from '../support/browser';
import { extensionIn, launchWithExtension } from '../support/extension';
import { expect, test as base } from '../support/fixtures';
import { DEMO_ORG } from '../support/merlon';
import { provided } from '../support/portal';
import { alerts } from '../support/records';
import { screenOf } from '../support/screen';

const JAPANESE_FILE = /\/(japanese|[\w-]+\.ja)-[\w-]{8}\.js$/;
const ALERTS = '<merlon-alerts></merlon-alerts>';

const test = base.extend({
  org: async ({ merlon }, provide) => provide(await merlon.tenantWith(alerts(3, (n) => ({ severity: n })))),

  /** In a tenant of their own, so that nobody else's language changes. */
  async person({ merlon }, provide) {
    const tenant = await newTenant(merlon);
    await merlon.import(tenant.org, alerts(3));
    await provide({ org: tenant.org, ...(await tenant.person(ANALYST_ROLE)) });
  },

  /** The names of the Japanese files that the page has asked for. */
  async fetched({ page }, provide) {
    const names = [];
    page.on('request', (request) => names.push(...(JAPANESE_FILE.exec(request.url())?.slice(1) ?? [])));
    await provide(names);
  },

  /** Gives every text that the page has drawn since it loaded, however briefly. */
  async drawn({ page }, provide) {
    await page.addInitScript(() => {
      window.drawn = new Set();
      const note = (node) => window.drawn.add(node.textContent);
      const watch = (root) =>
        new MutationObserver((changes) => changes.forEach(({ target }) => note(target))).observe(root, {
          subtree: true,
          childList: true,
          characterData: true,
        });
      const { attachShadow } = Element.prototype;
      Element.prototype.attachShadow = function (options) {
        const root = attachShadow.call(this, options);
        watch(root);
        return root;
      };
      watch(document);
    });
    await provide(() => page.evaluate(() => [...window.drawn].join('\n')));
  },
});

const inJapanese = (merlon, org) => provided(merlon, org, ALERTS, 'token-url="/merlon-token" locale="ja"');

test('a person chooses Japanese, and it follows them to a new session', async ({
  page,
  context,
  merlon,
  view,
  person,
  fetched,
  drawn,
}) => {
  await useSession(context, merlon, person.as);
  await page.goto(`${merlon.url}/alerts?orgKey=${person.org}`);
  await expect(view.rows).toHaveCount(3);
  await view.choose('Account of', 'Preferences…');
  await page.getByLabel('Language').selectOption('ja-JP');
  await expect(view.dialog).toContainText('The Japanese is model-translated.');
  expect(fetched).toEqual([]);
  await view.button('Save').click();
  await expect(page.getByText('アラート 3 件', { exact: true })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'ja-JP');

  await page.reload();
  await expect(view.button('エクスポート')).toBeVisible();

  await page.evaluate(() => localStorage.clear());
  await useSession(context, merlon, await sessionOf(merlon, person.email, PASSWORD));
  const search = page.waitForRequest(/alerts\/_search/);
  await page.reload();
  expect((await search).headers()['preferred-locale']).toBe('ja-JP');
  await view.rows.getByText('Alert 1').click();
  await expect(page.getByRole('tab', { name: '概要' })).toBeVisible();
  await expect(page.getByRole('complementary', { name: 'アラートの詳細' })).toContainText(
    /\d{4}年\d+月\d+日/,
  );
  expect(await drawn()).toContain('ダッシュボード');
  expect(await drawn()).not.toMatch(/Dashboard|Export|Overview|Severity/);
});

test.describe('in a Japanese browser', () => {
  test.use({ locale: 'ja-JP' });

  test('signing in is in Japanese, refusal included, until English is chosen', async ({
    page,
    merlon,
    view,
    person,
    expectErrors,
  }) => {
    expectErrors(/401/);
    await page.goto(`${merlon.url}/login`);
    await page.getByLabel('メールアドレス').fill(person.email);
    await page.getByLabel('パスワード', { exact: true }).fill('not the password');
    await view.button('サインイン').click();
    await expect(page.getByRole('alert')).toContainText(
      'サインインできませんでした。 メールアドレスまたはパスワードが正しくありません。',
    );

    await view.button('English').click();
    await page.reload();
    await expect(view.button('Sign in')).toBeVisible();
    await view.button('日本語 (AI モデルによる翻訳)').click();
    await page.getByLabel('メールアドレス').fill(person.email);
    await page.getByLabel('パスワード', { exact: true }).fill(PASSWORD);
    await view.button('サインイン').click();
    await expect(view.link('アラート').first()).toBeVisible();
  });
});

test('two providers on a page differ, and only their areas’ words are fetched', async ({
  page,
  merlon,
  org,
  embed,
  fetched,
  drawn,
  expectErrors,
}) => {
  await embed();
  await expect(screenOf(page).rows).toHaveCount(3);
  expect(fetched).toEqual([]);

  await embed({ markup: inJapanese(merlon, org) });
  await expect(screenOf(page).rows).toHaveCount(3);
  expect(await drawn()).toContain('アラート 3 件');
  expect(await drawn()).not.toMatch(/Loading|Export|Severity/);
  expect(fetched.filter((name) => !name.startsWith('shared')).sort()).toEqual([
    'alerts.ja',
    'japanese',
    'sentences.ja',
  ]);

  await embed({ markup: provided(merlon, org, ALERTS) + inJapanese(merlon, org) });
  const [english, japanese] = [0, 1].map((index) => page.locator('merlon-alerts').nth(index));
  await expect(japanese.getByText('アラート 3 件', { exact: true })).toBeVisible();
  await expect(english.getByText('3 alerts', { exact: true })).toBeVisible();
  await expect(japanese.locator('[part=surface]')).toHaveAttribute('lang', 'ja');
  await expect(japanese.locator('[part=surface]')).toHaveCSS('font-family', /Hiragino Sans/);

  expectErrors(/ERR_FAILED/);
  await page.route(/alerts\/_search/, (route) => route.abort());
  await japanese.evaluate((element) => element.refresh());
  await expect(japanese.getByText(`${merlon.url} から応答がありません。`)).toBeVisible();
});

test('a list is searched by the status that it shows', async ({ merlon, embed, view }) => {
  const gateways = '<merlon-gateways query="オンライン"></merlon-gateways>';
  const markup = provided(merlon, DEMO_ORG, gateways, 'token-url="/merlon-token" locale="ja"');
  await embed({ markup, org: DEMO_ORG, role: 'admin', scope: { widgets: ['gateways'], access: 'read' } });
  await expect(view.row('gateway-wards')).toBeVisible();
  await expect(view.rows.filter({ hasNotText: 'オンライン' })).toHaveCount(0);
});

test('a brand’s name stands for Merlon in Japanese too', async ({ page, merlon, org, embed }) => {
  await setBrand(merlon, org, { name: 'Rampart' });
  const markup = provided(merlon, org, '<merlon-sso></merlon-sso>', 'token-url="/merlon-token" locale="ja"');
  await embed({ markup, role: 'admin', scope: { widgets: ['sso'] } });
  await expect(page.getByText('Rampart 側の情報')).toBeVisible();
});

for (const [what, files] of [
  ['its loader', /\/japanese-/],
  ['an area’s words', /\/alerts\.ja-/],
])
  test(`English serves when ${what} cannot be fetched`, async ({
    page,
    merlon,
    org,
    embed,
    view,
    expectErrors,
  }) => {
    expectErrors(files);
    await page.route(files, (route) => route.abort());
    await embed({ markup: inJapanese(merlon, org) });
    await expect(view.rows).toHaveCount(3);
    await expect(page.getByText('3 alerts', { exact: true })).toBeVisible();
  });

test('the keys that end a composition neither search nor close anything', async ({
  page,
  context,
  merlon,
  view,
  person,
}) => {
  await useSession(context, merlon, person.as);
  await page.goto(`${merlon.url}/alerts?orgKey=${person.org}`);
  await expect(view.rows).toHaveCount(3);
  const browser = await context.newCDPSession(page);
  async function whileComposing(key) {
    await browser.send('Input.imeSetComposition', { text: 'けんさく', selectionStart: 4, selectionEnd: 4 });
    await browser.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, windowsVirtualKeyCode: 229 });
    await browser.send('Input.insertText', { text: '検索' });
  }

  await view.query.focus();
  await whileComposing('Enter');
  // Safari ends the composition before it tells of the key.
  await browser.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'Enter',
    windowsVirtualKeyCode: 229,
  });
  await whileComposing('Escape');
  await expect(view.query).toHaveValue('検索検索');
  await expect(view.query).toBeFocused();
  expect(decodeURIComponent(page.url())).not.toContain('検索');
  await page.keyboard.press('Enter');
  await expect(view.rows).toHaveCount(0);
  expect(decodeURIComponent(page.url())).toContain('検索');
});

test('the extension follows the browser', async ({ later }) => {
  const context = await launchWithExtension({ locale: 'ja-JP' });
  later(() => context.close());
  const { options } = await extensionIn(context);
  await expect(options).toHaveTitle('Merlon のオプション');
  await expect(options.getByText('日本語は AI モデルによる翻訳です。')).toBeVisible();
  await options.getByRole('button', { name: '接続を追加…' }).click();
  await options.getByLabel('アドレス').fill('http://merlon.example');
  await options.getByLabel('キー', { exact: true }).fill('SECRET/ID');
  await options.getByRole('button', { name: '保存してテスト' }).click();
  await expect(options.getByText('https を使用してください。')).toBeVisible();
  const translated = await options.evaluate(async () => (await fetch('/_locales/ja/messages.json')).json());
  expect(translated.showAlert).toEqual({ message: 'このアラートを表示' });
});

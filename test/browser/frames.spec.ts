/** Widgets in an iframe. The host is on another site than Merlon, so the frame is sent no cookie. */
import { mintEmbedToken } from '../../shared/api/embed';
import { setFrameOrigins } from '../../shared/api/frames';
import { signOut } from '../../shared/api/session';
import { getContext } from '../../shared/api/tenants';
import { expect, test as base } from '../support/fixtures';
import { listen } from '../support/listen';
import { alerts } from '../support/records';
import { screenOf } from '../support/screen';

const SANDBOX = 'allow-scripts allow-same-origin allow-popups allow-forms allow-downloads';

const test = base.extend({
  org: async ({ merlon }, provide) =>
    provide(await merlon.tenantWith(alerts(3, (n) => ({ id: `a${n}`, severity: n })))),

  /** A dashboard that runs no script of its own. */
  async siem({ page, merlon, org, later }, provide) {
    const server = await listen((request, response) => {
      const { search, pathname } = new URL(request.url, merlon.url);
      if (pathname !== '/') return response.writeHead(204).end();
      const policy = `default-src 'none'; frame-src ${merlon.url}`;
      response.writeHead(200, { 'Content-Type': 'text/html', 'Content-Security-Policy': policy });
      response.end(`<!doctype html><html lang="en"><title>SIEM</title><iframe title="Merlon" width="1200" height="700"
        sandbox="${SANDBOX}" src="${merlon.url}/embed/alerts${search}"></iframe>`);
    });
    later(server.close);
    const origin = server.url.replace('127.0.0.1', 'localhost');
    const { frame_id } = await merlon.call(getContext, { org });
    const frame = page.frameLocator('iframe');
    await provide({
      origin,
      frame,
      rows: frame.getByRole('rowgroup').getByRole('row'),
      list: (origins = [origin]) => merlon.call(setFrameOrigins, { org, body: { origins } }),
      open: (search = '') => page.goto(`${origin}/?org=${org}&frame=${frame_id}${search}`),
    });
  },
});

test('a page hands its frame a token, steers it and hears its events', async ({
  page,
  merlon,
  org,
  siem,
}) => {
  await siem.list();
  await page.addInitScript(() => {
    window.heard = [];
    if (window === top) addEventListener('message', ({ data }) => window.heard.push(data));
  });
  const heard = (type) =>
    page.evaluate((wanted) => window.heard.filter((data) => data.type === wanted), type);
  const post = (message) =>
    page.evaluate(([data, to]) => frames[0].postMessage(data, to), [message, merlon.url]);
  async function answer(request, origin) {
    await expect
      .poll(() => heard('merlon-token-request'))
      .toEqual(Array(request).fill({ type: 'merlon-token-request', org }));
    const body = { org, widgets: ['alerts'], access: 'read', user: 'ann', origin };
    await post({ type: 'merlon-token', ...(await merlon.call(mintEmbedToken, { body })) });
  }

  await siem.open('&query=severity:[2 TO *]&hide=panel&theme=dark');
  await answer(1, 'https://other.example');
  await expect(siem.frame.getByRole('alert')).toContainText(
    `minted for https://other.example, but the page around this frame is at ${siem.origin}`,
  );
  await siem.frame.getByRole('button', { name: 'Retry' }).click();
  await answer(2, siem.origin);
  await expect(siem.rows).toHaveText([/Alert 2/, /Alert 3/]);

  await post({ type: 'merlon-set', query: 'severity:1', org: 'DEMOSHOP' });
  await expect(siem.rows).toHaveText([/Alert 1/]);
  await siem.rows.getByText('Alert 1').click();
  await expect.poll(() => heard('merlon-select')).toMatchObject([{ detail: { id: 'a1' } }]);
});

test('on a page with no script, a person signs in by a popup, until they sign out', async ({
  page,
  context,
  merlon,
  siem,
  expectErrors,
}) => {
  await siem.list();
  await siem.open('&sign-in=popup&read-only');
  const signIn = siem.frame.getByRole('button', { name: 'Sign in' });
  const [popup] = await Promise.all([context.waitForEvent('page'), signIn.click()]);
  await popup.getByLabel('E-mail address').fill(merlon.admin.email);
  await popup.getByLabel('Password').fill(merlon.admin.password);
  await screenOf(popup).button('Sign in').click();
  await expect(popup.getByRole('main')).toContainText(
    new RegExp(`Page${siem.origin}.*Widgetsalerts.*Read only`),
  );
  const cookies = [];
  page.on('request', async (request) => cookies.push(await request.headerValue('cookie').catch(() => null)));
  await Promise.all([popup.waitForEvent('close'), screenOf(popup).button('Allow').click()]);
  await expect(siem.rows).toHaveCount(3);
  await expect(siem.frame.getByLabel('Select this page')).toHaveCount(0);
  expect(new Set(cookies)).toEqual(new Set([null]));

  expectErrors(/401/);
  const [{ name, value }] = await context.cookies(merlon.url);
  await merlon.call(signOut, { as: { Cookie: `${name}=${value}` } });
  // A request in flight may have met the refusal already, and the dialog would then cover the button.
  await siem.frame.getByRole('button', { name: 'Search', exact: true }).dispatchEvent('click');
  await expect(signIn).toBeVisible();
});

test('a frame follows its address’s locale, from asking for a sign-in to its rows', async ({
  page,
  merlon,
  org,
  siem,
}) => {
  await siem.list();
  await siem.open('&sign-in=popup&locale=ja');
  await expect(siem.frame.getByRole('button', { name: 'サインイン' })).toBeVisible();

  const body = { org, widgets: ['alerts'], access: 'read', user: 'ann', origin: siem.origin };
  await page.addInitScript(
    (token) => window === top && addEventListener('message', ({ source }) => source.postMessage(token, '*')),
    { type: 'merlon-token', ...(await merlon.call(mintEmbedToken, { body })) },
  );
  await siem.open('&locale=ja');
  await expect(siem.frame.getByText('アラート 3 件', { exact: true })).toBeVisible();
});

test('a page that is not listed cannot frame a widget, from the moment it is taken off', async ({
  page,
  siem,
  expectErrors,
}) => {
  expectErrors(/frame-ancestors/);
  await siem.list();
  await siem.open('&sign-in=popup');
  await expect(siem.frame.getByRole('dialog')).toBeVisible();
  await siem.list(['https://siem.example']);
  await Promise.all([
    page.waitForEvent('console', (message) => /frame-ancestors/.test(message.text())),
    page.reload(),
  ]);
  await expect(siem.frame.getByRole('dialog')).toHaveCount(0);
});

/**
 * The tarball of `npm pack`, unpacked where npm would put it in an empty folder. Beside it are only React and its
 * types, so nothing is downloaded, and any import of the server's dependencies would fail.
 */
import { getMimeType } from 'hono/utils/mime';
import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { build } from 'vite';
import { WIDGETS } from '../../widgets/all';
import { expect, test as base } from '../support/fixtures';
import { listen, sendJson } from '../support/listen';
import { scratchFolder } from '../support/merlon';
import { provided } from '../support/portal';
import { snippetsOf } from '../support/printed';
import { alert, alerts, minutesAgo } from '../support/records';
import { screenOf } from '../support/screen';

const HOSTS_OWN = ['react', 'react-dom', 'scheduler', 'csstype', '@types/react', '@types/react-dom'];
const HEAD = '<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title>';
const run = promisify(execFile);

const test = base.extend({
  org: async ({ merlon }, provide) =>
    provide(await merlon.tenantWith(alerts(3, (n) => ({ id: `a${n}`, severity: n })))),

  app: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, provide) => {
      const folder = scratchFolder();
      const installed = join(folder, 'node_modules/merlon');
      const packed = await run('npm', ['pack', '--ignore-scripts', '--silent', '--pack-destination', folder]);
      mkdirSync(installed, { recursive: true });
      await run('tar', ['-xzf', join(folder, packed.stdout.trim()), '--strip-components=1', '-C', installed]);
      for (const name of HOSTS_OWN)
        cpSync(`node_modules/${name}`, join(folder, 'node_modules', name), { recursive: true });
      cpSync('test/package', folder, { recursive: true });
      writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
      const [printed] = snippetsOf('embedding', 'tsx');
      writeFileSync(join(folder, 'printed.tsx'), `declare function show(id: unknown): void;\n${printed}`);

      const options =
        '--strict --jsx react-jsx --module node16 --moduleResolution node16 --target es2022 --skipDefaultLibCheck';
      const compiler = [resolve('node_modules/typescript/bin/tsc'), ...options.split(' ')];
      const { stdout: complaints } = await run(
        process.execPath,
        [...compiler, 'main.tsx', 'server.tsx', 'mistakes.tsx', 'printed.tsx'],
        { cwd: folder },
      ).catch((failure) => failure);
      await provide({
        folder,
        installed,
        complaints,
        ...(await import(pathToFileURL(join(folder, 'server.js')))),
      });
    },
    { scope: 'worker', timeout: 180_000 },
  ],

  /** Serves a folder of the app, and mints tokens with the packed client. */
  async serve({ app, merlon, org, later }, provide) {
    const server = { baseUrl: merlon.url, apiKey: (await merlon.key(org))['X-Auth-Token'] };
    await provide(async (folder) => {
      const host = await listen(async ({ url }, response) => {
        const request = { org, widgets: ['alerts', 'tile'], access: 'write', user: 'ann' };
        if (url === '/merlon-token') return sendJson(response, await app.mintEmbedToken(server, request));
        const file = join(app.folder, folder, url);
        if (!existsSync(file)) return response.writeHead(204).end();
        response.writeHead(200, { 'Content-Type': getMimeType(file) }).end(readFileSync(file));
      });
      later(host.close);
      return host.url;
    });
  },
});

test('its types hold under Node’s own resolution, and its manifest has every element', async ({ app }) => {
  expect(app.complaints).toBe('');
  const read = (name) => JSON.parse(readFileSync(join(app.installed, name), 'utf8'));
  const [{ declarations }] = read(read('package.json').customElements).modules;
  const tags = ['provider', ...WIDGETS.map(({ name }) => name)].map((name) => `merlon-${name}`);
  expect(declarations.map(({ tagName }) => tagName).sort()).toEqual(tags.sort());
});

test('its client makes typed calls, and names what is wrong', async ({ app, merlon, org }) => {
  const { api, createClient, MerlonError } = app;
  const server = { baseUrl: `${merlon.url}/`, apiKey: merlon.apiToken };
  const client = createClient({ ...server, org });
  expect(await client.call(api.alerts.searchAlerts, { body: { query: 'severity:3' } })).toMatchObject({
    total: 1,
    rows: [{ id: 'a3' }],
  });
  expect(await client.call(api.tenants.getFeatureFlags, {})).toContain('ENTERPRISE_EDR');
  await expect(createClient(server).call(api.tenants.getContext, {})).rejects.toThrow(
    'Give createClient its org',
  );
  const refusal = await app
    .mintEmbedToken(server, { org, widgets: ['nothing'], access: 'read', user: 'ann' })
    .catch((error) => error);
  expect([refusal instanceof MerlonError, refusal.kind]).toEqual([true, 'invalid']);
});

test('it works in a plain page', async ({ page, app, merlon, org, view, serve }) => {
  const script = '<script type="module" src="/node_modules/merlon/dist/widgets/merlon.js"></script>';
  writeFileSync(
    join(app.folder, 'plain.html'),
    HEAD + script + provided(merlon, org, '<merlon-alerts></merlon-alerts>'),
  );
  await page.goto(`${await serve('.')}/plain.html`);
  await expect(view.rows).toHaveCount(3);
});

test('it renders on a server, and runs on the host’s React in a Vite app', async ({
  page,
  app,
  merlon,
  org,
  serve,
}) => {
  const rendered = app.render(merlon.url, org);
  expect(rendered).toMatch(/<merlon-alerts hide="facets panel" read-only=""/);
  const body = `<main data-server="${merlon.url}" data-org="${org}">${rendered}</main><script type="module" src="/main.tsx"></script>`;
  writeFileSync(join(app.folder, 'index.html'), HEAD + body);
  const { output } = await build({ root: app.folder, logLevel: 'error', configFile: false });
  const withRenderer = output.filter(({ code }) => code?.includes('__reactContainer$'));
  expect(withRenderer.map(({ isEntry }) => isEntry)).toEqual([true]);

  const view = screenOf(page.locator('merlon-alerts'));
  await page.goto(`${await serve('dist')}/index.html`);
  await expect(view.rows).toHaveText([/Alert 2/, /Alert 3/]);
  await expect(page.locator('merlon-tile .apexcharts-svg')).toBeVisible();
  await view.search('');
  await view.rows.getByText('Alert 1').click();
  await expect(page.locator('output')).toHaveText('Selected ALERT 1');
  await view.choose('Actions for Alert 2', 'Create ticket');
  await expect(page.locator('output')).toHaveText('ticket for a2');
  await expect(page.getByLabel('Select this page')).toHaveCount(0);
  await screenOf(page).button('Allow changes').click();
  await expect(page.getByLabel('Select this page')).toBeVisible();
  // The host has rendered three times with its inline state, and the person's search still stands.
  await merlon.import(org, [alert({ severity: 1, backend_timestamp: minutesAgo(0) })]);
  await screenOf(page).button('Reload').click();
  await expect(view.rows).toHaveCount(4);
  await page.locator('merlon-provider').evaluate((provider) => provider.setAttribute('locale', 'ja'));
  await expect(view.button('エクスポート')).toBeVisible();
});

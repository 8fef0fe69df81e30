import { runInNewContext } from 'node:vm';
import { WIDGETS } from '../../widgets/all';
import { demoSession, VIEWER } from '../support/accounts';
import { useSession } from '../support/browser';
import { expect, test } from '../support/fixtures';
import { listen, sendJson } from '../support/listen';
import { alerts } from '../support/records';
import { screenOf } from '../support/screen';

function snippetOf(page, name) {
  return page.getByRole('group', { name, exact: true });
}

/** A developer's own site, made of nothing but what they pasted. A person is signed in once they have seen `/`. */
async function startSite({ handler, key, markup }) {
  let mint;
  const env = { MERLON_KEY: key };
  runInNewContext(handler, { app: { get: (_, given) => (mint = given) }, fetch, process: { env } });
  const site = await listen((request, response) => {
    if (request.url === '/merlon-token') {
      const express = {
        set: () => express,
        status: (status) => ({ json: (body) => sendJson(response, body, status) }),
        sendStatus: (status) => response.writeHead(status).end(),
      };
      return mint(
        { user: request.headers.cookie?.includes('site=') && { email: 'ann@site.example' } },
        express,
      );
    }
    response.writeHead(200, { 'Content-Type': 'text/html', 'Set-Cookie': 'site=ann' });
    response.end(`<!doctype html><html lang="en"><meta charset="utf-8"><title>Site</title>${markup()}`);
  });
  env.PORTAL_ORIGIN = site.url;
  return site;
}

test('a developer tries a widget, makes a key, and pastes the snippets into a page that then works', async ({
  page,
  context,
  merlon,
  visit,
  view,
  later,
}) => {
  const org = await merlon.tenantWith(
    alerts(4, (n) => ({ severity: n, device_id: n % 2, reason: `It's <b> & ${n}` })),
  );
  await visit(`/alerts?orgKey=${org}`);
  await view.link('Widget gallery').click();
  await expect(page.getByRole('navigation', { name: 'Widgets' }).getByRole('link')).toHaveCount(
    WIDGETS.length,
  );
  await expect(view.rows).toHaveCount(4);
  await page.getByLabel('filter', { exact: true }).fill(`severity:[2 TO *] -reason:"It's <i>&amp;"`);
  await page.getByLabel('Only these devices').fill('0');
  await page.getByLabel('panel', { exact: true }).check();
  await view.button('Fill in an example').click();
  await expect(view.rows).toHaveText([/& 2/, /& 4/]);
  await view.choose(/^Actions for .*& 4/, 'Create ticket');
  await expect(view.region('Events').getByRole('listitem').first()).toContainText(
    'merlon-host-action {"action":"ticket"',
  );
  await page.getByLabel('Theme').selectOption('Dark');
  await page.getByLabel('Width').selectOption('360 px');
  await expect(view.region('Preview').locator('[part=surface]')).toHaveCSS(
    'background-color',
    'rgb(15, 19, 26)',
  );
  await expect(view.region('Preview').locator('[part=surface]')).toHaveCSS('width', '360px');

  await view.button('Make a portal key…').click();
  await view.button('Make key').click();
  await expect(view.dialog.getByRole('alert')).toHaveText('Fill this in.');
  await view.dialog.getByLabel('Name').fill('My site');
  await view.button('Make key').click();
  const key = (await snippetOf(page, 'the key').textContent()).replace('MERLON_KEY=', '');
  let pasted = await snippetOf(page, 'the snippet').textContent();
  const site = await startSite({
    key,
    handler: await snippetOf(page, 'the token handler').textContent(),
    markup: () => pasted,
  });
  later(site.close);
  expect((await fetch(`${site.url}/merlon-token`)).status).toBe(401);
  const own = await context.newPage();
  await own.goto(site.url);
  await expect(screenOf(own).rows).toHaveText([/& 2/, /& 4/]);

  await view.scope('React').click();
  await expect(snippetOf(page, 'the snippet')).toContainText(
    /<MerlonAlerts\s+filter=\{"severity.*hide="panel"/s,
  );
  await view.scope('Iframe with your tokens').click();
  await page.getByLabel('Origin', { exact: true }).fill('https://*.example');
  await view.button('Add').click();
  await expect(page.getByRole('alert')).toContainText('Give a scheme and one host');
  await page.getByLabel('Origin', { exact: true }).fill(`${site.url}/dashboards/7`);
  await view.button('Add').click();
  await expect(page.getByRole('list', { name: 'Origins that may frame widgets' })).toHaveText(site.url);
  pasted = await snippetOf(page, 'the snippet').textContent();
  await own.reload();
  await expect(own.frameLocator('iframe').getByRole('rowgroup').getByRole('row')).toHaveText([/& 2/, /& 4/]);
  await own.close();
  await view.button(`Remove ${site.url}`).click();
  await expect(page.getByText('No page may frame')).toBeVisible();
});

test('a viewer sees widgets within their role, and can neither make a key nor list an origin', async ({
  page,
  context,
  merlon,
  view,
}) => {
  await useSession(context, merlon, await demoSession(merlon, VIEWER));
  await page.goto(`${merlon.url}/widgets`);
  await expect(view.rows.first()).toBeVisible();
  await expect(page.getByLabel('Select this page')).toHaveCount(0);
  await expect(page.getByText('Your role cannot make API keys.')).toBeVisible();
  await view.link('process-analysis').click();
  await expect(view.current).toBeVisible();
  await view.scope('Iframe').click();
  await expect(snippetOf(page, 'the snippet')).toContainText(
    /embed\/process-analysis\?org=.*process-guid=.*sign-in=popup/,
  );
  await expect(page.getByText('Your role cannot change the list.')).toBeVisible();
  await expect(page.getByLabel('Origin', { exact: true })).toHaveCount(0);
});

/** A ticket portal's server. It has a sign-in of its own, holds the Merlon key, and mints each person's tokens. */
import { serve } from '@hono/node-server';
import { Hono } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import { csrf } from 'hono/csrf';
import { getMimeType } from 'hono/utils/mime';
import { mintEmbedToken } from 'merlon/client';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { signInPage, ticketPage } from './pages.mjs';

/** @typedef {{ baseUrl: string, apiKey: string, org: string }} Merlon */

/** The first four are on the page. The rest lend their actions to those, or open in place from a link. */
const WIDGETS = [
  'alerts',
  'device',
  'process-analysis',
  'hash',
  'device-actions',
  'triage',
  'binary',
  'investigate',
];

/** @type {(merlon: Merlon, password: string, port: number) => Promise<string>} */
export async function startPortal(merlon, password, port) {
  /** @type {Map<string, string>} */
  const sessions = new Map();
  /** @type {{ id: number, title: string, by: string }[]} */
  const tickets = [];
  /** @type {(context: import('hono').Context) => string | undefined} */
  const personOf = (context) => sessions.get(getCookie(context, 'portal_session') ?? '');
  const policy = `default-src 'self' ${new URL(merlon.baseUrl).origin}; require-trusted-types-for 'script'`;

  const app = new Hono();
  app.use(csrf(), (context, next) => {
    context.header('Content-Security-Policy', policy);
    context.header('Cache-Control', 'no-store');
    return next();
  });

  app.get('/', (context) => {
    const person = personOf(context);
    return context.html(person ? ticketPage(merlon, person) : signInPage(false));
  });

  app.post('/sign-in', async (context) => {
    const { name, password: given } = await context.req.parseBody();
    if (given !== password || typeof name !== 'string' || !name.trim())
      return context.html(signInPage(true), 401);
    const session = randomUUID();
    sessions.set(session, name.trim().slice(0, 100));
    setCookie(context, 'portal_session', session, { httpOnly: true, sameSite: 'Lax' });
    return context.redirect('/');
  });

  app.get('/merlon-token', async (context) => {
    // Merlon trusts this check. The tenant and the scope are chosen here, and never taken from the request.
    const user = personOf(context);
    if (!user) return context.text('Sign in first.', 401);
    const { origin } = new URL(context.req.url);
    const scope = { org: merlon.org, widgets: WIDGETS, user, origin };
    return context.json(await mintEmbedToken(merlon, { ...scope, access: 'write', actions: ['quarantine'] }));
  });

  app.on(['GET', 'POST'], '/tickets', async (context) => {
    const by = personOf(context);
    if (!by) return context.text('Sign in first.', 401);
    if (context.req.method === 'POST')
      tickets.unshift({ id: tickets.length + 1, title: (await context.req.text()).slice(0, 300), by });
    return context.json(tickets);
  });

  for (const name of ['page.js', 'page.css']) {
    const text = readFileSync(new URL(name, import.meta.url), 'utf8');
    app.get(`/${name}`, (context) => context.body(text, 200, { 'Content-Type': getMimeType(name) ?? '' }));
  }
  app.get('/favicon.ico', (context) => context.body(null, 204));

  const server = serve({ fetch: app.fetch, hostname: '127.0.0.1', port });
  await once(server, 'listening');
  return `http://127.0.0.1:${/** @type {import('node:net').AddressInfo} */ (server.address()).port}`;
}

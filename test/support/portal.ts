/** Someone else's page: another origin, the strictest policy, and styles that fight everything. */
import { mintEmbedToken } from '../../shared/api/embed';
import { listen, sendJson } from './listen';

const HOSTILE_STYLES = '* {color: red !important} button {all: unset} html {font-size: 10px}';

/** `scope` adds to what the portal's server asks for, and can be changed while it runs. */
export async function startPortal(merlon, org, { role = 'analyst', scope = {}, markup } = {}) {
  const key = await merlon.key(org, role, 'Portal');
  const portal = { key, scope, minted: 0, markup };
  const policy = `default-src 'self' ${merlon.url}; require-trusted-types-for 'script'; trusted-types 'none'`;
  const server = await listen(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, portal.url);
    if (pathname === '/portal.css')
      return response.writeHead(200, { 'Content-Type': 'text/css' }).end(HOSTILE_STYLES);
    if (pathname === '/favicon.ico') return response.writeHead(204).end();
    if (pathname === '/merlon-token') {
      portal.minted++;
      const asked = {
        org: searchParams.get('org') ?? org,
        widgets: ['alerts'],
        access: 'write',
        user: 'portal-user',
      };
      const { json, status } = await merlon.request(mintEmbedToken, {
        body: { ...asked, origin: portal.url, ...portal.scope },
        as: portal.key,
      });
      return sendJson(response, json, status);
    }
    if (pathname !== '/') return response.writeHead(404).end();
    response.writeHead(200, { 'Content-Type': 'text/html', 'Content-Security-Policy': policy });
    response.end(`<!doctype html><html lang="en"><meta charset="utf-8"><title>Portal</title>
      <link rel="stylesheet" href="/portal.css">
      <script type="module" src="${merlon.url}/widgets/merlon.js"></script>
      <h1>Ticket</h1>
      ${portal.markup ?? provided(merlon, org, '<merlon-alerts></merlon-alerts>')}`);
  });
  return Object.assign(portal, server);
}

export function provided(merlon, org, widgets, attributes = 'token-url="/merlon-token"') {
  return `<merlon-provider base-url="${merlon.url}" org="${org}" ${attributes}>${widgets}</merlon-provider>`;
}

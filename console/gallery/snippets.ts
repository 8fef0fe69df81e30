/** The code that a developer pastes. What they typed stays text in each language. */
import { mintEmbedToken } from '../../shared/api/embed';
import { kebab } from '../../shared/ui/text';
import { FRAME_PATH, scopeParams } from '../frame/address';
import type { Setup } from './setup';

const TOKEN_URL = '/merlon-token';
const LINE_LENGTH = 70;

function quoted(text: string): string {
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return text.includes('"') ? `'${escaped.replaceAll("'", '&#39;')}'` : `"${escaped}"`;
}

/** A tag's attributes, on its own line if they fit, and otherwise one to a line. */
function laidOut(attributes: string[]): string {
  const isShort = attributes.join(' ').length <= LINE_LENGTH;
  return attributes.map((text) => (isShort ? ` ${text}` : `\n    ${text}`)).join('');
}

function themeOf({ theme }: Setup): string {
  return theme === 'light' ? '' : ` theme="${theme}"`;
}

export function htmlSnippet(setup: Setup, server: string): string {
  const { element, org, values } = setup;
  const attributes = values.map(([name, value]) => kebab(name) + (value === true ? '' : `=${quoted(value)}`));
  return `<script type="module" src="${server}/widgets/merlon.js"></script>
<merlon-provider base-url="${server}" token-url="${TOKEN_URL}" org="${org}"${themeOf(setup)}>
  <${element.tag}${laidOut(attributes)}></${element.tag}>
</merlon-provider>`;
}

export function reactSnippet(setup: Setup, server: string): string {
  const { element, org, values } = setup;
  const props = values.map(([name, value]) => {
    if (value === true) return name;
    return /["&\n]/.test(value) ? `${name}={${JSON.stringify(value)}}` : `${name}="${value}"`;
  });
  return `import { ${element.component}, MerlonProvider } from 'merlon/react';

export function Security() {
  return (
    <MerlonProvider baseUrl="${server}" tokenUrl="${TOKEN_URL}" org="${org}"${themeOf(setup)}>
      <${element.component}${laidOut(props).replaceAll('\n', '\n    ')} />
    </MerlonProvider>
  );
}`;
}

function frameTag({ element, org, theme, values }: Setup, server: string, more: [string, string][]): string {
  const own = values.map(([name, value]) => [kebab(name), String(value)]);
  const params = new URLSearchParams([
    ['org', org],
    ...(theme === 'light' ? [] : [['theme', theme]]),
    ...own,
    ...more,
  ]);
  return `<iframe id="merlon" title="Merlon" width="100%" height="640" allow="clipboard-write"
  src=${quoted(`${server}${FRAME_PATH}${element.name}?${params}`)}></iframe>`;
}

export function frameSnippet(setup: Setup, server: string, frameId: string): string {
  return frameTag(setup, server, [['sign-in', 'popup'], ...scopeParams(setup.scope), ['frame', frameId]]);
}

export function scriptedFrameSnippet(setup: Setup, server: string, frameId: string): string {
  return `<script>
  addEventListener('message', async ({ origin, source, data }) => {
    if (origin !== '${server}' || data.type !== 'merlon-token-request') return;
    const response = await fetch('${TOKEN_URL}');
    const answer = response.ok ? await response.json() : { error: \`HTTP \${response.status}\` };
    source.postMessage({ type: 'merlon-token', ...answer }, origin);
  });
</script>
${frameTag(setup, server, [['frame', frameId]])}`;
}

export function handlerSnippet({ org, scope }: Setup, server: string): string {
  const members = Object.entries({ org, ...scope })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}: ${JSON.stringify(value).replaceAll('"', "'").replaceAll(',', ', ')},`);
  return `app.get('${TOKEN_URL}', async (request, response) => {
  // Your portal's own sign-in check. Whoever passes it gets a token.
  const person = request.user;
  if (!person) return response.sendStatus(401);

  const minted = await fetch('${server}${mintEmbedToken.path}', {
    method: 'POST',
    headers: { 'X-Auth-Token': process.env.MERLON_KEY },
    body: JSON.stringify({
      ${members.join('\n      ')}
      user: person.email,
      origin: process.env.PORTAL_ORIGIN, // optional, such as https://portal.example
    }),
  });
  response.set('Cache-Control', 'no-store').status(minted.status).json(await minted.json());
});`;
}

/** Tells what a piece of text is, so that the right thing is looked up. */
import { findHashes } from './find';

export interface Indicator {
  kind: 'hash' | 'alert' | 'address' | 'domain' | 'text';
  value: string;
}

const MAX_INDICATOR_LENGTH = 500;
export const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i;

const IPV4 = /^((?:25[0-5]|2[0-4]\d|1?\d?\d)(?:\.(?:25[0-5]|2[0-4]\d|1?\d?\d)){3})(?::\d{1,5})?$/;
const DOMAIN = /^((?:[\w-]{1,63}\.)+[a-z]{2,24})\.?(?::\d{1,5})?$/i;
const FILE_NAME = /\.(exe|dll|sys|bat|cmd|ps1|vbs|js|msi|lnk|iso|bin|tmp|txt|log|pdf|(doc|xls|ppt)[xm]?)$/i;

/** A whole value is taken at its word, even one that would not pass for a hash in running text. */
export function hashIn(text: string): string | undefined {
  return /^([\da-f]{32}|[\da-f]{40}|[\da-f]{64})$/i.test(text)
    ? text.toLowerCase()
    : findHashes(text)[0]?.value;
}

/** The id in a link to one alert, in the vendor's console or in Merlon's. */
export function alertIdIn(link: string): string | undefined {
  if (!URL.canParse(link)) return undefined;
  const { pathname, searchParams } = new URL(link);
  if (/\/triage\/?$/.test(pathname))
    return searchParams.get('alertId') ?? searchParams.get('incidentId') ?? undefined;
  const query = /\/alerts\/?$/.test(pathname) ? searchParams.get('s[c][query_string]') : undefined;
  return /^\s*(?:alert_)?id:([\w\\-]+)\s*$/.exec(query ?? '')?.[1]?.replaceAll('\\', '');
}

/** Undoes what reports do to keep a link from being clicked, such as `hxxp://bad[.]example`. */
function refanged(text: string): string {
  return text
    .replace(/ ?[[({](?:\.|dot)[\])}] ?|\\\./gi, '.')
    .replace(/[[({](:|:\/\/|\/|@)[\])}]/g, '$1')
    .replace(/^h(?:xx|\*\*)p/i, 'http');
}

function hostIn(text: string): Indicator | undefined {
  const host = /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text).hostname : text;
  const [, address] = IPV4.exec(host) ?? [];
  if (address) return { kind: 'address', value: address };
  const bare = host.replace(/^\[|\]$/g, '');
  if (bare.includes(':') && URL.canParse(`http://[${bare}]`))
    return { kind: 'address', value: bare.toLowerCase() };
  const [, domain] = DOMAIN.exec(host) ?? [];
  return domain && !FILE_NAME.test(domain) ? { kind: 'domain', value: domain.toLowerCase() } : undefined;
}

export function indicatorOf(selected: string): Indicator | undefined {
  const text = selected.trim();
  const alertId = alertIdIn(text);
  if (alertId) return { kind: 'alert', value: alertId.slice(0, MAX_INDICATOR_LENGTH) };
  const hash = hashIn(text);
  if (hash) return { kind: 'hash', value: hash };
  const bare = refanged(text.slice(0, MAX_INDICATOR_LENGTH)).replace(/^["'“‘<(]+|["'”’>),;]+$/g, '');
  if (UUID.exec(bare)?.[0] === bare) return { kind: 'alert', value: bare.toLowerCase() };
  return hostIn(bare) ?? (bare ? { kind: 'text', value: bare.replace(/\s+/g, ' ') } : undefined);
}

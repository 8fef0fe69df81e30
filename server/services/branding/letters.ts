/** Mail under the brand of the tenant that it is about. */
import { STANDARD_NAME } from '../../../shared/api/branding';
import { pictureOf } from '../../../shared/brand/images';
import { COLORS } from '../../../shared/brand/palette';
import type { Core } from '../../core';
import type { Mail } from '../mail';

export interface Letter {
  subject: string;
  /** One that is a `URL` becomes a link. */
  paragraphs: (string | URL)[];
}

export function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** Moves one of the server's links to the host name that the tenant's people know. */
export function atBrandHost({ brands, tenants }: Core, org: string | null | undefined, link: string): URL {
  const [url, tenant] = [new URL(link), tenants.get(org ?? '')];
  url.hostname = (tenant && brands.hostOf(tenant)) ?? url.hostname;
  return url;
}

/** `write` is given the product's name. */
export function brandedMail(
  { brands, tenants }: Core,
  { to, org }: { to: string; org: string | null | undefined },
  write: (product: string) => Letter,
): Mail {
  const tenant = tenants.get(org ?? '');
  const settings = tenant ? brands.settingsOf(tenant) : {};
  const { name = STANDARD_NAME, accent = COLORS.accent[0], support_url } = settings;
  const { subject, paragraphs } = write(name);
  const all = [...paragraphs, ...(support_url ? [`For help: ${support_url.replace(/^mailto:/i, '')}`] : [])];
  const plain = { to, subject, text: all.join('\n\n') };
  if (Object.keys(settings).length === 0) return plain;

  const logo = pictureOf(settings.logo ?? '');
  const body = all.map((part) => {
    const text = escaped(String(part)).replaceAll('\n', '<br>');
    return `<p>${part instanceof URL ? `<a href="${text}" style="color:${accent}">${text}</a>` : text}</p>`;
  });
  const mark = logo ? '<img src="cid:logo" alt="" height="32" style="vertical-align:middle"> ' : '';
  return {
    ...plain,
    sender: settings.name,
    html: `<div style="font:15px/22px sans-serif;max-width:560px;border-top:4px solid ${accent}"><h2>${mark}${escaped(name)}</h2>${body.join('')}</div>`,
    attachments: logo && [{ cid: 'logo', contentType: logo.type, content: Buffer.from(logo.bytes) }],
  };
}

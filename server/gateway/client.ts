/** Where a request came from. Forwarded headers count only when a trusted proxy sent them. */
import { getConnInfo } from '@hono/node-server/conninfo';
import type { Context } from 'hono';
import { isIP } from 'node:net';
import { isAllowedFrom } from '../services/access/allowed-addresses';

export interface Client {
  ip: string;
  /** A trusted proxy says that the person's own connection is https. */
  isForwardedHttps?: boolean;
}

/** Some proxies add the client's port. */
export function withoutPort(hop: string): string {
  return hop.trim().replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
}

export function clientOf(context: Context, trustedProxies: string[] = []): Client {
  let ip = getConnInfo(context).remote.address ?? '';
  if (trustedProxies.length === 0 || !isAllowedFrom(trustedProxies, ip)) return { ip };
  // Each proxy appends its own caller. Whatever stands before the last stranger is that stranger's to make up.
  for (const hop of (context.req.header('X-Forwarded-For') ?? '').split(',').reverse().map(withoutPort)) {
    // Unlike an address that a person types, a link-local hop may have a zone.
    if (!isIP(hop)) break;
    ip = hop;
    if (!isAllowedFrom(trustedProxies, ip)) break;
  }
  return { ip, isForwardedHttps: /^\s*https\b/i.test(context.req.header('X-Forwarded-Proto') ?? '') };
}

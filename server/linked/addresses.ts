/** Which addresses the server may be sent to. */
import ipaddr from 'ipaddr.js';
import { lookup } from 'node:dns';
import type { LookupFunction } from 'node:net';
import { ApiError, invalid } from '../errors';

function addressOf(url: URL): string {
  return url.hostname.replace(/^\[|\]$/g, '');
}

function rangeOf(address: string): string | undefined {
  return ipaddr.isValid(address) ? ipaddr.process(address).range() : undefined;
}

export function isLoopback(url: URL): boolean {
  return url.hostname === 'localhost' || rangeOf(addressOf(url)) === 'loopback';
}

/** The vendor's origin, from an address that may have been copied from a browser. */
export function vendorOrigin(address: string): string {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !(url.protocol === 'https:' || (url.protocol === 'http:' && isLoopback(url)))) {
    throw invalid('The URL must start with https://, or with http:// on loopback.', 'url');
  }
  if (url.username || url.password) throw invalid('The URL must not hold a user name or password.', 'url');
  return url.origin;
}

function refusedRedirect(host: string): ApiError {
  const message = `${host} is not a public https address. The operator can allow that with --allow-private-upstreams.`;
  return new ApiError(502, 'UPSTREAM_REDIRECT_REFUSED', message);
}

/** Names are checked by `publicLookup` as they connect, which leaves no gap for DNS to change its answer. */
export function checkPublic(url: URL): void {
  const range = rangeOf(addressOf(url));
  if (url.protocol !== 'https:' || (range && range !== 'unicast')) throw refusedRedirect(url.host);
}

export const publicLookup: LookupFunction = (hostname, options, callback) => {
  lookup(hostname, options, (error, found, family) => {
    const addresses = error ? [] : typeof found === 'string' ? [found] : found.map(({ address }) => address);
    const isPrivate = addresses.some((address) => rangeOf(address) !== 'unicast');
    callback(isPrivate ? refusedRedirect(hostname) : error, found, family);
  });
};

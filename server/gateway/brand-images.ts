import type { Core } from '../core';
import { notFound } from '../errors';

/** Open to all, since a sign-in page shows them. An address is its picture's digest, so it cannot be guessed. */
export function brandImageResponse({ brands }: Core, id: string): Response {
  const picture = brands.picture(id);
  if (!picture) throw notFound('The picture');
  const headers = {
    'Cache-Control': 'public, max-age=31536000, immutable',
    'Content-Security-Policy': "default-src 'none'; style-src 'unsafe-inline'; sandbox",
    'Content-Type': picture.type,
    'X-Content-Type-Options': 'nosniff',
  };
  return new Response(picture.bytes, { headers });
}

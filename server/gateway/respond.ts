import type { Context } from 'hono';
import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { ORG_HEADER } from '../../shared/api/call';
import { READ_ONLY_HEADER } from '../../shared/api/support';
import type { ApiError } from '../errors';
import { JsonBytes } from './json-bytes';
import { inLanguageOf, localeOf } from './language';
import { safeCsv } from './spreadsheet';

const MIN_COMPRESSED_BYTES = 4096;
const compress = promisify(gzip);

/** Any page may call with a token. Credentials are never allowed, so no page can use another's cookie. */
const API_HEADERS = {
  'Access-Control-Allow-Origin': '*',
  'Access-Control-Expose-Headers': `ETag, Retry-After, ${READ_ONLY_HEADER}`,
  'Cache-Control': 'no-store',
  'Content-Security-Policy': "default-src 'none'; frame-ancestors 'none'",
  'X-Content-Type-Options': 'nosniff',
};
const JSON_HEADERS = { ...API_HEADERS, 'Content-Type': 'application/json' };

export function preflight(): Response {
  const headers = {
    ...API_HEADERS,
    'Access-Control-Allow-Methods': 'GET, POST, PUT, PATCH, DELETE',
    'Access-Control-Allow-Headers': `Authorization, Content-Type, If-None-Match, Preferred-Locale, X-Auth-Token, ${ORG_HEADER}`,
    'Access-Control-Max-Age': '7200',
  };
  return new Response(null, { status: 204, headers });
}

export function accepts(context: Context, encoding: 'gzip' | 'br'): boolean {
  const offers = context.req.header('Accept-Encoding')?.split(',') ?? [];
  return offers.some((offer) => offer.split(';')[0]?.trim() === encoding && !/q=0(\.0*)?\s*$/.test(offer));
}

export async function jsonResponse(
  context: Context,
  answer: unknown,
  extra: Record<string, string>,
): Promise<Response> {
  if (answer === undefined) return new Response(null, { status: 204, headers: { ...API_HEADERS, ...extra } });
  const bytes = answer instanceof JsonBytes ? answer.bytes : Buffer.from(JSON.stringify(answer));
  const headers = { ...JSON_HEADERS, ...extra };
  if (bytes.length < MIN_COMPRESSED_BYTES || !accepts(context, 'gzip')) {
    return new Response(bytes as Uint8Array<ArrayBuffer>, { headers });
  }
  return new Response(await compress(bytes, { level: 1 }), {
    headers: { ...headers, 'Content-Encoding': 'gzip' },
  });
}

export function textResponse(text: unknown): Response {
  const headers = { ...API_HEADERS, 'Content-Type': 'text/plain; charset=utf-8' };
  return new Response(typeof text === 'string' ? text : '', { headers });
}

/** A browser keeps the answer, but asks each time whether it still holds. */
export function taggedResponse(context: Context, answer: unknown): Response {
  const text = JSON.stringify(answer);
  const tag = `"${createHash('sha256').update(text).digest('base64url')}"`;
  const headers = { ...API_HEADERS, 'Cache-Control': 'private, no-cache', ETag: tag };
  if (context.req.header('If-None-Match')?.includes(tag)) return new Response(null, { status: 304, headers });
  return new Response(text, { headers: { ...JSON_HEADERS, ...headers } });
}

export function xmlResponse(xml: string): Response {
  return new Response(xml, { headers: { ...API_HEADERS, 'Content-Type': 'application/xml; charset=utf-8' } });
}

export function redirect(address: string): Response {
  return new Response(null, { status: 303, headers: { ...API_HEADERS, Location: address } });
}

export function csvResponse(source: AsyncIterable<Uint8Array | string>, zone: string | undefined): Response {
  const bytes = Readable.from(safeCsv(source, zone), { objectMode: false });
  const headers = {
    ...API_HEADERS,
    'Content-Type': 'text/csv; charset=utf-8',
    'Content-Disposition': 'attachment',
  };
  return new Response(Readable.toWeb(bytes) as ReadableStream, { headers });
}

/** A device's file may be anything, so a browser is never told more than to save it. */
export function bytesResponse(source: AsyncIterable<Uint8Array>): Response {
  const headers = {
    ...API_HEADERS,
    'Content-Type': 'application/octet-stream',
    'Content-Disposition': 'attachment',
  };
  return new Response(Readable.toWeb(Readable.from(source, { objectMode: false })) as ReadableStream, {
    headers,
  });
}

export function errorResponse(
  context: Context,
  { status, code, message, extra }: ApiError,
  reference?: string,
): Response {
  const retry = extra.retryAfterSeconds ? { 'Retry-After': String(extra.retryAfterSeconds) } : undefined;
  const body = JSON.stringify({
    ...extra.members,
    error_code: code,
    message: inLanguageOf(localeOf(context), message),
    reference,
  });
  return new Response(body, { status, headers: { ...JSON_HEADERS, ...retry } });
}

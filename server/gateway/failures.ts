/** Answers a request that threw. What is not the caller's to correct gets a reference, which the log has too. */
import type { Context } from 'hono';
import { routePath } from 'hono/route';
import { randomBytes } from 'node:crypto';
import type { Core } from '../core';
import { ApiError, DISK_FULL, isDiskFull } from '../errors';
import { errorResponse } from './respond';

/** These say all that there is to know. */
const NO_FAILURES = ['READ_ONLY_MODE'];

export function refusalFor(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  return isDiskFull(error)
    ? new ApiError(507, 'DISK_FULL', 'The server’s disk is full. Its operator must free some space.')
    : new ApiError(500, 'INTERNAL_ERROR', 'The server failed. Its log has the cause.');
}

function needsReference({ status, code, extra }: ApiError): boolean {
  if (extra.wantsSupport || code === 'UPSTREAM_RATE_LIMITED') return true;
  return status >= 500 && status !== 501 && !NO_FAILURES.includes(code);
}

export function failureResponse({ logger }: Core, context: Context, error: Error): Response {
  const refusal = refusalFor(error);
  if (!needsReference(refusal)) return errorResponse(context, refusal);
  const reference = randomBytes(5).toString('hex').toUpperCase();
  const line = { reference, call: `${context.req.method} ${routePath(context)}` };
  if (refusal.code === 'DISK_FULL') logger.error(line, DISK_FULL);
  else if (refusal !== error) logger.error({ ...line, stack: error.stack }, 'A request failed');
  else {
    // The vendor's own words stay out, since they may quote the request.
    const { vendor_status, translation_key } = refusal.extra.members ?? {};
    const facts = { status: refusal.status, error_code: refusal.code, vendor_status, translation_key };
    logger.warn({ ...line, ...facts }, 'A request could not be answered');
  }
  return errorResponse(context, refusal, reference);
}

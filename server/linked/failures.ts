/** Names each way in which the vendor can fail. None is a 401, which would sign the person out of Merlon. */
import type { Call } from '../../shared/api/call';
import { firstText, vendorWordsOf } from '../../shared/client/vendor-words';
import { SECOND } from '../../shared/time/relative';
import { ApiError, causeOf, codeOf } from '../errors';

function membersOf(body: Buffer): Record<string, unknown> {
  try {
    return Object(JSON.parse(body.toString())) as Record<string, unknown>;
  } catch {
    return {};
  }
}

export function refusalByVendor(
  { call, body }: { call: Call; body?: unknown },
  status: number,
  answer: Buffer,
): ApiError {
  const said = membersOf(answer);
  const { key, text: message, wantsSupport } = vendorWordsOf(said);
  const extra = { wantsSupport, members: { vendor_status: status, translation_key: key } };
  if (status === 401) {
    const cause = 'The vendor does not recognise this tenant’s API key.';
    return new ApiError(502, 'UPSTREAM_UNAUTHORIZED', cause, extra);
  }
  if (status === 403) {
    const right = call.bodyPermissions?.(body)[0] ?? call.permission;
    const isVendors = right && !right.startsWith('merlon.');
    const hint = isVendors ? ` The tenant’s API key may lack the right ${right}.` : '';
    return new ApiError(502, 'UPSTREAM_FORBIDDEN', `The vendor refused this call.${hint}`, extra);
  }
  if (status === 404)
    return new ApiError(404, 'NOT_FOUND', `The vendor found nothing. ${message ?? ''}`.trim(), extra);
  if (status >= 400 && status < 500) {
    return new ApiError(
      status,
      firstText(said.error_code, said.errorCode) ?? 'UPSTREAM_REFUSED',
      `The vendor refused the request: ${message ?? `HTTP ${status}`}`,
      extra,
    );
  }
  if (status < 400) {
    const cause = 'The vendor answered with a redirect. Check the tenant’s URL.';
    return new ApiError(502, 'UPSTREAM_REDIRECT', cause, extra);
  }
  const cause = `The vendor failed with HTTP ${status}. ${message ?? ''}`.trim();
  return new ApiError(502, 'UPSTREAM_ERROR', cause, extra);
}

export function unexpectedPage(): ApiError {
  const message =
    'The vendor answered with a web page or nothing, not with data. It may be under maintenance.';
  return new ApiError(502, 'UPSTREAM_NOT_JSON', message);
}

export function connectionFault(error: unknown): string {
  const [, status] = /^Proxy response \((\d+)\)/.exec(causeOf(error)) ?? [];
  return status ? `the outbound proxy answered with HTTP ${status}` : (codeOf(error) ?? 'connection failed');
}

export function failureToReach(error: unknown, host: string, timeout: number): ApiError {
  if (error instanceof ApiError) return error;
  const code = connectionFault(error);
  if (code.includes('TIMEOUT')) {
    return new ApiError(
      504,
      'UPSTREAM_TIMEOUT',
      `The vendor at ${host} did not answer within ${timeout / SECOND} s.`,
    );
  }
  return new ApiError(502, 'UPSTREAM_UNREACHABLE', `The vendor at ${host} could not be reached (${code}).`);
}

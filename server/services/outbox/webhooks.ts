/** Webhooks, signed as the Standard Webhooks specification describes. */
import { createHmac, randomBytes } from 'node:crypto';
import { SECOND } from '../../../shared/time/relative';
import type { Core, Settings } from '../../core';
import { ApiError, causeOf, invalid } from '../../errors';
import { checkPublic, isLoopback } from '../../linked/addresses';
import { connectionFault } from '../../linked/failures';
import { Undeliverable } from './outbox';

const TIMEOUT = 15 * SECOND;
const SECRET_PREFIX = 'whsec_';
/** A timeout and a rate limit pass, unlike a client's other errors. */
const PASSING_STATUSES = [408, 429];

export function newWebhookSecret(): string {
  return SECRET_PREFIX + randomBytes(32).toString('base64');
}

/** A name is checked again as it connects, by `publicLookup`. */
export function checkWebhookUrl({ allowPrivateUpstreams }: Settings, address: string): void {
  const url = new URL(address);
  if (url.username || url.password) throw invalid('It must not hold a user name or password.', 'webhookUrl');
  if (allowPrivateUpstreams) return;
  try {
    checkPublic(isLoopback(url) ? new URL(`http://${url.host}`) : url);
  } catch (error) {
    throw invalid(causeOf(error), 'webhookUrl');
  }
}

export async function sendWebhook(
  { settings, outbound: { anywhere, publicOnly } }: Core,
  { address, secret }: { address: string; secret: string },
  { id, payload }: { id: string; payload: string },
): Promise<void> {
  const { origin, pathname, search, host } = new URL(address);
  const timestamp = String(Math.floor(Date.now() / SECOND));
  const signature = createHmac('sha256', Buffer.from(secret.slice(SECRET_PREFIX.length), 'base64'))
    .update(`${id}.${timestamp}.${payload}`)
    .digest('base64');
  let status: number;
  try {
    // The server may have been started again without the flag that let this address be saved.
    checkWebhookUrl(settings, address);
    const { statusCode, body } = await (settings.allowPrivateUpstreams ? anywhere : publicOnly).request({
      origin,
      path: pathname + search,
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        'user-agent': 'Merlon',
        'webhook-id': id,
        'webhook-timestamp': timestamp,
        'webhook-signature': `v1,${signature}`,
      },
      body: payload,
      signal: AbortSignal.timeout(TIMEOUT),
    });
    status = statusCode;
    // What a receiver says is never kept or shown, so a webhook cannot be used to read from an address.
    await body.dump().catch(() => undefined);
  } catch (error) {
    if (error instanceof ApiError) throw new Undeliverable(error.message, { cause: error });
    const isLate = error instanceof Error && error.name === 'TimeoutError';
    const fault = isLate
      ? `did not answer within ${TIMEOUT / SECOND} s`
      : `could not be reached (${connectionFault(error)})`;
    throw new Error(`${host} ${fault}.`, { cause: error });
  }
  if (status < 300) return;
  const words = `${host} answered with HTTP ${status}.${status < 400 ? ' Redirects are not followed.' : ''}`;
  throw status >= 500 || PASSING_STATUSES.includes(status) ? new Error(words) : new Undeliverable(words);
}

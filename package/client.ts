/** The package's `merlon/client`, for servers and browsers. */
import type { Call, Input, Result, Shape } from '../shared/api/call';
import * as embed from '../shared/api/embed';
import { getContext } from '../shared/api/tenants';
import { createClient as createTransport } from '../shared/client/client';
import { MerlonError } from '../shared/client/errors';
import { createTokenSource, type GetToken } from '../shared/client/tokens';
import { webAddress } from '../shared/ui/text';

export type { Call, Input, Result } from '../shared/api/call';
export type { EmbedToken, EmbedTokenRequest } from '../shared/api/embed';
export { MerlonError, type ErrorKind } from '../shared/client/errors';
export * as api from './api.generated';

export interface ClientOptions {
  baseUrl: string;
  /** The tenant that calls are about. */
  org?: string;
  /** `<secret>/<id>`. It belongs on a server, never in a page. */
  apiKey?: string;
  /** In a page, in place of `apiKey`: gives an embed token, and is asked again near its expiry. */
  getToken?: GetToken;
}

export interface Client {
  /** Rejects with a `MerlonError`. */
  call<S extends Shape>(call: Call<S>, input: NoInfer<Input<S>>, signal?: AbortSignal): Promise<Result<S>>;
}

export function createClient({ baseUrl, org, apiKey, getToken }: ClientOptions): Client {
  if (!webAddress(baseUrl))
    throw new MerlonError('config', `baseUrl must be an http or https address, not “${baseUrl}”.`);
  if (!apiKey && !getToken) throw new MerlonError('config', 'Give an apiKey or a getToken function.');
  const tokens = getToken && createTokenSource(getToken);
  const options = { baseUrl: baseUrl.replace(/\/+$/, ''), org, apiKey, tokens };
  let orgId: number | undefined;
  return {
    async call(call, input, signal) {
      if (call.scope === 'tenant' && !org)
        throw new MerlonError('config', `${call.path} is about one tenant. Give createClient its org.`);
      if (call.path.includes('{orgId}') && org)
        orgId ??= (await createTransport(options).call(getContext, {}, signal)).tenant.org_id;
      return createTransport({ ...options, orgId }).call(call, input, signal);
    },
  };
}

/** Trades an API key for one person's short-lived token. Call it on your server, after your own sign-in check. */
export async function mintEmbedToken(
  server: { baseUrl: string; apiKey: string },
  request: embed.EmbedTokenRequest,
): Promise<embed.EmbedToken> {
  return createClient(server).call(embed.mintEmbedToken, { body: request });
}

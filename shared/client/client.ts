import wretch, { type WretchError } from 'wretch';
import { pathOf, type Call, type ErrorAnswer, type Input, type Result, type Shape } from '../api/call';
import { SECOND } from '../time/relative';
import { asMerlonError, kindOfStatus, MerlonError } from './errors';
import { headersOf } from './headers';

export interface TokenSource {
  current(): Promise<string>;
  /** Forgets a token that the server refused, so that `current` fetches another. */
  discard(token: string): void;
}

export interface ClientOptions {
  baseUrl: string;
  org?: string;
  orgId?: number;
  locale?: string;
  /** Without it, the session cookie is the credential. */
  tokens?: TokenSource;
  /** For the extension's worker, the one place in a browser that holds a key. */
  apiKey?: string;
  /** Gives the answer to a request that was sent ahead. */
  answerTo?: (url: string, token: string | undefined, body: unknown) => Promise<Response> | undefined;
  onError?: (error: MerlonError) => void;
}

export interface Client {
  call<S extends Shape>(call: Call<S>, input: Input<S>, signal?: AbortSignal): Promise<Result<S>>;
  /** For tidying up: nobody waits for it, and its failure is not reported. */
  quietly<S extends Shape>(call: Call<S>, input: Input<S>): void;
}

/** The vendor's refusals to be called, by tenant. Every widget on the page waits them out together. */
const pauses = new Map<string, MerlonError>();

export function createClient(options: ClientOptions): Client {
  const pauseKey = `${options.baseUrl} ${options.org}`;

  async function exchange(call: Call, input: Input<Shape>, signal?: AbortSignal): Promise<unknown> {
    const pause = call.home === 'tenant' ? pauses.get(pauseKey) : undefined;
    if (pause && (pause.retryAt ?? 0) > Date.now()) throw pause;
    const token = await tokenOf(options);
    const response = await send(options, call, input, token, signal).catch(async (error: unknown) => {
      if (!token || !(error instanceof MerlonError) || error.kind !== 'auth') throw error;
      // The gateway refused before acting, so sending again cannot do anything twice.
      options.tokens?.discard(token);
      return send(options, call, input, await tokenOf(options), signal);
    });
    return readAnswer(call, response);
  }

  return {
    async call<S extends Shape>(call: Call<S>, input: Input<S>, signal?: AbortSignal): Promise<Result<S>> {
      try {
        return (await exchange(call, input, signal)) as Result<S>;
      } catch (error) {
        signal?.throwIfAborted();
        if (error instanceof MerlonError) {
          if (error.code === 'UPSTREAM_RATE_LIMITED') pauses.set(pauseKey, error);
          options.onError?.(error);
        }
        throw error;
      }
    },
    quietly: (call, input) => void exchange(call, input).catch(() => undefined),
  };
}

async function tokenOf({ tokens }: ClientOptions): Promise<string | undefined> {
  return tokens?.current().catch((error: unknown) => {
    throw error instanceof MerlonError ? error : new MerlonError('config', asMerlonError(error).message);
  });
}

async function send(
  options: ClientOptions,
  call: Call,
  { params, query, body }: Input<Shape>,
  token: string | undefined,
  signal: AbortSignal | undefined,
): Promise<Response> {
  const { baseUrl, org, orgId, apiKey, answerTo } = options;
  const request = wretch(baseUrl + pathOf(call, { org, orgId, ...params }, query))
    // A browser would send a key on to wherever a redirect leads.
    .options({
      signal,
      credentials: token || apiKey ? 'omit' : 'same-origin',
      redirect: apiKey ? 'error' : 'follow',
    })
    .middlewares([(next) => (url, init) => answerTo?.(url, token, init.body) ?? next(url, init)])
    .headers(headersOf(options, call, token));
  const bytes = call.upload ? body : call.form?.(body);
  return (bytes ? request.body(bytes) : body === undefined ? request : request.json(body as object))
    .fetch(call.method)
    .res()
    .catch((error: Partial<WretchError>) => {
      if (error.response) throw errorOf(error.response, error.json as Partial<ErrorAnswer> | undefined);
      throw new MerlonError('network', `No answer came from ${baseUrl}.`);
    });
}

function errorOf({ status, headers }: Response, answer: Partial<ErrorAnswer> | undefined): MerlonError {
  const wait = Number(headers.get('Retry-After'));
  return new MerlonError(
    kindOfStatus(status, answer?.error_code),
    answer?.message ?? `The server answered with HTTP ${status}.`,
    {
      code: answer?.error_code,
      field: answer?.field,
      retryAt: wait ? Date.now() + wait * SECOND : undefined,
      status: answer?.vendor_status ?? status,
      reference: answer?.reference,
    },
  );
}

async function readAnswer(call: Call, response: Response): Promise<unknown> {
  try {
    if (call.download) return await response.blob();
    if (call.text) return await response.text();
    const answer: unknown = response.status === 204 ? undefined : await response.json();
    return call.read ? call.read(answer) : answer;
  } catch {
    throw new MerlonError(
      'upstream',
      'The answer was cut short, or is not in the form that Merlon expects.',
      {
        code: 'UNEXPECTED_ANSWER',
      },
    );
  }
}

/**
 * An element's first requests are sent while its code is still on the way. An answer is handed over only for the
 * very request that the widget then makes, so a wrong guess costs a request and never shows.
 */
import { pathOf, type Call } from '../api/call';
import { getContext, type TenantContext } from '../api/tenants';
import { headersOf } from '../client/headers';
import { webAddress } from '../ui/text';
import { baseUrlOf, providerOf } from './surroundings';

/** The loader and the widgets' code are separate bundles, which meet on the element. */
const HEAD_START = Symbol.for('merlon.head-start');

interface HeadStart {
  startedAt?: number;
  /** By address. */
  sent: Map<string, { token: string; body?: string; answer: Promise<Response> }>;
}

export type Host = Element & { [HEAD_START]?: HeadStart };

/** What a widget will ask first once it knows its tenant, if its element's properties tell. */
export type FirstRequest = (
  props: Record<string, unknown>,
  facts: TenantContext,
) => { call: Call; body: unknown } | undefined;

/** It ends when the last request is sent. A failure is left for the widget to meet and explain. */
export async function startAhead(
  host: Host,
  propsOf: () => Record<string, unknown>,
  firstRequest?: FirstRequest,
): Promise<void> {
  const provider = providerOf(host);
  const settings = provider?.$settings.get() ?? {};
  const { org, locale = navigator.language } = settings;
  if (!provider || !org || propsOf().org || !(settings.tokenUrl ?? settings.hasGetToken)) return;
  if (!webAddress(baseUrlOf(settings))) return;
  const { sent } = (host[HEAD_START] = { startedAt: Date.now(), sent: new Map() });
  const token = await provider.tokensFor(org).current();
  if (!host[HEAD_START].startedAt) return;

  function send(
    call: Call,
    input?: unknown,
    onAnswer?: (response: Response) => Promise<void>,
  ): Promise<unknown> {
    const url = baseUrlOf(settings) + pathOf(call, { org });
    const body = JSON.stringify(input);
    const headers = { ...headersOf({ org, locale }, call, token), 'Content-Type': 'application/json' };
    const answer = fetch(url, { method: call.method, headers, body, credentials: 'omit' }).then(
      async (response) => {
        if (response.ok) await onAnswer?.(response.clone());
        return response;
      },
    );
    sent.set(url, { token, body, answer });
    return answer.catch(() => undefined);
  }

  await send(getContext, undefined, async (response) => {
    const first = firstRequest?.(propsOf(), (await response.json()) as TenantContext);
    if (first) void send(first.call, first.body);
  });
}

/** When the element's first request was begun. Only the first to ask is told. */
export function takeStartTime(host: Host): number | undefined {
  const { startedAt, sent } = host[HEAD_START] ?? {};
  if (sent) host[HEAD_START] = { sent };
  return startedAt;
}

export function takeAnswer(
  host: Host,
  url: string,
  token: string | undefined,
  body: unknown,
): Promise<Response> | undefined {
  const sent = host[HEAD_START]?.sent;
  const early = sent?.get(url);
  sent?.delete(url);
  return early && early.token === token && early.body === body ? early.answer : undefined;
}

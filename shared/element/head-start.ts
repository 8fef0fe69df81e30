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

/** What arrives within this many milliseconds before a page opens may be offered as new, rather than listed. */
const LONGEST_LAG = 2000;

interface HeadStart {
  /** When the first requests were sent. */
  sentAt?: number;
  /** The widget has begun to ask for itself. */
  isOver?: boolean;
  /** By address. */
  sent: Map<string, { token: string; body?: string; answer: Promise<Response> }>;
}

export type Host = Element & { [HEAD_START]?: HeadStart };

/** What a widget that opens at this time will ask first, if its element's properties tell. */
export type FirstRequest = (
  props: Record<string, unknown>,
  openedAt: number,
) => { call: Call; body: unknown } | undefined;

/** It ends when the context has come. A failure is left for the widget to meet and explain. */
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
  const start: HeadStart = (host[HEAD_START] = { sent: new Map() });
  const token = await provider.tokensFor(org).current();
  if (start.isOver) return;
  const sentAt = (start.sentAt = Date.now());

  function send(call: Call, input?: unknown): Promise<Response> {
    const url = baseUrlOf(settings) + pathOf(call, { org });
    const body = JSON.stringify(input);
    const headers = { ...headersOf({ org, locale }, call, token), 'Content-Type': 'application/json' };
    const answer = fetch(url, { method: call.method, headers, body, credentials: 'omit' }).then(readWhole);
    start.sent.set(url, { token, body, answer });
    answer.catch(() => undefined);
    return answer;
  }

  function sendFirst(time: number): void {
    const first = firstRequest?.(propsOf(), time);
    if (first) void send(first.call, first.body);
  }

  sendFirst(sentAt);
  const answer = await send(getContext);
  const time = answer.ok ? openingTime((await answer.json()) as TenantContext, sentAt) : sentAt;
  if (time !== sentAt) sendFirst(time);
}

/** An answer that nobody takes then holds no connection, and one that is taken needs no further turn of the event loop. */
async function readWhole(response: Response): Promise<Response> {
  const text = await (response.ok ? response : response.clone()).text();
  const json = (): Promise<unknown> => Promise.resolve(text).then(JSON.parse);
  return response.ok ? Object.assign(response, { json }) : response;
}

/**
 * The time that an element's first search runs up to. The browser's clock lets the search leave before the server has
 * told the time, but serves only if it proves to be just behind the server's. Otherwise it is just after the server's.
 */
export function openingTime({ server_time }: TenantContext, sentAt: number | undefined): number {
  const serverTime = Date.parse(server_time);
  const isNear = sentAt !== undefined && sentAt <= serverTime && sentAt > serverTime - LONGEST_LAG;
  return isNear ? sentAt : serverTime + 1;
}

/** When the element's first requests were sent, if they were. Only the first to ask is told. */
export function takeStartTime(host: Host): number | undefined {
  const start = host[HEAD_START];
  if (!start || start.isOver) return undefined;
  start.isOver = true;
  return start.sentAt;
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

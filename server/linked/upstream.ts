import type { Dispatcher } from 'undici';
import type { Call } from '../../shared/api/call';

import type { Tenant } from '../services/tenants';
import type { Vault } from '../store/vault';
import { checkPublic, isLoopback } from './addresses';
import { failureToReach, refusalByVendor, unexpectedPage } from './failures';
import { Limiter, type Priority } from './limiter';
import { Outbound, type OutboundProxy } from './outbound';
import { withhold, withholdFromStream } from './withhold';

export interface VendorRequest {
  call: Call;
  path: string;
  body?: unknown;
  priority?: Priority;
}

interface Options {
  upstreamTimeout: number;
  allowPrivateUpstreams: boolean;
  outboundProxy?: OutboundProxy;
}

type Target = Pick<Tenant, 'key' | 'link'>;

interface Line {
  origin: string;
  apiKey: string;
  limiter: Limiter;
  pool: Dispatcher;
}

const MAX_ANSWER_BYTES = 128 * 1024 * 1024;
const MAX_REDIRECTS = 3;

/** The only code that sees a vendor key in clear. */
export class Upstream {
  private readonly outbound: Outbound;
  private readonly limiters = new Map<string, Limiter>();
  private readonly keys = new WeakMap<object, string>();

  constructor(
    private readonly vault: Vault,
    private readonly options: Options,
  ) {
    const timeout = options.upstreamTimeout;
    const limits = { headersTimeout: timeout, bodyTimeout: timeout, connectTimeout: timeout };
    this.outbound = new Outbound(options.outboundProxy, { ...limits, maxResponseSize: MAX_ANSWER_BYTES });
  }

  /** Gives the vendor's JSON as it came, or nothing for an empty answer to a change. */
  exchange(tenant: Target, request: VendorRequest): Promise<Buffer | undefined> {
    const line = this.lineTo(tenant);
    const { call, path, body, priority = 'person' } = request;
    const send = (): Promise<Buffer | undefined> => {
      return this.naming(
        line,
        line.limiter.run(priority, () => this.readJson(line, request)),
      );
    };
    if (call.access === 'write') return send().finally(() => line.limiter.forgetReads(tenant.key));
    if (call.startsWork) return send();
    return line.limiter.merge(tenant.key, `${call.method} ${path} ${JSON.stringify(body)}`, send);
  }

  async download(tenant: Target, request: VendorRequest): Promise<AsyncIterable<Uint8Array>> {
    const line = this.lineTo(tenant);
    const first = line.limiter.run('person', () => this.send(line, request));
    let response = await this.naming(line, first);
    let url = new URL(request.path, line.origin);
    for (
      let hops = 0;
      response.statusCode >= 300 && response.statusCode < 400 && hops < MAX_REDIRECTS;
      hops++
    ) {
      await response.body.dump();
      url = new URL(String(response.headers.location), url);
      response = await this.naming(line, this.follow(line, request, url));
    }
    if (response.statusCode >= 300) {
      throw refusalByVendor(
        request,
        response.statusCode,
        await this.naming(line, this.bytesOf(line, response)),
      );
    }
    if (String(response.headers['content-type']).includes('html')) {
      await response.body.dump();
      throw unexpectedPage();
    }
    return withholdFromStream(response.body, line.apiKey);
  }

  backgroundTurn(tenant: Target, signal: AbortSignal): Promise<void> {
    return this.lineTo(tenant).limiter.backgroundTurn(signal);
  }

  checkRoomToProbe(tenant: Target): void {
    this.lineTo(tenant).limiter.checkRoomToProbe();
  }

  async close(): Promise<void> {
    await this.outbound.close();
  }

  private lineTo({ key, link }: Target): Line {
    if (!link) throw new Error(`${key} is not linked.`);
    const apiKey = this.keys.get(link) ?? this.vault.unseal(link.sealedKey);
    const limiter = this.limiters.get(link.url) ?? new Limiter();
    this.keys.set(link, apiKey);
    this.limiters.set(link.url, limiter);
    const isGuarded = link.isPublicOnly && !this.options.allowPrivateUpstreams;
    if (isGuarded) checkPublic(new URL(link.url));
    return {
      origin: link.url,
      apiKey,
      limiter,
      pool: isGuarded ? this.outbound.publicOnly : this.outbound.anywhere,
    };
  }

  private async naming<T>({ origin }: Line, work: Promise<T>): Promise<T> {
    try {
      return await work;
    } catch (error) {
      throw failureToReach(error, new URL(origin).host, this.options.upstreamTimeout);
    }
  }

  private async send(line: Line, { call, path, body }: VendorRequest): Promise<Dispatcher.ResponseData> {
    const headers: Record<string, string> = { 'x-auth-token': line.apiKey, 'user-agent': 'Merlon' };
    const form = call.form && new Response(call.form(body));
    if (body !== undefined) headers['content-type'] = form?.headers.get('Content-Type') ?? 'application/json';
    const { origin } = line;
    const response = await line.pool.request({
      origin,
      path,
      method: call.method,
      headers,
      body: form ? Buffer.from(await form.arrayBuffer()) : JSON.stringify(body),
    });
    if (response.statusCode !== 429) return response;
    const refusal = line.limiter.pause(response.headers['retry-after']?.toString());
    await response.body.dump();
    throw refusal;
  }

  /** The key goes only to the vendor's own origin. */
  private follow(line: Line, request: VendorRequest, url: URL): Promise<Dispatcher.ResponseData> {
    const path = url.pathname + url.search;
    if (url.origin === line.origin)
      return line.limiter.run('person', () => this.send(line, { ...request, path }));
    const isAllowed =
      this.options.allowPrivateUpstreams || (isLoopback(url) && isLoopback(new URL(line.origin)));
    if (!isAllowed) checkPublic(url);
    return (isAllowed ? this.outbound.anywhere : this.outbound.publicOnly).request({
      origin: url.origin,
      path,
      method: 'GET',
    });
  }

  private async readJson(line: Line, request: VendorRequest): Promise<Buffer | undefined> {
    const response = await this.send(line, request);
    const bytes = await this.bytesOf(line, response);
    if (response.statusCode >= 300) throw refusalByVendor(request, response.statusCode, bytes);
    const { access, method, text } = request.call;
    if (bytes.length === 0 && (access === 'write' || method === 'DELETE' || response.statusCode === 204))
      return undefined;
    if (!(text ? /^\s*[^<\s]/ : /^\s*[[{]/).test(bytes.toString('latin1', 0, 64))) throw unexpectedPage();
    return bytes;
  }

  private async bytesOf({ apiKey }: Line, response: Dispatcher.ResponseData): Promise<Buffer> {
    return withhold(Buffer.from(await response.body.arrayBuffer()), apiKey);
  }
}

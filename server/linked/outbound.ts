/** How requests leave the server: directly or through a proxy, and with or without the guard on private addresses. */
import { Agent, EnvHttpProxyAgent, Pool, type Dispatcher } from 'undici';
import { publicLookup } from './addresses';

export interface OutboundProxy {
  url: string;
  /** Hosts that are reached without it, written as in `NO_PROXY`. */
  direct: string;
}

/** To a proxy, these would name its own machine. */
const LOOPBACK = 'localhost,127.0.0.1,[::1]';

function publicAddressOf(hostname: string): Promise<string> {
  return new Promise((resolve, reject) =>
    publicLookup(hostname.replace(/^\[|\]$/g, ''), { all: true }, (error, found) => {
      if (error) return reject(error);
      const addresses = typeof found === 'string' ? [found] : found.map(({ address }) => address);
      // Which families the proxy can reach is unknown, and IPv4 is the likelier.
      resolve(addresses.find((address) => !address.includes(':')) ?? `[${addresses[0]}]`);
    }),
  );
}

/** The proxy is asked for the address that was checked. Given the name, it could resolve it to another. */
function guardedTunnels(proxy: URL, options: object): Dispatcher {
  const pool = new Pool(proxy, options);
  const connect = pool.connect.bind(pool);
  return Object.assign(pool, {
    async connect(request: Dispatcher.ConnectOptions) {
      const [, hostname = '', port] = /^(.*):(\d+)$/.exec(request.path) ?? [];
      const path = `${await publicAddressOf(hostname)}:${port}`;
      return connect({ ...request, path, headers: { ...request.headers, host: path } });
    },
  });
}

export class Outbound {
  readonly anywhere: Dispatcher;
  /** It refuses a name that leads to a private address. */
  readonly publicOnly: Dispatcher;

  constructor(proxy: OutboundProxy | undefined, limits: Agent.Options = {}) {
    const guarded = { ...limits, connect: { lookup: publicLookup } };
    if (!proxy || proxy.direct.trim() === '*') {
      [this.anywhere, this.publicOnly] = [new Agent(limits), new Agent(guarded)];
      return;
    }
    const route = { httpProxy: proxy.url, httpsProxy: proxy.url, noProxy: `${LOOPBACK},${proxy.direct}` };
    const waits = { headersTimeout: limits.headersTimeout };
    this.anywhere = new EnvHttpProxyAgent({
      ...limits,
      ...route,
      clientFactory: (url, options) => new Pool(url, { ...options, ...waits }),
    });
    this.publicOnly = new EnvHttpProxyAgent({
      ...guarded,
      ...route,
      clientFactory: (url, options) => guardedTunnels(url, { ...options, ...waits }),
    });
  }

  async close(): Promise<void> {
    await Promise.all([this.anywhere.destroy(), this.publicOnly.destroy()]);
  }
}

/** The settings of `serve`. Each flag has a variable named after it, and the flag wins. */
import { InvalidArgumentError, Option, type Command } from 'commander';
import { isIP } from 'node:net';
import { SECOND } from '../../shared/time/relative';
import type { Settings } from '../core';
import { causeOf } from '../errors';
import { withoutPort } from '../gateway/client';
import type { OutboundProxy } from '../linked/outbound';
import { LOG_LEVELS, type LogLevel } from '../log';
import { readAddresses } from '../services/access/allowed-addresses';

export const DEFAULT_PORT = 7350;
export const DEFAULT_UPSTREAM_TIMEOUT_SECONDS = 20;

export interface ServeOptions {
  data: string;
  host: string;
  port: number;
  upstreamTimeout: number;
  shutdownTimeout: number;
  logLevel: LogLevel;
  mailFrom: string;
  virustotalUrl: string;
  demo?: boolean;
  tlsCert?: string;
  tlsKey?: string;
  json?: boolean;
  publicUrl?: string;
  adminEmail?: string;
  readOnly?: boolean;
  mirror?: boolean;
  allowPrivateUpstreams?: boolean;
  trustedProxies?: string[];
  outboundProxy?: string;
  outboundDirect?: string;
  dnsServers?: string[];
  storeMemory?: string;
}

function numberFrom(low: number, high: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= low && Number(text) <= high) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${low} to ${high}.`);
  };
}

function origin(text: string): string {
  if (/^https?:/.test(text) && URL.canParse(text) && new URL(text).pathname === '/')
    return new URL(text).origin;
  throw new InvalidArgumentError('It must be an http or https address with no path.');
}

function addresses(text: string): string[] {
  try {
    return readAddresses(text);
  } catch (error) {
    throw new InvalidArgumentError(causeOf(error));
  }
}

function resolvers(text: string): string[] {
  const servers = text.split(',').map((server) => server.trim());
  if (servers.every((server) => isIP(withoutPort(server)))) return servers;
  throw new InvalidArgumentError('It must be IP addresses, each with or without a port.');
}

function size(text: string): string {
  if (/^\d+(\.\d+)?\s*[KMGT](i?B)?$/i.test(text)) return text;
  throw new InvalidArgumentError('It must be a size, such as 2GB.');
}

function variableOf({ long = '' }: Option): string {
  return `MERLON_${long.slice(2).replaceAll('-', '_').toUpperCase()}`;
}

function setting(flags: string, about: string, read?: (text: string) => unknown, standard?: unknown): Option {
  const option = new Option(flags, about);
  if (read) option.argParser(read);
  return option.env(variableOf(option)).default(standard);
}

/** The library would take any value of a switch's variable, even "false", for on. */
function addSwitch(command: Command, flag: string, about: string): void {
  const option = new Option(flag);
  const variable = variableOf(option);
  option.description = `${about} (env: ${variable})`;
  command.addOption(option).hook('preAction', () => {
    const [name, value] = [option.attributeName(), process.env[variable]];
    if (!value || command.getOptionValueSource(name) === 'cli') return;
    if (!/^(1|true|0|false)$/i.test(value)) throw new Error(`${variable} must be true or false.`);
    command.setOptionValue(name, /^(1|true)$/i.test(value) !== option.negate);
  });
}

export function withServeSettings(command: Command): Command {
  for (const option of [
    setting('--host <host>', 'the address to listen on', undefined, '127.0.0.1'),
    setting('--port <port>', 'the port; 0 takes a free one', numberFrom(0, 65535), DEFAULT_PORT),
    setting('--tls-cert <file>', 'a PEM certificate chain, to serve https'),
    setting('--tls-key <file>', 'its PEM private key'),
    setting('--public-url <url>', 'the address people use, for links', origin),
    setting('--trusted-proxies <list>', 'addresses and blocks whose forwarded headers count', addresses),
    setting('--outbound-proxy <url>', 'the proxy for outgoing requests, or "none" (default: HTTPS_PROXY)'),
    setting('--outbound-direct <list>', 'hosts to reach without it (default: NO_PROXY)'),
    setting('--admin-email <address>', 'the operator’s address, on the first start'),
    setting(
      '--upstream-timeout <seconds>',
      'how long to wait for the vendor',
      numberFrom(1, 600),
      DEFAULT_UPSTREAM_TIMEOUT_SECONDS,
    ),
    setting('--shutdown-timeout <seconds>', 'how long a stop waits for requests', numberFrom(0, 3600), 30),
    setting('--log-level <level>', 'the least that is logged', undefined, 'info').choices(LOG_LEVELS),
    setting(
      '--store-memory <size>',
      'what the database may use (default: 512MB, or 1GB if it is large)',
      size,
    ),
    setting('--mail-from <address>', 'the sender of all mail', undefined, 'merlon@localhost'),
    setting('--dns-servers <list>', 'where domains are verified', resolvers),
    setting('--virustotal-url <url>', 'where VirusTotal is', origin, 'https://www.virustotal.com'),
  ])
    command.addOption(option);
  addSwitch(command, '--demo', 'add demo tenants with simulated data');
  addSwitch(command, '--json', 'print one line of JSON when ready');
  addSwitch(command, '--read-only', 'refuse every change');
  addSwitch(command, '--no-mirror', 'keep no copy of linked tenants’ alerts, and no daily figures');
  addSwitch(command, '--allow-private-upstreams', 'let the console link and send to private addresses');
  return command;
}

/** A refusal does not quote the address, which may hold a password. */
export function outboundProxyOf(options: Partial<ServeOptions> = {}): OutboundProxy | undefined {
  const { env } = process;
  const given = options.outboundProxy || env.MERLON_OUTBOUND_PROXY || env.https_proxy || env.HTTPS_PROXY;
  if (!given || given === 'none') return undefined;
  const url = given.includes('://') ? given : `http://${given}`;
  if (!/^https?:/.test(url) || !URL.canParse(url))
    throw new Error(
      'The proxy in --outbound-proxy or HTTPS_PROXY must be an http or https address, or "none".',
    );
  return {
    url,
    direct: options.outboundDirect ?? env.MERLON_OUTBOUND_DIRECT ?? env.no_proxy ?? env.NO_PROXY ?? '',
  };
}

export function settingsOf(options: ServeOptions): Settings {
  // Secrets have no flag, since other users of the machine can read a command line.
  const { MERLON_SMTP_URL: smtpUrl, MERLON_VIRUSTOTAL_KEY: key } = process.env;
  const { logLevel, trustedProxies, dnsServers, storeMemory } = options;
  return {
    ...{ logLevel, trustedProxies, dnsServers, storeMemory },
    dataFolder: options.data,
    // It is known once the port is. The demo's seeding builds links before that, which are never sent.
    publicUrl: 'http://localhost',
    readOnly: options.readOnly ?? false,
    allowPrivateUpstreams: options.allowPrivateUpstreams ?? false,
    upstreamTimeout: options.upstreamTimeout * SECOND,
    outboundProxy: outboundProxyOf(options),
    smtp: smtpUrl ? { url: smtpUrl, from: options.mailFrom } : undefined,
    virusTotal: key ? { key, url: options.virustotalUrl } : undefined,
  };
}

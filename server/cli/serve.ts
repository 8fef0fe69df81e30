import { getRequestListener } from '@hono/node-server';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer as createHttpServer, type Server } from 'node:http';
import { createServer as createHttpsServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { version } from '../../package.json';
import { SECOND } from '../../shared/time/relative';
import { openCore, type Core } from '../core';
import { keepDemoSchedules } from '../demo/live-query/schedules';
import { shareDemoNotices } from '../demo/notifications';
import { addDemoMdr } from '../demo/mdr';
import { addPastDays } from '../demo/past-days';
import { seedDemo } from '../demo/seed';
import { startDemoSensors } from '../demo/sensors/clock';
import { causeOf, codeOf } from '../errors';
import { FOLLOWERS } from '../followers';
import { tenantHandle } from '../gateway/admit';
import { createApp } from '../gateway/app';
import { Assets } from '../gateway/assets';
import { HANDLERS } from '../handlers';
import { ensureOperator, type FirstCredentials } from '../services/first-start';
import { signInLink } from '../services/links';
import { startQueryNotices } from '../services/live-query/notices';
import { startNotifications } from '../services/notifications/background';
import { startUpkeep } from '../services/support/upkeep';
import { resumeMdr } from '../services/mdr';
import { forgetControl, serveControl } from './control';
import { exitWith } from './exit';
import { InFlight } from './in-flight';
import { operationsOn } from './operations';
import { settingsOf, type ServeOptions } from './settings';

const LIMITS = {
  // A console address holds the whole query, percent-encoded.
  maxHeaderSize: 128 * 1024,
  // Longer than a proxy's usual minute, so that it never sends a request on a connection that is just being closed.
  keepAliveTimeout: 65 * SECOND,
};

/** The same two steps up from this source file and from the built server. */
const BUILD_FOLDER = fileURLToPath(new URL('../../dist', import.meta.url));

async function createServer({ tlsCert, tlsKey }: ServeOptions): Promise<Server> {
  if (!tlsCert && !tlsKey) return createHttpServer(LIMITS);
  if (!tlsCert || !tlsKey) throw new Error('Give --tls-cert and --tls-key together.');
  try {
    return createHttpsServer({ ...LIMITS, cert: await readFile(tlsCert), key: await readFile(tlsKey) });
  } catch (error) {
    throw new Error(`The TLS certificate or key cannot be used: ${causeOf(error)}`, { cause: error });
  }
}

async function listen(server: Server, { host, port, tlsCert }: ServeOptions): Promise<string> {
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    throw codeOf(error) === 'EADDRINUSE'
      ? new Error(`Port ${port} is in use. Choose another with --port.`)
      : new Error(`Merlon cannot listen on ${host}, port ${port} (${codeOf(error) ?? causeOf(error)}).`);
  });
  const name = ['0.0.0.0', '::'].includes(host) ? 'localhost' : host.includes(':') ? `[${host}]` : host;
  return `${tlsCert ? 'https' : 'http'}://${name}:${(server.address() as AddressInfo).port}`;
}

async function announce(
  core: Core,
  options: ServeOptions,
  url: string,
  first?: FirstCredentials,
  org?: string,
): Promise<void> {
  if (options.json) return console.log(JSON.stringify({ url, ...first, ...(first && { org }) }));
  console.log(`Merlon is running at ${url}${options.demo ? ', with demo data' : ''}.`);
  const operator = core.users.operator();
  if (operator && (first || process.stdout.isTTY)) {
    console.log(
      `\nSign in with this link. It works once, within an hour:\n  ${await signInLink(core, operator)}`,
    );
  }
  if (operator && !first && !process.stdout.isTTY) {
    console.log(
      `Sign in as ${operator.email}. If the password is lost: merlon reset-password ${operator.email}`,
    );
  }
  if (first) {
    console.log(
      `\nKeep the operator's password. It is not shown again:\n  ${first.admin.email}  ${first.admin.password}`,
    );
  }
}

export async function serve(options: ServeOptions): Promise<void> {
  const server = await createServer(options);
  const core = await openCore(settingsOf(options));
  core.database.onFatal = exitWith;
  await forgetControl(options.data);
  const demoOrg = options.demo ? await seedDemo(core) : undefined;
  await startDemoSensors(core);
  const assets = await Assets.load(BUILD_FOLDER);
  await assets.keepIn(join(options.data, 'builds')).catch((error: unknown) => {
    core.logger.warn({ cause: causeOf(error) }, 'Open pages will need a reload after the next upgrade');
  });
  const respond = getRequestListener(createApp(core, HANDLERS, assets).fetch);
  const demos = core.tenants.all().filter(({ kind }) => kind === 'demo');
  await addPastDays(
    core,
    demos.map((tenant) => tenantHandle(core, tenant)),
  );
  await resumeMdr(core);
  if (options.demo) await addDemoMdr(core);
  server.on('request', (incoming, outgoing) => void respond(incoming, outgoing));
  const inFlight = new InFlight();
  inFlight.watch(server);
  const url = await listen(server, options);
  core.settings.publicUrl = options.publicUrl ?? url;
  core.alertFeed.start(core, FOLLOWERS);
  if (options.mirror) core.mirror.start((tenant) => tenantHandle(core, tenant));
  startQueryNotices(core, (tenant) => tenantHandle(core, tenant));
  keepDemoSchedules(core);
  startNotifications(core);
  const closeControl = await serveControl(operationsOn(core), options.data, inFlight);

  async function stop(): Promise<void> {
    server.close();
    core.logger.info({ requests: inFlight.size }, 'Stopping');
    await inFlight.drain(AbortSignal.timeout(options.shutdownTimeout * SECOND));
    if (inFlight.size > 0) core.logger.warn({ requests: inFlight.size }, 'Unfinished requests were cut off');
    server.closeAllConnections();
    await closeControl();
    await core.close();
    process.exit(0);
  }
  let stopping: Promise<void> | undefined;
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.on(signal, () => void (stopping ??= stop().catch(exitWith)));

  // Last, so that a start that fails for any other reason does not use up the one showing of the password.
  const first = await ensureOperator(core, options.adminEmail);
  await announce(core, options, url, first, demoOrg);
  core.logger.info({ version, url, public_url: core.settings.publicUrl }, 'Started');
  startUpkeep(core);
  if (first && demoOrg) await shareDemoNotices(core);
}

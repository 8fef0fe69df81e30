/**
 * Starts the example portal. With MERLON_URL, MERLON_KEY and MERLON_ORG it uses that server.
 * Without them, it starts a demo Merlon of its own, whose data is removed at the end.
 */
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { startPortal } from './server.mjs';

const PROGRAM = join(import.meta.dirname, '../../dist/server/merlon.js');

/** @returns {Promise<import('./server.mjs').Merlon>} */
async function startDemo() {
  console.error('Starting a demo Merlon…');
  const data = mkdtempSync(join(tmpdir(), 'merlon-portal-'));
  /** @param {string[]} args */
  const run = (...args) =>
    spawn(process.execPath, [PROGRAM, ...args, '--data', data], { stdio: ['ignore', 'pipe', 'inherit'] });
  const server = run('serve', '--demo', '--json', '--port', '0');
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => server.kill());
  process.on('exit', () => server.kill());
  server.on('exit', (code) => {
    rmSync(data, { recursive: true, force: true });
    process.exit(code ?? 0);
  });

  const { url, org } = JSON.parse((await once(createInterface(server.stdout), 'line'))[0]);
  const making = run('key', 'create', '--org', org, '--role', 'analyst', '--name', 'Example portal');
  const [apiKey] = await once(createInterface(making.stdout), 'line');
  return { baseUrl: url, org, apiKey };
}

const { MERLON_URL: baseUrl, MERLON_KEY: apiKey, MERLON_ORG: org, PORT = '7351' } = process.env;
if ((baseUrl || apiKey || org) && !(baseUrl && apiKey && org)) {
  console.error('Set all of MERLON_URL, MERLON_KEY and MERLON_ORG, or none of them.');
  process.exit(1);
}

const password = randomBytes(9).toString('base64url');
const merlon = baseUrl && apiKey && org ? { baseUrl, apiKey, org } : await startDemo();
try {
  const url = await startPortal(merlon, password, Number(PORT));
  console.log(`The example portal is at ${url} and its password is ${password}`);
} catch (error) {
  console.error(`The portal could not start: ${String(error)}. PORT chooses another port.`);
  process.exit(1);
}

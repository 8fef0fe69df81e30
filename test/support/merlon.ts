/** Runs the built server and its commands, as a user would. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { remoteOperations } from '../../server/cli/control';
import { pathOf } from '../../shared/api/call';

export const PROGRAM = join(import.meta.dirname, '../../dist/server/merlon.js');
const LIGHT_HASHING = ['--import', new URL('light-hashing.mjs', import.meta.url).href];

/** Benchmarks have no test folder, and run the program as it is. */
function spawnMerlon(args, env) {
  const preload = process.env.MERLON_TEST_FOLDER && !env?.REAL_HASHING ? LIGHT_HASHING : [];
  const command = [process.execPath, ...preload, env?.PROGRAM ?? PROGRAM, ...args];
  // `BEFORE` is a shell command, such as `ulimit`, for the process to inherit from.
  if (env?.BEFORE) command.unshift('bash', '-c', `${env.BEFORE} && exec "$@"`, 'bash');
  return spawn(command[0], command.slice(1), { env: { ...process.env, ...env } });
}

export const DEMO_ORG = 'DEMOHLTH';

export function scratchFolder() {
  return mkdtempSync(join(process.env.MERLON_TEST_FOLDER ?? tmpdir(), 'merlon-'));
}

export async function runMerlon(args, { env = {}, input = '' } = {}) {
  const child = spawnMerlon(args, env);
  child.stdin.end(input);
  const [stdout, stderr] = [child.stdout, child.stderr].map(async (stream) =>
    (await stream.toArray()).join(''),
  );
  const [code] = await once(child, 'close');
  return { code, stdout: await stdout, stderr: await stderr };
}

let tenants = 0;

export class Merlon {
  url;
  admin;
  apiToken;
  mirrors;
  /** Everything that the server has printed. */
  output = '';
  /** Its standard error alone. */
  log = '';
  #child;

  constructor(public data) {}

  /** With `seeded`, it starts on a copy of the demo, whose operator has accepted the licence. */
  static async start({ seeded = false, mirrors = false, data = scratchFolder(), args = [], env = {} } = {}) {
    const merlon = Object.assign(new Merlon(data), { mirrors });
    if (seeded) {
      const seed = join(process.env.MERLON_TEST_FOLDER, 'seed');
      cpSync(seed, data, { recursive: true });
      Object.assign(merlon, JSON.parse(readFileSync(`${seed}.json`, 'utf8')));
    }
    await merlon.serve(args, env);
    return merlon;
  }

  async serve(args = [], env = {}) {
    const port = this.url ? new URL(this.url).port : '0';
    const serving = ['serve', '--json', '--data', this.data, '--port', port, ...args];
    // Most tests count the vendor's requests, or set its faults, so nothing may call it behind their backs.
    if (!this.mirrors) serving.push('--no-mirror');
    this.#child = spawnMerlon(serving, env);
    for (const stream of [this.#child.stdout, this.#child.stderr])
      stream.on('data', (text) => (this.output += text));
    this.#child.stderr.on('data', (text) => (this.log += text));
    const [line] = await Promise.race([
      once(createInterface(this.#child.stdout), 'line'),
      once(this.#child, 'close'),
    ]);
    if (typeof line !== 'string') throw new Error(`The server did not start: ${this.output}`);
    Object.assign(this, JSON.parse(line));
  }

  get pid() {
    return this.#child.pid;
  }

  get exitCode() {
    return this.#child.exitCode;
  }

  /** The whole lines of the log. */
  get entries() {
    return this.log
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  }

  async stop(signal = 'SIGTERM') {
    if (this.#child.exitCode !== null || this.#child.signalCode !== null) return;
    this.#child.kill(signal);
    await once(this.#child, 'exit');
  }

  async restart(args = []) {
    await this.stop();
    await this.serve(args);
  }

  async remove() {
    await this.stop('SIGKILL');
    rmSync(this.data, { recursive: true, force: true });
  }

  run(args, options = {}) {
    return runMerlon([...args, '--data', this.data], options);
  }

  /** The commands' own channel, without the cost of starting a process. */
  operations() {
    return remoteOperations(this.data);
  }

  async import(org, records) {
    const lines = records.map((record) => Buffer.from(`${JSON.stringify(record)}\n`));
    const operations = await this.operations();
    const { id } = await operations.beginImport({ org });
    await operations.readFile({ org, id, name: 'test' }, Readable.from([Buffer.concat(lines)]));
    const { state, problems, message, stored } = await operations.storeImport({ org, id });
    if (state !== 'COMPLETED' || problems.length > 0) throw new Error(message ?? JSON.stringify(problems));
    return stored;
  }

  /** Makes a local tenant that holds just these records, and gives its key. */
  async tenantWith(records) {
    const org = `LAB${++tenants}`;
    await this.import(org, records);
    return org;
  }

  async key(org, role = 'analyst', name = 'Test key') {
    const { token } = await (await this.operations()).createKey({ org, role, name });
    return { 'X-Auth-Token': token };
  }

  async link(org, vendor) {
    return (await this.operations()).link({ org, url: vendor.url, token: vendor.key });
  }

  /** `as` holds the headers that say who is asking. The operator's key is the default. */
  async request(call, { params = {}, query, body, org, as = { 'X-Auth-Token': this.apiToken } } = {}) {
    const response = await fetch(this.url + pathOf(call, { org, ...params }, query), {
      method: call.method,
      headers: as,
      body: body && (call.form?.(body) ?? JSON.stringify(body)),
    });
    const text = await response.text();
    const json = response.headers.get('Content-Type')?.includes('json') ? JSON.parse(text) : undefined;
    return { status: response.status, headers: response.headers, text, json };
  }

  /** The same, but it must succeed, and gives the answer alone. */
  async call(call, input = {}) {
    const { status, text, json } = await this.request(call, input);
    if (status >= 300) throw new Error(`${call.method} ${call.path} gave ${status}: ${text}`);
    return json ?? text;
  }
}

/** A command's exit code and the lines of its standard error, for comparing with `[1, [line]]`. */
export async function endOf(running) {
  const { code, stderr } = await running;
  return [code, stderr.trim().split('\n')];
}

/**
 * Only one process can open the store, so commands reach a running server through this channel.
 * It has its own loopback port, and its token is in a file that only the data folder's owner can read.
 */
import { once } from 'node:events';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { finished, pipeline } from 'node:stream/promises';
import { request, type Dispatcher } from 'undici';
import { causeOf, codeOf } from '../errors';
import type { Bytes } from '../ingest/text';
import { isSame, randomSecret } from '../services/secrets';
import type { InFlight } from './in-flight';
import type { Operations } from './operations';

interface Address {
  port: number;
  token: string;
}

type Operation = (input: unknown, bytes: Bytes) => Promise<unknown>;

const TOKEN_HEADER = 'x-control-token';
const INPUT_HEADER = 'x-control-input';
const STREAM_TYPE = 'application/octet-stream';

function fileIn(dataFolder: string): string {
  return join(dataFolder, 'control.json');
}

async function perform(operations: Operations, token: string, incoming: IncomingMessage): Promise<unknown> {
  if (!isSame(String(incoming.headers[TOKEN_HEADER]), token)) throw new Error('The control token is wrong.');
  const operation = new Map(Object.entries(operations) as [string, Operation][]).get(
    incoming.url?.slice(1) ?? '',
  );
  if (!operation) throw new Error('The running server does not know this command. Restart it.');
  const input: unknown = JSON.parse(decodeURIComponent(String(incoming.headers[INPUT_HEADER])));
  const bytes = incoming.iterator({ destroyOnReturn: false });
  try {
    return await operation(input, bytes as Bytes);
  } finally {
    await bytes.return?.();
    // A refused file is still being sent, and the sender cannot read the answer until it has finished.
    await finished(incoming.resume()).catch(() => undefined);
  }
}

/** Gives the function that closes it. */
export async function serveControl(
  operations: Operations,
  dataFolder: string,
  inFlight: InFlight,
): Promise<() => Promise<void>> {
  const token = randomSecret();
  const server = createServer({ requestTimeout: 0 }, (incoming, response) => {
    perform(operations, token, incoming).then(
      async (result) => {
        if (!(result instanceof Readable)) return void response.end(JSON.stringify({ result }));
        // A failure cuts the connection, so that the command cannot take a part for the whole.
        await pipeline(result, response.setHeader('Content-Type', STREAM_TYPE)).catch(() => undefined);
      },
      (error: unknown) => response.end(JSON.stringify({ error: causeOf(error) })),
    );
  });
  inFlight.watch(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address: Address = { port: (server.address() as AddressInfo).port, token };
  await forgetControl(dataFolder);
  await writeFile(fileIn(dataFolder), JSON.stringify(address), { mode: 0o600 });
  return async () => {
    await forgetControl(dataFolder);
    server.close();
    server.closeAllConnections();
  };
}

/** A killed server leaves its address behind. It must go, so that no command sends its input to whatever has that port now. */
export async function forgetControl(dataFolder: string): Promise<void> {
  await rm(fileIn(dataFolder), { force: true });
}

export async function remoteOperations(dataFolder: string): Promise<Operations> {
  const text = await readFile(fileIn(dataFolder), 'utf8').catch(() => {
    throw new Error(
      `Another Merlon command is using ${dataFolder}, or its server is still starting. Try again soon.`,
    );
  });
  const { port, token } = JSON.parse(text) as Address;

  async function ask<T>(name: keyof Operations, input: unknown, bytes?: Bytes): Promise<T> {
    const { body, headers }: Dispatcher.ResponseData = await request(`http://127.0.0.1:${port}/${name}`, {
      method: 'POST',
      headers: { [TOKEN_HEADER]: token, [INPUT_HEADER]: encodeURIComponent(JSON.stringify(input)) },
      body: bytes && Readable.from(bytes),
      headersTimeout: 0,
      bodyTimeout: 0,
    }).catch((error: unknown) => {
      if (!['ECONNREFUSED', 'ECONNRESET', 'EPIPE', 'UND_ERR_SOCKET'].includes(codeOf(error) ?? ''))
        throw error;
      throw new Error('The server stopped before the command had finished. Run it again.', { cause: error });
    });
    if (headers['content-type'] === STREAM_TYPE) return body as T;
    const answer = (await body.json()) as { result: T; error?: string };
    if (answer.error !== undefined) throw new Error(answer.error);
    return answer.result;
  }

  return {
    describe: () => ask('describe', {}),
    beginImport: (input) => ask('beginImport', input),
    readFile: (input, bytes) => ask('readFile', input, bytes),
    getImport: (input) => ask('getImport', input),
    storeImport: (input) => ask('storeImport', input),
    stopImport: (input) => ask('stopImport', input),
    link: (input) => ask('link', input),
    createKey: (input) => ask('createKey', input),
    revokeKey: (input) => ask('revokeKey', input),
    resetPassword: (input) => ask('resetPassword', input),
    retention: (input) => ask('retention', input),
    backup: (input) => ask('backup', input),
  };
}

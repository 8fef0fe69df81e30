import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';

const PORTS_PER_WORKER = 2000;
const WORKER = Number(process.env.TEST_PARALLEL_INDEX ?? process.env.VITEST_POOL_ID ?? 0) % 10;
/** Above the ports that browsers refuse, and below those that the system hands out. */
const FIRST_PORT = 12_000 + WORKER * PORTS_PER_WORKER;
const usedPorts = new Set();

/**
 * Listens on a port that no earlier test has had. A Merlon outlives its tests and remembers their addresses, such as
 * a vendor's that asked it to wait, and the system would now and then give such an address to a later test.
 */
async function listenOnNewPort(server) {
  while (usedPorts.size < PORTS_PER_WORKER) {
    const port = FIRST_PORT + randomInt(PORTS_PER_WORKER);
    if (usedPorts.has(port)) continue;
    usedPorts.add(port);
    try {
      await once(server.listen(port, '127.0.0.1'), 'listening');
      return port;
    } catch (error) {
      if (error.code !== 'EADDRINUSE') throw error;
    }
  }
  throw new Error('This worker has used all of its ports.');
}

/** A loopback server of the test's own. The handler gets the body as text. */
export async function listen(handle) {
  const server = createServer(async (request, response) => {
    try {
      await handle(request, response, Buffer.concat(await request.toArray()).toString());
    } catch (error) {
      response.writeHead(500).end(String(error));
    }
  });
  return {
    url: `http://127.0.0.1:${await listenOnNewPort(server)}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

export function sendJson(response, body, status = 200, headers = {}) {
  response.writeHead(status, { 'Content-Type': 'application/json', ...headers }).end(JSON.stringify(body));
}

import { once } from 'node:events';
import { createServer } from 'node:http';

/** A loopback server of the test's own. The handler gets the body as text. */
export async function listen(handle) {
  const server = createServer(async (request, response) => {
    try {
      await handle(request, response, Buffer.concat(await request.toArray()).toString());
    } catch (error) {
      response.writeHead(500).end(String(error));
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

export function sendJson(response, body, status = 200, headers = {}) {
  response.writeHead(status, { 'Content-Type': 'application/json', ...headers }).end(JSON.stringify(body));
}

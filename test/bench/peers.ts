/** The stand-in vendor, or a bare proxy to it, in a process of its own. */
import { Agent, createServer, request } from 'node:http';
import { alerts } from '../support/records';

const [role, target] = process.argv.slice(2);
const answer = Buffer.from(JSON.stringify({ results: alerts(10), num_found: 10 }));
const agent = new Agent({ keepAlive: true });

function vendor(incoming, response) {
  incoming
    .resume()
    .on('end', () => response.writeHead(200, { 'Content-Type': 'application/json' }).end(answer));
}

function proxy(incoming, response) {
  const { method, headers, url } = incoming;
  incoming.pipe(
    request(target + url, { method, headers, agent }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    ),
  );
}

const server = createServer(role === 'vendor' ? vendor : proxy).listen(0, '127.0.0.1', () => {
  process.send(`http://127.0.0.1:${server.address().port}`);
});

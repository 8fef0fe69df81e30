import { fork } from 'node:child_process';
import { once } from 'node:events';
import { Pool } from 'undici';
import { searchAlerts } from '../../shared/api/alerts';
import { pathOf } from '../../shared/api/call';
import { Merlon } from '../support/merlon';

const REQUESTS = 4000;
const CONNECTIONS = 16;
const ROUNDS = 5;

/** Each body differs, so that the gateway can merge none of them. */
async function rateOf(url, headers) {
  const pool = new Pool(url, { connections: CONNECTIONS });
  const path = pathOf(searchAlerts, { org: 'BENCH' });
  const started = performance.now();
  let sent = 0;
  async function work() {
    while (sent < REQUESTS) {
      const { statusCode, body } = await pool.request({
        path,
        method: 'POST',
        headers,
        body: JSON.stringify({ query: `device_id:${sent++}`, rows: 10 }),
      });
      if (statusCode !== 200) throw new Error(await body.text());
      await body.dump();
    }
  }
  await Promise.all(Array.from({ length: CONNECTIONS }, work));
  await pool.close();
  return REQUESTS / (performance.now() - started);
}

async function startPeer(...args) {
  const child = fork(new URL('peers.ts', import.meta.url), args);
  const [url] = await once(child, 'message');
  return { url, child };
}

export async function benchGateway() {
  const vendor = await startPeer('vendor');
  const proxy = await startPeer('proxy', vendor.url);
  const merlon = await Merlon.start();
  try {
    await merlon.link('BENCH', { url: vendor.url, key: 'BENCHSECRET/ID' });
    const key = await merlon.key('BENCH');
    const ratios = [];
    for (let round = 0; round <= ROUNDS; round++)
      ratios.push((await rateOf(merlon.url, key)) / (await rateOf(proxy.url, key)));
    const sorted = ratios
      .slice(1)
      .sort((a, b) => a - b)
      .map((ratio) => ratio.toFixed(2));
    console.log(
      `Gateway throughput over a bare proxy's: ${sorted[ROUNDS >> 1]} (${sorted[0]} to ${sorted.at(-1)} in ${ROUNDS} rounds)`,
    );
  } finally {
    for (const { child } of [vendor, proxy]) child.kill();
    await merlon.remove();
  }
}

import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { Merlon, scratchFolder } from '../support/merlon';
import { searchesOf } from '../support/search';
import { sha256Of } from '../support/telemetry';
import { listIoc, watch } from '../support/watchlists';
import { writeEvents } from './events';
import { median, timed } from './timing';

const EVENTS = Number(process.env.BENCH_EVENTS ?? 2_000_000);
const ROUNDS = 5;
const ORG = 'BENCH';

/** Each round is a new report whose last hash is of a file that ran, so that every run has the same hits to store. */
async function timeReport(merlon, size, field, seen) {
  const times = [];
  let found;
  for (let round = 0; round < ROUNDS; round++) {
    const hashes = [...Array.from({ length: size - 1 }, (_, index) => sha256Of(`${round} ${index}`)), seen];
    const iocs = hashes.map((hash, index) => listIoc(field, [hash], `ioc-${index}`));
    const { evaluate } = await watch(merlon, ORG, iocs, { alerts_enabled: false });
    times.push(await timed(async () => (found = await evaluate())));
  }
  return { time: median(times), hits: found.hits };
}

export async function benchWatchlists() {
  const folder = scratchFolder();
  const file = join(folder, 'events.jsonl.gz');
  await writeEvents(file, EVENTS);
  const merlon = await Merlon.start({ data: join(folder, 'data') });
  try {
    const { code, stderr } = await merlon.run(['import', '--org', ORG, file]);
    if (code !== 0) throw new Error(stderr);
    // One field is the process's own, and the other is in its events.
    for (const [type, field] of [
      ['processes', 'process_sha256'],
      ['unified', 'modload_hash'],
    ]) {
      const counts = Object.entries(await searchesOf(merlon, ORG).facet(type, field, ''));
      const [[rarest]] = counts.sort(([, a], [, b]) => a - b);
      const [few, many] = [
        await timeReport(merlon, 100, field, rarest),
        await timeReport(merlon, 10_000, field, rarest),
      ];
      if (few.hits !== many.hits) throw new Error(`They found ${few.hits} and ${many.hits} hits.`);
      console.log(
        `A report of 10,000 ${field} indicators over one of 100, on ${EVENTS} events: ${(many.time / few.time).toFixed(2)}`,
        `(${Math.round(many.time)} and ${Math.round(few.time)} ms, ${few.hits} hits)`,
      );
    }
  } finally {
    await merlon.remove();
    rmSync(folder, { recursive: true, force: true });
  }
}

/**
 * The parser trusts the counts and offsets that it reads, so damaged ones can send it round in circles or fill the heap.
 * In a thread with a small heap of its own, that costs the chunk and not the server.
 */
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import { codeOf } from '../../errors';

export interface ParsedChunk {
  events: unknown[];
  fault?: string;
}

const RESOURCE_LIMITS = { maxOldGenerationSizeMb: 64, maxYoungGenerationSizeMb: 16 };

const inTurn = pLimit(1);
let current: Worker | undefined;

/** `log` is a file's header and one chunk. */
export function parseChunk(log: Uint8Array): Promise<ParsedChunk> {
  return inTurn(async () => {
    const options = { resourceLimits: RESOURCE_LIMITS, execArgv: [] };
    const worker = (current ??= new Worker(new URL('evtx-worker.mjs', import.meta.url), options));
    worker.ref();
    worker.postMessage(log);
    try {
      const [{ events, fault }] = (await once(worker, 'message')) as [{ events: string[]; fault?: string }];
      worker.unref();
      return { events: events.map((text) => JSON.parse(text) as unknown), fault };
    } catch (error) {
      current = undefined;
      if (codeOf(error) !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
      return { events: [], fault: 'reading it takes too much memory' };
    }
  });
}

/** The thread that a person's SQL runs in, and the clock that ends it. */
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { SECOND } from '../../../shared/time/relative';
import { causeOf } from '../../errors';
import { runaway, type Outcome, type Task } from './engine';

export const TIME_LIMIT = 5 * SECOND;
const MAX_SCRIPT_MEMORY_MB = 256;

const PROGRAM = new URL('query-worker.js', import.meta.url);

/** After a runaway outcome, the worker cannot be asked again. It rejects once `signal` aborts. */
export type Ask = (task: Task) => Promise<Outcome>;

export async function withWorker<T>(signal: AbortSignal, work: (ask: Ask) => Promise<T>): Promise<T> {
  const worker = new Worker(PROGRAM, {
    env: {},
    resourceLimits: { maxOldGenerationSizeMb: MAX_SCRIPT_MEMORY_MB },
  });
  // Whoever is waiting hears of a failure. With nobody waiting, it must not end the server.
  worker.on('error', () => undefined);
  async function ask(task: Task): Promise<Outcome> {
    const late = AbortSignal.timeout(TIME_LIMIT);
    worker.postMessage(task);
    try {
      const [outcome] = (await once(worker, 'message', { signal: AbortSignal.any([signal, late]) })) as [
        Outcome,
      ];
      return outcome;
    } catch (error) {
      signal.throwIfAborted();
      return runaway(
        late.aborted
          ? `it ran for more than ${TIME_LIMIT / SECOND} seconds`
          : `the engine failed: ${causeOf(error)}`,
      );
    }
  }
  try {
    await once(worker, 'message', { signal });
    return await work(ask);
  } finally {
    await worker.terminate();
  }
}

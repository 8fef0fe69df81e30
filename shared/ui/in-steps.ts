import { reworded } from '../client/reworded';
import { readAgain } from './request';

/** A request, and how many things it changes. */
export type Step = [count: number, send: () => Promise<unknown>];

/** Stops at the first failure, which then says how much was done. The page is read again, so a retry takes only the rest. */
export async function inSteps(
  steps: Step[],
  stopped: (values: { reason: string; done: number }) => string,
  onProgress?: (done: number | undefined) => void,
): Promise<void> {
  let done = 0;
  try {
    for (const [count, send] of steps) {
      onProgress?.(done);
      await send();
      done += count;
    }
  } catch (error) {
    readAgain();
    throw done > 0 ? reworded(error, (reason) => stopped({ reason, done })) : error;
  } finally {
    onProgress?.(undefined);
  }
}

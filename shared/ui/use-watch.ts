import { readAgain } from './request';
import { useRepeat } from './use-repeat';

const INTERVAL = 2000;

/** While something is running and its screen is shown, asks quietly whether it has ended, and then has the page read again. */
export function useWatch(isRunning: boolean, hasEnded: (signal: AbortSignal) => Promise<boolean>): void {
  useRepeat(async (signal) => (await hasEnded(signal)) && readAgain(), isRunning && INTERVAL);
}

import { useEffect } from 'react';
import { repeat } from '../client/poll';
import { useEvent } from './hooks';

/** Runs a task after each interval for as long as the component is drawn. With no interval, it rests. */
export function useRepeat(
  task: (signal: AbortSignal) => unknown,
  interval: number | false | undefined,
  /** When it changes, a running task is cancelled and the wait starts again. */
  key?: unknown,
): void {
  const run = useEvent(task);
  useEffect(() => {
    if (!interval) return;
    const controller = new AbortController();
    const { signal } = controller;
    repeat(() => Promise.resolve(run(signal)), interval, signal);
    return () => controller.abort();
  }, [interval, key, run]);
}

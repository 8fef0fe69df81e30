import { useEffect } from 'react';
import { repeat } from '../client/poll';
import { useEvent } from './hooks';
import { readAgain } from './request';

const INTERVAL = 2000;

/** While something is running and its screen is shown, asks quietly whether it has ended, and then has the page read again. */
export function useWatch(isRunning: boolean, hasEnded: (signal: AbortSignal) => Promise<boolean>): void {
  const check = useEvent(hasEnded);
  useEffect(() => {
    if (!isRunning) return;
    const controller = new AbortController();
    const { signal } = controller;
    repeat(async () => (await check(signal)) && readAgain(), INTERVAL, signal);
    return () => controller.abort();
  }, [isRunning, check]);
}

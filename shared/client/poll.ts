export interface Pace {
  /** Milliseconds before the second try. */
  delay: number;
  growth?: number;
  maxDelay?: number;
  maxTries?: number;
}

export function sleepUntil(time: number, signal: AbortSignal): Promise<void> {
  return sleep(time - Date.now(), signal);
}

export function sleep(milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const timer = setTimeout(() => {
      signal.removeEventListener('abort', stop);
      resolve();
    }, milliseconds);
    function stop(): void {
      clearTimeout(timer);
      reject(signal.reason as Error);
    }
    signal.addEventListener('abort', stop, { once: true });
  });
}

/** Tries until `attempt` gives something. It gives `undefined` when the tries run out, and rejects on abort. */
export async function poll<T>(
  attempt: () => Promise<T | undefined>,
  { delay, growth = 1, maxDelay = Infinity, maxTries = Infinity }: Pace,
  signal: AbortSignal,
): Promise<T | undefined> {
  for (let tries = 0; tries < maxTries; tries++) {
    if (tries > 0) await sleep(Math.min(delay * growth ** (tries - 1), maxDelay), signal);
    signal.throwIfAborted();
    const outcome = await attempt();
    if (outcome !== undefined) return outcome;
  }
  return undefined;
}

/** Runs a background check after every `interval` until abort. A failed check waits for the next one. */
export function repeat(check: () => Promise<unknown>, interval: number, signal: AbortSignal): void {
  const attempt = (): Promise<undefined> => check().then(ignore, ignore);
  sleep(interval, signal)
    .then(() => poll(attempt, { delay: interval }, signal))
    .catch(ignore);
}

function ignore(): undefined {
  return undefined;
}

/** Answers are kept in session storage, which outlives the worker, never reaches a disk, and is closed to pages' scripts. */
import { browser } from '@wxt-dev/browser';
import { MINUTE } from '../../shared/time/relative';

const CACHE_TIME = 10 * MINUTE;
const PREFIX = 'cache ';

/** Rises with each clearing, so that an answer asked for before a ban is not stored after it. */
let era = 0;

export async function recall<T>(keys: string[]): Promise<(T | undefined)[]> {
  const held = await browser.storage.session.get<Record<string, { until: number; value: T } | undefined>>(
    keys.map((key) => PREFIX + key),
  );
  return keys.map((key) => {
    const entry = held[PREFIX + key];
    return entry && entry.until > Date.now() ? entry.value : undefined;
  });
}

async function remove(part: string): Promise<void> {
  const keys = Object.keys(await browser.storage.session.get(null));
  await browser.storage.session.remove(keys.filter((key) => key.startsWith(PREFIX + part)));
}

export function forget(part = ''): Promise<void> {
  era++;
  return remove(part);
}

/** Call it before asking, and what it gives with the answers. */
export function keeper(): (entries: [key: string, value: unknown][], until?: number) => Promise<void> {
  const started = era;
  return async (entries, until = Date.now() + CACHE_TIME) => {
    if (started !== era) return;
    const items = Object.fromEntries(entries.map(([key, value]) => [PREFIX + key, { until, value }]));
    // Nothing else removes old entries, so a full store is the time to start afresh.
    await browser.storage.session.set(items).catch(() => remove(''));
  };
}

export async function cached<T>(
  key: string,
  load: () => Promise<T>,
  isLasting: (value: T) => boolean = () => true,
): Promise<T> {
  const keep = keeper();
  const [held] = await recall<T>([key]);
  if (held !== undefined) return held;
  const value = await load();
  if (isLasting(value)) await keep([[key, value]]);
  return value;
}

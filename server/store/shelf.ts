import type { Core } from '../core';
import { Records } from './records';

/** Gives a way to a collection of records, which is loaded on first use. */
export function shelf<T>(collection: string): (core: Core) => Promise<Records<T>> {
  const loaded = new WeakMap<Core, Promise<Records<T>>>();
  return (core) => {
    const records = loaded.get(core) ?? Records.load<T>(core.database, collection);
    loaded.set(core, records);
    return records;
  };
}

import { isSame } from '../policies/same';

/** Someone else's newer version, with the members that this person changed since both read `base`. */
export function merged<T extends object>(base: T, mine: T, theirs: T): T {
  const changed = Object.entries(mine).filter(([name, value]) => !isSame(value, Reflect.get(base, name)));
  return { ...theirs, ...Object.fromEntries(changed) };
}

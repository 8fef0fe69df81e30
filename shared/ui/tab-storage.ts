/** Values that outlast a reload or a new sign-in, but not the tab. Where storage is full or forbidden, they are not kept. */

export function readFromTab<T>(name: string): T | undefined {
  try {
    return (JSON.parse(sessionStorage.getItem(`merlon.${name}`) ?? 'null') as T | null) ?? undefined;
  } catch {
    return undefined;
  }
}

export function keepInTab(name: string, value: unknown): void {
  try {
    if (value === undefined) sessionStorage.removeItem(`merlon.${name}`);
    else sessionStorage.setItem(`merlon.${name}`, JSON.stringify(value));
  } catch {
    // The value still holds until the page is left.
  }
}

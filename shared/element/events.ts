import type { ErrorKind } from '../client/errors';
import type { Destination } from '../search/address';

/** Each is dispatched as `merlon-<name>`. They bubble and are composed. */
export interface WidgetEvents {
  /** The first data is drawn. */
  ready: Record<string, never>;
  error: { kind: ErrorKind; code: string | undefined; message: string };
  /** `item` is the vendor's own record. */
  select: { type: string; id: string; item: unknown };
  /** The search changed. Give the detail back as the `state` property to restore it. */
  state: object;
  /** Something was changed. */
  action: { action: string; [detail: string]: unknown };
  /** Cancel it to keep the console from opening. */
  navigate: Destination & { org: string; href: string };
}

/** Gives false if a listener cancelled it. */
export function emit<Name extends keyof WidgetEvents>(
  host: Element,
  name: Name,
  detail: WidgetEvents[Name],
): boolean {
  const options = { bubbles: true, composed: true, cancelable: name === 'navigate' };
  return host.dispatchEvent(
    new CustomEvent(`merlon-${name}`, { ...options, detail: structuredClone(detail) }),
  );
}

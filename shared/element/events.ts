import type { ErrorKind } from '../client/errors';
import type { Destination } from '../search/address';

/** A row or a node. `item` is the vendor's own record. */
export interface SelectedRecord<Item = unknown> {
  type: string;
  id: string;
  item: Item;
}

/** Each is dispatched as `merlon-<name>`. They bubble and are composed. */
export interface WidgetEvents {
  /** The first data is drawn. */
  ready: Record<string, never>;
  error: { kind: ErrorKind; code: string | undefined; message: string };
  select: SelectedRecord;
  /** The search changed. Give the detail back as the `state` property to restore it. */
  state: object;
  /** Something was changed. */
  action: { action: string; [detail: string]: unknown };
  /** One of the host page's own actions was chosen, on a row or on a value. `action` is its id. */
  'host-action': { action: string; org: string; row?: SelectedRecord; field?: string; value?: string };
  /** Cancel it to keep the link's page from opening. */
  navigate: Destination & { org: string; href: string };
}

export const EVENT_NAMES: (keyof WidgetEvents)[] = [
  'ready',
  'error',
  'select',
  'state',
  'action',
  'host-action',
  'navigate',
];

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

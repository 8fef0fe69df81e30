/** How a host page shapes a widget. All of it is presentation: only the token limits what a person can reach. */
import { HIDEABLE_PARTS, PIVOT_MODES, type HostAction } from './host-terms';
import type { PropKind, Shape, Widget } from './widget';

export interface Composition {
  filter: string;
  columns: string[];
  hidden: string[];
  hostActions: HostAction[];
  isInPlace: boolean;
}

export const UNCOMPOSED: Composition = {
  filter: '',
  columns: [],
  hidden: [],
  hostActions: [],
  isInPlace: false,
};

/** A list is searched by a query, and its rows can be opened. */
export function isList({ props, events }: Widget): boolean {
  return 'query' in props && events.includes('select');
}

/** A widget's own properties, then those of every list, then those of every widget. */
export function propKindsOf(widget: Widget): Record<string, PropKind> {
  return {
    ...widget.props,
    ...(isList(widget) && { filter: 'string', columns: 'string', hide: 'string' }),
    org: 'string',
    readOnly: 'boolean',
    pivots: 'string',
    hostActions: 'string',
  };
}

export function shapeOf(widget: Widget): Shape {
  return { name: widget.name, kinds: propKindsOf(widget), height: widget.height ?? 640 };
}

function wordsIn(value: unknown): string[] {
  return (
    [value]
      .flat()
      .join()
      .match(/[^\s,]+/g) ?? []
  );
}

function isHostAction(value: Partial<HostAction> | null): boolean {
  const { id, label, on, fields = [] } = value ?? {};
  const isNamed = [id, label].every((text) => typeof text === 'string' && text);
  return isNamed && (on === 'row' || on === 'value') && Array.isArray(fields);
}

function readHostActions(value: unknown): HostAction[] | undefined {
  try {
    const actions = (typeof value === 'string' ? JSON.parse(value) : value) as HostAction[];
    return actions.every(isHostAction) ? actions : undefined;
  } catch {
    return undefined;
  }
}

/** Gives the name of the first property that cannot be used, if there is one. */
export function readComposition({
  filter,
  columns,
  hide,
  pivots,
  hostActions: given,
}: Record<string, unknown>): Composition | string {
  const hidden = wordsIn(hide);
  const hostActions = readHostActions(given || []);
  if (filter && typeof filter !== 'string') return 'filter';
  if (!hidden.every((word) => HIDEABLE_PARTS.some((part) => part === word))) return 'hide';
  if (pivots && !PIVOT_MODES.some((mode) => mode === pivots)) return 'pivots';
  if (!hostActions) return 'hostActions';
  return {
    filter: typeof filter === 'string' ? filter.trim() : '',
    columns: wordsIn(columns),
    hidden,
    hostActions,
    isInPlace: pivots === 'in-place',
  };
}

/** An element's public surface in words. The gallery, the types, the manifest and the reference all come from it. */
import { kebab } from '../ui/text';
import { isList, propKindsOf } from './composition';
import type { WidgetEvents } from './events';
import { HIDEABLE_PARTS, PIVOT_MODES } from './host-terms';
import type { About, PropKind, Widget } from './widget';

export interface PropFacts {
  name: string;
  /** Absent for a property that is never copied into the page. */
  attribute: string | undefined;
  kind: PropKind;
  /** In TypeScript. */
  type: string;
  note: string;
  /** Every list or every widget has it. */
  isShared: boolean;
}

export interface ElementFacts extends Required<Omit<About, 'props'>> {
  name: string;
  tag: string;
  /** Its name in `merlon/react`. */
  component: string;
  isList: boolean;
  props: PropFacts[];
  events: (keyof WidgetEvents)[];
}

const NOTES: Record<string, string> = {
  query: 'The search that it starts with. The person can change it.',
  timeRange: '`all`, or a relative range such as `-1d`.',
  state: 'A `merlon-state` detail, whole or in part. Each assignment shows it.',
  filter: 'A query that every search also obeys. It is presentation: the token is the boundary.',
  columns:
    'The ids of the columns to show after the first, in order. A wrong id causes a `merlon-error` that lists the right ones.',
  hide: `Parts to leave out: ${HIDEABLE_PARTS.map((part) => `\`${part}\``).join(', ')}.`,
  org: 'The tenant, in place of the provider’s.',
  readOnly: 'Hides every control that changes something.',
  pivots: '`console` opens links in a new tab of the console. `in-place` opens them over the widget.',
  hostActions: 'Your own items for row and value menus: a list of `{id, label, on, fields}`, or its JSON.',
};

const TYPES: Record<string, string> = {
  state: 'ViewState',
  columns: 'string | string[]',
  hide: 'string | HideablePart[]',
  pivots: PIVOT_MODES.map((mode) => `'${mode}'`).join(' | '),
  hostActions: 'string | HostAction[]',
};

const TYPES_OF_KINDS: Record<PropKind, string> = {
  string: 'string',
  range: 'string',
  boolean: 'boolean',
  property: 'unknown',
};

export const EVENT_NOTES: Record<keyof WidgetEvents, string> = {
  ready: 'The first data is drawn.',
  error: 'Something failed.',
  select: 'A row or a node is opened.',
  state: 'The view changed.',
  action: 'Something was changed.',
  'host-action': 'One of your own menu items was chosen.',
  navigate: 'A link is followed. Cancel it to handle the link yourself.',
};

/** Notes mark code as Markdown does. */
export function asPlainText(note: string): string {
  return note.replace(/`([^`]*)`/g, '“$1”');
}

export function pascal(name: string): string {
  return name.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase());
}

export function describeElement(widget: Widget, about: About | undefined): ElementFacts {
  const props = Object.entries(propKindsOf(widget)).map(([name, kind]) => ({
    name,
    attribute: kind === 'property' ? undefined : kebab(name),
    kind,
    type: TYPES[name] ?? TYPES_OF_KINDS[kind],
    note: about?.props?.[name] ?? NOTES[name] ?? '',
    isShared: !(name in widget.props),
  }));
  return {
    name: widget.name,
    tag: `merlon-${widget.name}`,
    component: `Merlon${pascal(widget.name)}`,
    summary: about?.summary ?? '',
    example: about?.example ?? {},
    isList: isList(widget),
    props,
    events: [...widget.events, 'host-action'],
  };
}

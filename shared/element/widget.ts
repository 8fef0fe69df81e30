import type { ComponentType } from 'react';
import type { WidgetEvents } from './events';
import type { Contribution } from './slots';

/**
 * `range` is `all` or a relative time range. `property` has no attribute: it is kept by reference and never
 * copied into the page.
 */
export type PropKind = 'string' | 'boolean' | 'range' | 'property';

export interface Widget<Props extends object = Record<string, unknown>> {
  /** The tag is `merlon-<name>`, and embed tokens list the name. */
  name: string;
  /** By property name. An attribute is the same in kebab case. `propKindsOf` adds those that all widgets share. */
  props: Record<keyof Props, PropKind>;
  events: (keyof WidgetEvents)[];
  /** In pixels, until the host page sets another. It is 640 unless given. */
  height?: number;
  contributes: Contribution[];
  load: () => Promise<ComponentType<Props>>;
}

/** All that defining a widget's element needs. */
export interface Shape {
  name: string;
  kinds: Record<string, PropKind>;
  height: number;
}

/**
 * A `widget.ts` may export this as `about`, for the gallery, the types and the element reference. No bundle holds it.
 * `example` has the attributes without which the widget shows nothing.
 */
export interface About {
  summary: string;
  props?: Record<string, string>;
  example?: Record<string, string>;
}

export function defineWidget<Props extends object>(widget: Widget<Props>): Widget {
  // Even a module that is here takes a turn of the event loop to import, in which a waiting sign would be painted.
  let component: ComponentType<Props> | undefined;
  const load = async (): Promise<ComponentType<Props>> => (component ??= await widget.load());
  // An element's props come from markup and scripts, so nothing past this point can vouch for their types.
  return { ...widget, load } as unknown as Widget;
}

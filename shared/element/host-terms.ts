/** The words in which a host page shapes a widget. The package publishes these types, so they need no React. */

export const HIDEABLE_PARTS = ['title', 'query', 'facets', 'timeline', 'panel'] as const;
export type HideablePart = (typeof HIDEABLE_PARTS)[number];

export const PIVOT_MODES = ['console', 'in-place'] as const;

/** An item that the host page adds to menus. Choosing it dispatches `merlon-host-action`. */
export interface HostAction {
  id: string;
  label: string;
  /** The menu at the end of each row, or the menu of a value. */
  on: 'row' | 'value';
  /** For a value: the search fields that it is offered on, or `hash` or `device` for any of those. All, unless given. */
  fields?: string[];
}

import type { Theme } from './display';

export interface ViewPreferences {
  maxRows?: number;
  grouped?: boolean;
  /** Columns that the person turned on or off. The rest follow the table's width. */
  shown?: Record<string, boolean>;
  widths?: Record<string, number>;
}

export interface Preferences {
  theme?: Theme;
  /** The last one in use, for the pages before signing in. */
  locale?: string;
  timeZone?: string;
  minimap?: boolean;
  /** The navigation's groups that are closed. */
  folded?: string[];
  views?: Record<string, ViewPreferences>;
}

/** On someone else's page, a bare name could be the page's own. */
export const KEY = document.documentElement.hasAttribute('data-merlon-console')
  ? 'persistence'
  : 'merlon.persistence';

export function decode(text: string): Preferences {
  try {
    return { ...(JSON.parse(text) as Preferences) };
  } catch {
    return {};
  }
}

/** A frame that may not use storage has none. */
export function storedPreferences(): Preferences {
  try {
    return decode(localStorage.getItem(KEY) ?? '{}');
  } catch {
    return {};
  }
}

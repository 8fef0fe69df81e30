import { persistentAtom } from '@nanostores/persistent';
import type { Theme } from './display';

export interface ViewPreferences {
  maxRows?: number;
  grouped?: boolean;
  /** Columns that the person turned on or off. The rest follow the table's width. */
  shown?: Record<string, boolean>;
  widths?: Record<string, number>;
}

interface Preferences {
  theme?: Theme;
  timeZone?: string;
  minimap?: boolean;
  /** The navigation's groups that are closed. */
  folded?: string[];
  views?: Record<string, ViewPreferences>;
}

/** On someone else's page, a bare name could be the page's own. */
const KEY = document.documentElement.hasAttribute('data-merlon-console')
  ? 'persistence'
  : 'merlon.persistence';

function decode(text: string): Preferences {
  try {
    return { ...(JSON.parse(text) as Preferences) };
  } catch {
    return {};
  }
}

export const $preferences = persistentAtom<Preferences>(KEY, {}, { encode: JSON.stringify, decode });

export function prefer(change: Preferences): void {
  $preferences.set({ ...$preferences.get(), ...change });
}

export function preferForView(view: string, change: ViewPreferences): void {
  const { views } = $preferences.get();
  prefer({ views: { ...views, [view]: { ...views?.[view], ...change } } });
}

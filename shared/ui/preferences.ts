import { persistentAtom } from '@nanostores/persistent';
import { decode, KEY, type Preferences, type ViewPreferences } from './stored-preferences';

export type { ViewPreferences };

export const $preferences = persistentAtom<Preferences>(KEY, {}, { encode: JSON.stringify, decode });

export function prefer(change: Preferences): void {
  $preferences.set({ ...$preferences.get(), ...change });
}

export function preferForView(view: string, change: ViewPreferences): void {
  const { views } = $preferences.get();
  prefer({ views: { ...views, [view]: { ...views?.[view], ...change } } });
}

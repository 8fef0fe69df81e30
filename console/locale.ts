/** Before signing in, the console is in the last locale used here, or else in the browser's language. */
import { atom } from 'nanostores';
import { LOCALES, type Locale } from '../shared/api/session';
import { isJapanese } from '../shared/translations/locale';
import { loadWordsOf } from '../shared/ui/language';
import { $preferences, prefer } from '../shared/ui/preferences';

export const $locale = atom<Locale>(
  LOCALES.find((known) => known === $preferences.get().locale) ??
    (isJapanese(navigator.language) ? 'ja-JP' : 'en-GB'),
);

export async function switchLocale(locale: Locale): Promise<void> {
  await loadWordsOf(locale);
  $locale.set(locale);
  prefer({ locale });
}

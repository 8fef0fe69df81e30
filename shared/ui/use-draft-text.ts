import { useState } from 'react';
import { keepInTab, readFromTab } from './tab-storage';
import { useTenant } from './tenant';

/** Unsent text, kept in the tab so that moving on loses nothing. Its component needs a new `key` for a new subject. */
export function useDraftText(kind: string, subject: string): [string, (text: string) => void] {
  const key = `${kind} draft ${useTenant().actor.id} ${subject}`;
  const [text, setText] = useState(() => readFromTab<string>(key) ?? '');
  return [
    text,
    (next) => {
      setText(next);
      keepInTab(key, next || undefined);
    },
  ];
}

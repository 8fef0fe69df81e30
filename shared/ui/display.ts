import { createContext, useContext } from 'react';
import { ownZone } from '../time/zone';

export type Theme = 'light' | 'dark' | 'auto';

/** How things are shown to this person. */
export interface Display {
  /** A brand's name for the product. */
  product?: string;
  locale: string;
  timeZone: string;
  setTimeZone: (zone: string) => void;
}

export const DisplayContext = createContext<Display>({
  locale: 'en',
  timeZone: 'UTC',
  setTimeZone: () => undefined,
});

export function useDisplay(): Display {
  return useContext(DisplayContext);
}

export function browserTimeZone(): string {
  return ownZone() ?? new Intl.DateTimeFormat().resolvedOptions().timeZone;
}

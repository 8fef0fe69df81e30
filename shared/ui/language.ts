/** Loads Japanese once something is to be shown in it, and only for the catalogues whose code is on the page. */
import { useStore } from '@nanostores/react';
import { atom } from 'nanostores';
import { useEffect, useState } from 'react';
import type { Japanese } from '../translations/japanese';
import { isJapanese } from '../translations/locale';
import { useDisplay } from './display';
import { readable } from './text';

/** After this many milliseconds, English is shown until the translation comes. */
const PATIENCE = 5000;

export const catalogues = new Map<string, object>();
const $japanese = atom<Japanese | undefined>();
const $hasWaited = atom(false);
let loading: Promise<unknown> | undefined;

function load(): void {
  const arrival = import('../translations/japanese')
    .then(({ loadJapanese }) => loadJapanese(catalogues))
    .then(
      (japanese) => $japanese.set(japanese),
      () => undefined,
    );
  loading = Promise.race([arrival, new Promise((giveUp) => setTimeout(giveUp, PATIENCE))]);
}

export function enrol(name: string, english: object): void {
  catalogues.set(name, english);
  if (loading) load();
}

/** Holds back code that has just loaded until its words have too, so that English does not flash first. */
export async function withWords<T>(code: Promise<T>): Promise<T> {
  const loaded = await code;
  await loading;
  return loaded;
}

export async function loadWordsOf(locale: string): Promise<void> {
  if (!isJapanese(locale)) return;
  if (!loading) load();
  await loading;
  $hasWaited.set(true);
}

/** The locale to draw in: the last one until the words of the new one are here, and at first perhaps none. */
export function useReadyLocale(locale: string): string | undefined {
  const [last, setLast] = useState<string>();
  const isReady = useStore($hasWaited) || !isJapanese(locale);
  if (isReady && last !== locale) setLast(locale);
  useEffect(() => void loadWordsOf(locale), [locale]);
  return isReady ? locale : last;
}

export function useJapanese(): Japanese | undefined {
  const [japanese, { locale }] = [useStore($japanese), useDisplay()];
  return isJapanese(locale) ? japanese : undefined;
}

const asItIs = (text: string): string => text;

/** Translates what was worded away from the interface, such as a validator's or the client's error. Never give it data. */
export function useSentence(): (english: string) => string {
  return useJapanese()?.sentence ?? asItIs;
}

/** `readable`, in the person's language where the value is a known one. */
export function useReadable(): (value: string) => string {
  return useJapanese()?.readable ?? readable;
}

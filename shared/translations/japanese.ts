/** The part of a translation that runs in the browser. Nothing imports it until Japanese is wanted. */
import { readable } from '../ui/text';
import { FILES } from './files.generated';
import { translatorOf } from './sentences';
import { translationsIn, type TranslationFile } from './stored';

export interface Japanese {
  catalogues: Partial<Record<string, Record<string, string>>>;
  sentence: (english: string) => string;
  readable: (value: string) => string;
}

const loaded: Japanese['catalogues'] = {};
const fetched = new Map<unknown, Promise<void>>();

// These two never change, so that no list of columns is made again when another area's words arrive.
let translate: Japanese['sentence'] | undefined;
const sentence = (english: string): string => translate?.(english) ?? english;

function readableValue(value: string): string {
  const [english, known = {}] = [readable(value), loaded.readable];
  const key = english.toLowerCase();
  return (Object.hasOwn(known, key) ? known[key] : undefined) ?? english;
}

function keep(file: TranslationFile): void {
  for (const [name, entries] of Object.entries(file)) loaded[name] = translationsIn(entries);
  if (file.sentences ?? file['element-sentences'])
    translate = translatorOf({ ...loaded.sentences, ...loaded['element-sentences'] });
}

/** Fetches the files that hold these catalogues. The words of one that cannot be fetched stay English. */
export async function loadJapanese(wanted: ReadonlyMap<string, unknown>): Promise<Japanese> {
  for (const [names, load] of FILES) {
    if (fetched.has(load) || !names.some((name) => name === 'sentences' || wanted.has(name))) continue;
    fetched.set(
      load,
      load().then((file) => keep(file.default)),
    );
  }
  await Promise.allSettled(fetched.values());
  return { catalogues: { ...loaded }, sentence, readable: readableValue };
}

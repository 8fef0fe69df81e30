/** Every English message, gathered from the catalogues and from the source. */
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import manifestMessages from '../../extension/public/_locales/en/messages.json';
import type { Template } from '../../shared/ui/catalogue';
import { readable } from '../../shared/ui/text';
import { KNOWN_VALUES } from './known-values';
import { sentencesIn } from './sentences';

export interface Message {
  /** The translation's file, without its ending. */
  file: string;
  catalogue: string;
  key: string;
  english: string;
}

const DEFINITION = /\bdefineMessages(?:<.*?>)?\(\s*'([^']+)'/g;
const BROWSER = ['console', 'extension', 'shared', 'widgets'];

export function placeholdersOf(text: string): string[] {
  return [...new Set(text.match(/\{\w+\}/g))].sort();
}

function sourcesIn(folders: string[]): string[] {
  return folders
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => `${folder}/${name}`),
    )
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => /(?<!\.test|\.d|\.generated)\.tsx?$/.test(path))
    .sort();
}

/** One file to each area, and to each folder of the kit, so that a widget fetches few and little that it does not show. */
function fileFor(source: string): string {
  const [top = '', area = '', ...rest] = source.split('/');
  if (top === 'widgets') return area;
  if (top === 'shared') return rest.length > 1 ? `shared-${rest[0]}` : 'shared';
  return top === 'console' && area === 'gallery' ? area : top;
}

/** Some catalogues live beside components, whose modules touch the page as they load. */
function pretendToBeAPage(): void {
  globalThis.navigator ??= { language: 'en' } as Navigator;
  Object.assign(globalThis, {
    CSSStyleSheet: class {},
    HTMLElement: class {},
    document: { documentElement: { hasAttribute: () => false }, querySelectorAll: () => [] },
  });
}

function formsOf(key: string, message: string | Template): [key: string, english: string][] {
  if (typeof message === 'string') return [[key, message]];
  const { one, other } = message;
  // Japanese has one form for every count, unless English names something in one form that it does not in the other.
  const named = (text: string): string => placeholdersOf(text.replaceAll('{count}', '')).join();
  return one && named(one) !== named(other)
    ? [
        [key, other],
        [`${key}.one`, one],
      ]
    : [[key, other]];
}

async function inCatalogues(): Promise<Message[]> {
  pretendToBeAPage();
  const { catalogues } = await import('../../shared/ui/language');
  const sources = new Map<string, string>();
  for (const source of sourcesIn(BROWSER)) {
    for (const [, name = ''] of readFileSync(source, 'utf8').matchAll(DEFINITION)) {
      if (sources.has(name)) throw new Error(`${source} and ${sources.get(name)} both define “${name}”.`);
      sources.set(name, source);
      await import(pathToFileURL(resolve(source)).href);
    }
  }
  return [...sources].flatMap(([catalogue, source]) =>
    Object.entries(catalogues.get(catalogue) as Record<string, string | Template>)
      .flatMap(([key, message]) => formsOf(key, message))
      .map(([key, english]) => ({ file: fileFor(source), catalogue, key, english })),
  );
}

function inManifest(): Message[] {
  const entries = Object.entries(manifestMessages);
  return entries.map(([key, { message }]) => ({
    file: 'browser',
    catalogue: 'browser',
    key,
    english: message,
  }));
}

export async function englishMessages(): Promise<Message[]> {
  const listed = await inCatalogues();
  const loose = (file: string, catalogue: string, texts: string[]): Message[] =>
    [...new Set(texts)].map((english) => ({ file, catalogue, key: english, english }));
  const isAboutElements = (path: string): boolean => /\/widget\.ts$|^shared\/element\/describe/.test(path);
  const browser = sourcesIn(BROWSER).filter((path) => !/messages\.ts$|^shared\/report\//.test(path));
  const inBrowser = browser.filter((path) => !isAboutElements(path)).flatMap(sentencesIn);
  const onServer = sourcesIn(['server']).flatMap(sentencesIn);
  return [
    ...listed,
    ...inManifest(),
    ...loose(
      'shared',
      'readable',
      KNOWN_VALUES.map((value) => readable(value).toLowerCase()),
    ),
    ...loose('sentences', 'sentences', inBrowser),
    ...loose('gallery', 'element-sentences', browser.filter(isAboutElements).flatMap(sentencesIn)),
    ...loose(
      'server',
      'refusals',
      onServer.filter((text) => !inBrowser.includes(text)),
    ),
  ].filter(({ english }) => /[\p{L},.:]/u.test(english.replace(/\{\w+\}/g, '')));
}

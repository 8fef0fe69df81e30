/** Message catalogues. Values are filled in once and as text, so a `{name}` or `$&` inside one stays as it is. */
import type { Japanese } from '../translations/japanese';
import { useDisplay } from './display';
import { enrol, useJapanese } from './language';
import { numberIn } from './numbers';
import { visible } from './text';

type Values = Record<string, string | number>;

/** What `fill` and `plural` really leave in a catalogue. `useMessages` makes it the function that their types promise. */
export interface Template {
  one?: string;
  other: string;
}

type Messages = Record<string, string | ((...values: never[]) => string)>;

export interface Catalogue<Body extends Messages> {
  name: string;
  english: Body;
}

type NamesIn<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | NamesIn<Rest> : never;

export function fill<Text extends string>(
  other: Text,
): (values: Record<NamesIn<Text>, string | number>) => string {
  return { other } satisfies Template as never;
}

export function plural(one: string, other: string): (count: number, values?: Values) => string {
  return { one, other } satisfies Template as never;
}

export function defineMessages<Body extends Messages>(name: string, english: Body): Catalogue<Body> {
  enrol(name, english);
  return { name, english };
}

/** These values are often an error's own text, which is worded outside the catalogues. */
const CAUSE = /^(reason|cause|message)$/;

function compiled(
  { name, english }: Catalogue<Messages>,
  locale: string,
  product: string,
  japanese?: Japanese,
): Messages {
  const translated = japanese?.catalogues[name] ?? {};
  // Only the messages' own words change, never the values that are filled into them.
  const named = (text: string): string => text.replaceAll('Merlon', () => product);
  const filled = (template: string, values: Values): string =>
    named(template).replace(/\{(\w+)\}/g, (_, key: string) => {
      const value = values[key] ?? '';
      if (typeof value === 'number') return numberIn(locale, value);
      return visible(japanese && CAUSE.test(key) ? japanese.sentence(value) : value);
    });
  const messages: Messages = {};
  for (const [key, message] of Object.entries(english as object as Record<string, string | Template>)) {
    if (typeof message === 'string') {
      messages[key] = named(translated[key] ?? message);
      continue;
    }
    const own = translated[key];
    const other = own ?? message.other;
    const one = translated[`${key}.one`] ?? own ?? message.one;
    messages[key] =
      one && message.one
        ? (count: number, values?: Values) => filled(count === 1 ? one : other, { ...values, count })
        : (values: Values) => filled(other, values);
  }
  return messages;
}

/** Two providers on a page may differ in locale and brand. */
const made = new Map<string, Messages>();

export function useMessages<Body extends Messages>(catalogue: Catalogue<Body>): Body {
  const { locale, product } = useDisplay();
  const japanese = useJapanese();
  const key = `${catalogue.name} ${locale} ${!japanese?.catalogues[catalogue.name]} ${product}`;
  if (!made.has(key)) made.set(key, compiled(catalogue, locale, product || 'Merlon', japanese));
  return made.get(key) as Body;
}

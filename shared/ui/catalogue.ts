/** Message catalogues. Values are filled in once and as text, so a `{name}` or `$&` inside one stays as it is. */
import { useDisplay } from './display';
import { enrol, useJapanese } from './language';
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

function compiled(english: object, translated: Record<string, string>, locale: string, product: string): Messages {
  // Only the messages' own words change, never the values that are filled into them.
  const named = (text: string): string => text.replaceAll('Merlon', () => product);
  const filled = (template: string, values: Values): string =>
    named(template).replace(/\{(\w+)\}/g, (_, name: string) => {
      const value = values[name] ?? '';
      return typeof value === 'number' ? value.toLocaleString(locale) : visible(value);
    });
  const messages: Messages = {};
  for (const [key, message] of Object.entries(english as Record<string, string | Template>)) {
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

export function useMessages<Body extends Messages>({ name, english }: Catalogue<Body>): Body {
  const { locale, product } = useDisplay();
  const translated = useJapanese()?.catalogues[name];
  const key = `${name} ${locale} ${!translated} ${product}`;
  if (!made.has(key)) made.set(key, compiled(english, translated ?? {}, locale, product || 'Merlon'));
  return made.get(key) as Body;
}

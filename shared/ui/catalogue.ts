/** Message catalogues. Values are filled in once and as text, so a `{name}` or `$&` inside one stays as it is. */
import { createI18n, transform, type I18n, type Messages, type Translations } from '@nanostores/i18n';
import { useStore } from '@nanostores/react';
import { atom } from 'nanostores';
import { useDisplay } from './display';
import { visible } from './text';

type Values = Record<string, string | number>;
type Forms = { one: string; other: string };

function filled(locale: string, template: string, values: Values): string {
  return template.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = values[name] ?? '';
    return typeof value === 'number' ? value.toLocaleString(locale) : visible(value);
  });
}

const withValues = transform<[Values], string, string>(filled);

const withCount = transform<[number, Values?], Forms, string>((locale, forms, count, values) => {
  const form = new Intl.PluralRules(locale).select(count) === 'one' ? forms.one : forms.other;
  return filled(locale, form, { ...values, count });
});

type NamesIn<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | NamesIn<Rest> : never;

export function fill<Text extends string>(
  template: Text,
): (values: Record<NamesIn<Text>, string | number>) => string {
  return withValues(template);
}

export function plural(one: string, other: string): (count: number, values?: Values) => string {
  return withCount({ one, other });
}

export interface Catalogue<Body extends Translations> {
  in(locale: string, product?: string): Messages<Body>;
}

const byLocale = new Map<string, I18n>();

/** Two providers on a page may differ in locale, so each locale has its own stores. Every locale reads English. */
function i18nFor(locale: string): I18n {
  const i18n =
    byLocale.get(locale) ?? createI18n(atom(locale), { baseLocale: locale, get: () => Promise.resolve({}) });
  byLocale.set(locale, i18n);
  return i18n;
}

/** Only the messages' own words change, never the values that are filled into them. */
function renamed<T>(part: T, product: string): T {
  if (typeof part === 'string') return part.replaceAll('Merlon', () => product) as T;
  if (typeof part !== 'object' || !part) return part;
  return Object.fromEntries(
    Object.entries(part).map(([key, inner]) => [key, renamed<unknown>(inner, product)]),
  ) as T;
}

export function defineMessages<Body extends Translations>(name: string, english: Body): Catalogue<Body> {
  const stores = new Map<string, Messages<Body>>();
  return {
    in(locale, product = '') {
      const key = `${name} ${locale} ${product}`;
      const store = stores.get(key) ?? i18nFor(locale)(key, product ? renamed(english, product) : english);
      stores.set(key, store);
      return store;
    },
  };
}

export function useMessages<Body extends Translations>(catalogue: Catalogue<Body>): Body {
  const { locale, product } = useDisplay();
  return useStore(catalogue.in(locale, product));
}

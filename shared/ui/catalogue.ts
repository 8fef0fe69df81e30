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
  in(locale: string): Messages<Body>;
}

const byLocale = new Map<string, I18n>();

/** Two providers on a page may differ in locale, so each locale has its own stores. Every locale reads English. */
function i18nFor(locale: string): I18n {
  const i18n =
    byLocale.get(locale) ?? createI18n(atom(locale), { baseLocale: locale, get: () => Promise.resolve({}) });
  byLocale.set(locale, i18n);
  return i18n;
}

export function defineMessages<Body extends Translations>(name: string, english: Body): Catalogue<Body> {
  const stores = new Map<string, Messages<Body>>();
  return {
    in(locale) {
      const store = stores.get(locale) ?? i18nFor(locale)(name, english);
      stores.set(locale, store);
      return store;
    },
  };
}

export function useMessages<Body extends Translations>(catalogue: Catalogue<Body>): Body {
  return useStore(catalogue.in(useDisplay().locale));
}

import type { Context } from 'hono';
import shared from '../../shared/translations/ja/sentences.ja.json';
import own from '../../shared/translations/ja/server.ja.json';
import { isJapanese } from '../../shared/translations/locale';
import { translatorOf } from '../../shared/translations/sentences';

const inJapanese = translatorOf({ ...shared.sentences, ...own.refusals });

export function localeOf(context: Context): string {
  return context.req.header('Preferred-Locale') ?? '';
}

/** Refusals are worded in English where they arise, which is also how the audit trail keeps them. */
export function inLanguageOf(locale: string, english: string): string {
  return isJapanese(locale) ? inJapanese(english) : english;
}

import type { Context } from 'hono';
import shared from '../../shared/translations/ja/sentences.ja.json';
import own from '../../shared/translations/ja/server.ja.json';
import { isJapanese } from '../../shared/translations/locale';
import { translatorOf } from '../../shared/translations/sentences';

const inJapanese = translatorOf({ ...shared.sentences, ...own.refusals });

/** Refusals are worded in English where they arise, which is also how the audit trail keeps them. */
export function inCallersLanguage(context: Context, english: string): string {
  return isJapanese(context.req.header('Preferred-Locale') ?? '') ? inJapanese(english) : english;
}

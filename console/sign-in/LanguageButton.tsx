import type { ReactNode } from 'react';
import { isJapanese } from '../../shared/translations/locale';
import { Button } from '../../shared/ui/controls';
import { useDisplay } from '../../shared/ui/display';
import { switchLocale } from '../locale';

/** Each language is offered in its own words, for someone who cannot read the other. */
const OFFERS = { 'en-GB': 'English', 'ja-JP': '日本語 (AI モデルによる翻訳)' };

export function LanguageButton(): ReactNode {
  const other = isJapanese(useDisplay().locale) ? 'en-GB' : 'ja-JP';
  return (
    <Button lang={other} $look="quiet" onClick={() => void switchLocale(other)}>
      {OFFERS[other]}
    </Button>
  );
}

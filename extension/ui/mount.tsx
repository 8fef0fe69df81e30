import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { isJapanese } from '../../shared/translations/locale';
import { adoptRules } from '../../shared/ui/adopt-rules';
import { browserTimeZone } from '../../shared/ui/display';
import { adoptStyles } from '../../shared/ui/sheet';
import { Boundary } from '../../shared/ui/States';
import { Surface } from '../../shared/ui/Surface';
import { ignore } from '../protocol';
import './page.css';

export function mount(page: ReactNode, rules = ''): void {
  adoptRules(document, rules);
  adoptStyles(document);
  if (isJapanese(navigator.language)) document.documentElement.lang = 'ja';
  createRoot(document.body.appendChild(document.createElement('main'))).render(
    <Surface theme="auto" locale={navigator.language} timeZone={browserTimeZone()} setTimeZone={ignore}>
      <Boundary isLarge>{page}</Boundary>
    </Surface>,
  );
}

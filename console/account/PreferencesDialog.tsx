import { useState, type ReactNode } from 'react';
import { LOCALES, setLocale } from '../../shared/api/session';
import { isJapanese } from '../../shared/translations/locale';
import { useMessages } from '../../shared/ui/catalogue';
import { FormDialog } from '../../shared/ui/Dialog';
import type { Theme } from '../../shared/ui/display';
import { SelectField } from '../../shared/ui/Field';
import { $preferences, prefer } from '../../shared/ui/preferences';
import { $locale, switchLocale } from '../locale';
import { clientFor } from '../session';
import { accountMessages } from './messages';

const THEMES: Theme[] = ['auto', 'light', 'dark'];

export function PreferencesDialog({ loginId, onClose }: { loginId: number; onClose: () => void }): ReactNode {
  const t = useMessages(accountMessages);
  const [theme, setTheme] = useState($preferences.get().theme ?? 'auto');
  const [locale, chooseLocale] = useState($locale.get());

  async function save(): Promise<void> {
    if (locale !== $locale.get())
      await clientFor().call(setLocale, { params: { loginId }, body: { locale } });
    await switchLocale(locale);
    prefer({ theme });
  }

  return (
    <FormDialog title={t.preferences} width={400} submitLabel={t.save} onSubmit={save} onClose={onClose}>
      <SelectField
        label={t.theme}
        options={THEMES}
        labelOf={(name) => t[`theme_${name}`]}
        value={theme}
        onChange={setTheme}
      />
      <SelectField
        label={t.locale}
        hint={isJapanese(locale) ? t.modelTranslated : undefined}
        options={LOCALES}
        labelOf={(name) => t[`locale_${name}`]}
        value={locale}
        onChange={chooseLocale}
      />
    </FormDialog>
  );
}

import type { BrandSettings } from '../../shared/api/branding';
import { isColor } from '../../shared/brand/colors';
import type { ColorName } from '../../shared/brand/look';
import { isSupportLink } from '../../shared/brand/support-link';

export const COLOR_NAMES: ColorName[] = ['accent', 'accent_dark', 'navigation'];

/** What was typed, without the fields that were left empty, in one order. */
export function settingsOf(draft: BrandSettings): BrandSettings {
  const entries = Object.entries<string | number | undefined>({ ...draft })
    .map(([name, value]) => [name, typeof value === 'string' ? value.trim() : value] as const)
    .filter(([, value]) => value !== undefined && value !== '');
  return Object.fromEntries(entries.sort(([one], [other]) => one.localeCompare(other)));
}

export function faultsOf(settings: BrandSettings): (keyof BrandSettings)[] {
  const colors = COLOR_NAMES.filter((name) => settings[name] && !isColor(settings[name]));
  return settings.support_url && !isSupportLink(settings.support_url) ? [...colors, 'support_url'] : colors;
}

/** Half-typed values stay out of the preview. */
export function withoutFaults(settings: BrandSettings): BrandSettings {
  return { ...settings, ...Object.fromEntries(faultsOf(settings).map((name) => [name, undefined])) };
}

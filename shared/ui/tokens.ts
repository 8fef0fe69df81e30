import { COLORS } from '../brand/palette';
import { kebab } from './text';

export const color = Object.fromEntries(
  Object.keys(COLORS).map((name) => [name, `var(--m-${kebab(name)})`]),
) as Record<keyof typeof COLORS, string>;

export const font = {
  text: "var(--merlon-font, var(--m-font, 'Inter Variable', Inter, system-ui, sans-serif))",
  japanese:
    "var(--merlon-font, var(--m-font, 'Inter Variable', Inter)), 'Hiragino Sans', 'Yu Gothic UI', Meiryo, 'Noto Sans CJK JP', sans-serif",
  mono: "var(--merlon-font-mono, ui-monospace, SFMono-Regular, Menlo, Consolas, 'DejaVu Sans Mono', monospace)",
};

export const STANDARD_RADIUS = 6;
const control = `var(--merlon-radius, var(--m-radius, ${STANDARD_RADIUS}px))`;
export const radius = { control, card: `calc(${control} * 4 / 3)` };
export const line = `1px solid ${color.border}`;
export const overlayShadow = `0 8px 24px ${color.shadow}`;

/** The host page's value comes first, then the brand's, then the standard one. */
export function themeVariables(theme: 'light' | 'dark'): string {
  const variables = Object.entries(COLORS).map(([name, [light, dark]]) => {
    const token = kebab(name);
    return `--m-${token}: var(--merlon-${token}, var(--m-${theme}-${token}, ${theme === 'light' ? light : dark}));`;
  });
  return `color-scheme: ${theme}; ${variables.join(' ')}`;
}

/** For a large region: Chromium then reuses its paint when only something beside it changes. */
export const paintedApart = 'isolation: isolate;';

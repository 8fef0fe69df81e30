import { kebab } from './text';

/** Every colour, light then dark. A host page overrides one with `--merlon-<name>`, in kebab case. */
export const COLORS = {
  background: ['#f6f7f9', '#0f131a'],
  surface: ['#ffffff', '#171c26'],
  sunken: ['#f0f2f5', '#212836'],
  border: ['#dfe3e8', '#2e3645'],
  borderStrong: ['#858e9e', '#6f7a8d'],
  text: ['#171c26', '#e7eaf0'],
  muted: ['#596273', '#a2abbb'],
  accent: ['#2f54d1', '#93abff'],
  accentSoft: ['#e9eefc', '#202b4d'],
  onFill: ['#ffffff', '#0f131a'],
  critical: ['#b3202c', '#ff8f98'],
  criticalSoft: ['#fdecee', '#3d1f26'],
  high: ['#b4480b', '#ffa66b'],
  medium: ['#856200', '#e3bd55'],
  mediumSoft: ['#fdf4d9', '#352c12'],
  low: ['#596273', '#a2abbb'],
  good: ['#14703f', '#6fd49b'],
  goodSoft: ['#e3f5ea', '#16311f'],
  chart: ['#a9b8ea', '#4a5d9e'],
  shadow: ['#171c2629', '#00000080'],
  backdrop: ['#171c2666', '#000000a0'],
  nav: ['#141a26', '#0a0d13'],
  navText: ['#c9d0dc', '#c9d0dc'],
  navActive: ['#29334a', '#232c40'],
  navStrong: ['#ffffff', '#ffffff'],
  brand: ['#93abff', '#93abff'],
} as const;

export const color = Object.fromEntries(
  Object.keys(COLORS).map((name) => [name, `var(--m-${kebab(name)})`]),
) as Record<keyof typeof COLORS, string>;

export const font = {
  text: "var(--merlon-font, var(--m-font, 'Inter Variable', Inter, system-ui, sans-serif))",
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

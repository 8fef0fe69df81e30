/** From a brand's few choices to the tokens that screens use. The server and the editor's preview share it. */
import type { BrandFont, BrandSettings } from '../api/branding';
import { BLACK, contrast, MIN_CONTRAST, mix, readableFrom, WHITE } from './colors';
import { COLORS } from './palette';

type Side = 0 | 1;
const [LIGHT, DARK] = [0, 1] as const;

/** Fonts that devices already have, since a host page's policy may forbid loading one. */
const FONT_STACKS: Record<BrandFont, string> = {
  inter: "'Inter Variable', Inter, system-ui, sans-serif",
  system: 'system-ui, sans-serif',
  humanist: "Seravek, 'Gill Sans Nova', Ubuntu, Calibri, 'DejaVu Sans', sans-serif",
  geometric: "Avenir, Montserrat, Corbel, 'URW Gothic', sans-serif",
  grotesque: "'Helvetica Neue', Arial, 'Liberation Sans', sans-serif",
  serif: "Charter, Cambria, Georgia, 'Liberation Serif', serif",
};

export function overridden(inherited: BrandSettings = {}, own: BrandSettings = {}): BrandSettings {
  const given = Object.entries(own).filter(([, value]) => value !== undefined);
  // A dark accent goes with the accent that it was chosen for.
  return { ...inherited, ...(own.accent && { accent_dark: undefined }), ...Object.fromEntries(given) };
}

function softOf(accent: string, side: Side): string {
  return mix(COLORS.surface[side], accent, side === LIGHT ? 0.1 : 0.16);
}

/** The least, among everything that links and selected text are drawn on. */
function accentContrast(accent: string, side: Side): number {
  const grounds = [softOf(accent, side), COLORS.surface[side], COLORS.sunken[side], COLORS.background[side]];
  return Math.min(...grounds.map((ground) => contrast(accent, ground)));
}

export function darkAccentOf(accent: string): string {
  return readableFrom(accent, WHITE, (color) => accentContrast(color, DARK));
}

function navigationOf(nav: string): Record<'nav' | 'nav-text' | 'nav-active' | 'nav-strong', string> {
  const ink = contrast(nav, WHITE) >= contrast(nav, BLACK) ? WHITE : BLACK;
  return { nav, 'nav-text': mix(ink, nav, 0.1), 'nav-active': mix(nav, ink, 0.13), 'nav-strong': ink };
}

/** Its headings are the faintest text, and the current page has the least clear ground. */
function navigationContrast(nav: string): number {
  const { 'nav-text': text, 'nav-active': active, 'nav-strong': strong } = navigationOf(nav);
  return Math.min(contrast(mix(text, nav, 0.2), nav), contrast(strong, active));
}

export function tokensOf(settings: BrandSettings): Record<string, string> {
  const { accent, accent_dark = accent && darkAccentOf(accent), navigation, font, radius } = settings;
  const tokens: Record<string, string> = {};
  for (const side of [LIGHT, DARK]) {
    const own = side === LIGHT ? accent : accent_dark;
    const nav = navigationOf(navigation ?? COLORS.nav[side]);
    const mark = accent ?? own ?? COLORS.brand[side];
    const colors = {
      ...(own && {
        accent: own,
        'accent-soft': softOf(own, side),
        chart: mix(COLORS.surface[side], own, 0.45),
      }),
      ...(navigation && nav),
      ...((own ?? navigation) && {
        brand: readableFrom(mark, nav['nav-strong'], (color) => contrast(color, nav.nav)),
      }),
    };
    for (const [name, value] of Object.entries(colors))
      tokens[`--m-${side === LIGHT ? 'light' : 'dark'}-${name}`] = value;
  }
  if (font) tokens['--m-font'] = FONT_STACKS[font];
  if (radius !== undefined) tokens['--m-radius'] = `${radius}px`;
  return tokens;
}

export type ColorName = 'accent' | 'accent_dark' | 'navigation';

export interface ContrastWarning {
  ratio: number;
  /** The nearest shade that is easy to read. */
  suggestion: string;
}

const CHECKS: Record<ColorName, [end: string, contrastOf: (color: string) => number]> = {
  accent: [BLACK, (color) => accentContrast(color, LIGHT)],
  accent_dark: [WHITE, (color) => accentContrast(color, DARK)],
  navigation: [BLACK, navigationContrast],
};

export function contrastWarning(name: ColorName, color: string): ContrastWarning | undefined {
  const [end, contrastOf] = CHECKS[name];
  const ratio = contrastOf(color);
  if (ratio >= MIN_CONTRAST) return undefined;
  return { ratio: Math.floor(ratio * 10) / 10, suggestion: readableFrom(color, end, contrastOf) };
}

/** Arithmetic on `#rrggbb` colours. */
export const WHITE = '#ffffff';
export const BLACK = '#000000';

/** WCAG 2's level AA, for ordinary text. */
export const MIN_CONTRAST = 4.5;

export function isColor(text: string): boolean {
  return /^#[0-9a-f]{6}$/i.test(text);
}

function channelsOf(color: string): number[] {
  return [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
}

/** `share` of the way from one to the other. */
export function mix(from: string, to: string, share: number): string {
  const ends = channelsOf(to);
  const mixed = channelsOf(from).map((start, index) =>
    Math.round(start + ((ends[index] ?? 0) - start) * share),
  );
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

function luminanceOf(color: string): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(color)
    .map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function contrast(one: string, other: string): number {
  const levels = [one, other].map((color) => luminanceOf(color) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

/** The first colour on the way to `end` whose contrast is enough. */
export function readableFrom(color: string, end: string, contrastOf: (color: string) => number): string {
  const steps = Array.from({ length: 100 }, (_, step) => mix(color, end, step / 100));
  return steps.find((step) => contrastOf(step) >= MIN_CONTRAST) ?? end;
}

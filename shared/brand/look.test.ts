import { expect, test } from 'vitest';
import { contrast } from './colors';
import { contrastWarning, darkAccentOf, overridden } from './look';

const LEVELS = ['00', '40', '77', 'c0', 'ff'];
const COLORS = LEVELS.flatMap((r) => LEVELS.flatMap((g) => LEVELS.map((b) => `#${r}${g}${b}`)));

test('contrast is WCAG’s', () => {
  expect(contrast('#000000', '#ffffff')).toBeCloseTo(21);
  expect(contrast('#ffffff', '#767676')).toBeCloseTo(4.54, 2);
});

test('no suggested shade and no derived dark accent gets a warning of its own', () => {
  for (const color of COLORS) {
    expect(contrastWarning('accent_dark', darkAccentOf(color)), color).toBeUndefined();
    for (const name of ['accent', 'accent_dark', 'navigation'] as const) {
      const taken = contrastWarning(name, color)?.suggestion ?? color;
      expect(contrastWarning(name, taken), `${name} ${color}`).toBeUndefined();
    }
  }
});

test('a customer’s accent does not keep the MSSP’s dark one, and a radius of 0 counts', () => {
  const mssp = { name: 'One', accent: '#000066', accent_dark: '#aaaaff', radius: 8 };
  expect(overridden(mssp, { accent: '#660000', radius: 0, name: undefined })).toEqual({
    name: 'One',
    accent: '#660000',
    radius: 0,
  });
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { numberIn } from './numbers';

test('a number is written as Intl writes it', () => {
  const locales = fc.constantFrom('en', 'en-US', 'en-GB', 'ja', 'ja-JP', 'en-IN', 'de', 'ar-EG');
  const numbers = fc.oneof(fc.nat(), fc.maxSafeInteger(), fc.double());
  fc.assert(
    fc.property(locales, numbers, (locale, value) => {
      expect(numberIn(locale, value)).toBe(value.toLocaleString(locale));
    }),
    { seed: 1 },
  );
  expect(numberIn('en', -0)).toBe('-0');
});

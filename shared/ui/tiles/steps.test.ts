import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../time/relative';
import { MOST_STEPS, stepSizeFor, stepsOf } from './steps';

test.each([
  [3 * HOUR, '+1HOUR'],
  [DAY, '+1HOUR'],
  [7 * DAY, '+1DAY'],
  [90 * DAY, '+1DAY'],
  [365 * DAY, '+4DAY'],
])('a range of %i ms has steps of %s', (length, name) => {
  expect(stepSizeFor(length).name).toBe(name);
});

test('steps cover a range exactly, on the boundaries of the server’s buckets', () => {
  const times = [fc.nat(400 * DAY), fc.integer({ min: 1, max: 2000 * DAY }), fc.nat(DAY)];
  fc.assert(
    fc.property(...times, (from, length, boundary) => {
      const { size } = stepSizeFor(length);
      const steps = stepsOf(from, from + length, size, [{ time: boundary, total: 1 }]);
      expect(steps.length).toBeLessThanOrEqual(MOST_STEPS);
      expect(steps.map(({ start }) => start)).toEqual([from, ...steps.slice(0, -1).map(({ end }) => end)]);
      expect(steps.at(-1).end).toBe(from + length);
      expect(steps.every(({ time, start, end }) => (time - boundary) % size === 0 && start < end)).toBe(true);
    }),
    { seed: 5 },
  );
});

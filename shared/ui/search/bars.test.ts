import { expect, test } from 'vitest';
import { barsOf } from './bars';

test('the timeline’s bars hold every bucket, and all time starts at the first', () => {
  const day = 86_400_000;
  const all = [3, 40, 400].map((age) => ({ time: (20_000 - age) * day, total: age }));
  const bars = barsOf({ all, severe: all.slice(0, 1) }, 0, 20_000 * day);
  expect(bars.length).toBeLessThanOrEqual(65);
  expect([
    bars[0].total,
    bars.reduce((sum, bar) => sum + bar.total, 0),
    bars.reduce((sum, bar) => sum + bar.severe, 0),
  ]).toEqual([400, 443, 3]);
});

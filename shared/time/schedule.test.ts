import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSchedule, runNear, WEEKDAYS, writeSchedule } from './schedule';

const near = (rule, zone, now, which) =>
  new Date(runNear(readSchedule(rule), zone, Date.parse(now), which)).toISOString();

test('a run keeps its hour when the clocks change, and skips a month that lacks its day', () => {
  const sundays = 'RRULE:FREQ=WEEKLY;BYDAY=SU;BYHOUR=11;BYMINUTE=30';
  expect(near(sundays, 'Europe/Berlin', '2026-10-20T00:00Z', 'last')).toBe('2026-10-18T09:30:00.000Z');
  expect(near(sundays, 'Europe/Berlin', '2026-10-20T00:00Z', 'next')).toBe('2026-10-25T10:30:00.000Z');
  expect(near('FREQ=MONTHLY;BYMONTHDAY=31;BYHOUR=0', 'UTC', '2026-01-31T00:00Z', 'next')).toBe(
    '2026-03-31T00:00:00.000Z',
  );
});

test.each([
  '',
  'FREQ=HOURLY;BYHOUR=1',
  'FREQ=WEEKLY;BYHOUR=1',
  'FREQ=WEEKLY;INTERVAL=2;BYDAY=MO;BYHOUR=1',
  'FREQ=DAILY;BYHOUR=1,13',
  'FREQ=DAILY;BYHOUR=24',
  'FREQ=DAILY;BYHOUR=1;COUNT=3',
  'FREQ=MONTHLY;BYDAY=1MO;BYHOUR=1',
])('“%s” is not taken for a simpler rule', (rule) => {
  expect(readSchedule(rule)).toBeUndefined();
});

test('a schedule survives being written, and has a run on either side of any time', () => {
  const clock = fc.stringMatching(/^([01]\d|2[0-3]):[0-5]\d$/);
  const schedule = fc.oneof(
    fc.record({ frequency: fc.constant('DAILY'), time: clock }),
    fc.record({
      frequency: fc.constant('WEEKLY'),
      time: clock,
      weekdays: fc.subarray(WEEKDAYS, { minLength: 1 }),
    }),
    fc.record({ frequency: fc.constant('MONTHLY'), time: clock, monthDay: fc.integer({ min: 1, max: 31 }) }),
  );
  const zones = fc.constantFrom('UTC', 'Asia/Kolkata', 'America/New_York', 'Pacific/Auckland');
  const property = fc.property(
    schedule,
    zones,
    fc.integer({ min: 1.7e12, max: 1.9e12 }),
    (given, zone, now) => {
      const whole = { weekdays: [], monthDay: 1, ...given };
      expect(readSchedule(writeSchedule(whole))).toEqual(whole);
      const [last, next] = ['last', 'next'].map((which) => runNear(whole, zone, now, which));
      expect(last).toBeLessThanOrEqual(now);
      expect(runNear(whole, zone, last, 'next')).toBe(next);
    },
  );
  fc.assert(property, { seed: 8 });
});

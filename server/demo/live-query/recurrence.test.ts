import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FREQUENCIES, runNear, WEEKDAYS, writeSchedule } from '../../../shared/time/schedule';
import { checkRule, nextRunOf } from './recurrence';

function runsOf(rrule, timezone, from, count) {
  const times = [Date.parse(from)];
  while (times.length <= count) times.push(nextRunOf({ rrule, timezone }, times[0], times.at(-1)));
  return times.slice(1).map((time) => time && new Date(time).toISOString().slice(5, 16));
}

const daily = (hour) => `FREQ=DAILY;BYHOUR=${hour};BYMINUTE=30;BYSECOND=0`;

test('a skipped time moves forward, and a repeated one runs once', () => {
  expect(runsOf(daily(2), 'Europe/Berlin', '2027-03-27T00:00Z', 3)).toEqual([
    '03-27T01:30',
    '03-28T01:30',
    '03-29T00:30',
  ]);
  expect(runsOf(daily(2), 'Europe/Berlin', '2027-10-30T00:00Z', 3)).toEqual([
    '10-30T00:30',
    '10-31T00:30',
    '11-01T01:30',
  ]);
});

test('intervals and counts go by the start', () => {
  const rule = 'FREQ=WEEKLY;INTERVAL=2;COUNT=2;BYDAY=FR;BYHOUR=9;BYMINUTE=0;BYSECOND=0';
  expect(runsOf(rule, 'UTC', '2027-01-04T00:00Z', 3)).toEqual(['01-08T09:00', '01-22T09:00', undefined]);
});

test.each([
  ['FREQ=MONTHLY;BYMONTHDAY=32', 'days of the month'],
  ['FREQ=WEEKLY;BYDAY=XX', 'days of the week'],
  ['FREQ=SECONDLY', 'FREQ must be'],
  ['BYHOUR=1', 'FREQ must be'],
  ['FREQ=DAILY;BYMONTH=2', 'can have only'],
  ['FREQ=DAILY;INTERVAL=7;BYDAY=MO', 'weekly or monthly'],
  ['FREQ=DAILY;FREQ=WEEKLY', 'twice'],
])('%s is refused', (rule, words) => {
  expect(() => checkRule(rule)).toThrow(words);
});

test('the form’s preview names the time at which a schedule runs', () => {
  const schedules = fc.record({
    frequency: fc.constantFrom(...FREQUENCIES),
    weekdays: fc.subarray(WEEKDAYS, { minLength: 1 }),
    monthDay: fc.integer({ min: 1, max: 31 }),
    time: fc.constantFrom('00:00', '01:30', '02:30', '23:59'),
  });
  const zones = fc.constantFrom('UTC', 'America/Santiago', 'Europe/London', 'Australia/Lord_Howe');
  const times = fc.integer({ min: Date.UTC(2026, 0), max: Date.UTC(2029, 0) });
  const agrees = fc.property(schedules, zones, times, (schedule, timezone, now) => {
    const rrule = writeSchedule(schedule);
    expect(checkRule(rrule)).toBe(schedule.frequency);
    expect(nextRunOf({ rrule, timezone }, now, now)).toBe(runNear(schedule, timezone, now, 'next'));
  });
  fc.assert(agrees, { seed: 9, numRuns: 200 });
});

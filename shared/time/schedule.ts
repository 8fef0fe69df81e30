/** The recurrence rules of RFC 5545 that a form can show: every day, on some weekdays, or on one day of the month. */
import { DAY, isoTime } from './relative';
import { instantOf, wallClock } from './zone';

export const FREQUENCIES = ['DAILY', 'WEEKLY', 'MONTHLY'] as const;
export const WEEKDAYS = ['MO', 'TU', 'WE', 'TH', 'FR', 'SA', 'SU'];

export interface Schedule {
  frequency: (typeof FREQUENCIES)[number];
  /** For a weekly one. */
  weekdays: string[];
  /** For a monthly one. A month without that day is skipped. */
  monthDay: number;
  /** As `02:30`. */
  time: string;
}

/** No schedule rests longer than this. */
const LONGEST_GAP_DAYS = 62;

const twoDigits = (number: number): string => String(number).padStart(2, '0');

/** Undefined for a rule that says anything more, so that it is never shown as less than it is. */
export function readSchedule(rule: string): Schedule | undefined {
  const parts = rule
    .trim()
    .toUpperCase()
    .replace(/^RRULE:/, '')
    .split(';')
    .filter(Boolean);
  const members = new Map(parts.map((part) => [part.replace(/=.*/, ''), part.replace(/^[^=]*=/, '')]));
  const numberIn = (name: string, least: number, most: number, otherwise = NaN): number => {
    const text = members.get(name);
    const number = text === undefined ? otherwise : /^\d+$/.test(text) ? Number(text) : NaN;
    return number >= least && number <= most ? number : NaN;
  };
  const frequency = FREQUENCIES.find((known) => known === members.get('FREQ'));
  if (!frequency || members.size < parts.length) return undefined;
  const own = { DAILY: [], WEEKLY: ['BYDAY'], MONTHLY: ['BYMONTHDAY'] }[frequency];
  const allowed = ['FREQ', 'INTERVAL', 'BYHOUR', 'BYMINUTE', 'BYSECOND', ...own];
  const days = members.get('BYDAY')?.split(',') ?? [];
  const [hour, minute] = [numberIn('BYHOUR', 0, 23), numberIn('BYMINUTE', 0, 59, 0)];
  const monthDay = frequency === 'MONTHLY' ? numberIn('BYMONTHDAY', 1, 31) : 1;
  const numbers = [hour, minute, monthDay, numberIn('BYSECOND', 0, 0, 0), numberIn('INTERVAL', 1, 1, 1)];
  const isWhole =
    [...members.keys()].every((name) => allowed.includes(name)) &&
    !numbers.some(Number.isNaN) &&
    days.every((day) => WEEKDAYS.includes(day)) &&
    (frequency !== 'WEEKLY' || days.length > 0);
  const weekdays = WEEKDAYS.filter((day) => days.includes(day));
  return isWhole
    ? { frequency, weekdays, monthDay, time: `${twoDigits(hour)}:${twoDigits(minute)}` }
    : undefined;
}

export function writeSchedule({ frequency, weekdays, monthDay, time }: Schedule): string {
  const [hour, minute] = time.split(':').map(Number);
  const days = {
    DAILY: '',
    WEEKLY: `BYDAY=${WEEKDAYS.filter((day) => weekdays.includes(day)).join()};`,
    MONTHLY: `BYMONTHDAY=${monthDay};`,
  };
  return `FREQ=${frequency};${days[frequency]}BYHOUR=${hour};BYMINUTE=${minute};BYSECOND=0`;
}

/** The first run after `now`, or the last one up to it. */
export function runNear(
  schedule: Schedule,
  zone: string,
  now: number,
  which: 'next' | 'last',
): number | undefined {
  const { frequency, weekdays, monthDay, time } = schedule;
  const today = Date.parse(wallClock(now, zone).slice(0, 10));
  for (let days = 0; days <= LONGEST_GAP_DAYS; days++) {
    const date = new Date(today + (which === 'next' ? days : -days) * DAY);
    if (frequency === 'WEEKLY' && !weekdays.includes(WEEKDAYS.at(date.getUTCDay() - 1) ?? '')) continue;
    if (frequency === 'MONTHLY' && date.getUTCDate() !== monthDay) continue;
    const run = instantOf(`${isoTime(date.getTime()).slice(0, 10)}T${time}`, zone);
    if (which === 'next' ? run > now : run <= now) return run;
  }
  return undefined;
}

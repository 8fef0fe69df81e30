/** Spans of whole calendar days. A day is written `2026-03-02`. */
import { DAY, isoTime } from './relative';

/** Both days are part of it. */
export interface Period {
  from: string;
  to: string;
}

export const NAMED_PERIODS = [
  'last-month',
  'this-month',
  'last-quarter',
  'last-7-days',
  'last-14-days',
  'last-30-days',
] as const;

export const MAX_PERIOD_DAYS = 3660;

export function dayOf(time: number): string {
  return isoTime(time).slice(0, 10);
}

export function isDay(text: string): boolean {
  return (
    /^2\d{3}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && dayOf(Date.parse(text)) === text
  );
}

export function addDays(day: string, count: number): string {
  return dayOf(Date.parse(day) + count * DAY);
}

function lengthOf({ from, to }: Period): number {
  return (Date.parse(to) - Date.parse(from)) / DAY + 1;
}

export function daysOf(period: Period): string[] {
  return Array.from({ length: Math.max(lengthOf(period), 0) }, (_, index) => addDays(period.from, index));
}

/** Months since the year 0. */
function monthOf(day: string): number {
  return Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7)) - 1;
}

function months(first: number, count: number): Period {
  const startOf = (month: number): number => Date.UTC(Math.floor(month / 12), month % 12);
  return { from: dayOf(startOf(first)), to: dayOf(startOf(first + count) - DAY) };
}

/** Both are written `2026-03`. */
export function monthAfter(month: string): string {
  return months(monthOf(month) + 1, 1).from.slice(0, 7);
}

/** As many whole months for whole months, and otherwise as many days. */
export function periodBefore(period: Period): Period {
  const { from, to } = period;
  const count = monthOf(to) - monthOf(from) + 1;
  const isWholeMonths = from.endsWith('-01') && addDays(to, 1).endsWith('-01');
  return isWholeMonths
    ? months(monthOf(from) - count, count)
    : { from: addDays(from, -lengthOf(period)), to: addDays(from, -1) };
}

export function faultOf(period: Period): 'NOT_DAYS' | 'BACKWARDS' | 'TOO_LONG' | undefined {
  if (!isDay(period.from) || !isDay(period.to)) return 'NOT_DAYS';
  if (period.from > period.to) return 'BACKWARDS';
  return lengthOf(period) > MAX_PERIOD_DAYS ? 'TOO_LONG' : undefined;
}

/** Reads a name, a month such as `2026-03`, or `2026-03-02..2026-03-15`. The last days end with yesterday. */
export function readPeriod(text: string, today: string): Period {
  const month = monthOf(today);
  if (text === 'last-month') return months(month - 1, 1);
  if (text === 'this-month') return months(month, 1);
  if (text === 'last-quarter') return months(month - (month % 3) - 3, 3);
  if (isDay(`${text}-01`)) return months(monthOf(text), 1);
  const [, days] = /^last-([1-9]\d{0,3})-days$/.exec(text) ?? [];
  if (days) return { from: addDays(today, -Number(days)), to: addDays(today, -1) };
  const [from = '', ...rest] = text.split('..');
  return { from, to: rest.join('..') };
}

/** Joins days in order into unbroken spans. */
export function spansOf(days: string[]): Period[] {
  const spans: Period[] = [];
  for (const day of days) {
    const last = spans.at(-1);
    if (last && addDays(last.to, 1) === day) last.to = day;
    else spans.push({ from: day, to: day });
  }
  return spans;
}

/** When a schedule next runs. */
import { createRequire } from 'node:module';
import type * as Rules from 'rrule';
import type { Recurrence } from '../../../shared/api/live-query';
import { DAY, isoTime } from '../../../shared/time/relative';
import { instantOf, wallClock } from '../../../shared/time/zone';
import { invalid } from '../../errors';

// Node cannot name the exports of its bundle.
const { RRule } = createRequire(import.meta.url)('rrule') as typeof Rules;

const WEEKDAY = '(MO|TU|WE|TH|FR|SA|SU)';
const listOf = (item: string): string => `${item}(,${item})*`;

const MEMBERS = new Map<string, [pattern: string, words: string]>([
  ['FREQ', ['DAILY|WEEKLY|MONTHLY', 'DAILY, WEEKLY or MONTHLY']],
  ['INTERVAL', [String.raw`[1-9]\d?`, 'from 1 to 99']],
  ['BYDAY', [listOf(`([+-]?[1-4])?${WEEKDAY}`), 'days of the week, such as MO,TH']],
  ['BYMONTHDAY', [listOf(String.raw`-?(0?[1-9]|[12]\d|3[01])`), 'days of the month, from 1 to 31']],
  ['BYHOUR', [listOf(String.raw`([01]?\d|2[0-3])`), 'hours from 0 to 23']],
  ['BYMINUTE', [String.raw`[0-5]?\d`, 'from 0 to 59']],
  ['BYSECOND', [String.raw`[0-5]?\d`, 'from 0 to 59']],
  ['COUNT', [String.raw`[1-9]\d{0,3}`, 'from 1 to 9999']],
  ['WKST', [WEEKDAY, 'a day of the week']],
]);

function membersOf(rule: string): [name: string, value: string][] {
  const parts = rule
    .toUpperCase()
    .replace(/^RRULE:/, '')
    .split(';');
  return parts.filter(Boolean).map((part) => [part.replace(/=.*/s, ''), part.replace(/^[^=]*=?/, '')]);
}

/** Gives its frequency. The library would search a rule that is never met for thousands of years, so those are refused. */
export function checkRule(rule: string): string {
  const refuse = (words: string): Error => invalid(`schedule.rrule: ${words}`, 'schedule.rrule');
  const members = membersOf(rule);
  const given = new Map(members);
  for (const [name, value] of [...members, ['FREQ', given.get('FREQ') ?? '']] as const) {
    const [pattern, words] = MEMBERS.get(name) ?? [];
    if (!pattern) throw refuse(`A rule can have only ${[...MEMBERS.keys()].join(', ')}.`);
    if (!new RegExp(`^(${pattern})$`).test(value)) throw refuse(`${name} must be ${words}.`);
  }
  const frequency = given.get('FREQ') ?? '';
  if (given.size < members.length) throw refuse('It names a part twice.');
  if (given.has('BYMONTHDAY') && (frequency !== 'MONTHLY' || given.has('BYDAY')))
    throw refuse('BYMONTHDAY is for a monthly rule without BYDAY.');
  if (given.has('BYDAY') && frequency === 'DAILY') throw refuse('BYDAY is for a weekly or monthly rule.');
  return frequency;
}

/**
 * The first run later than `after`, of a checked rule that began at `start`. The library works on the zone's clock
 * as if that were UTC, because its own zones depend on the machine's. A skipped time moves forward, and a repeated one runs once.
 */
export function nextRunOf({ rrule, timezone }: Recurrence, start: number, after: number): number | undefined {
  const onClock = (time: number): Date => new Date(`${wallClock(time, timezone).slice(0, 19)}Z`);
  const text = membersOf(rrule).map((member) => member.join('='));
  const rule = new RRule({ ...RRule.parseString(text.join(';')), dtstart: onClock(start) }, true);
  for (let date = rule.after(onClock(after - DAY)); date; date = rule.after(date)) {
    const time = instantOf(isoTime(date.getTime()).slice(0, -1), timezone);
    if (time > after) return time;
  }
  return undefined;
}

import { DAY } from '../../time/relative';
import { readSchedule, WEEKDAYS } from '../../time/schedule';
import { defineMessages, fill, useMessages } from '../catalogue';
import { useDisplay } from '../display';

export const scheduleMessages = defineMessages('schedule', {
  repeats: 'Repeats',
  DAILY: 'Every day',
  WEEKLY: 'Every week',
  MONTHLY: 'Every month',
  weekdays: 'Days',
  noWeekday: 'Choose at least one day.',
  monthDay: 'Day of the month',
  monthDayHint: 'A month without this day is skipped.',
  time: 'Time',
  noTime: 'Enter a time.',
  zone: 'Time zone',
  daily: fill('Every day at {time}, {zone}'),
  weekly: fill('Every {days} at {time}, {zone}'),
  monthly: fill('On day {day} of each month at {time}, {zone}'),
  otherRule: fill('{rule}, {zone}'),
});

const A_MONDAY = Date.UTC(2024, 0, 1);

export function weekdayName(day: string, locale: string, weekday: 'long' | 'short'): string {
  return new Date(A_MONDAY + WEEKDAYS.indexOf(day) * DAY).toLocaleDateString(locale, {
    weekday,
    timeZone: 'UTC',
  });
}

/** A recurrence rule in words, or as it is written if a form cannot show it. */
export function useRuleWords(): (rule: string, zone: string) => string {
  const [t, { locale }] = [useMessages(scheduleMessages), useDisplay()];
  return (rule, zone) => {
    const schedule = readSchedule(rule);
    if (!schedule) return t.otherRule({ rule, zone });
    const { frequency, weekdays, monthDay: day, time } = schedule;
    const days = new Intl.ListFormat(locale).format(
      weekdays.map((name) => weekdayName(name, locale, 'long')),
    );
    return {
      DAILY: t.daily({ time, zone }),
      WEEKLY: t.weekly({ days, time, zone }),
      MONTHLY: t.monthly({ day, time, zone }),
    }[frequency];
  };
}

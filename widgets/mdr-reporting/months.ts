import { addDays, monthAfter } from '../../shared/time/periods';
import { useDisplay } from '../../shared/ui/display';

const MONTHS_OFFERED = 13;

/** The month that is running, and then the past ones. */
export function monthsFrom(lastWhole: string): string[] {
  const months = [monthAfter(lastWhole)];
  while (months.length < MONTHS_OFFERED) months.push(addDays(`${months.at(-1)}-01`, -1).slice(0, 7));
  return months;
}

export function useMonthName(): (month: string) => string {
  const format = new Intl.DateTimeFormat(useDisplay().locale, {
    month: 'long',
    year: 'numeric',
    timeZone: 'UTC',
  });
  return (month) => format.format(Date.parse(`${month}-01`));
}

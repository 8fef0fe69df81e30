/** A report's figures, days and gaps as text. */
import type { Gap, PeriodFigures, PeriodReport } from '../../shared/api/report';
import type { Period } from '../../shared/time/periods';
import { DAY, HOUR, MINUTE } from '../../shared/time/relative';
import { useMessages } from '../../shared/ui/catalogue';
import { useDisplay } from '../../shared/ui/display';
import { useFormats } from '../../shared/ui/Time';
import { isDuration, type Measure } from './measures';
import { reportMessages } from './messages';

export interface Words {
  days: (period: Period) => string;
  value: (measure: Measure, period: PeriodFigures) => string;
  /** Nothing, where the two cannot be compared. */
  change: (measure: Measure, report: PeriodReport) => string | undefined;
  gap: (gap: Gap) => string;
}

export function useWords(): Words {
  const t = useMessages(reportMessages);
  const { locale } = useDisplay();
  const { number, time } = useFormats();
  const dates = new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeZone: 'UTC' });
  const percent = new Intl.NumberFormat(locale, { style: 'percent', signDisplay: 'exceptZero' });
  const days = ({ from, to }: Period): string => dates.formatRange(Date.parse(from), Date.parse(to));

  function amount(measure: Measure, value: number): string {
    if (!isDuration(measure)) return number(value);
    const tenths = (unit: number): { count: number } => ({ count: Math.round((value * 10) / unit) / 10 });
    if (value < MINUTE) return t.underMinute;
    if (value < HOUR) return t.minutes({ count: Math.round(value / MINUTE) });
    return value < 2 * DAY ? t.hours(tenths(HOUR)) : t.days(tenths(DAY));
  }

  return {
    days,
    value(measure, period) {
      const value = measure.valueIn(period);
      if (value === undefined) return t.unknown;
      return value === null ? '–' : amount(measure, value) + (measure.isWholeIn(period) ? '' : '*');
    },
    change(measure, { current, previous }) {
      const [now, then] = [current, previous].map((period) =>
        measure.isWholeIn(period) ? measure.valueIn(period) : null,
      );
      if (typeof now !== 'number' || typeof then !== 'number') return undefined;
      if (now === then) return percent.format(0);
      return then === 0 ? `+${amount(measure, now)}` : percent.format(now / then - 1);
    },
    gap(gap) {
      if ('time' in gap) return t[gap.kind]({ time: time(Date.parse(gap.time), 'second') });
      if ('days' in gap) return t[gap.kind]({ days: gap.days.map(days).join('; ') });
      return 'count' in gap ? t[gap.kind]({ count: gap.count }) : t[gap.kind];
    },
  };
}

/** A report's figures, days and gaps as text. */
import type { Gap, PeriodFigures, PeriodReport } from '../api/report';
import type { Period } from '../time/periods';
import { DAY, HOUR, MINUTE } from '../time/relative';
import { isDuration, type Measure, type SectionName } from './measures';
import type { ReportText } from './text';

export interface Words {
  days: (period: Period) => string;
  value: (measure: Measure, period: PeriodFigures) => string;
  /** Nothing, where the two cannot be compared. */
  change: (measure: Measure, report: PeriodReport) => string | undefined;
  /** What a section's figures cover. */
  note: (section: SectionName, report: PeriodReport) => string | undefined;
  gap: (gap: Gap) => string;
}

export function isPartial({ current, previous }: PeriodReport): boolean {
  return [current, previous].some((period) => (period.alerts && !period.has_all_alerts) || !period.is_over);
}

export function wordsOf(t: ReportText, locale: string, time: (time: number) => string): Words {
  const dates = new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeZone: 'UTC' });
  const percent = new Intl.NumberFormat(locale, { style: 'percent', signDisplay: 'exceptZero' });
  const days = ({ from, to }: Period): string => dates.formatRange(Date.parse(from), Date.parse(to));

  function amount(measure: Measure, value: number): string {
    if (!isDuration(measure)) return value.toLocaleString(locale);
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
    note(section, { current, previous }) {
      if (section === 'severity') return undefined;
      if (section !== 'coverage' && section !== 'vulnerabilities') return t[`${section}Note`];
      const [day, before] = [current, previous].map(({ sensors, vulnerabilities }) => {
        const taken = section === 'coverage' ? sensors : vulnerabilities;
        return taken && days({ from: taken.day, to: taken.day });
      });
      return day && t.takenOn({ day, before: before ?? t.unknown.toLowerCase() });
    },
    gap(gap) {
      if ('time' in gap) return t[gap.kind]({ time: time(Date.parse(gap.time)) });
      if ('days' in gap) return t[gap.kind]({ days: gap.days.map(days).join('; ') });
      return 'count' in gap ? t[gap.kind]({ count: gap.count }) : t[gap.kind];
    },
  };
}

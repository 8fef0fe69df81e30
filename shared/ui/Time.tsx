import { useStore } from '@nanostores/react';
import { atom, onMount } from 'nanostores';
import { useMemo, type ReactNode } from 'react';
import { DAY, HOUR, MINUTE, SECOND } from '../time/relative';
import { exactTime } from '../time/zone';
import { useMessages } from './catalogue';
import { useDisplay } from './display';
import { kitMessages } from './messages';
import { numberIn } from './numbers';

const $now = atom(Date.now());
onMount($now, () => {
  $now.set(Date.now());
  const timer = setInterval(() => $now.set(Date.now()), 30 * SECOND);
  return () => clearInterval(timer);
});

const STYLES = {
  day: { day: 'numeric', month: 'short' },
  date: { day: 'numeric', month: 'short', year: 'numeric' },
  minute: { day: 'numeric', month: 'short', hour: '2-digit', minute: '2-digit', hourCycle: 'h23' },
  clock: {
    day: 'numeric',
    month: 'short',
    hour: '2-digit',
    minute: '2-digit',
    second: '2-digit',
    hourCycle: 'h23',
  },
  second: {
    day: 'numeric',
    month: 'short',
    year: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
    second: '2-digit',
    hourCycle: 'h23',
    timeZoneName: 'short',
  },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

type TimeStyle = keyof typeof STYLES;

export interface Formats {
  number: (value: number) => string;
  time: (time: number, style: TimeStyle) => string;
}

const formatters = new Map<string, Intl.DateTimeFormat>();

export function useFormats(): Formats {
  const { locale, timeZone } = useDisplay();
  return useMemo(
    () => ({
      number: (value) => numberIn(locale, value),
      time(time, style) {
        const key = `${locale} ${timeZone} ${style}`;
        const formatter =
          formatters.get(key) ?? new Intl.DateTimeFormat(locale, { ...STYLES[style], timeZone });
        formatters.set(key, formatter);
        return formatter.format(time);
      },
    }),
    [locale, timeZone],
  );
}

const OLDEST_RELATIVE = 30 * DAY;

interface Props {
  value: string | undefined;
  isRelative?: boolean;
  /** As `2026-03-02 14:00:00`, so that the times of a column line up. */
  isTabular?: boolean;
}

/** However it is written, hovering shows the exact time with its offset. */
export function Time({ value, isRelative, isTabular }: Props): ReactNode {
  const t = useMessages(kitMessages);
  const { timeZone } = useDisplay();
  const formats = useFormats();
  const time = Date.parse(value ?? '');
  const age = useStore($now) - time;
  if (Number.isNaN(time)) return '—';

  const exact = exactTime(isTabular ? time : time - (time % SECOND), timeZone);
  function relative(): string {
    if (age < -5 * MINUTE || age > OLDEST_RELATIVE) return formats.time(time, 'date');
    if (age < MINUTE) return t.justNow;
    if (age < HOUR) return t.minutesAgo({ count: Math.floor(age / MINUTE) });
    return age < DAY
      ? t.hoursAgo({ count: Math.floor(age / HOUR) })
      : t.daysAgo({ count: Math.floor(age / DAY) });
  }
  return (
    <time dateTime={value} title={exact}>
      {isRelative ? relative() : isTabular ? exact.slice(0, 19) : formats.time(time, 'second')}
    </time>
  );
}

import { DAY, isoTime, MINUTE, SECOND } from './relative';

/** The machine's zone, where that can be told without an `Intl` formatter. A page's first takes 10 ms to make. */
export function ownZone(): string | undefined {
  return typeof Temporal === 'undefined' ? undefined : Temporal.Now.timeZoneId();
}

const clocks = new Map<string, Intl.DateTimeFormat>();

function clockOf(timeZone: string): Intl.DateTimeFormat {
  const clock =
    clocks.get(timeZone) ?? new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  // Zone names match in any case, so a caller could otherwise grow this without end.
  if (clocks.size < 1000) clocks.set(timeZone, clock);
  return clock;
}

export function isTimeZone(name: string): boolean {
  try {
    clockOf(name);
    return true;
  } catch {
    return false;
  }
}

/** Such as `+05:30`. */
export function offsetAt(time: number, zone: string): string {
  if (zone === ownZone()) {
    const minutes = Math.trunc(-new Date(time).getTimezoneOffset());
    return (minutes < 0 ? '-' : '+') + isoTime(Math.abs(minutes) * MINUTE).slice(11, 16);
  }
  return /GMT([+-]\d\d:\d\d)/.exec(clockOf(zone).format(time))?.[1] ?? '+00:00';
}

function shiftAt(time: number, zone: string): number {
  const offset = offsetAt(time, zone);
  const minutes = Number(offset.slice(1, 3)) * 60 + Number(offset.slice(4));
  return (offset.startsWith('-') ? -minutes : minutes) * MINUTE;
}

/** What a clock in the zone shows, as `2026-03-02T00:00:00.000`. */
export function wallClock(time: number, zone: string): string {
  return isoTime(time + shiftAt(time, zone)).slice(0, -1);
}

/** The first instant at which a clock in the zone shows this. A skipped time moves forward. */
export function instantOf(wall: string, zone: string): number {
  const asUtc = Date.parse(`${wall}Z`);
  if (Number.isNaN(asUtc)) return asUtc;
  const earlier = asUtc - shiftAt(asUtc - DAY, zone);
  const later = asUtc - shiftAt(asUtc + DAY, zone);
  return [earlier, later].find((time) => time + shiftAt(time, zone) === asUtc) ?? earlier;
}

/** Such as `2026-10-25 02:30:00 +02:00`. The offset tells the two halves of a repeated hour apart. */
export function exactTime(time: number, zone: string): string {
  const wall = wallClock(time, zone).replace('T', ' ');
  return `${time % SECOND === 0 ? wall.slice(0, -4) : wall} ${offsetAt(time, zone)}`;
}

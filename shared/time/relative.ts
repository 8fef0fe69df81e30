export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const UNITS: Record<string, number> = {
  s: SECOND,
  m: MINUTE,
  h: HOUR,
  d: DAY,
  w: 7 * DAY,
  M: 30 * DAY,
  y: 365 * DAY,
};

/** The length of a relative range such as `-2w`. A month is 30 days and a year 365. */
export function lengthOfRange(range: string): number | undefined {
  const [, amount, unit = ''] = /^-(\d{1,4})([a-zM])$/.exec(range) ?? [];
  const length = UNITS[unit];
  return length && Number(amount) * length;
}

export function isoTime(time: number): string {
  return new Date(time).toISOString();
}

/** Shapes a server's buckets into the timeline's bars. */
import { DAY, HOUR, MINUTE, SECOND } from '../../time/relative';
import type { Timeline } from './config';

export interface Bar {
  start: number;
  end: number;
  total: number;
  severe: number;
}

const MOST_BARS = 64;
const ROUND_SIZES = [
  ...[1, 2, 5, 10, 15, 30].map((seconds) => seconds * SECOND),
  ...[1, 2, 5, 10, 15, 30, 60, 120, 180, 360, 720, 1440].map((minutes) => minutes * MINUTE),
];
export const SECONDS_UP_TO = 15 * MINUTE;

/** The coarsest bucket that the bars can still be built from. */
export function bucketFor(length: number): { name: string; size: number } {
  if (length <= SECONDS_UP_TO) return { name: '+1SECOND', size: SECOND };
  if (length <= 30 * MINUTE * MOST_BARS) return { name: '+1MINUTE', size: MINUTE };
  return length <= 12 * HOUR * MOST_BARS ? { name: '+1HOUR', size: HOUR } : { name: '+1DAY', size: DAY };
}

/** A range from 1970 means all time, and is drawn from the first bucket that holds anything. */
export function barsOf({ all, severe }: Timeline, from: number, until: number): Bar[] {
  const start =
    from > 0
      ? from
      : all.reduce((first, { time, total }) => (total ? Math.min(first, time) : first), until - DAY);
  const least = Math.max((until - start) / MOST_BARS, bucketFor(until - from).size);
  const size = ROUND_SIZES.find((candidate) => candidate >= least) ?? Math.ceil(least / DAY) * DAY;
  const origin = start - (start % Math.min(size, DAY));
  const bars = Array.from({ length: Math.ceil((until - origin) / size) }, (_, index) => ({
    start: Math.max(origin + index * size, from),
    end: Math.min(origin + (index + 1) * size, until),
    total: 0,
    severe: 0,
  }));
  for (const [part, buckets] of [
    ['total', all],
    ['severe', severe],
  ] as const) {
    for (const { time, total } of buckets) {
      const bar = bars[Math.floor((time - origin) / size)];
      if (bar) bar[part] += total;
    }
  }
  return bars;
}

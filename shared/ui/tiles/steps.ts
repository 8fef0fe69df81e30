/** Cuts a time range into the steps of a trend. */
import type { Bucket } from '../../api/alerts';
import { DAY, HOUR, MINUTE } from '../../time/relative';

export const MOST_STEPS = 93;

export interface StepSize {
  /** As the histogram call spells it. */
  name: string;
  size: number;
}

export function stepSizeFor(length: number): StepSize {
  if (length <= HOUR) return { name: '+5MINUTE', size: 5 * MINUTE };
  if (length <= 3 * DAY) return { name: '+1HOUR', size: HOUR };
  const days = Math.ceil(length / DAY / (MOST_STEPS - 1));
  return { name: `+${days}DAY`, size: days * DAY };
}

export interface Step {
  /** Where its bucket starts, which for the first can be before the range does. */
  time: number;
  start: number;
  end: number;
}

/** The steps follow the buckets' own boundaries, wherever the server has put those. */
export function stepsOf(from: number, until: number, size: number, [sample]: Bucket[]): Step[] {
  const offset = (((from - (sample?.time ?? 0)) % size) + size) % size;
  const origin = from - offset;
  return Array.from({ length: Math.max(Math.ceil((until - origin) / size), 0) }, (_, index) => {
    const time = origin + index * size;
    return { time, start: Math.max(time, from), end: Math.min(time + size, until) };
  });
}

import { DAY } from '../../time/relative';
import { color } from '../tokens';
import { AlertSet } from './alert-set';
import { stepSizeFor, stepsOf } from './steps';
import type { TileContext, TileData } from './tile';

const SEVERE = 7;

/** All time is drawn from the first day that holds anything. */
async function spanOf(alerts: AlertSet): Promise<[number, number]> {
  const [start, end] = alerts.span;
  if (start > 0) return [start, end];
  const days = await alerts.buckets('+1DAY');
  return [days.reduce((first, { time, total }) => (total ? Math.min(first, time) : first), end - DAY), end];
}

export async function alertTrend(context: TileContext): Promise<TileData> {
  const { t, formats } = context;
  const alerts = AlertSet.of(context);
  const [minimum] = alerts.severities;
  const from = Math.max(minimum, SEVERE);
  const mild = { label: t.mild({ below: SEVERE }), color: color.chart };
  const series = [
    ...(minimum < SEVERE ? [{ ...mild, part: alerts.ofSeverity(minimum, SEVERE - 1) }] : []),
    { label: t.severe({ from }), color: color.critical, part: alerts.ofSeverity(from) },
  ];
  const [start, end] = await spanOf(alerts);
  const { name, size } = stepSizeFor(end - start);
  const buckets = await Promise.all(series.map(({ part }) => part.buckets(name)));
  const rows = stepsOf(start, end, size, buckets.flat()).map((step) => ({
    label: t.span({ start: formats.time(step.start, 'minute'), end: formats.time(step.end, 'minute') }),
    tick:
      size < DAY
        ? formats.time(step.time, 'minute')
        : formats.time((step.start + step.end) / 2, size > DAY ? 'date' : 'day'),
    figures: series.map(({ part }, index) =>
      part
        .during(step.start, step.end)
        .figure(buckets[index]?.find(({ time }) => time === step.time)?.total ?? 0),
    ),
  }));
  const isEmpty = !buckets.flat().some(({ total }) => total > 0);
  return { table: { heading: t.time, columns: series, rows }, empty: isEmpty ? t.noAlerts : undefined };
}

import { getReport, type PeriodFigures, type PeriodReport } from '../../../shared/api/report';
import { addDays, daysOf, periodBefore, type Period } from '../../../shared/time/periods';
import { isoTime } from '../../../shared/time/relative';
import { instantOf } from '../../../shared/time/zone';
import { answer, type Handler } from '../../gateway/exchange';
import { alertFigures, alertTrend, containmentFigures, type Span } from '../../store/report-figures';
import { alertReach } from './alert-reach';
import { dailyFigures, type ReportReader } from './daily-figures';

const MAX_STEPS = 93;

function stepsOf(period: Period): Period[] {
  const days = daysOf(period);
  const size = Math.ceil(days.length / MAX_STEPS);
  return days.flatMap((from, index) =>
    index % size ? [] : [{ from, to: days[index + size - 1] ?? period.to }],
  );
}

export async function reportFor(
  reader: ReportReader,
  { from, to }: Period,
  time_zone: string,
): Promise<PeriodReport> {
  const { core, tenant, rights } = reader;
  const now = Date.now();
  const spanOf = (period: Period): Span => [
    instantOf(`${period.from}T00:00`, time_zone),
    instantOf(`${addDays(period.to, 1)}T00:00`, time_zone),
  ];
  const before = periodBefore({ from, to });
  const whole = { from: before.from, to };
  const [start, end] = spanOf(whole);
  const { known, gaps } = await alertReach(core, tenant, [start, Math.min(end, now)]);
  const daily = await dailyFigures(reader, whole, now);
  const isKnown = (span: Span): boolean =>
    known !== undefined && span[1] > known[0] && span[0] < Math.min(known[1], now);
  const hasSensors = tenant.kind !== 'local' && rights.permissions.includes('device:READ');

  async function figuresOf(period: Period): Promise<PeriodFigures> {
    const span = spanOf(period);
    return {
      ...period,
      alerts: isKnown(span) ? await alertFigures(core.database, tenant.key, span) : undefined,
      has_all_alerts: known !== undefined && span[0] >= known[0] && span[1] <= Math.min(known[1], now),
      is_over: span[1] <= now,
      containment:
        hasSensors && span[0] < now ? await containmentFigures(core.database, tenant.key, span) : undefined,
      ...daily.of(period),
    };
  }

  const steps = stepsOf({ from, to });
  const counts = await alertTrend(core.database, tenant.key, steps.map(spanOf));
  const { name, logo, support_url } = core.brands.settingsOf(tenant);
  return {
    made_at: isoTime(now),
    brand: { name, logo, support_url },
    current: await figuresOf({ from, to }),
    previous: await figuresOf(before),
    trend: steps.map((step, index) => ({ ...step, ...(isKnown(spanOf(step)) && counts[index]) })),
    gaps: [...(end > now ? [{ kind: 'NOT_OVER', time: isoTime(now) } as const] : []), ...gaps, ...daily.gaps],
  };
}

export const reportHandlers: Handler[] = [
  answer(getReport, (exchange) => reportFor(exchange, exchange.query, exchange.query.time_zone)),
];

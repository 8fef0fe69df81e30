/** How much of a stretch of time the stored alerts can speak for. */
import type { Gap } from '../../../shared/api/report';
import { isoTime } from '../../../shared/time/relative';
import type { Core } from '../../core';
import { spanOfAlerts, type Span } from '../../store/report-figures';
import type { Tenant } from '../tenants';

export interface AlertReach {
  /** Absent where nothing is known. */
  known?: Span;
  gaps: Gap[];
}

function within(known: Span, [start, end]: Span, before: Gap, after: Gap): AlertReach {
  return { known, gaps: [...(start < known[0] ? [before] : []), ...(end > known[1] ? [after] : [])] };
}

function mirrored({ mirror }: Core, tenant: Tenant, asked: Span): AlertReach {
  const { state, as_of, missed } = mirror.syncOf(tenant);
  const since = mirror.sinceOf(tenant.key);
  if (!as_of || since === undefined)
    return { gaps: [{ kind: state === 'BACKFILLING' ? 'BACKFILLING' : 'NOT_MIRRORED' }] };
  const { known, gaps } = within(
    // The minute by which a working mirror lags is no gap.
    [since, state === 'CURRENT' ? Infinity : Date.parse(as_of)],
    asked,
    { kind: 'BEFORE_MIRROR', time: isoTime(since) },
    { kind: 'AFTER_MIRROR', time: as_of },
  );
  return { known, gaps: missed ? [...gaps, { kind: 'MISSED_ALERTS', count: missed }] : gaps };
}

export async function alertReach(core: Core, tenant: Tenant, asked: Span): Promise<AlertReach> {
  if (tenant.kind === 'linked') return mirrored(core, tenant, asked);
  const held = await spanOfAlerts(core.database, tenant.key);
  if (!held) return { gaps: [{ kind: 'NO_ALERTS' }] };
  const [first, end] = held;
  return within(
    [first, tenant.kind === 'local' ? end : Infinity],
    asked,
    { kind: 'BEFORE_FIRST_ALERT', time: isoTime(first) },
    { kind: 'AFTER_LAST_IMPORT', time: isoTime(end - 1) },
  );
}

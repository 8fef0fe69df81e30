/**
 * Copies a linked tenant's alerts into the store, a page at a time.
 *
 * A pass reads every alert of the last 90 days that has changed since the pass before it began. It pages by the time
 * that each alert was raised, which never changes, so an alert that is updated meanwhile moves no other out of sight.
 */
import type { WireAlert } from '../../../shared/api/alert';
import { searchAlerts } from '../../../shared/api/alerts';
import { MIRROR_RANGE } from '../../../shared/api/mssp';
import { MAX_SEARCH_DEPTH } from '../../../shared/api/search';
import { isoTime, lengthOfRange, MINUTE } from '../../../shared/time/relative';
import { ApiError } from '../../errors';
import type { TenantHandle } from '../../gateway/exchange';
import { alertRow, type AlertRow } from '../../ingest/alert-record';
import { BadRecordError } from '../../ingest/members';

export const PAGE_SIZE = 1000;

/** An alert can be searched for only a while after its time, and the two clocks may differ. */
const OVERLAP = 5 * MINUTE;
const SEVERITIES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const CHANGE_TIMES = ['backend_timestamp', 'backend_update_timestamp', 'user_update_timestamp'];

export interface Pass {
  startedAt: number;
  /** Absent in the first pass, which reads everything. */
  changedSince?: number;
  /** What was raised from this time on has been read. */
  readDownTo: number;
}

export function nextPass(lastStartedAt: number | undefined, now: number): Pass {
  return {
    startedAt: now,
    changedSince: lastStartedAt === undefined ? undefined : lastStartedAt - OVERLAP,
    readDownTo: now + OVERLAP,
  };
}

export interface Step {
  rows: AlertRow[];
  /** Absent when the pass is over. */
  rest: Pass | undefined;
  missed: number;
}

interface Reading {
  alerts: WireAlert[];
  total: number;
}

async function read(
  tenant: TenantHandle,
  { changedSince }: Pass,
  [start, end]: [number, number],
  rows: number,
  condition?: string,
): Promise<Reading> {
  const changed =
    changedSince && CHANGE_TIMES.map((field) => `${field}:[${isoTime(changedSince)} TO *]`).join(' OR ');
  const query = [changed && `(${changed})`, condition].filter(Boolean).join(' AND ') || undefined;
  const { results, num_found } = await tenant.call(searchAlerts, {
    body: {
      query,
      time_range: { start: isoTime(start), end: isoTime(end) },
      sort: [{ field: 'backend_timestamp', order: 'DESC' }],
      start: 1,
      rows,
    },
  });
  if (!Array.isArray(results) || typeof num_found !== 'number')
    throw new ApiError(502, 'UPSTREAM_ERROR', 'The vendor’s list of alerts is not in the expected form.');
  return { alerts: results, total: num_found };
}

/** No order is promised among alerts of one instant, so they are read in one request, or in one for each severity. */
async function readInstant(tenant: TenantHandle, pass: Pass, time: number): Promise<Reading> {
  const whole = await read(tenant, pass, [time, time + 1], MAX_SEARCH_DEPTH);
  if (whole.alerts.length >= whole.total) return whole;
  const alerts: WireAlert[] = [];
  for (const severity of SEVERITIES) {
    const part = await read(tenant, pass, [time, time + 1], MAX_SEARCH_DEPTH, `severity:${severity}`);
    alerts.push(...part.alerts);
  }
  return { alerts, total: whole.total };
}

function rowsOf(org: string, alerts: WireAlert[]): AlertRow[] {
  return alerts.flatMap((alert) => {
    try {
      return alertRow(org, alert);
    } catch (error) {
      // One record that cannot be read must not hold up the rest. It is counted as missed.
      if (error instanceof BadRecordError) return [];
      throw error;
    }
  });
}

export async function stepOf(tenant: TenantHandle, pass: Pass): Promise<Step> {
  const oldest = pass.startedAt - (lengthOfRange(MIRROR_RANGE) ?? 0);
  const { alerts, total } = await read(tenant, pass, [oldest, pass.readDownTo], PAGE_SIZE);
  const rows = rowsOf(tenant.key, alerts);
  const last = rows.at(-1)?.backend_timestamp;
  if (alerts.length >= total || last === undefined)
    return { rows, rest: undefined, missed: total - rows.length };

  // The last instant may go on past the page, so the next page starts with it, unless it has filled this one.
  if (last + 1 < pass.readDownTo)
    return { rows, rest: { ...pass, readDownTo: last + 1 }, missed: alerts.length - rows.length };
  const instant = await readInstant(tenant, pass, pass.readDownTo - 1);
  const tied = rowsOf(tenant.key, instant.alerts);
  return {
    rows: [...rows, ...tied],
    // A vendor whose ranges hold their end would give the same instant again, so this always steps back.
    rest: { ...pass, readDownTo: pass.readDownTo - 1 },
    missed: Math.max(instant.total - tied.length, 0),
  };
}

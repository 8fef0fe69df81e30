/** One row for each tenant and day, in UTC: the last figures taken on that day. */
import type { SensorHealth } from '../../shared/api/mssp';
import { isoTime } from '../../shared/time/relative';
import { appendRows } from './append';
import type { Reader, Transaction } from './database';
import { sql } from './sql';

export interface DayFigures {
  sensors: SensorHealth;
  /** Active vulnerabilities by severity, and under `ALL`. Absent where they could not be read. */
  vulnerabilities?: Record<string, number>;
}

export interface TenantDay extends DayFigures {
  /** When they were taken. */
  time: number;
}

export async function storeDay(
  transaction: Transaction,
  org: string,
  { time, ...figures }: TenantDay,
): Promise<void> {
  await transaction.run(
    sql`INSERT OR REPLACE INTO tenant_days VALUES (${org}, ${isoTime(time).slice(0, 10)}, ${time}, ${JSON.stringify(figures)})`,
  );
}

/** For days that have no row yet. */
export async function storeDays(transaction: Transaction, org: string, days: TenantDay[]): Promise<void> {
  const rows = days.map(({ time, ...figures }) => {
    return { org_key: org, day: isoTime(time).slice(0, 10), time, figures: JSON.stringify(figures) };
  });
  await appendRows(transaction, 'tenant_days', rows);
}

/** Those taken from `start` up to `end`, oldest first. */
export async function daysBetween(
  reader: Reader,
  org: string,
  start: number,
  end: number,
): Promise<TenantDay[]> {
  const rows = await reader.all<{ time: number; figures: string }>(
    sql`SELECT time, figures FROM tenant_days WHERE org_key = ${org} AND time >= ${start} AND time < ${end} ORDER BY time`,
  );
  return rows.map(({ time, figures }) => ({ time, ...(JSON.parse(figures) as DayFigures) }));
}

export async function latestDays(reader: Reader): Promise<Map<string, TenantDay>> {
  const rows = await reader.all<{ org_key: string; time: number; figures: string }>(
    sql`SELECT org_key, max(time) AS time, arg_max(figures, time) AS figures FROM tenant_days GROUP BY org_key`,
  );
  return new Map(
    rows.map(({ org_key, time, figures }) => [org_key, { time, ...(JSON.parse(figures) as DayFigures) }]),
  );
}

/** The order in which alerts reached the store, across all tenants. */
import { DAY } from '../../shared/time/relative';
import type { Reader, Transaction } from './database';
import { sql, textList } from './sql';

/** Announced by each transaction that adds alerts. */
export const ALERTS_ARRIVED = 'alerts-arrived';

/** An alert that is older than this on arrival is history, however it came. */
const NEWS_WITHIN = DAY;

export interface Arrival {
  position: number;
  org_key: string;
  id: string;
  is_news: boolean;
}

export async function addArrivals(
  transaction: Transaction,
  org: string,
  alerts: { id: string; backend_timestamp: number }[],
  isBackfill: boolean,
): Promise<void> {
  const newsFrom = isBackfill ? Infinity : Date.now() - NEWS_WITHIN;
  const sorted = alerts.toSorted((a, b) => a.backend_timestamp - b.backend_timestamp);
  for (const isNews of [false, true]) {
    const ids = sorted.filter((alert) => alert.backend_timestamp >= newsFrom === isNews).map(({ id }) => id);
    if (ids.length === 0) continue;
    await transaction.run(sql`INSERT INTO alert_arrivals
      SELECT nextval('alert_positions'), ${org}, id, ${isNews} FROM unnest(${textList(ids)}) AS ids (id)`);
    transaction.announce(ALERTS_ARRIVED);
  }
}

export function arrivalsBetween(
  reader: Reader,
  after: number,
  last: number,
  rows: number,
): Promise<Arrival[]> {
  return reader.all(
    sql`FROM alert_arrivals WHERE position > ${after} AND position <= ${last} ORDER BY position LIMIT ${rows}`,
  );
}

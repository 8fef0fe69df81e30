/** The watchlists that the demo's alerts name, with a hit for each of those alerts. */
import { textOf, type WireAlert } from '../../shared/api/alert';
import type { Report } from '../../shared/api/watchlists';
import { DAY, SECOND } from '../../shared/time/relative';
import type { Core } from '../core';
import { sql } from '../store/sql';
import { storeHits, type Hit } from '../store/telemetry/hits';
import { DEMO_TENANTS } from './customers';

type WatchlistAlert = WireAlert & {
  watchlists: [{ id: string; name: string }];
  report_id: string;
  report_tags: (string | null)[];
  ioc_id: string;
  ioc_hit: string;
  severity: number;
};

const DESCRIPTIONS: Record<string, string> = {
  'High-confidence behaviour': 'Seldom harmless. Every match is looked at.',
  'Suspicious administration': 'Tools that administrators and intruders both use.',
};

function reportOf(alert: WatchlistAlert, now: number): Report {
  return {
    id: alert.report_id,
    title: String(alert.report_name),
    description: textOf(alert.report_description),
    severity: alert.severity,
    timestamp: Math.floor((now - 40 * DAY) / SECOND),
    tags: alert.report_tags.filter((tag) => tag !== null),
    iocs_v2: [{ id: alert.ioc_id, match_type: 'query', values: [alert.ioc_hit] }],
  };
}

function hitOf({ watchlists, report_id, ioc_id, ioc_hit, severity, ...alert }: WatchlistAlert): Hit {
  const [process_guid, time] = [String(alert.process_guid), Date.parse(String(alert.backend_timestamp))];
  return {
    watchlist_id: watchlists[0].id,
    report_id,
    process_guid,
    ioc_id,
    ioc_hit,
    severity,
    time,
    is_tagged: true,
    is_alerted: true,
  };
}

export async function addDemoWatchlists({ database, watchlists: store }: Core, now: number): Promise<void> {
  for (const { key: org } of DEMO_TENANTS) {
    const rows = await database.all<{ doc: string }>(
      sql`SELECT doc FROM alerts WHERE org_key = ${org} AND type = 'WATCHLIST'`,
    );
    const alerts = rows.map(({ doc }) => JSON.parse(doc) as WatchlistAlert);
    const byReport = [...new Map(alerts.map((alert) => [alert.report_id, alert])).values()];
    for (const alert of byReport) await store.saveReport(org, reportOf(alert, now));
    for (const [id, name] of new Map(byReport.map(({ watchlists: [list] }) => [list.id, list.name]))) {
      const report_ids = byReport
        .filter(({ watchlists }) => watchlists[0].id === id)
        .map(({ report_id }) => report_id);
      await store.saveWatchlist(org, id, {
        name,
        description: DESCRIPTIONS[name],
        tags_enabled: true,
        alerts_enabled: true,
        report_ids,
      });
    }
    await database.write((transaction) => storeHits(transaction, org, alerts.map(hitOf)));
  }
}

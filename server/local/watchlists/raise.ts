/** Makes alerts of hits. A process gets one alert for a report, however many watchlists hold that and however often they run. */
import type { WireAlert } from '../../../shared/api/alert';
import type { Report, Watchlist } from '../../../shared/api/watchlists';
import { isoTime } from '../../../shared/time/relative';
import { alertRow } from '../../ingest/alert-record';
import { storeAlerts } from '../../ingest/store-alerts';
import { appendRows } from '../../store/append';
import type { Transaction } from '../../store/database';
import { isOneOf, raw, sql } from '../../store/sql';
import type { StoredRow } from '../../store/telemetry/collections';
import { detailsOf, eventGuidOf } from '../../store/telemetry/event-row';
import { markProcesses, type Hit } from '../../store/telemetry/hits';
import { processesByGuid } from '../../store/telemetry/rows';

/** A parent starting a program is anomalous if it does so on at most this share of the devices, or on only one. */
const RARE_SHARE = 0.02;

const COPIED =
  `device_id device_name device_os device_os_version device_policy device_policy_id device_internal_ip
  device_external_ip process_guid process_name process_pid process_cmdline process_username process_sha256 process_md5
  process_reputation process_effective_reputation parent_guid parent_name parent_pid parent_cmdline parent_sha256
  parent_md5 parent_reputation`.split(/\s+/);

export interface Raising {
  org: string;
  report: Report;
  /** Those that hold the report and raise alerts. */
  watchlists: Watchlist[];
}

/** The processes whose parent seldom starts their program. Folders are left out, since they hold users' names. */
async function rareAmong(transaction: Transaction, org: string, guids: string[]): Promise<Set<string>> {
  const names = ['parent_name', 'process_name'].map((path) => `lower(parse_filename(${path}, 'both_slash'))`);
  const rows = await transaction.all<{ guid: string }>(
    sql`SELECT unnest(guids) AS guid FROM (
      SELECT list(process_guid) FILTER (${isOneOf(raw('process_guid'), guids)}) AS guids, count(DISTINCT device_id) AS seen
      FROM processes WHERE org_key = ${org} GROUP BY ${raw(names.join())}
    ) WHERE seen = 1 OR seen <= (SELECT count(*) * ${raw(String(RARE_SHARE))} FROM devices WHERE org_key = ${org})`,
  );
  return new Set(rows.map(({ guid }) => guid));
}

async function blockedAmong(transaction: Transaction, org: string, guids: string[]): Promise<Set<string>> {
  const rows = await transaction.all<{ process_guid: string }>(
    sql`SELECT process_guid FROM processes p WHERE org_key = ${org} AND ${isOneOf(raw('process_guid'), guids)} AND (
      SELECT bool_or(blocked) AND NOT bool_or(ran) FROM file_sightings f
      WHERE f.org_key = ${org} AND f.device_id = p.device_id AND sha256 = process_sha256)`,
  );
  return new Set(rows.map(({ process_guid }) => process_guid));
}

function alertOf({ org, report, watchlists }: Raising, hit: Hit, process: StoredRow): WireAlert {
  const [now, first, last] = [Date.now(), process.first_timestamp, process.device_timestamp].map((time) =>
    isoTime(Number(time)),
  );
  const id = eventGuidOf(['watchlist alert', org, report.id, hit.process_guid]);
  return {
    ...Object.fromEntries(COPIED.map((name) => [name, process[name] ?? undefined])),
    id: id.replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-'),
    type: 'WATCHLIST',
    reason: report.title,
    severity: report.severity,
    backend_timestamp: now,
    backend_update_timestamp: now,
    detection_timestamp: last,
    first_event_timestamp: first,
    last_event_timestamp: last,
    device_username: process.process_username ?? undefined,
    process_publisher: process.process_publisher ? [process.process_publisher] : [],
    policy_applied: 'NOT_APPLIED',
    attack_technique: report.tags?.find((tag) => /^t\d{4}(\.\d{3})?$/i.test(tag))?.toUpperCase(),
    watchlists: watchlists.map(({ id, name }) => ({ id, name })),
    report_id: report.id,
    report_name: report.title,
    report_description: report.description,
    report_link: report.link,
    report_tags: report.tags,
    ioc_id: hit.ioc_id,
    ioc_hit: hit.ioc_hit,
  };
}

/** An alert is also an observation of its process, as an imported one is. */
function observationOf(org: string, alert: WireAlert, process: StoredRow): StoredRow {
  const {
    device_id = null,
    device_name = null,
    device_timestamp = null,
    process_guid = null,
    process_name = null,
    process_pid = null,
  } = process;
  return {
    ...{ device_id, device_name, device_timestamp, process_guid, process_name, process_pid },
    org_key: org,
    event_guid: eventGuidOf(['alert', alert.id, device_timestamp, process_guid]),
    event_type: 'alert',
    event_action: String(alert.run_state),
    event_description: String(alert.reason),
    backend_timestamp: Date.now(),
    observation_type: 'WATCHLIST',
    alert_id: alert.id,
    details: detailsOf({ report_name: alert.report_name, attack_technique: alert.attack_technique }) ?? null,
  };
}

/** Gives how many alerts were new. */
export async function raiseAlerts(transaction: Transaction, raising: Raising, hits: Hit[]): Promise<number> {
  const { org, report, watchlists } = raising;
  // Imported alerts count too, and their threat goes on, with its notes and its auto-close rule.
  const earlier = await transaction.all<{ guid: string; threat_id: string }>(
    sql`SELECT json_extract_string(doc, '$.process_guid') AS guid, threat_id FROM alerts
      WHERE org_key = ${org} AND type = 'WATCHLIST' AND json_extract_string(doc, '$.report_id') = ${report.id}`,
  );
  const threat_id = earlier[0]?.threat_id ?? eventGuidOf(['watchlist threat', report.id]);
  const fresh = new Map(hits.map((hit) => [hit.process_guid, hit]));
  await transaction.run(
    sql`UPDATE watchlist_hits SET is_alerted = true
      WHERE org_key = ${org} AND report_id = ${report.id} AND ${isOneOf(raw('process_guid'), [...fresh.keys()])}`,
  );
  for (const { guid } of earlier) fresh.delete(guid);
  if (fresh.size === 0) return 0;

  const guids = [...fresh.keys()];
  const blocked = await blockedAmong(transaction, org, guids);
  const classifies = watchlists.some(({ alert_classification_enabled }) => alert_classification_enabled);
  const rare = classifies ? await rareAmong(transaction, org, guids) : undefined;
  const processes = await processesByGuid({ reader: transaction, org, now: Date.now() }, guids);
  const raised = processes.flatMap((process) => {
    const guid = String(process.process_guid);
    const hit = fresh.get(guid);
    if (!hit) return [];
    const outcome = blocked.has(guid)
      ? { run_state: 'DID_NOT_RUN', sensor_action: 'DENY' }
      : { run_state: 'RAN', sensor_action: 'ALLOW' };
    const ml_classification_final_verdict = rare && (rare.has(guid) ? 'ANOMALOUS' : 'NOT_ANOMALOUS');
    return {
      guid,
      process,
      alert: { ...alertOf(raising, hit, process), ...outcome, threat_id, ml_classification_final_verdict },
    };
  });
  const { added } = await storeAlerts(
    transaction,
    org,
    raised.map(({ alert }) => alertRow(org, alert)),
  );
  await appendRows(
    transaction,
    'events',
    raised.map(({ alert, process }) => observationOf(org, alert, process)),
  );
  await markProcesses(
    transaction,
    org,
    'alert_id',
    raised.map(({ guid, alert }) => ({ guid, mark: alert.id })),
  );
  return added;
}

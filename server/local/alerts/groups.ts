import { listOf, type WireAlert, type WireAlertGroup } from '../../../shared/api/alert';
import { MAX_SEARCH_DEPTH, type SearchAnswer, type SearchBody } from '../../../shared/api/search';
import { isoTime } from '../../../shared/time/relative';
import { alertsOf, wireAlerts } from '../../store/alert-table';
import { orderBy } from '../../store/collection';
import type { Reader } from '../../store/database';
import { sql } from '../../store/sql';

interface GroupRow {
  count: number;
  device_count: number;
  workload_count: number;
  highest_severity: number;
  first_alert_timestamp: number;
  last_alert_timestamp: number;
  statuses: string;
  determinations: string;
  is_policy_applied: boolean;
  latest_id: string;
}

const SORTABLE = [
  'count',
  'device_count',
  'highest_severity',
  'first_alert_timestamp',
  'last_alert_timestamp',
];

function sortExpression(field: string): string | undefined {
  return field === 'severity' ? 'highest_severity' : SORTABLE.find((name) => name === field);
}

export async function searchGroups(
  reader: Reader,
  org: string,
  body: SearchBody,
): Promise<SearchAnswer<WireAlertGroup> & { group_by_total_count: number }> {
  const alerts = alertsOf(reader, org);
  const matching = alerts.matching(body);
  const sort = body.sort?.length ? body.sort : [{ field: 'first_alert_timestamp', order: 'DESC' } as const];
  const page = sql`SELECT count(*) AS count, count(DISTINCT device_id) AS device_count,
      count(DISTINCT k8s_workload_name) AS workload_count, max(severity) AS highest_severity,
      min(backend_timestamp) AS first_alert_timestamp, max(backend_timestamp) AS last_alert_timestamp,
      to_json(histogram(workflow_status)) AS statuses, to_json(histogram(determination_value)) AS determinations,
      bool_or(policy_applied = 'APPLIED') AS is_policy_applied, arg_max(id, (backend_timestamp, id)) AS latest_id
    ${matching} GROUP BY threat_id ${orderBy(sort, 'last_alert_timestamp', 'threat_id', sortExpression)}
    ${alerts.page(body)}`;
  const [groups, [totals]] = await Promise.all([
    alerts.all<GroupRow>(page),
    alerts.all<{ threats: number; alerts: number }>(
      sql`SELECT count(DISTINCT threat_id) AS threats, count(*) AS alerts ${matching}`,
    ),
  ]);
  const ids = groups.map((group) => group.latest_id);
  const latest = await wireAlerts(
    reader,
    org,
    await alerts.rows({ criteria: { id: ids }, rows: ids.length }),
  );
  const latestById = new Map(latest.map((row) => [row.id, row]));
  const threats = totals?.threats ?? 0;
  return {
    results: groups.flatMap((group) => {
      const alert = latestById.get(group.latest_id);
      return alert ? wireGroup(group, alert) : [];
    }),
    num_found: threats,
    num_available: Math.min(threats, MAX_SEARCH_DEPTH),
    group_by_total_count: totals?.alerts ?? 0,
  };
}

function wireGroup(group: GroupRow, latest: WireAlert): WireAlertGroup {
  return {
    count: group.count,
    device_count: group.device_count,
    workload_count: group.workload_count,
    highest_severity: group.highest_severity,
    first_alert_timestamp: isoTime(group.first_alert_timestamp),
    last_alert_timestamp: isoTime(group.last_alert_timestamp),
    workflow_states: JSON.parse(group.statuses) as Record<string, number>,
    determination_values: JSON.parse(group.determinations) as Record<string, number>,
    policy_applied: group.is_policy_applied ? 'APPLIED' : 'NOT_APPLIED',
    threat_notes_present: latest.threat_notes_present === true,
    tags: listOf(latest.tags),
    most_recent_alert: latest,
  };
}

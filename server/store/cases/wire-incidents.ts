import type { Incident, IncidentEvidence } from '../../../shared/api/incidents';
import { isoTime, MINUTE } from '../../../shared/time/relative';
import { ALERT_TABLE } from '../alert-table';
import type { Reader } from '../database';
import { isOneOf, raw, sql, type Sql } from '../sql';
import type { StoredIncident } from './incidents';

/** An incident's events reach this far past its last alert. */
export const EVENT_MARGIN = MINUTE;

function ofAlert(field: string): Sql {
  return raw(ALERT_TABLE.placeOf(field).expressions.join());
}

async function evidenceOf(
  reader: Reader,
  org: string,
  uuids: string[],
): Promise<Map<string, IncidentEvidence>> {
  const rows = await reader.all<IncidentEvidence & { incident: string }>(
    sql`WITH members AS (SELECT incident, alert_id, last_seen FROM incident_alerts JOIN incidents ON uuid = incident
        WHERE ${isOneOf(raw('incident'), uuids)})
      SELECT incident, coalesce(event_count, 0) AS event_count, has_predictions, sedr_rule_id FROM (
        SELECT incident,
          bool_or(coalesce(${ofAlert('ml_classification_final_verdict')}, '') NOT IN ('', 'NOT_CLASSIFIED')) AS has_predictions,
          first(coalesce(${ofAlert('rule_id')}, ${ofAlert('report_id')}) ORDER BY severity DESC, backend_timestamp, id)
            AS sedr_rule_id
        FROM members JOIN (FROM alerts WHERE org_key = ${org}) ON id = alert_id GROUP BY incident
      ) LEFT JOIN (
        SELECT incident, count(*) AS event_count FROM members JOIN events USING (alert_id)
        WHERE org_key = ${org} AND observation_type IS NOT NULL AND device_timestamp < last_seen + ${EVENT_MARGIN}
        GROUP BY incident
      ) USING (incident)`,
  );
  return new Map(rows.map(({ incident, ...evidence }) => [incident, evidence]));
}

/** Gives the function that puts any of `rows` as the calls answer it. */
export async function incidentWriter(
  reader: Reader,
  org: string,
  rows: StoredIncident[],
): Promise<(row: StoredIncident) => Incident> {
  const evidence = await evidenceOf(
    reader,
    org,
    rows.map(({ uuid }) => uuid),
  );
  return (row) => ({
    ...row,
    ...(evidence.get(row.uuid) ?? { event_count: 0, has_predictions: false, sedr_rule_id: null }),
    device_names: JSON.parse(row.device_names) as string[],
    first_seen: isoTime(row.first_seen),
    last_seen: isoTime(row.last_seen),
    created: isoTime(row.created),
    updated: isoTime(row.updated),
  });
}

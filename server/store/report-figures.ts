/** A report's counts. Every span holds its start and not its end. */
import { SEVERE } from '../../shared/api/mssp';
import type { AlertFigures, ContainmentFigures } from '../../shared/api/report';
import { DAY } from '../../shared/time/relative';
import type { Reader } from './database';
import { sql } from './sql';

export type Span = [start: number, end: number];

export async function alertFigures(
  reader: Reader,
  org: string,
  [start, end]: Span,
): Promise<AlertFigures | undefined> {
  const [figures] = await reader.all<AlertFigures>(sql`
    SELECT count(*) FILTER (raised) AS total,
      count(*) FILTER (raised AND severity >= 9) AS critical,
      count(*) FILTER (raised AND severity BETWEEN 7 AND 8) AS high,
      count(*) FILTER (raised AND severity BETWEEN 4 AND 6) AS medium,
      count(*) FILTER (raised AND coalesce(severity, 0) < 4) AS low,
      count(*) FILTER (raised AND determination_value = 'TRUE_POSITIVE') AS true_positive,
      count(*) FILTER (raised AND determination_value = 'FALSE_POSITIVE') AS false_positive,
      total - true_positive - false_positive AS undetermined,
      count(*) FILTER (raised AND workflow_status != 'CLOSED') AS still_open,
      count(*) FILTER (raised AND policy_applied = 'APPLIED') AS blocked,
      count(*) FILTER (ended AND by_people) AS closed,
      count(*) FILTER (ended AND NOT by_people) AS auto_closed,
      median(took) FILTER (ended AND by_people) AS median_to_close,
      quantile_disc(took, 0.9) FILTER (ended AND by_people) AS slowest_tenth_to_close,
      median(took) FILTER (ended AND by_people AND severity >= ${SEVERE}) AS severe_median_to_close
    FROM (
      SELECT severity, determination_value, workflow_status, policy_applied,
        backend_timestamp >= ${start} AND backend_timestamp < ${end} AS raised,
        workflow_status = 'CLOSED' AND workflow_change_timestamp >= ${start} AND workflow_change_timestamp < ${end} AS ended,
        workflow_changed_by_type NOT IN ('SYSTEM', 'AUTOMATION', 'SUPPRESSION') AS by_people,
        greatest(workflow_change_timestamp - backend_timestamp, 0)::DOUBLE AS took
      FROM alerts WHERE org_key = ${org}
    )`);
  return figures;
}

export async function containmentFigures(
  reader: Reader,
  org: string,
  [start, end]: Span,
): Promise<ContainmentFigures | undefined> {
  const [figures] = await reader.all<ContainmentFigures>(sql`
    SELECT count(*) FILTER (action = 'QUARANTINE') AS quarantines,
      count(*) FILTER (action = 'QUARANTINE' AND status = 'CONFIRMED') AS confirmed,
      count(*) FILTER (action = 'RELEASE') AS releases,
      median(took) FILTER (action = 'QUARANTINE') AS median_to_quarantine
    FROM (
      SELECT action, status, (create_time - (
        SELECT min(backend_timestamp) FROM alerts WHERE org_key = ${org} AND device_id = request.device_id
          AND backend_timestamp BETWEEN request.create_time - ${DAY} AND request.create_time
      ))::DOUBLE AS took
      FROM device_requests request
      WHERE org_key = ${org} AND action IN ('QUARANTINE', 'RELEASE') AND create_time >= ${start} AND create_time < ${end}
    )`);
  return figures;
}

/** One row for each span. */
export function alertTrend(
  reader: Reader,
  org: string,
  spans: Span[],
): Promise<{ total: number; severe: number }[]> {
  return reader.all(sql`
    SELECT count(id) AS total, count(id) FILTER (severity >= ${SEVERE}) AS severe
    FROM (SELECT unnest(from_json(${JSON.stringify(spans)}, '[["BIGINT"]]')) AS span)
    LEFT JOIN (SELECT id, severity, backend_timestamp FROM alerts WHERE org_key = ${org})
      ON backend_timestamp >= span[1] AND backend_timestamp < span[2]
    GROUP BY span ORDER BY span`);
}

export async function spanOfAlerts(reader: Reader, org: string): Promise<Span | undefined> {
  const [row] = await reader.all<{ first: number | null; last: number }>(
    sql`SELECT min(backend_timestamp) AS first, max(backend_timestamp) AS last FROM alerts WHERE org_key = ${org}`,
  );
  return typeof row?.first === 'number' ? [row.first, row.last + 1] : undefined;
}

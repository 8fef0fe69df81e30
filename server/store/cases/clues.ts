/** Which alerts have something in common. The figures here are the documented rule. */
import type { ReasonKind } from '../../../shared/api/incidents';
import { DAY, HOUR } from '../../../shared/time/relative';
import type { Transaction } from '../database';
import { isSuppressedIn } from '../mdr/queue';
import { isOneOf, raw, sql, type Sql } from '../sql';

const LOWEST_SEVERITY = 3;
const DEVICE_WINDOW = HOUR;
const WINDOW = DAY;
const MOST_DEVICES_OF_A_RARE_FILE = 10;

/** What a person or a rule has dismissed takes no part. */
const COUNTS = raw(`severity >= ${LOWEST_SEVERITY} AND determination_value IS DISTINCT FROM 'FALSE_POSITIVE'
  AND (workflow_status <> 'CLOSED' OR determination_value = 'TRUE_POSITIVE')`);

const MEMBERS = [
  ...['process', 'parent', 'childproc'].map((role) => `${role}_guid`),
  ...['process', 'parent', 'childproc', 'blocked'].flatMap((role) =>
    ['name', 'sha256', 'effective_reputation'].map((member) => `${role}_${member}`),
  ),
];
const DOCUMENT = `from_json(doc, '${JSON.stringify(Object.fromEntries(MEMBERS.map((name) => [name, 'VARCHAR'])))}')`;

function clue(kind: ReasonKind, value: string, label: string, isParent = false): string {
  return `{kind: '${kind}', value: ${value}, label: ${label}, is_parent: ${isParent}}`;
}

const nameOf = (role: string): string => `regexp_extract(d.${role}_name, '[^\\\\/]*$')`;

const CLUES = [
  clue('SAME_DEVICE', 'nullif(device_id, 0)::VARCHAR', 'device_name'),
  ...['process', 'parent', 'childproc'].map((role) => {
    // A GUID whose pid part is all zeros names no process.
    const guid = `CASE WHEN NOT regexp_matches(d.${role}_guid, '-0{8}-0{8}-[^-]+$') THEN d.${role}_guid END`;
    return clue('PROCESS_LINEAGE', guid, nameOf(role), role === 'parent');
  }),
  ...['process', 'parent', 'childproc', 'blocked'].map((role) => {
    const isTrusted = `coalesce(d.${role}_effective_reputation, '') LIKE '%WHITE%'`;
    const isHash = `regexp_full_match(d.${role}_sha256, '[0-9a-fA-F]{64}') AND trim(d.${role}_sha256, '0') <> ''`;
    const hash = `CASE WHEN ${isHash} AND NOT ${isTrusted} THEN lower(d.${role}_sha256) END`;
    return clue('RARE_FILE', hash, nameOf(role));
  }),
];

/** Notes the clues of those alerts that have none yet, and gives their ids. */
export async function noteClues(transaction: Transaction, org: string, ids: string[]): Promise<string[]> {
  const fresh = await transaction.all<{ id: string; row: number }>(
    sql`SELECT id, rowid AS row FROM alerts WHERE org_key = ${org} AND ${isOneOf(raw('id'), ids)} AND ${COUNTS}
      AND NOT ${isSuppressedIn(org)} AND id NOT IN (SELECT alert_id FROM incident_clues WHERE org_key = ${org}) ORDER BY row`,
  );
  const freshIds = fresh.map(({ id }) => id);
  if (fresh.length === 0) return [];
  // Alerts that arrive together lie together, so the bounds spare reading every other document.
  await transaction.run(sql`INSERT INTO incident_clues BY NAME FROM (
      SELECT org_key, id AS alert_id, coalesce(first_event_timestamp, backend_timestamp) AS time, threat_id, device_id,
        unnest([${raw(CLUES.join(', '))}], recursive := true)
      FROM (SELECT *, ${raw(DOCUMENT)} AS d FROM alerts WHERE rowid BETWEEN ${fresh[0]?.row} AND ${fresh.at(-1)?.row}
        AND org_key = ${org} AND ${isOneOf(raw('id'), freshIds)})
    ) WHERE value <> ''`);
  return freshIds;
}

export interface Tie {
  one: string;
  other: string;
  kind: ReasonKind;
  value: string;
  label: string | null;
}

/** Alerts that may still be drawn into an incident, or draw others into theirs. */
function takingPart(org: string): Sql {
  return sql`SELECT id FROM alerts WHERE org_key = ${org} AND ${COUNTS} AND id NOT IN (
    SELECT alert_id FROM incident_alerts member LEFT JOIN incidents ON uuid = incident
    WHERE member.org_key = ${org} AND (incident IS NULL OR (state = 'CLOSED' AND is_worked)))`;
}

/** The nearest alert on one side that is unlike this one: the one just beyond its run of like alerts. */
function nearestUnlike(order: 'ASC' | 'DESC'): Sql {
  return raw(`SELECT *, last_value(beyond IGNORE NULLS) OVER (way ROWS UNBOUNDED PRECEDING) AS partner
    FROM (
      SELECT *, CASE WHEN lag(likeness) OVER way <> likeness THEN lag({id: alert_id, moment: time}) OVER way END AS beyond
      FROM usable WINDOW way AS (PARTITION BY kind, value ORDER BY time ${order}, alert_id ${order})
    ) WINDOW way AS (PARTITION BY kind, value ORDER BY time ${order}, alert_id ${order})`);
}

/**
 * The ties between the new alerts and any others, strongest first. Each alert is tied only to its nearest partner on
 * either side. That connects the same alerts as comparing every pair would, and a storm costs no more than a sort.
 */
export function tiesOf(transaction: Transaction, org: string, newIds: string[]): Promise<Tie[]> {
  return transaction.all<Tie>(sql`
    WITH held AS (FROM incident_clues WHERE org_key = ${org}),
    fresh AS MATERIALIZED (FROM held WHERE ${isOneOf(raw('alert_id'), newIds)}),
    touched AS (
      SELECT kind, value, min(time) - ${WINDOW}::BIGINT AS since, max(time) + ${WINDOW}::BIGINT AS until FROM fresh
      WHERE value NOT IN (
        SELECT value FROM held WHERE kind = 'RARE_FILE'
        GROUP BY value HAVING count(DISTINCT device_id) > ${MOST_DEVICES_OF_A_RARE_FILE}
      ) GROUP BY ALL
    ),
    -- Alerts that are alike are not tied: repeats of one threat, and siblings, which share only their parent.
    usable AS MATERIALIZED (
      SELECT alert_id, time, kind, value, label,
        CASE WHEN is_parent THEN '' WHEN kind = 'RARE_FILE' THEN concat(threat_id, ' ', device_id) ELSE threat_id END AS likeness
      FROM held JOIN touched USING (kind, value)
      WHERE time BETWEEN since AND until AND alert_id IN (${takingPart(org)})
    )
    SELECT least(alert_id, partner.id) AS one, greatest(alert_id, partner.id) AS other, kind, value, max(label) AS label
    FROM ((${nearestUnlike('ASC')}) UNION ALL (${nearestUnlike('DESC')}))
    WHERE abs(time - partner.moment) <= CASE kind WHEN 'SAME_DEVICE' THEN ${DEVICE_WINDOW} ELSE ${WINDOW} END
      AND (alert_id IN (SELECT alert_id FROM fresh) OR partner.id IN (SELECT alert_id FROM fresh))
    GROUP BY one, other, kind, value
    ORDER BY list_position(['PROCESS_LINEAGE', 'RARE_FILE', 'SAME_DEVICE'], kind), min(abs(time - partner.moment)), min(time), one, other`);
}

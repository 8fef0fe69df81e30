/** How incidents are laid out in the store. */
import { randomUUID } from 'node:crypto';
import {
  REASON_KINDS,
  type Conclusion,
  type EntryKind,
  type Incident,
  type IncidentEntry,
  type IncidentEvidence,
  type ReasonKind,
} from '../../../shared/api/incidents';
import { INCIDENT_FIELDS } from '../../../shared/query/case-fields';
import { isoTime } from '../../../shared/time/relative';
import { notFound } from '../../errors';
import { appendRows } from '../append';
import { Collection, type CollectionConfig } from '../collection';
import type { Place } from '../compile-query';
import type { Reader, Transaction } from '../database';
import { isOneOf, raw, sql, textList } from '../sql';

type Times = 'first_seen' | 'last_seen' | 'created' | 'updated';
export type StoredIncident = Omit<Incident, Times | 'device_names' | keyof IncidentEvidence> &
  Record<Times, number> & { device_names: string };

const COLUMNS = `uuid, edr_incident_id, message, description, state, resolution, severity_id, priority, assignee,
  detection_type, suspected_breach, alert_count, endpoint_count, device_names, first_seen, last_seen, created, updated`;

const PLACES = new Map<string, Place>([
  ['assigned', { expressions: ['(assignee IS NOT NULL)'] }],
  ['device_name', { expressions: [`from_json(device_names, '["VARCHAR"]')`], isList: true }],
  ['alert_id', { expressions: ['members.alert_ids'], isList: true }],
]);

const CONFIG: CollectionConfig = {
  source: `(
    SELECT *, CASE WHEN severity_id >= 9 THEN 'CRITICAL' WHEN severity_id >= 7 THEN 'HIGH'
      WHEN severity_id >= 4 THEN 'MEDIUM' ELSE 'LOW' END AS priority
    FROM incidents WHERE NOT is_gone
  )`,
  joins: [
    {
      alias: 'members',
      clause: sql`LEFT JOIN (SELECT incident AS uuid, list(alert_id) AS alert_ids FROM incident_alerts GROUP BY ALL)
        members USING (uuid)`,
    },
  ],
  columns: COLUMNS,
  key: 'edr_incident_id',
  firstRow: 0,
  fields: INCIDENT_FIELDS,
  placeOf: (field) => PLACES.get(field) ?? { expressions: [field] },
  freeText: {
    expressions: [`concat_ws(' ', '#' || edr_incident_id, message, description, assignee, device_names)`],
  },
  timeField: 'last_seen',
  startField: 'first_seen',
};

export function incidentsOf(reader: Reader, org: string): Collection<StoredIncident> {
  return new Collection(reader, CONFIG, org);
}

/** By its uuid or its number. One that was merged away is found as the one that took it in. */
export async function findIncident(reader: Reader, org: string, id: string): Promise<StoredIncident> {
  const [row] = await reader.all<StoredIncident>(
    sql`SELECT ${raw(COLUMNS)} ${incidentsOf(reader, org).matching({})} AND uuid IN (
      SELECT coalesce(merged_into, uuid) FROM incidents
      WHERE org_key = ${org} AND (uuid = ${id} OR edr_incident_id::VARCHAR = ${id}))`,
  );
  if (!row) throw notFound('The incident');
  return row;
}

export interface NewIncident {
  uuid: string;
  time: number;
  /** Set for one that a person made. */
  words?: { message: string; description: string };
}

/** Gives the number of the last. `sumUp` fills in what follows from their alerts. */
export async function addIncidents(
  transaction: Transaction,
  org: string,
  incidents: NewIncident[],
): Promise<number> {
  const [{ last } = { last: 0 }] = await transaction.all<{ last: number }>(
    sql`SELECT coalesce(max(edr_incident_id), 0) AS last FROM incidents WHERE org_key = ${org}`,
  );
  const rows = incidents.map(({ uuid, time, words }, index) => ({
    org_key: org,
    uuid,
    edr_incident_id: last + index + 1,
    message: words?.message.toWellFormed() ?? '',
    description: words?.description.toWellFormed() ?? '',
    state: 'OPEN',
    severity_id: 1,
    first_seen: time,
    last_seen: time,
    created: time,
    updated: time,
    has_own_title: Boolean(words),
    has_own_severity: false,
    is_worked: Boolean(words),
    is_gone: false,
  }));
  await appendRows(transaction, 'incidents', rows);
  return last + rows.length;
}

/** Works out again all that follows from these incidents' alerts. */
export async function sumUp(transaction: Transaction, org: string, uuids: string[]): Promise<void> {
  await transaction.run(sql`UPDATE incidents SET
      alert_count = sums.alerts, endpoint_count = sums.devices, device_names = to_json(coalesce(sums.names, [])),
      first_seen = coalesce(sums.first, first_seen), last_seen = coalesce(sums.last, last_seen),
      updated = greatest(updated, sums.raised), suspected_breach = coalesce(sums.got_through, false),
      detection_type = ${textList([...REASON_KINDS])}[coalesce(sums.strongest, ${REASON_KINDS.length})],
      message = CASE WHEN has_own_title THEN message ELSE coalesce(sums.title, message) END,
      severity_id = CASE WHEN has_own_severity THEN severity_id ELSE coalesce(sums.worst, severity_id) END,
      state = CASE WHEN is_worked THEN state WHEN sums.is_over THEN 'CLOSED' ELSE 'OPEN' END,
      resolution = CASE WHEN is_worked THEN resolution WHEN sums.is_over THEN 'RESOLVED' END
    FROM (
      SELECT incident, count(member.alert_id) AS alerts, count(DISTINCT device_id) AS devices,
        list_sort(list_distinct(list(device_name))) AS names, max(backend_timestamp) AS raised,
        min(coalesce(first_event_timestamp, backend_timestamp)) AS first,
        max(coalesce(last_event_timestamp, backend_timestamp)) AS last,
        max(severity) AS worst, arg_max(reason, (severity, -backend_timestamp)) AS title, min(rank) AS strongest,
        bool_or(severity >= 8 AND run_state = 'RAN' AND sensor_action = 'ALLOW') AS got_through,
        bool_and(workflow_status = 'CLOSED') AS is_over
      FROM unnest(${textList(uuids)}) AS wanted (incident)
      LEFT JOIN incident_alerts member USING (incident)
      LEFT JOIN (FROM alerts WHERE org_key = ${org}) alerts ON alerts.id = member.alert_id
      LEFT JOIN (
        SELECT alert_id, min(list_position(${textList([...REASON_KINDS])}, kind)) AS rank
        FROM incident_reasons WHERE org_key = ${org} GROUP BY alert_id
      ) reasons ON reasons.alert_id = member.alert_id
      GROUP BY incident
    ) sums WHERE uuid = sums.incident`);
}

export interface NewEntry {
  incident: string;
  time: number;
  actor?: string;
  kind: EntryKind;
  value?: string | number;
  text?: string;
}

export function addEntries(transaction: Transaction, org: string, entries: NewEntry[]): Promise<void> {
  const rows = entries.map(({ value = '', text = '', ...entry }) => ({
    ...entry,
    org_key: org,
    id: randomUUID(),
    value: String(value),
    text: text.toWellFormed(),
  }));
  return appendRows(transaction, 'incident_entries', rows);
}

export interface Reason {
  alert_id: string;
  kind: ReasonKind;
  value: string;
  label: string | null;
}

export function addReasons(transaction: Transaction, org: string, reasons: Reason[]): Promise<void> {
  const rows = reasons.map((reason) => ({ ...reason, org_key: org }));
  return appendRows(transaction, 'incident_reasons', rows);
}

/** Moves the alerts, notes and history of each incident to the one that takes it in. */
export async function absorb(transaction: Transaction, moves: { from: string; to: string }[]): Promise<void> {
  if (moves.length === 0) return;
  const moving = sql`(SELECT unnest(${textList(moves.map(({ from }) => from))}) AS source,
    unnest(${textList(moves.map(({ to }) => to))}) AS heir)`;
  for (const table of ['incident_alerts', 'incident_entries'])
    await transaction.run(
      sql`UPDATE ${raw(table)} SET incident = heir FROM ${moving} WHERE incident = source`,
    );
  await transaction.run(sql`UPDATE incidents SET is_gone = true, merged_into = heir FROM ${moving}
    WHERE coalesce(merged_into, uuid) = source`);
}

/** The alerts leave their incident, and correlation does not take them up again. */
export async function release(transaction: Transaction, org: string, alertIds: string[]): Promise<void> {
  const theirs = sql`WHERE org_key = ${org} AND ${isOneOf(raw('alert_id'), alertIds)}`;
  await transaction.run(sql`UPDATE incident_alerts SET incident = NULL ${theirs}`);
  await transaction.run(sql`DELETE FROM incident_reasons ${theirs}`);
}

export async function alertIdsOf(reader: Reader, uuid: string): Promise<string[]> {
  const rows = await reader.all<{ alert_id: string }>(
    sql`SELECT alert_id FROM incident_alerts WHERE incident = ${uuid}`,
  );
  return rows.map(({ alert_id }) => alert_id);
}

export function conclusionsOf(reader: Reader, org: string, alertIds: string[]): Promise<Conclusion[]> {
  return reader.all(sql`SELECT kind, value, coalesce(nullif(max(label), ''), value) AS label,
      list_sort(list(DISTINCT alert_id)) AS alert_ids
    FROM incident_reasons WHERE org_key = ${org} AND ${isOneOf(raw('alert_id'), alertIds)}
    GROUP BY kind, value ORDER BY list_position(${textList([...REASON_KINDS])}, kind), len(alert_ids) DESC, value`);
}

export async function historyOf(reader: Reader, uuid: string): Promise<IncidentEntry[]> {
  const rows = await reader.all<Omit<IncidentEntry, 'time'> & { time: number }>(
    sql`SELECT id, time, actor, kind, value, text FROM incident_entries WHERE incident = ${uuid} ORDER BY time, rowid`,
  );
  return rows.map((row) => ({ ...row, time: isoTime(row.time) }));
}

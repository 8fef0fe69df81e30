/** The alerts of many tenants, each with what its team has made of it. */
import type { WireAlert } from '../../../shared/api/alert';
import { queueIdOf, type Handling, type QueueEvent } from '../../../shared/api/mdr-queue';
import type { SearchAnswer, SearchBody } from '../../../shared/api/search';
import { QUEUE_FIELDS } from '../../../shared/query/mdr-fields';
import { ALERT_TABLE, alertsOf, wireAlerts, type StoredAlert } from '../alert-table';
import { Collection } from '../collection';
import type { Place } from '../compile-query';
import type { Reader, Transaction } from '../database';
import { isAmong, raw, sql, textList, type Sql } from '../sql';

/** A tenant, and the team that works it: its manager's key, or nothing for the operator's. */
export interface Seat {
  org: string;
  desk: string;
}

export interface QueueRow {
  org_key: string;
  id: string;
  backend_timestamp: number;
  mdr_workflow_status: Handling['mdr_workflow_status'];
  assignee_id: string | null;
  assigned_to: string | null;
  mdr_determination_value: Handling['mdr_determination']['value'];
  mdr_sub_determination: Handling['mdr_determination']['sub_determination'];
  internal_notes_present: boolean;
  suppression_rule_id: string | null;
  is_closure_pending: boolean;
}

const QUEUE_ID = `(org_key || ':' || id)`;

const PLACES = new Map<string, Place>([
  ['queue_id', { expressions: [QUEUE_ID] }],
  ['customer', { expressions: ['org_key'] }],
  ['threat_hunt_id', { expressions: ['hunt_ids'], isList: true }],
  ['deployment_type', { expressions: ['deployed.deployment_type'] }],
]);

/** An import does not say how a device is deployed, so its alerts have no such value. */
const DEPLOYMENTS = {
  alias: 'deployed',
  clause: raw(`LEFT JOIN (
    SELECT org_key, id AS device_id, deployment_type FROM sensors
    UNION ALL SELECT org_key, device_id, deployment_type FROM mirrored_devices
  ) deployed USING (org_key, device_id)`),
};

export function ofSeats(seats: Seat[]): Sql {
  return isAmong(
    raw(`(org_key || ':' || desk)`),
    seats.map(({ org, desk }) => `${org}:${desk}`),
  );
}

export function ofSeat({ org, desk }: Seat): Sql {
  return sql`org_key = ${org} AND desk = ${desk}`;
}

/** A condition on an alert's `id`. On a linked tenant it holds before the vendor has taken the closure. */
export function isSuppressedIn(org: string): Sql {
  return sql`(id IN (SELECT id FROM suppression_hits WHERE org_key = ${org}))`;
}

/** The tenant's own status decides what is closed, so an alert that the customer closes or reopens follows. */
function sourceOf(seats: Seat[]): Sql {
  const ours = ofSeats(seats);
  return sql`(
    SELECT *, coalesce(mdr_determination, 'NONE') AS mdr_determination_value,
      is_noted IS NOT NULL AS internal_notes_present, is_pending IS TRUE AS is_closure_pending,
      CASE WHEN workflow_status = 'CLOSED' OR is_pending THEN 'TRIAGE_COMPLETE'
        WHEN assignee_id IS NOT NULL THEN 'IN_PROGRESS' ELSE 'UNCLAIMED' END AS mdr_workflow_status
    FROM alerts
    LEFT JOIN (SELECT * EXCLUDE (desk) FROM mdr_alerts WHERE ${ours}) USING (org_key, id)
    LEFT JOIN (SELECT DISTINCT org_key, id, true AS is_noted FROM mdr_notes WHERE ${ours}) USING (org_key, id)
    LEFT JOIN (SELECT org_key, id, rule_id AS suppression_rule_id, is_pending FROM suppression_hits WHERE ${ours})
      USING (org_key, id)
    LEFT JOIN (SELECT org_key, id, list(hunt_id) AS hunt_ids FROM hunt_alerts WHERE ${ours} GROUP BY ALL)
      USING (org_key, id)
  )`;
}

export function queueOf(reader: Reader, seats: Seat[]): Collection<QueueRow> {
  const placeOf = (field: string): Place =>
    PLACES.get(field) ??
    (ALERT_TABLE.fields.has(field) ? ALERT_TABLE.placeOf(field) : { expressions: [field] });
  return new Collection(
    reader,
    {
      ...ALERT_TABLE,
      source: sourceOf(seats),
      columns: `org_key, id, backend_timestamp, mdr_workflow_status, assignee_id, assigned_to, mdr_determination_value,
        mdr_sub_determination, internal_notes_present, suppression_rule_id, is_closure_pending`,
      joins: [...ALERT_TABLE.joins, DEPLOYMENTS],
      key: QUEUE_ID,
      hasLargeRows: false,
      fields: QUEUE_FIELDS,
      placeOf,
    },
    seats.map(({ org }) => org),
  );
}

function handlingOf(row: QueueRow): Handling {
  const { org_key, mdr_workflow_status, assigned_to, internal_notes_present, suppression_rule_id } = row;
  return {
    ...{ org_key, mdr_workflow_status, assigned_to, internal_notes_present, suppression_rule_id },
    is_closure_pending: row.is_closure_pending,
    mdr_determination: { value: row.mdr_determination_value, sub_determination: row.mdr_sub_determination },
  };
}

/** The page is found first, so that documents are read for its rows alone. */
export async function searchQueueOf(
  reader: Reader,
  seats: Seat[],
  body: SearchBody,
): Promise<SearchAnswer<WireAlert & Handling>> {
  const { results, ...counts } = await queueOf(reader, seats).search(body);
  const orgs = [...new Set(results.map(({ org_key }) => org_key))];
  const ids = results.map(({ id }) => id);
  const { columns } = ALERT_TABLE;
  const stored = await reader.all<StoredAlert & { org_key: string }>(
    sql`SELECT org_key, ${raw(columns)} ${alertsOf(reader, orgs).matching({}, columns)}
      AND ${isAmong(raw('id'), ids)}`,
  );
  const alerts = new Map<string, WireAlert>();
  for (const org of orgs) {
    const own = stored.filter(({ org_key }) => org_key === org);
    for (const alert of await wireAlerts(reader, org, own)) alerts.set(queueIdOf(org, alert.id), alert);
  }
  return {
    ...counts,
    results: results.flatMap((row) => {
      const alert = alerts.get(queueIdOf(row.org_key, row.id));
      return alert ? { ...alert, ...handlingOf(row) } : [];
    }),
  };
}

export async function addEvents(
  transaction: Transaction,
  { org, desk }: Seat,
  ids: string[],
  event: Omit<QueueEvent, 'time'>,
): Promise<void> {
  await transaction.run(sql`INSERT INTO mdr_history
    SELECT ${org}, ${desk}, unnest(${textList(ids)}), ${Date.now()}, ${JSON.stringify(event)}`);
}

/** Gathers new alerts into incidents. */
import { randomUUID } from 'node:crypto';
import type { Core } from '../../core';
import { appendRows } from '../../store/append';
import { noteClues, tiesOf, type Tie } from '../../store/cases/clues';
import * as store from '../../store/cases/incidents';
import type { Transaction } from '../../store/database';
import { isOneOf, raw, sql } from '../../store/sql';
import type { Follower } from '../alert-feed';
import { clustersOf, type Cluster, type HeldIncident, type TiedAlert } from './clusters';

/** Alerts that were too mild to open an incident are followed this many ties out from a new one. */
const FURTHEST = 4;

async function tiedAlerts(transaction: Transaction, org: string, ids: string[]): Promise<TiedAlert[]> {
  const rows = await transaction.all<TiedAlert & Omit<HeldIncident, 'uuid'> & { uuid: string | null }>(
    sql`SELECT id, severity, backend_timestamp AS raised, uuid, edr_incident_id AS number, alert_count AS size,
        is_worked AS isWorked
      FROM alerts LEFT JOIN incident_alerts member ON member.org_key = alerts.org_key AND alert_id = id
      LEFT JOIN incidents ON uuid = incident
      WHERE alerts.org_key = ${org} AND ${isOneOf(raw('id'), ids)} ORDER BY raised, id`,
  );
  return rows.map(({ id, severity, raised, uuid, number, size, isWorked }) => ({
    id,
    severity,
    raised,
    incident: uuid === null ? undefined : { uuid, number, size, isWorked },
  }));
}

/** An older alert that joins an incident brings along what it is tied to, so the order of arrival does not matter. */
async function clustersAround(transaction: Transaction, org: string, newIds: string[]): Promise<Cluster[]> {
  const followed = new Set<string>();
  let ties: Tie[] = [];
  let clusters: Cluster[] = [];
  for (let ids = newIds, round = 0; ids.length > 0 && round < FURTHEST; round++) {
    for (const id of ids) followed.add(id);
    ties = ties.concat(await tiesOf(transaction, org, ids));
    if (ties.length === 0) break;
    const tiedIds = [...new Set(ties.flatMap(({ one, other }) => [one, other]))];
    clusters = clustersOf(await tiedAlerts(transaction, org, tiedIds), ties);
    ids = clusters.flatMap(({ alerts }) => alerts.map(({ id }) => id)).filter((id) => !followed.has(id));
  }
  return clusters;
}

async function keep(transaction: Transaction, org: string, clusters: Cluster[]): Promise<void> {
  const placed = clusters
    .map(({ incidents: [heir, ...absorbed], ...cluster }) => ({
      ...cluster,
      absorbed,
      isNew: !heir,
      uuid: heir?.uuid ?? randomUUID(),
      time: cluster.alerts.length > 0 ? Math.max(...cluster.alerts.map(({ raised }) => raised)) : Date.now(),
    }))
    .sort((a, b) => a.time - b.time);
  const opened = placed.filter(({ isNew }) => isNew);
  await store.addIncidents(transaction, org, opened);
  await store.absorb(
    transaction,
    placed.flatMap(({ uuid, absorbed }) => absorbed.map((other) => ({ from: other.uuid, to: uuid }))),
  );
  await appendRows(
    transaction,
    'incident_alerts',
    placed.flatMap(({ uuid, alerts }) =>
      alerts.map(({ id }) => ({ org_key: org, alert_id: id, incident: uuid })),
    ),
  );
  const reasons = placed
    .flatMap(({ ties }) => ties)
    .flatMap(({ one, other, ...shared }) => [one, other].map((alert_id) => ({ ...shared, alert_id })));
  await store.addReasons(transaction, org, reasons);
  const entries = placed.flatMap(({ uuid: incident, time, alerts, absorbed }): store.NewEntry[] => [
    ...absorbed.map(({ number }) => ({ incident, time, kind: 'MERGED' as const, value: number })),
    ...(alerts.length > 0 ? [{ incident, time, kind: 'CORRELATED' as const, value: alerts.length }] : []),
  ]);
  await store.addEntries(transaction, org, entries);
  await store.sumUp(
    transaction,
    org,
    placed.map(({ uuid }) => uuid),
  );
}

/** It is safe to repeat: an alert's clues and their outcome are stored together, and it is looked at only once. */
export function correlate({ database }: Pick<Core, 'database'>, org: string, ids: string[]): Promise<void> {
  return database.write(async (transaction) => {
    const clusters = await clustersAround(transaction, org, await noteClues(transaction, org, ids));
    if (clusters.length > 0) await keep(transaction, org, clusters);
  });
}

export const incidentFollower: Follower<Core> = {
  name: 'incidents',
  after: 'suppressions',
  take: (core, { org, ids }) => correlate(core, org, ids),
};

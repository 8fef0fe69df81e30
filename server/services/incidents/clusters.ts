/** Which alerts and incidents become one, given the ties between alerts. */
import { MAX_INCIDENT_ALERTS } from '../../../shared/api/incidents';
import type { Tie } from '../../store/cases/clues';

/** An incident opens only around an alert of this severity or more. */
const OPENING_SEVERITY = 6;

export interface HeldIncident {
  uuid: string;
  number: number;
  size: number;
  /** A person has done something to it. */
  isWorked: boolean;
}

export interface TiedAlert {
  id: string;
  severity: number;
  raised: number;
  incident?: HeldIncident;
}

export interface Cluster {
  /** The one that takes in the rest comes first. */
  incidents: HeldIncident[];
  /** Those that are in no incident yet. */
  alerts: TiedAlert[];
  /** Just enough to hold it together. */
  ties: Tie[];
  size: number;
}

function isWorked({ incidents }: Cluster): boolean {
  return incidents.some((incident) => incident.isWorked);
}

/** Two incidents that people are working on are never merged for them. */
export function clustersOf(alerts: TiedAlert[], ties: Tie[]): Cluster[] {
  const keyOf = new Map(alerts.map(({ id, incident }) => [id, incident?.uuid ?? id]));
  const clusters = new Map<string | undefined, Cluster>();
  for (const alert of alerts) {
    const { incident } = alert;
    const parts = incident ? { incidents: [incident], alerts: [] } : { incidents: [], alerts: [alert] };
    clusters.set(keyOf.get(alert.id), { ...parts, ties: [], size: incident?.size ?? 1 });
  }
  for (const tie of ties) {
    const [one, other] = [clusters.get(keyOf.get(tie.one)), clusters.get(keyOf.get(tie.other))];
    if (!one || !other || one === other) continue;
    if (one.size + other.size > MAX_INCIDENT_ALERTS || (isWorked(one) && isWorked(other))) continue;
    const [large, small] = one.size >= other.size ? [one, other] : [other, one];
    large.incidents.push(...small.incidents);
    large.alerts.push(...small.alerts);
    large.ties.push(...small.ties, tie);
    large.size += small.size;
    for (const { uuid } of small.incidents) clusters.set(uuid, large);
    for (const { id } of small.alerts) clusters.set(id, large);
  }
  return [...new Set(clusters.values())]
    .filter(({ ties: held }) => held.length > 0)
    .filter(
      (cluster) =>
        cluster.incidents.length > 0 || cluster.alerts.some(({ severity }) => severity >= OPENING_SEVERITY),
    )
    .map((cluster) => ({
      ...cluster,
      incidents: cluster.incidents.toSorted(
        (a, b) => Number(b.isWorked) - Number(a.isWorked) || a.number - b.number,
      ),
    }));
}

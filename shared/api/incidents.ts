/** Incidents: alerts that belong together. Merlon keeps them for every kind of tenant. Pages count from 0. */
import { readAlert, type Alert, type WireAlert } from './alert';
import { declareCall } from './call';
import { readRows, type Rows, type RowsAnswer } from './investigate';
import { readFacets, type Facet, type FacetBody, type SearchFilter, type WireTimeRange } from './search';

export const INCIDENT_STATES = ['OPEN', 'IN_PROGRESS', 'CLOSED'] as const;
export type IncidentState = (typeof INCIDENT_STATES)[number];

export const RESOLUTIONS = ['RESOLVED', 'BENIGN', 'FALSE_POSITIVE', 'DUPLICATE', 'TEST'] as const;
export type Resolution = (typeof RESOLUTIONS)[number];

/** The strongest comes first. */
export const REASON_KINDS = ['PROCESS_LINEAGE', 'RARE_FILE', 'SAME_DEVICE', 'MERGED', 'MANUAL'] as const;
export type ReasonKind = (typeof REASON_KINDS)[number];

export const MAX_INCIDENT_ALERTS = 500;
export const MAX_MERGED = 50;
export const MAX_TITLE_LENGTH = 200;
export const MAX_NOTE_LENGTH = 10_000;
export const INCIDENT_FACET_ROWS = 50;

/** What is worked out from an incident's alerts each time that it is read, and so cannot be searched. */
export interface IncidentEvidence {
  /** The observations behind its alerts. On a linked tenant it is null until a summary has counted them. */
  event_count: number | null;
  /** The vendor's model has given one of its alerts a verdict. */
  has_predictions: boolean;
  /** The rule or the report that raised its most severe alert. */
  sedr_rule_id: string | null;
}

export interface Incident extends IncidentEvidence {
  uuid: string;
  /** Counts from 1 in each tenant. */
  edr_incident_id: number;
  /** The title. */
  message: string;
  description: string;
  state: IncidentState;
  resolution: Resolution | null;
  /** From 1 to 10, as an alert's. */
  severity_id: number;
  priority: 'LOW' | 'MEDIUM' | 'HIGH' | 'CRITICAL';
  assignee: string | null;
  /** The strongest kind of reason that it has. */
  detection_type: ReasonKind;
  suspected_breach: boolean;
  alert_count: number;
  endpoint_count: number;
  device_names: string[];
  first_seen: string;
  last_seen: string;
  created: string;
  updated: string;
}

/** One thing that some of an incident's alerts have in common. */
export interface Conclusion {
  kind: ReasonKind;
  /** A process's GUID, a SHA-256, a device's id, a merged incident's number, or who attached them. */
  value: string;
  /** The same, as people know it. */
  label: string;
  alert_ids: string[];
}

export type EntryKind =
  | 'CORRELATED'
  | 'CREATED'
  | 'EDITED'
  | 'NOTE'
  | 'ASSIGNED'
  | 'SEVERITY'
  | 'STATE'
  | 'ATTACHED'
  | 'DETACHED'
  | 'MERGED';

/** A note, or something that was done. */
export interface IncidentEntry {
  id: string;
  time: string;
  /** Null where correlation did it. */
  actor: string | null;
  kind: EntryKind;
  /** The assignee, the severity, the state, a count of alerts, or a merged incident's number. */
  value: string;
  /** The note, the resolution, or a title. */
  text: string;
}

export interface IncidentSummary<Member = Alert> extends Incident {
  conclusions: Conclusion[];
  /** Oldest first. */
  alerts: Member[];
  history: IncidentEntry[];
  graph_id: string | null;
  /** Why the vendor could not count its events just now. */
  event_count_error?: string;
}

export interface Paging {
  page?: { index: number; size: number } | null;
  sort?: { order_by: string; order: 'ASC' | 'DESC' } | null;
}

export type IncidentAction =
  | { action: 'open' | 'in_progress' }
  | { action: 'close'; resolution?: Resolution | null }
  | { action: 'assign'; assignee: string | null };

const BASE = '/r3_epmp_i/edr/incident/v2/orgs/{org}';
const OWN = '/merlon/v1/orgs/{org}/incidents';
const reads = { access: 'read', scope: 'tenant', home: 'merlon', permission: 'org.alerts:READ' } as const;
const writes = { ...reads, access: 'write', method: 'POST', permission: 'merlon.incidents:UPDATE' } as const;

type OfIncident = { params: { incidentId: string } };
type Changes<Body> = OfIncident & { body: Body; answer: undefined };

/** With `fields`, a result has only those members. */
export const searchIncidents = declareCall<{
  body: SearchFilter & Paging & { fields?: string[] | null };
  answer: { results: Incident[]; num_found: number };
}>({ ...reads, method: 'POST', path: `${BASE}/incidents` });

export const facetIncidents = declareCall<{ body: FacetBody; answer: { results: Facet[] }; result: Facet[] }>(
  {
    ...reads,
    method: 'POST',
    path: `${BASE}/incidents/facet`,
    read: ({ results }) => readFacets(results),
  },
);

/** An incident that was merged away answers as the one that took it in. Without `count_events=false`, it may wait for the vendor. */
export const getIncident = declareCall<
  OfIncident & {
    query: { count_events?: 'true' | 'false' };
    answer: IncidentSummary<WireAlert>;
    result: IncidentSummary;
  }
>({
  ...reads,
  method: 'GET',
  path: `${BASE}/incidents/{incidentId}/summary`,
  read: (answer) => ({ ...answer, alerts: answer.alerts.map(readAlert) }),
});

/** The observations behind its alerts. */
export const searchIncidentEvents = declareCall<{
  params: { uuid: string };
  body: Paging & { query?: string | null; time_range?: WireTimeRange | null };
  answer: RowsAnswer;
  result: Rows;
}>({
  ...reads,
  method: 'POST',
  path: `${BASE}/incidents/events/{uuid}`,
  permission: 'org.search.events:CREATE',
  bodyPermissions: () => ['org.alerts:READ', 'org.search.events:READ'],
  read: readRows,
});

export const deleteIncident = declareCall<OfIncident & { answer: undefined }>({
  ...writes,
  method: 'DELETE',
  path: `${BASE}/incidents/{incidentId}`,
  permission: 'merlon.incidents:DELETE',
});

export const actOnIncident = declareCall<Changes<IncidentAction & { note?: string }>>({
  ...writes,
  path: `${BASE}/incidents/action/{incidentId}`,
});

/** What is left out stays as it is. */
export const editIncident = declareCall<
  Changes<{ severity_id?: number; message?: string; description?: string }>
>({ ...writes, path: `${BASE}/api/incidents/summary/{incidentId}` });

export const createIncident = declareCall<{
  body: { message: string; description?: string; alert_ids: string[] };
  answer: Pick<Incident, 'uuid' | 'edr_incident_id'>;
}>({ ...writes, path: OWN });

export const attachAlerts = declareCall<Changes<{ alert_ids: string[] }>>({
  ...writes,
  path: `${OWN}/{incidentId}/alerts`,
});

export const detachAlert = declareCall<{
  params: { incidentId: string; alertId: string };
  answer: undefined;
}>({ ...writes, method: 'DELETE', path: `${OWN}/{incidentId}/alerts/{alertId}` });

/** Takes the named incidents into this one. */
export const mergeIncidents = declareCall<Changes<{ incident_ids: string[] }>>({
  ...writes,
  path: `${OWN}/{incidentId}/_merge`,
});

export const addIncidentNote = declareCall<Changes<{ note: string }>>({
  ...writes,
  path: `${OWN}/{incidentId}/notes`,
});

/** The people who may work on this tenant's incidents. */
export const listAssignees = declareCall<{ answer: { results: { email: string; name: string }[] } }>({
  ...writes,
  access: 'read',
  method: 'GET',
  path: '/merlon/v1/orgs/{org}/incident-assignees',
});

/** Makes the incident's graph, or adds the alerts that its graph has not had yet. */
export const graphIncident = declareCall<OfIncident & { body: object; answer: { id: string } }>({
  ...writes,
  path: `${OWN}/{incidentId}/graph`,
  permission: 'merlon.graphs:UPDATE',
  bodyPermissions: () => ['org.alerts:READ'],
});

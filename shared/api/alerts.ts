/** Searching alerts and changing their status. Rows count from 1. */
import {
  readAlert,
  readAlertGroup,
  type Alert,
  type AlertGroup,
  type ClosureReason,
  type DeterminationValue,
  type WireAlert,
  type WireAlertGroup,
  type WorkflowStatus,
} from './alert';
import { declareCall } from './call';
import {
  pageOf,
  readFacets,
  type Facet,
  type FacetBody,
  type Page,
  type SearchAnswer,
  type SearchBody,
  type SearchFilter,
  type Suggestion,
  type Validation,
} from './search';

export const ALERTS_BASE = '/api/alerts/v7/orgs/{org}';
const reads = { access: 'read', scope: 'tenant', home: 'tenant', permission: 'org.alerts:READ' } as const;
const closes = { ...reads, access: 'write', permission: 'org.alerts.close:EXECUTE' } as const;

export interface Grouped {
  group_by: { field: 'THREAT_ID' };
}
export const BY_THREAT: Grouped = { group_by: { field: 'THREAT_ID' } };

export const searchAlerts = declareCall<{
  body: SearchBody;
  answer: SearchAnswer<WireAlert>;
  result: Page<Alert>;
}>({
  ...reads,
  method: 'POST',
  path: `${ALERTS_BASE}/alerts/_search`,
  read: (answer) => pageOf(answer, readAlert),
});

export const searchAlertGroups = declareCall<{
  body: SearchBody & Grouped;
  answer: SearchAnswer<WireAlertGroup> & { group_by_total_count: number };
  result: Page<AlertGroup> & { alertCount: number };
}>({
  ...reads,
  method: 'POST',
  path: `${ALERTS_BASE}/grouped_alerts/_search`,
  read: (answer) => ({
    rows: answer.results.map(readAlertGroup),
    total: answer.num_found,
    alertCount: answer.group_by_total_count,
  }),
});

export const facetAlerts = declareCall<{ body: FacetBody; answer: { results: Facet[] }; result: Facet[] }>({
  ...reads,
  method: 'POST',
  path: `${ALERTS_BASE}/alerts/_facet`,
  read: ({ results }) => readFacets(results),
});

export const facetAlertGroups = declareCall<{
  body: FacetBody & Grouped;
  answer: { results: Facet[] };
  result: Facet[];
}>({
  ...reads,
  method: 'POST',
  path: `${ALERTS_BASE}/grouped_alerts/_facet`,
  read: ({ results }) => readFacets(results),
});

export interface Bucket {
  time: number;
  total: number;
}

/** The vendor publishes this request but not its answer, so `read` refuses any other shape. */
export const alertHistogram = declareCall<{
  body: SearchFilter & { bucket_size: string };
  answer: { results: { step_start: string; total: number }[] };
  result: Bucket[];
}>({
  ...reads,
  method: 'POST',
  path: `${ALERTS_BASE}/alerts/_histogram`,
  read: ({ results }) =>
    results.map(({ step_start, total }) => {
      const time = Date.parse(step_start);
      if (Number.isNaN(time + total)) throw new TypeError('A bucket has no time or total.');
      return { time, total };
    }),
});

export const getAlert = declareCall<{ params: { alertId: string }; answer: WireAlert; result: Alert }>({
  ...reads,
  method: 'GET',
  path: `${ALERTS_BASE}/alerts/{alertId}`,
  read: readAlert,
});

export const validateAlertSearch = declareCall<{ body: SearchFilter; answer: Validation }>({
  ...reads,
  method: 'POST',
  path: `${ALERTS_BASE}/alerts/_validate`,
});

export const suggestAlertTerms = declareCall<{
  query: { query: string };
  answer: { suggestions: Suggestion[] };
  result: Suggestion[];
}>({
  ...reads,
  method: 'GET',
  path: `${ALERTS_BASE}/alerts/search_suggestions`,
  read: ({ suggestions }) => suggestions.toSorted((a, b) => b.weight - a.weight),
});

export interface WorkflowChange {
  status?: WorkflowStatus | null;
  closure_reason?: ClosureReason | null;
  determination?: DeterminationValue | null;
  note?: string | null;
}

/** It changes every alert that the filter matches. The result is a job id. */
export const updateWorkflow = declareCall<{
  body: SearchFilter & WorkflowChange;
  answer: { request_id: string | number };
  result: string;
}>({
  ...closes,
  method: 'POST',
  path: `${ALERTS_BASE}/alerts/workflow`,
  bodyPermissions: ({ note }) => (note ? ['org.alerts.notes:CREATE'] : []),
  read: ({ request_id }) => request_id.toString(),
});

export const setAutoClose = declareCall<{
  body: {
    threat_id: string[];
    state: 'DISMISSED' | 'OPEN';
    remediation_state?: string | null;
    comment?: string | null;
  };
  answer: { request_id: string | number };
}>({
  ...closes,
  method: 'POST',
  path: '/appservices/v6/orgs/{org}/threat/workflow/_criteria',
});

/** The result is a job id. */
export const exportAlerts = declareCall<{
  body: SearchBody & { format?: 'CSV' | null; fields?: string[] | null };
  answer: { job_id: string | number };
  result: string;
}>({
  ...reads,
  method: 'POST',
  path: `${ALERTS_BASE}/alerts/_export`,
  startsWork: true,
  read: ({ job_id }) => job_id.toString(),
});

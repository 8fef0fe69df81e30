/** Asking the fleet a question in osquery's SQL, once or on a schedule. */
import { declareCall } from './call';
import {
  pageOf,
  readFacets,
  type Facet,
  type FacetBody,
  type Page,
  type SearchAnswer,
  type SearchBody,
} from './search';

const ROOT = '/livequery/v1/orgs/{org}';
const RUN = `${ROOT}/runs/{runId}`;
const TEMPLATE = `${ROOT}/templates/{templateId}`;
const OWN = '/merlon/v1/orgs/{org}/live-query';

const cloud = { scope: 'tenant', home: 'tenant', needsCloud: true } as const;
const reads = { ...cloud, access: 'read', permission: 'livequery.manage:READ' } as const;
const creates = { ...cloud, access: 'write', permission: 'livequery.manage:CREATE' } as const;
const updates = { ...cloud, access: 'write', permission: 'livequery.manage:UPDATE' } as const;
const deletes = { ...cloud, access: 'write', permission: 'livequery.manage:DELETE' } as const;

export const MAX_QUERY_NAME_LENGTH = 128;
export const MAX_SQL_LENGTH = 20_000;
export const NO_ACTIVE_DEVICES = 'None of the chosen devices is active and able to run a query.';
export const SYSTEMS = ['WINDOWS', 'MAC', 'LINUX'] as const;
export type System = (typeof SYSTEMS)[number];

/** A device must meet every list that is not empty. */
export interface TargetFilter {
  device_id?: number[] | null;
  policy_id?: number[] | null;
  os?: string[] | null;
  deployment_type?: string[] | null;
}

export interface Question {
  name: string;
  sql: string;
  notify_on_finish?: boolean | null;
  device_filter?: TargetFilter | null;
  recommended_query_id?: string | null;
}

export interface Recurrence {
  /** RFC 5545, read on the zone's clock. */
  rrule: string;
  timezone: string;
  status?: string | null;
}

interface Stored extends Question {
  id: string;
  created_by?: string | null;
  create_time: string;
}

export interface Counts {
  total_results: number;
  not_started_count: number;
  in_progress_count: number;
  match_count: number;
  no_match_count: number;
  error_count: number;
  not_supported_count: number;
  cancelled_count: number;
}

export interface Run extends Stored, Counts {
  /** `ACTIVE`, `COMPLETE`, `TIMED_OUT` or `CANCELLED`. */
  status: string;
  status_update_time?: string | null;
  timeout_time?: string | null;
  cancellation_time?: string | null;
  cancelled_by?: string | null;
  last_result_time?: string | null;
  template_id?: string | null;
  active_org_devices?: number;
  success_count?: number;
}

export interface Template extends Stored {
  update_time?: string | null;
  last_run_create_time?: string | null;
  next_run_time?: string | null;
  schedule?:
    | (Recurrence & {
        recurrence?: string | null;
        next_run_time?: string | null;
        previous_run_time?: string | null;
        cancellation_time?: string | null;
        cancelled_by?: string | null;
      })
    | null;
}

export type TemplateBody = Question & { schedule: Recurrence };

export interface AskedDevice {
  id: number;
  name: string;
  os?: string | null;
  policy_id?: number | null;
  policy_name?: string | null;
}

/** A device that gave no rows has one of these too, with no fields. */
export interface ResultRow {
  device: AskedDevice;
  /** In lower case, such as `matched`. */
  status: string;
  time_received?: string | null;
  device_message?: string | null;
  fields: Record<string, unknown>;
}

export interface DeviceSummary {
  device: AskedDevice;
  status: string;
  total_results: number;
  error_description?: string | null;
  start_time?: string | null;
  finish_time?: string | null;
  update_time?: string | null;
  metrics?: Record<string, number | null> | null;
}

export interface RecommendedQuery {
  id: string;
  name: string;
  description: string;
  category: 'HUNTING' | 'HYGIENE' | 'COMPLIANCE';
  sql: string;
  os: System[];
}

const NO_COUNTS: Counts = {
  total_results: 0,
  not_started_count: 0,
  in_progress_count: 0,
  match_count: 0,
  no_match_count: 0,
  error_count: 0,
  not_supported_count: 0,
  cancelled_count: 0,
};

export function readRun(run: Run): Run {
  const counts = Object.keys(NO_COUNTS).map((name) => [name, run[name as keyof Counts] ?? 0] as const);
  return {
    ...run,
    ...Object.fromEntries(counts),
    name: run.name || run.id,
    status: run.status.toUpperCase(),
  };
}

export function readTemplate(template: Template): Template {
  if (typeof template.sql !== 'string') throw new TypeError('It has no SQL.');
  const { schedule, name, id } = template;
  const status = schedule?.status?.toUpperCase() ?? 'ACTIVE';
  return { ...template, name: name || id, schedule: schedule && { ...schedule, status } };
}

export function readAnswer<Row extends { status: string; device: AskedDevice }>(row: Row): Row {
  const { device, status } = row;
  return {
    ...row,
    device: { ...device, name: device.name || `#${device.id}` },
    status: status.toLowerCase(),
  };
}

/** A value of a result, as it is shown and exported. */
export function cellText(value: unknown): string {
  if (value === null || value === undefined) return '';
  return typeof value === 'string' ? value : JSON.stringify(value);
}

function readTerms({ terms }: { terms: Facet[] }): Facet[] {
  return readFacets(terms).map(({ field, values }) => ({
    field,
    values: values.map((value) => (field === 'status' ? { ...value, id: value.id.toLowerCase() } : value)),
  }));
}

type OfRun = { params: { runId: string } };
type OfTemplate = { params: { templateId: string } };
/** `start` counts from 0. */
type Searching<Row> = { body: SearchBody; answer: SearchAnswer<Row>; result: Page<Row> };
type Counting = { body: FacetBody; answer: { terms: Facet[] }; result: Facet[] };

export const startRun = declareCall<{ body: Question; answer: Run; result: Run }>({
  ...creates,
  method: 'POST',
  path: `${ROOT}/runs`,
  read: readRun,
});

export const searchRuns = declareCall<Searching<Run>>({
  ...reads,
  method: 'POST',
  path: `${ROOT}/runs/_search`,
  read: (answer) => pageOf(answer, readRun),
});

export const getRun = declareCall<OfRun & { answer: Run; result: Run }>({
  ...reads,
  method: 'GET',
  path: RUN,
  read: readRun,
});

export const stopRun = declareCall<OfRun & { body: { status: 'CANCELLED' }; answer: Run }>({
  ...updates,
  method: 'PUT',
  path: `${RUN}/status`,
});

export const deleteRun = declareCall<OfRun & { answer: undefined }>({
  ...deletes,
  method: 'DELETE',
  path: RUN,
});

export const searchResults = declareCall<OfRun & Searching<ResultRow>>({
  ...reads,
  method: 'POST',
  path: `${RUN}/results/_search`,
  read: (answer) => pageOf(answer, (row: ResultRow) => readAnswer({ ...row, fields: row.fields ?? {} })),
});

export const facetResults = declareCall<OfRun & Counting>({
  ...reads,
  method: 'POST',
  path: `${RUN}/results/_facet`,
  read: readTerms,
});

export const searchSummaries = declareCall<OfRun & Searching<DeviceSummary>>({
  ...reads,
  method: 'POST',
  path: `${RUN}/results/device_summaries/_search`,
  read: (answer) => pageOf<DeviceSummary, DeviceSummary>(answer, readAnswer),
});

export const facetSummaries = declareCall<OfRun & Counting>({
  ...reads,
  method: 'POST',
  path: `${RUN}/results/device_summaries/_facet`,
  read: readTerms,
});

export const createTemplate = declareCall<{ body: TemplateBody; answer: Template; result: Template }>({
  ...creates,
  method: 'POST',
  path: `${ROOT}/templates`,
  read: readTemplate,
});

export const searchTemplates = declareCall<Searching<Template>>({
  ...reads,
  method: 'POST',
  path: `${ROOT}/templates/_search`,
  read: (answer) => pageOf(answer, readTemplate),
});

export const facetTemplates = declareCall<Counting>({
  ...reads,
  method: 'POST',
  path: `${ROOT}/templates/_facet`,
  read: readTerms,
});

export const getTemplate = declareCall<OfTemplate & { answer: Template; result: Template }>({
  ...reads,
  method: 'GET',
  path: TEMPLATE,
  read: readTemplate,
});

/** A schedule is stopped by sending it whole with the status `CANCELLED`. */
export const updateTemplate = declareCall<
  OfTemplate & { body: TemplateBody; answer: Template; result: Template }
>({ ...updates, method: 'PUT', path: TEMPLATE, read: readTemplate });

export const deleteTemplate = declareCall<OfTemplate & { answer: undefined }>({
  ...deletes,
  method: 'DELETE',
  path: TEMPLATE,
});

/** The vendor's own list is not open to API keys, so every tenant gets Merlon's. */
export const listRecommendedQueries = declareCall<{ answer: { results: RecommendedQuery[] } }>({
  ...reads,
  home: 'merlon',
  method: 'GET',
  path: `${ROOT}/recommendations`,
});

export const exportResults = declareCall<
  OfRun & {
    query: { time_zone?: string };
    body: SearchBody;
    answer: AsyncIterable<Uint8Array | string>;
    result: Blob;
  }
>({ ...reads, home: 'merlon', method: 'POST', path: `${OWN}/runs/{runId}/export`, download: true });

/** Where `notify_on_finish` would write to. It is null for a key or a token, and on a server that sends no mail. */
export const getNoticeAddress = declareCall<{ answer: { address: string | null } }>({
  ...reads,
  home: 'merlon',
  method: 'GET',
  path: `${OWN}/notice-address`,
});

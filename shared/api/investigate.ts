/** Searching processes, observations, auth events and all events together. Rows count from 0. */
import { readActivity, type Activity, type WireActivity } from './activity';
import { declareCall, type Call } from './call';
import type { Feature } from './permissions';
import type { SearchBody, Sort, Suggestion, Validation } from './search';
import {
  readCounts,
  readJobId,
  readProgress,
  readSuggestions,
  type Collapse,
  type Counts,
  type CountsAnswer,
  type CountsBody,
  type JobStarted,
  type Progress,
  type WireProgress,
} from './search-jobs';

export const INVESTIGATE_BASE = '/api/investigate/v2/orgs/{org}';

export const readsTelemetry = {
  access: 'read',
  scope: 'tenant',
  home: 'tenant',
  permission: 'org.search.events:READ',
} as const;

export const startsSearch = {
  ...readsTelemetry,
  method: 'POST',
  permission: 'org.search.events:CREATE',
  startsWork: true,
} as const;

export const SEARCH_TYPES = ['processes', 'observations', 'auth_events', 'unified'] as const;
export type SearchType = (typeof SEARCH_TYPES)[number];

export interface JobBody extends SearchBody, Collapse {
  /** `*` is the default set. */
  fields?: string[] | null;
}

export interface RowsAnswer extends WireProgress {
  results: WireActivity[];
  num_found: number;
  num_available?: number;
  /** With `collapse_field`, the number of rows that are left. */
  num_aggregated?: number;
}

export interface Rows extends Progress {
  rows: Activity[];
  found: number;
  /** How many of them can be paged through. */
  available: number;
}

export function readRows(answer: RowsAnswer): Rows {
  const { results, num_found = 0, num_available = num_found } = answer;
  return {
    ...readProgress(answer),
    rows: (results ?? []).map(readActivity),
    found: num_found,
    available: num_available,
  };
}

export interface GroupsBody {
  fields: string[];
  start?: number | null;
  rows?: number | null;
  max_events_per_group?: number | null;
  /** Merlon's addition, for the data that it holds. It is not sent to the vendor. */
  sort?: Sort[] | null;
}

export interface WireGroup {
  group_key: string;
  group_value: string;
  group_start_timestamp: string;
  group_end_timestamp: string;
  total_events: number;
  unique_value_counts?: Record<string, number>;
  results?: WireActivity[];
  last_auth_event?: WireActivity;
}

export interface ActivityGroup {
  field: string;
  value: string;
  count: number;
  deviceCount: number | undefined;
  firstSeen: string;
  lastSeen: string;
  latest: Activity;
}

function readGroup(group: WireGroup): ActivityGroup {
  return {
    field: String(group.group_key),
    value: String(group.group_value ?? ''),
    count: group.total_events,
    deviceCount: group.unique_value_counts?.device_id,
    firstSeen: group.group_start_timestamp,
    lastSeen: group.group_end_timestamp,
    latest: readActivity(group.results?.[0] ?? group.last_auth_event ?? {}),
  };
}

export interface DetailsBody {
  process_guids?: string[] | null;
  observation_ids?: string[] | null;
  event_ids?: string[] | null;
  alert_id?: string | null;
}

type OfJob = { params: { jobId: string } };
type Starts<Body> = { body: Body; answer: JobStarted; result: string };
export type SuggestShape = {
  query: { 'suggest.q': string; 'suggest.count'?: number };
  answer: { suggestions: Suggestion[] };
  result: Suggestion[];
};

/** The calls that each type of search has. */
export interface SearchCalls {
  suggest: Call<SuggestShape>;
  start: Call<Starts<JobBody>>;
  results: Call<OfJob & { query: { start?: number; rows?: number }; answer: RowsAnswer; result: Rows }>;
  groups: Call<
    OfJob & {
      body: GroupsBody;
      answer: WireProgress & { group_results: WireGroup[]; groups_num_available: number; num_found: number };
      result: Progress & { groups: ActivityGroup[]; available: number; found: number };
    }
  >;
  startCounts: Call<Starts<CountsBody>>;
  counts: Call<OfJob & { query: { limit?: number }; answer: CountsAnswer; result: Counts }>;
  startDetails: Call<Starts<DetailsBody>>;
  details: Call<OfJob & { answer: RowsAnswer; result: Rows }>;
}

/* @__NO_SIDE_EFFECTS__ */
function declareSearch(type: SearchType, entitlement?: Feature): SearchCalls {
  const base = `${INVESTIGATE_BASE}/${type}`;
  const gets = { ...readsTelemetry, method: 'GET' } as const;
  const starts = { ...startsSearch, read: readJobId };
  return {
    suggest: { ...gets, entitlement, path: `${base}/search_suggestions`, read: readSuggestions },
    start: { ...starts, entitlement, path: `${base}/search_jobs` },
    results: { ...gets, path: `${base}/search_jobs/{jobId}/results`, read: readRows },
    groups: {
      ...readsTelemetry,
      method: 'POST',
      path: `${base}/search_jobs/{jobId}/group_results`,
      read: (answer) => ({
        ...readProgress(answer),
        groups: (answer.group_results ?? []).map(readGroup),
        available: answer.groups_num_available ?? 0,
        found: answer.num_found ?? 0,
      }),
    },
    startCounts: { ...starts, entitlement, path: `${base}/facet_jobs` },
    counts: { ...gets, path: `${base}/facet_jobs/{jobId}/results`, read: readCounts },
    startDetails: { ...starts, path: `${base}/detail_jobs` },
    details: { ...gets, path: `${base}/detail_jobs/{jobId}/results`, read: readRows },
  };
}

export const processSearch = declareSearch('processes', 'ENTERPRISE_EDR');
export const observationSearch = declareSearch('observations');
export const authSearch = declareSearch('auth_events', 'ENTERPRISE_EDR');
export const unifiedSearch = declareSearch('unified', 'ENTERPRISE_EDR');

export const SEARCHES: Record<SearchType, SearchCalls> = {
  processes: processSearch,
  observations: observationSearch,
  auth_events: authSearch,
  unified: unifiedSearch,
};

type Validates<Input> = Input & { answer: Validation };

// Two types are validated by POST and two by GET.
export const validateProcessSearch = declareCall<Validates<{ body: { query: string } }>>({
  ...readsTelemetry,
  method: 'POST',
  path: `${INVESTIGATE_BASE}/processes/search_validation`,
});

export const validateUnifiedSearch = declareCall<Validates<{ body: { query: string } }>>({
  ...readsTelemetry,
  method: 'POST',
  path: `${INVESTIGATE_BASE}/unified/search_validation`,
});

export const validateObservationSearch = declareCall<Validates<{ query: { q: string } }>>({
  ...readsTelemetry,
  method: 'GET',
  path: `${INVESTIGATE_BASE}/observations/search_validation`,
});

export const validateAuthSearch = declareCall<Validates<{ query: { q: string } }>>({
  ...readsTelemetry,
  method: 'GET',
  path: `${INVESTIGATE_BASE}/auth_events/search_validation`,
});

/** The vendor cancels only process searches. Merlon's own store cancels any search or facet job by this call. */
export const cancelSearch = declareCall<OfJob & { answer: undefined }>({
  ...readsTelemetry,
  method: 'DELETE',
  path: '/api/investigate/v1/orgs/{org}/processes/search_jobs/{jobId}',
  permission: 'org.search.events:DELETE',
});

function textsIn(value: unknown, name = ''): [string, string][] {
  if (typeof value === 'string') return [[name.toLowerCase(), value]];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => textsIn(inner, key));
}

/** No answer of the vendor's is published, so every text in it is taken, by the code that it stands under. */
export const describeAuthEvents = declareCall<{ answer: object; result: Map<string, string> }>({
  ...readsTelemetry,
  method: 'GET',
  path: `${INVESTIGATE_BASE}/auth_events/descriptions`,
  read: (answer) => new Map(textsIn(answer)),
});

export const EXPORTED_RESOURCES = [
  'PROCESSES',
  'OBSERVATIONS',
  'AUTH_EVENTS',
  'UNIFIED',
  'PROCESS_EVENTS',
] as const;

export interface EventExportBody {
  api_resource: (typeof EXPORTED_RESOURCES)[number];
  version: 'v2';
  query: JobBody;
  process_guid?: string | null;
}

/** The result is a job id. A file holds at most `MAX_SEARCH_DEPTH` rows. */
export const exportEvents = declareCall<{
  body: EventExportBody;
  answer: { id: string | number };
  result: string;
}>({
  ...startsSearch,
  path: '/jobs/v1/orgs/{org}/jobs/start/event_export',
  read: ({ id }) => id.toString(),
});

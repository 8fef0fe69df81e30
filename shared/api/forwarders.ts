/** The Data Forwarder, which writes a tenant's alerts and events to cloud storage. */
import { declareCall } from './call';

const cloud = { scope: 'tenant', home: 'tenant', needsCloud: true } as const;
const reads = {
  ...cloud,
  method: 'GET',
  access: 'read',
  permission: 'event-forwarder.settings:READ',
} as const;
const changes = { ...cloud, access: 'write', permission: 'event-forwarder.settings:UPDATE' } as const;

const BASE = '/data_forwarder/v2/orgs/{org}';

export const FORWARDER_TYPES = ['alert', 'endpoint.event', 'watchlist.hit', 'auth.event'] as const;
/** The only type that takes filters. */
export const FILTERED_TYPE = 'endpoint.event';
export const FILTER_ACTIONS = ['INCLUDE', 'EXCLUDE'] as const;

export const MAX_FORWARDER_NAME_LENGTH = 256;
export const MAX_FILTERS = 100;

export interface Storage {
  s3_bucket_name?: string;
  s3_prefix?: string;
  gcs_bucket_name?: string;
  gcs_prefix?: string;
  azure_tenant_id?: string;
  azure_client_id?: string;
  azure_storage_account?: string;
  azure_container_name?: string;
}

export interface ForwarderSettings extends Storage {
  name: string;
  type: string;
  enabled: boolean;
  /** Older forwarders have none, and write to S3. */
  destination?: string;
  /** Such as `1.1.0`, `1.1.*` or `1.*.*`. */
  version_constraint?: string;
}

export interface Forwarder extends ForwarderSettings {
  id: string;
  org_key?: string;
  current_version?: string;
  create_time?: string;
  update_time?: string;
}

export interface FilterSettings {
  name: string;
  action: string;
  enabled: boolean;
  query: string;
}

export interface Filter extends FilterSettings {
  id: string;
}

/** Without a code, all is well. */
export interface Verdict {
  error_code?: string;
  message?: string;
}

export interface FilterableField {
  name: string;
  type?: string;
}

type OfForwarder = { configId: string };
type Listed<T> = T[] | { results: T[] };

function listed<T>(answer: Listed<T>): T[] {
  return [...(Array.isArray(answer) ? answer : answer.results)];
}

export const listForwarders = declareCall<{ answer: Listed<Forwarder>; result: Forwarder[] }>({
  ...reads,
  path: `${BASE}/configs`,
  read: listed,
});

export const getForwarder = declareCall<{ params: OfForwarder; answer: Forwarder }>({
  ...reads,
  path: `${BASE}/configs/{configId}`,
});

export const addForwarder = declareCall<{ body: ForwarderSettings; answer: { id: string } }>({
  ...changes,
  method: 'POST',
  path: `${BASE}/configs`,
  permission: 'event-forwarder.settings:CREATE',
});

/** It takes the whole forwarder, also to switch one on or off. */
export const updateForwarder = declareCall<{
  params: OfForwarder;
  body: ForwarderSettings;
  answer: undefined;
}>({
  ...changes,
  method: 'PUT',
  path: `${BASE}/configs/{configId}`,
});

export const deleteForwarder = declareCall<{ params: OfForwarder; answer: undefined }>({
  ...changes,
  method: 'DELETE',
  path: `${BASE}/configs/{configId}`,
  permission: 'event-forwarder.settings:DELETE',
});

/** The vendor writes a test file to the storage. */
export const checkForwarderHealth = declareCall<{ params: OfForwarder; answer: Verdict | undefined }>({
  ...reads,
  path: `${BASE}/configs/{configId}/health_check`,
  startsWork: true,
});

export const listFilters = declareCall<{ params: OfForwarder; answer: Listed<Filter>; result: Filter[] }>({
  ...reads,
  path: `${BASE}/configs/{configId}/filters`,
  read: listed,
});

export const addFilter = declareCall<{ params: OfForwarder; body: FilterSettings; answer: { id: string } }>({
  ...changes,
  method: 'POST',
  path: `${BASE}/configs/{configId}/filters`,
});

export const addFilters = declareCall<{
  params: OfForwarder;
  body: FilterSettings[];
  answer: Listed<{ id: string }>;
}>({
  ...changes,
  method: 'POST',
  path: `${BASE}/configs/{configId}/filters/_bulk`,
});

export const deleteFilter = declareCall<{ params: OfForwarder & { filterId: string }; answer: undefined }>({
  ...changes,
  method: 'DELETE',
  path: `${BASE}/configs/{configId}/filters/{filterId}`,
});

export const listSchemaVersions = declareCall<{
  query: { type: string };
  answer: string[] | { versions: string[] };
  result: string[];
}>({
  ...reads,
  path: `${BASE}/versions`,
  read: (answer) =>
    (Array.isArray(answer) ? answer : answer.versions).filter((one) => typeof one === 'string'),
});

export const listFilterableFields = declareCall<{
  query: { filterable?: string; version_constraint?: string };
  answer: Listed<FilterableField>;
  result: FilterableField[];
}>({ ...reads, path: '/data_forwarder/v2/schemas/events', read: listed });

export const validateFilter = declareCall<{
  body: Omit<FilterSettings, 'enabled'> & { version_constraint?: string };
  answer: Verdict | undefined;
}>({ ...reads, method: 'POST', path: `${BASE}/validate_filter` });

export interface FilterTrial {
  /** For each type of event in the sample. */
  results: { type: string; seen: number; forwarded: number }[];
}

/** Runs filters over a sample of a demo tenant's events. */
export const tryFilters = declareCall<{ body: { filters: FilterSettings[] }; answer: FilterTrial }>({
  ...reads,
  home: 'merlon',
  method: 'POST',
  path: '/merlon/v1/orgs/{org}/forwarders/trial',
});

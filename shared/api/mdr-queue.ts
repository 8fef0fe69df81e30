/**
 * The managed-detection queue. Each call is made in one tenant, and covers every tenant whose team the caller is on.
 * Rows count from 1.
 */
import { readAlert, type Alert, type WireAlert } from './alert';
import type { HistoryEntry, NoteBody } from './alert-notes';
import { alertHistogram, type Bucket } from './alerts';
import { declareCall } from './call';
import type { DeviceRequest } from './device-actions';
import type { SearchWindow } from './inbox';
import type { Sync } from './mssp';
import type { Permission } from './permissions';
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

export const readsMdr = {
  method: 'POST',
  access: 'read',
  scope: 'tenant',
  home: 'merlon',
  permission: 'merlon.mdr:READ',
} as const;
const works = { ...readsMdr, access: 'write', permission: 'merlon.mdr:UPDATE' } as const;

const ALERTS = '/api/alerts/v7/private/mdr/alerts';
const ALERT = '/api/alerts/v7/private/mdr/orgs/{customerKey}/alerts/{alertId}';

export interface DeskTenant {
  org_key: string;
  org_id: number;
  name: string;
  sync: Sync;
  /** What the caller holds there, as far as these calls are concerned. */
  permissions: readonly Permission[];
  /** The caller may contain only what a device's policy lets managed detection contain. */
  is_bound_by_policy: boolean;
}

export interface Desk {
  /** By name. It is empty for someone who is on no tenant's team. */
  tenants: DeskTenant[];
  has_virustotal: boolean;
}

export const getDesk = declareCall<{ answer: Desk }>({
  ...readsMdr,
  method: 'GET',
  path: '/merlon/v1/orgs/{org}/mdr/desk',
});

export const QUEUE_STATUSES = ['UNCLAIMED', 'IN_PROGRESS', 'TRIAGE_COMPLETE'] as const;
export type QueueStatus = (typeof QUEUE_STATUSES)[number];

export const MDR_DETERMINATIONS = [
  'LIKELY_THREAT',
  'UNLIKELY_THREAT',
  'NOT_ENOUGH_INFO',
  'NOT_REVIEWED',
  'NONE',
] as const;
export type MdrDetermination = (typeof MDR_DETERMINATIONS)[number];

export const SUB_DETERMINATIONS = [
  'MALWARE',
  'RANSOMWARE',
  'CREDENTIAL_THEFT',
  'HANDS_ON_KEYBOARD',
  'UNWANTED_PROGRAM',
  'POLICY_VIOLATION',
  'SECURITY_TEST',
  'OTHER',
] as const;
export type SubDetermination = (typeof SUB_DETERMINATIONS)[number];

/** What the team has made of an alert. */
export interface Handling {
  org_key: string;
  mdr_workflow_status: QueueStatus;
  assigned_to: string | null;
  mdr_determination: { value: MdrDetermination; sub_determination: SubDetermination | null };
  internal_notes_present: boolean;
  suppression_rule_id: string | null;
  /** A rule has matched it, and the tenant has not yet taken the closure. */
  is_closure_pending: boolean;
}

export interface QueueAlert extends Handling {
  /** Unique across tenants. It is the value of the field `queue_id`. */
  key: string;
  alert: Alert;
}

export function queueIdOf(org: string, alertId: string): string {
  return `${org}:${alertId}`;
}

function readQueueAlert(wire: WireAlert & Handling): QueueAlert {
  return { ...wire, key: queueIdOf(wire.org_key, wire.id), alert: readAlert(wire) };
}

/** A criterion names tenants by `customer`, since `org_key` may only be the tenant that the call is made in. */
export const searchQueue = declareCall<{
  body: SearchBody;
  answer: SearchAnswer<WireAlert & Handling>;
  result: Page<QueueAlert>;
}>({
  ...readsMdr,
  path: `${ALERTS}/_search`,
  read: (answer) => pageOf(answer, readQueueAlert),
});

export interface Faceting {
  body: FacetBody;
  answer: { results: Facet[] };
  result: Facet[];
}

export const facetQueue = declareCall<Faceting>({
  ...readsMdr,
  path: `${ALERTS}/_facet`,
  read: ({ results }) => readFacets(results),
});

const OWN = '/merlon/v1/orgs/{org}/mdr/alerts';

/** The `type` of the queue's saved searches, which belong to the team and not to a tenant. */
export const QUEUE_VIEW = 'mdr-queue';

export const queueHistogram = declareCall<{
  body: SearchFilter & { bucket_size: string };
  answer: { results: { step_start: string; total: number }[] };
  result: Bucket[];
}>({ ...readsMdr, path: `${OWN}/_histogram`, read: (answer) => alertHistogram.read?.(answer) ?? [] });

/** A tenant's own check knows neither the team's fields nor the mirror, which is what the queue searches. */
export const validateQueueSearch = declareCall<{ body: SearchFilter; answer: Validation }>({
  ...readsMdr,
  path: `${OWN}/_validate`,
});

export const suggestQueueTerms = declareCall<{
  query: { query: string };
  answer: { suggestions: Suggestion[] };
  result: Suggestion[];
}>({ ...readsMdr, method: 'GET', path: `${OWN}/suggestions`, read: ({ suggestions }) => suggestions });

/** The first 10,000 matches, without any note. */
export const exportQueue = declareCall<{
  query: { time_zone?: string };
  body: SearchFilter & Pick<SearchBody, 'sort'>;
  answer: AsyncIterable<Uint8Array | string>;
  result: Blob;
}>({ ...readsMdr, path: `${OWN}/_export`, download: true });

export const WORKFLOW_TYPES = [
  'CLAIM',
  'UNCLAIM',
  'CLOSE',
  'DETERMINE',
  'DETERMINE_AND_CLOSE',
  'DETERMINE_AND_WORKFLOW',
] as const;

export const MAX_ALERTS_AT_ONCE = 10_000;

export interface QueueChange {
  type: (typeof WORKFLOW_TYPES)[number];
  /** For `DETERMINE_AND_WORKFLOW`. Any but `TRIAGE_COMPLETE` reopens closed alerts. */
  status?: QueueStatus | null;
  /** If given, it must be the caller's own name. */
  assigned_to?: string | null;
  determination?: MdrDetermination | null;
  sub_determination?: SubDetermination | null;
  internal_note?: string | null;
  external_note?: string | null;
  /** With `CLOSE`, applies that rule to the open alerts that it matches. */
  suppression_rule_id?: string | null;
}

export const changeQueue = declareCall<{ body: SearchFilter & QueueChange; answer: { request_id: string } }>({
  ...works,
  path: `${ALERTS}/workflow`,
});

export interface TenantFailure {
  org_key: string;
  count: number;
  message: string;
}

export interface QueueOutcome {
  status: 'QUEUED' | 'IN_PROGRESS' | 'COMPLETED' | 'FAILED';
  num_hits: number;
  num_success: number;
  /** Left alone, because someone else has claimed them. */
  num_claimed_by_others: number;
  failures: TenantFailure[];
}

export const getQueueOutcome = declareCall<{ params: { requestId: string }; answer: QueueOutcome }>({
  ...readsMdr,
  method: 'GET',
  path: `${ALERTS}/workflow/status/{requestId}`,
});

export interface QueueNote {
  id: string;
  parent_id: string | null;
  author: string;
  note: string;
  note_json_format?: string | null;
  internal: boolean;
  thread_lock: boolean;
  create_timestamp: string;
  is_read: boolean;
  may_delete: boolean;
}

export interface QueueEvent {
  type: 'CLAIMED' | 'UNCLAIMED' | 'DETERMINED' | 'CLOSED' | 'REOPENED' | 'SUPPRESSED' | 'HUNTED';
  time: string;
  by: string;
  determination?: MdrDetermination | null;
  sub_determination?: SubDetermination | null;
  /** The rule's or the hunt's. */
  name?: string;
}

export interface QueueHistory {
  /** The team's, oldest first. */
  history: QueueEvent[];
  /** The tenant's own changes of status and determination. */
  tenant_history: HistoryEntry[];
  notes: QueueNote[];
  /** Why the tenant's history and the customer's notes are missing. */
  tenant_error?: string;
}

export type OfQueueAlert = { customerKey: string; alertId: string };
type OfNote = OfQueueAlert & { noteId: string };

export const getQueueHistory = declareCall<{ params: OfQueueAlert; answer: QueueHistory }>({
  ...readsMdr,
  method: 'GET',
  path: `${ALERT}/history`,
});

export const addQueueNote = declareCall<{
  params: OfQueueAlert;
  body: NoteBody & { internal: boolean };
  answer: { id: string };
}>({ ...works, path: `${ALERT}/notes` });

export const markQueueNotesRead = declareCall<{
  params: OfQueueAlert;
  body: { note_ids: string[] };
  answer: undefined;
}>({ ...readsMdr, access: 'write', method: 'PATCH', path: `${ALERT}/notes` });

/** `internal: false` sends an internal note to the customer, which gives it a new id. */
export const changeQueueNote = declareCall<{
  params: OfNote;
  body: { internal?: false; thread_lock?: boolean };
  answer: { id: string };
}>({ ...works, method: 'PUT', path: `${ALERT}/notes/{noteId}` });

export const deleteQueueNote = declareCall<{ params: OfNote; answer: undefined }>({
  ...works,
  method: 'DELETE',
  path: `${ALERT}/notes/{noteId}`,
});

export const MAX_VIRUSTOTAL_FILES = 4;

export interface VirusTotalFile {
  id: string;
  /** Absent for a file that VirusTotal does not know. */
  report?: { malicious: number; suspicious: number; engines: number; name?: string; time?: string };
}

export const lookUpInVirusTotal = declareCall<{
  body: { ids: string[] };
  answer: { results: VirusTotalFile[] };
}>({ ...readsMdr, path: '/mdr-service/v1/private/virustotal/files/_bulk' });

/** A device's last ten quarantines and releases that were asked for through Merlon. */
export const listContainments = declareCall<{
  params: { customerId: number };
  body: { deviceId: number; fromRow?: number; searchWindow?: SearchWindow };
  answer: SearchAnswer<DeviceRequest> & { unchecked?: string };
}>({ ...readsMdr, path: '/mdr-route/appservices/v5/orgs/{customerId}/sensor-actions' });

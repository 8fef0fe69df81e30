/** Searching many tenants for one indicator, and what came of it. Rows count from 1. */
import { declareCall } from './call';
import { readsMdr, type Faceting, type MdrDetermination, type SubDetermination } from './mdr-queue';
import type { Coverage } from './mdr-suppressions';
import type { Permission } from './permissions';
import { readFacets, type SearchAnswer, type SearchBody } from './search';

const writes = { ...readsMdr, access: 'write', permission: 'merlon.mdr.hunts:UPDATE' } as const;
const VIEW = '/mdr/threathuntingview/v1/private/threathunts';
const HUNTS = '/mdr/threathunting/v1/private/threathunts';

/** What a hunt's maker needs in each of its tenants. */
export const TO_HUNT: Permission[] = [
  'merlon.mdr.hunts:UPDATE',
  'org.search.events:CREATE',
  'org.search.events:READ',
];

/** The newest matches that a hunt keeps of each tenant. */
export const MAX_HITS = 500;

export const HUNT_STATUSES = ['IN_PROGRESS', 'COMPLETED', 'CANCELLED'] as const;
export type HuntStatus = (typeof HUNT_STATUSES)[number];

export interface HuntSearch extends Coverage {
  /** A hash, an IP address, a domain, or a process query. */
  ioc: string;
  time_range: { range: string };
}

export interface NewHunt extends HuntSearch {
  /** The customer sees it, and the description. */
  name: string;
  description: string;
  apply_suppression_rules: boolean;
  /** Of the alerts that it raises. */
  severity: number;
  feed_id?: string | null;
  report_id?: string | null;
  report_name?: string | null;
  report_description?: string | null;
  internal_note?: { note: string } | null;
}

export interface TenantResult {
  org_key: string;
  status: 'NEW' | 'IN_PROGRESS' | 'COMPLETED' | 'FAILED' | 'CANCELLED';
  /** Only a completed search has one. */
  results_count?: number;
  error?: string;
  /** The alerts that the hunt shows on, whether it found or raised them. */
  alert_count?: number;
  raised_count?: number;
  /** Processes that are left without an alert, since none can be raised at the vendor. */
  unalerted_count?: number;
  /** What was searched. A tenant without Enterprise EDR has only observations. */
  scope?: 'processes' | 'observations';
}

export function isSearching({ status }: TenantResult): boolean {
  return status === 'NEW' || status === 'IN_PROGRESS';
}

export interface HuntNote {
  id: string;
  author: string;
  note: string;
  create_time: string;
  may_delete: boolean;
}

export interface Hunt extends Omit<NewHunt, 'internal_note'> {
  id: string;
  /** The search that `ioc` stands for. */
  query: string;
  /** What `time_range` came to when the hunt was made. */
  window: { start: string; end: string };
  status: HuntStatus;
  created_by: string;
  create_time: string;
  results: TenantResult[];
  internal_notes: HuntNote[];
  closed_by?: string;
  close_time?: string;
  determination?: MdrDetermination;
  sub_determination?: SubDetermination | null;
  completion_customer_note?: string;
  /** False where it reaches a tenant in which the caller may not hunt. */
  may_change: boolean;
}

type OfHunt = { params: { huntId: string } };
type OfPreview = { params: { jobId: string } };
type Noted = Pick<NewHunt, 'internal_note'>;

export const searchHunts = declareCall<{ body: SearchBody; answer: SearchAnswer<Hunt> }>({
  ...readsMdr,
  path: `${VIEW}/_search`,
});

export const facetHunts = declareCall<Faceting>({
  ...readsMdr,
  path: `${VIEW}/_facet`,
  read: ({ results }) => readFacets(results),
});

export const getHunt = declareCall<OfHunt & { answer: Hunt }>({
  ...readsMdr,
  method: 'GET',
  path: `${VIEW}/{huntId}`,
});

export const startPreview = declareCall<{ body: HuntSearch; answer: { job_id: string } }>({
  ...readsMdr,
  path: `${HUNTS}/preview`,
  startsWork: true,
});

export const getPreview = declareCall<OfPreview & { answer: { results: TenantResult[] } }>({
  ...readsMdr,
  method: 'GET',
  path: `${HUNTS}/preview/{jobId}/stats`,
});

export const cancelPreview = declareCall<OfPreview & { body: object; answer: { results: TenantResult[] } }>({
  ...readsMdr,
  method: 'PUT',
  path: `${HUNTS}/preview/{jobId}/_cancel`,
});

export const createHunt = declareCall<{ body: NewHunt; answer: Hunt }>({ ...writes, path: HUNTS });

/** Searches again in the tenants where it failed. */
export const retryHunt = declareCall<OfHunt & { body: object; answer: Hunt }>({
  ...writes,
  path: '/merlon/v1/orgs/{org}/mdr/threathunts/{huntId}/_retry',
});

/** Closes the open alerts that the hunt shows on, apart from those that someone else has claimed. */
export const completeHunt = declareCall<
  OfHunt & {
    body: Noted & {
      alerts_determination_on_complete: MdrDetermination;
      alerts_sub_determination_on_complete?: SubDetermination | null;
      completion_customer_note: string;
    };
    answer: Hunt & { closed_count: number };
  }
>({ ...writes, path: `${HUNTS}/{huntId}/_complete` });

/** Closes only the alerts that the hunt raised itself. */
export const cancelHunt = declareCall<
  OfHunt & {
    body: Noted & { alerts_determination_on_cancel?: 'NOT_REVIEWED' };
    answer: Hunt & { closed_count: number };
  }
>({ ...writes, path: `${HUNTS}/{huntId}/_cancel` });

export const addHuntNote = declareCall<OfHunt & { body: { note: string }; answer: { id: string } }>({
  ...writes,
  path: `${HUNTS}/{huntId}/internal_notes`,
});

export const deleteHuntNote = declareCall<{ params: { huntId: string; noteId: string }; answer: undefined }>({
  ...writes,
  method: 'DELETE',
  path: `${HUNTS}/{huntId}/internal_notes/{noteId}`,
});

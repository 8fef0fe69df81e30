/** The vendor's own list of what its sensors were told to do, and of the files that they sent. */
import { declareCall } from './call';
import type { FacetValue, Page } from './search';

const reads = {
  method: 'POST',
  access: 'read',
  scope: 'tenant',
  home: 'tenant',
  needsCloud: true,
  permission: 'device:READ',
} as const;
const V5 = '/appservices/v5/orgs/{orgId}';

/** Each with the relative range that it stands for. */
export const SEARCH_WINDOWS = { TWO_WEEKS: '-2w', ONE_MONTH: '-1M', ALL: 'all' } as const;
export type SearchWindow = keyof typeof SEARCH_WINDOWS;

export interface InboxSearch {
  /** Counts from 1. */
  fromRow?: number;
  maxRows?: number;
  searchWindow?: SearchWindow;
  sortDefinition?: { fieldName: 'TIME'; sortOrder: 'ASC' | 'DESC' };
  criteria?: { QUERY_STRING_TYPE?: string[]; STATUS?: string[]; ACTION?: string[] };
  deviceId?: number;
}

export interface SensorAction {
  requestId: string | number;
  /** Milliseconds since 1970, or ISO 8601. */
  createTime: number | string;
  status: string;
  action?: string;
  deviceId?: number;
  deviceName?: string;
  requestedBy?: string | null;
  sha256?: string | null;
  fileName?: string | null;
  /** What the sensor said. */
  message?: string | null;
}

interface Listing {
  body: InboxSearch;
  answer: { entries: SensorAction[]; numHits: number };
  result: Page<SensorAction>;
}

function readListing({ entries, numHits }: Listing['answer']): Page<SensorAction> {
  return { rows: [...entries], total: numHits };
}

export const searchSensorActions = declareCall<Listing>({
  ...reads,
  path: `${V5}/sensor-actions`,
  read: readListing,
});

/** `name` is `status` or `action`. */
export const countSensorActions = declareCall<{
  params: { name: string };
  body: InboxSearch;
  answer: { entries: { name: string; count: number }[] };
  result: FacetValue[];
}>({
  ...reads,
  path: `${V5}/sensor-actions/aggregation/{name}`,
  read: ({ entries }) => entries.map(({ name, count }) => ({ id: name, name, total: count })),
});

export const searchUploadedFiles = declareCall<Listing>({
  ...reads,
  path: `${V5}/uploads/apc`,
  read: readListing,
});

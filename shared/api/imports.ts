/** Importing files into a tenant whose data Merlon holds: they are read first, and stored once confirmed. */
import type { Destination } from '../search/address';
import { isoTime, SECOND } from '../time/relative';
import { declareCall } from './call';
import type { Detected } from './watchlists';

const IMPORTS = '/merlon/v1/orgs/{org}/imports';
const reads = {
  access: 'read',
  scope: 'tenant',
  home: 'merlon',
  permission: 'merlon.imports:CREATE',
} as const;
const writes = { ...reads, access: 'write' } as const;

export const MAX_PIECE_BYTES = 1024 * 1024;

export const RECORD_KINDS = ['alerts', 'events', 'watchlist_hits', 'auth_events'] as const;
export type RecordKind = (typeof RECORD_KINDS)[number];

/** Usable records by kind, and the time that they span. */
export interface Tally extends Record<RecordKind, number> {
  first?: number;
  last?: number;
}

export interface ImportProblem {
  file: string;
  /** Absent when it is about the whole file. In an event log, it counts records. */
  line?: number;
  message: string;
}

export interface ImportStatus {
  id: string;
  state: 'READING' | 'STORING' | 'COMPLETED' | 'STOPPED' | 'FAILED';
  /** Why it failed. */
  message?: string;
  files: number;
  /** Files in no format that Merlon reads. They are among the problems, but not counted as refused records. */
  unknown_files: number;
  /** Every record that was found, whatever became of it. */
  read: number;
  /** By the vendor organisation that they name. Windows events name none, and are under `""`. */
  usable: (Tally & { vendor_org: string })[];
  /** The vendor organisations that the tenant has been given before. */
  held_vendor_orgs: string[];
  /** Sound records of kinds that Merlon does not keep, by the reason. */
  skipped: { reason: string; count: number }[];
  refused: number;
  /** The first of them. */
  problems: ImportProblem[];
  more_problems: number;
  /** Records whose time names no zone, and the zone that they were read in. */
  zoneless: number;
  time_zone: string;
  /** Set from when storing starts. */
  stored?: {
    /** What the watchlists found, if they found anything. */
    detected?: Detected;
    total: number;
    added: number;
    updated: number;
    unchanged: number;
    first?: number;
    last?: number;
  };
}

export function totalOf(tally: Tally): number {
  return RECORD_KINDS.reduce((sum, kind) => sum + tally[kind], 0);
}

/** Whether storing everything would put two of the vendor's organisations into one tenant. */
export function needsVendorOrg({ usable, held_vendor_orgs: held }: ImportStatus): boolean {
  const named = usable.map(({ vendor_org }) => vendor_org).filter(Boolean);
  return named.length > 1 || (held.length > 0 && named.some((org) => !held.includes(org)));
}

/** A search of the time span that was stored, on the page that shows the most telling kind of its records. */
export function searchOverImport({ stored, usable }: ImportStatus): Destination | undefined {
  if (stored?.first === undefined || stored.last === undefined) return undefined;
  const has = (kind: RecordKind): boolean => usable.some((tally) => tally[kind] > 0);
  const time_range = { start: isoTime(stored.first), end: isoTime(stored.last + SECOND) };
  if (has('events') || has('watchlist_hits')) return { page: 'investigate', state: { time_range } };
  if (has('auth_events')) return { page: 'investigate', state: { scope: 'auth_events', time_range } };
  return { page: 'alerts', state: { time_range } };
}

type OfImport = { params: { importId: string } };

export const beginImport = declareCall<{ body: { time_zone?: string }; answer: ImportStatus }>({
  ...writes,
  method: 'POST',
  path: IMPORTS,
});

/** A file is sent in order, in pieces. Nothing of the tenant's changes yet, so it counts as a read. */
export const sendImportPiece = declareCall<
  OfImport & {
    query: { name: string; offset: number; size: number };
    body: Blob | Uint8Array;
    answer: { read: number };
  }
>({ ...reads, method: 'POST', path: `${IMPORTS}/{importId}/pieces`, upload: true });

export const getImport = declareCall<OfImport & { answer: ImportStatus }>({
  ...reads,
  method: 'GET',
  path: `${IMPORTS}/{importId}`,
});

/** With `vendor_org`, the records of every other vendor organisation are skipped. */
export const storeImport = declareCall<OfImport & { body: { vendor_org?: string }; answer: ImportStatus }>({
  ...writes,
  method: 'POST',
  path: `${IMPORTS}/{importId}/_store`,
});

/** Drops what was read. What has been stored already stays. */
export const stopImport = declareCall<OfImport & { answer: ImportStatus }>({
  ...writes,
  method: 'DELETE',
  path: `${IMPORTS}/{importId}`,
});

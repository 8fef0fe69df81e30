/** What people add to alerts and threats: notes, tags, and the history of both. */
import type { Change, Determination, Workflow } from './alert';
import { listOf } from './alert';
import { ALERTS_BASE } from './alerts';
import { declareCall } from './call';
import type { SearchAnswer } from './search';

const reads = { access: 'read', scope: 'tenant', home: 'tenant' } as const;
const writes = { ...reads, access: 'write' } as const;
const ALERT = `${ALERTS_BASE}/alerts/{alertId}`;
const THREAT = `${ALERTS_BASE}/threats/{threatId}`;

export const MAX_NOTE_LENGTH = 10_000;
export const MAX_TAG_LENGTH = 64;

/** What a note or a history entry belongs to. */
export type Subject = 'alert' | 'threat';

/** On a linked tenant every note's author is the shared key, so this closes the text. */
export function signatureOf(name: string): string {
  return `— ${name}, in Merlon`;
}

export interface WireNote {
  id: string | number;
  author: string;
  note: string;
  note_json_format?: string | null;
  source: string;
  create_timestamp: string;
  last_update_timestamp: string;
  parent_id: string | number | null;
  thread: WireNote[] | null;
}

export interface Note {
  id: string;
  parentId: string | undefined;
  author: string;
  text: string;
  format: string | undefined;
  time: string;
}

/** Replies may come nested under `thread`, or flat with a `parent_id`. */
function readNote(wire: WireNote, parentId?: string): Note[] {
  const note = {
    id: String(wire.id),
    parentId: wire.parent_id?.toString() ?? parentId,
    author: wire.author,
    text: wire.note,
    format: wire.note_json_format ?? undefined,
    time: wire.create_timestamp,
  };
  return [note, ...(wire.thread ?? []).flatMap((reply) => readNote(reply, note.id))];
}

function readNotes(wires: WireNote[]): Note[] {
  const byId = new Map(wires.flatMap((wire) => readNote(wire)).map((note) => [note.id, note]));
  return [...byId.values()];
}

export interface AutoCloseChange extends Change {
  state: 'DISMISSED' | 'OPEN';
  comment?: string;
}

export interface HistoryEntry {
  type: string;
  workflow?: Workflow;
  determination?: Determination;
  note?: WireNote;
  /** Only on tenants whose data Merlon holds. */
  auto_close?: AutoCloseChange;
}

export function timeOfEntry({ workflow, determination, auto_close, note }: HistoryEntry): string {
  return (workflow ?? determination ?? auto_close)?.change_timestamp ?? note?.create_timestamp ?? '';
}

export function oldestFirst(entries: HistoryEntry[]): HistoryEntry[] {
  return entries.toSorted((a, b) => timeOfEntry(a).localeCompare(timeOfEntry(b)));
}

export interface History {
  entries: HistoryEntry[];
  notes: Note[];
}

function readHistory({ history }: { history: HistoryEntry[] }): History {
  return { entries: history, notes: readNotes(history.flatMap(({ note }) => note ?? [])) };
}

interface OfAlert {
  params: { alertId: string };
}
interface OfThreat {
  params: { threatId: string };
}
interface HistoryShape {
  answer: { history: HistoryEntry[] };
  result: History;
}
export interface NoteBody {
  note: string;
  /** The same words with their formatting, as JSON text. */
  note_json_format?: string | null;
  parent_id?: string | null;
}

export const getAlertHistory = declareCall<OfAlert & HistoryShape>({
  ...reads,
  method: 'GET',
  path: `${ALERT}/history`,
  permission: 'org.alerts:READ',
  read: readHistory,
});

export const getThreatHistory = declareCall<OfThreat & HistoryShape>({
  ...reads,
  method: 'GET',
  path: `${THREAT}/history`,
  permission: 'org.alerts:READ',
  read: readHistory,
});

export const listAlertNotes = declareCall<OfAlert & { answer: SearchAnswer<WireNote>; result: Note[] }>({
  ...reads,
  method: 'GET',
  path: `${ALERT}/notes`,
  permission: 'org.alerts.notes:READ',
  read: ({ results }) => readNotes(results),
});

export const addAlertNote = declareCall<OfAlert & { body: NoteBody; answer: WireNote }>({
  ...writes,
  method: 'POST',
  path: `${ALERT}/notes`,
  permission: 'org.alerts.notes:CREATE',
});

export const addThreatNote = declareCall<OfThreat & { body: NoteBody; answer: WireNote }>({
  ...writes,
  method: 'POST',
  path: `${THREAT}/notes`,
  permission: 'org.alerts.notes:CREATE',
});

export const deleteAlertNote = declareCall<{
  params: { alertId: string; noteId: string };
  answer: undefined;
}>({
  ...writes,
  method: 'DELETE',
  path: `${ALERT}/notes/{noteId}`,
  permission: 'org.alerts.notes:DELETE',
});

export const deleteThreatNote = declareCall<{
  params: { threatId: string; noteId: string };
  answer: undefined;
}>({
  ...writes,
  method: 'DELETE',
  path: `${THREAT}/notes/{noteId}`,
  permission: 'org.alerts.notes:DELETE',
});

/** Read marks stay in Merlon: everyone shares a linked tenant's key, so the vendor cannot tell readers apart. */
export const markNotesRead = declareCall<OfAlert & { body: { note_ids: string[] }; answer: undefined }>({
  ...writes,
  home: 'merlon',
  method: 'PATCH',
  path: `${ALERT}/notes`,
  permission: 'org.alerts.notes:READ',
});

export const findUnreadNotes = declareCall<{ body: { note_ids: string[] }; answer: { note_ids: string[] } }>({
  ...reads,
  home: 'merlon',
  method: 'POST',
  path: '/merlon/v1/orgs/{org}/notes/_unread',
  permission: 'org.alerts.notes:READ',
});

export const getThreatTags = declareCall<OfThreat & { answer: { list: string[] | null }; result: string[] }>({
  ...reads,
  method: 'GET',
  path: `${THREAT}/tags`,
  permission: 'org.alerts.tags:READ',
  read: ({ list }) => listOf(list),
});

export const addThreatTags = declareCall<OfThreat & { body: { tags: string[] }; answer: { tags: string[] } }>(
  {
    ...writes,
    method: 'POST',
    path: `${THREAT}/tags`,
    permission: 'org.alerts.tags:CREATE',
  },
);

export const deleteThreatTag = declareCall<{
  params: { threatId: string; tag: string };
  answer: { tags: string[] };
}>({
  ...writes,
  method: 'DELETE',
  path: `${THREAT}/tags/{tag}`,
  permission: 'org.alerts.tags:DELETE',
});

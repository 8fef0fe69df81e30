import * as api from '../../../shared/api/alert-notes';
import { isoTime } from '../../../shared/time/relative';
import { ApiError, notFound } from '../../errors';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import type { Reader, Transaction } from '../../store/database';
import { sql, textList } from '../../store/sql';
import { storedId } from './find';

interface NoteRow {
  id: string;
  parent_id: string | null;
  author_id: string;
  author: string;
  note: string;
  note_json_format: string | null;
  time: number;
}

interface NewNotes {
  org: string;
  subject: api.Subject;
  ids: string[];
  author: { id: string; name: string };
  text: string;
  format?: string | null;
  time: number;
  parentId?: string;
}

/** Adds the same note to each subject, and gives the notes' ids. */
export async function insertNotes(transaction: Transaction, notes: NewNotes): Promise<string[]> {
  const { org, subject, ids, author, text, format, time, parentId } = notes;
  const rows = await transaction.all<{ id: string }>(
    sql`INSERT INTO alert_notes
      SELECT ${org}, ${subject}, subject_id, uuid(), ${parentId}, ${author.id}, ${author.name}, ${text}, ${time}, ${format}
      FROM (SELECT unnest(${textList(ids)}) AS subject_id) RETURNING id`,
  );
  return rows.map((row) => row.id);
}

function notesOf(reader: Reader, org: string, subject: api.Subject, id: string): Promise<NoteRow[]> {
  return reader.all<NoteRow>(
    sql`FROM alert_notes WHERE org_key = ${org} AND subject = ${subject} AND subject_id = ${id} ORDER BY time, rowid`,
  );
}

function wireNote(row: Omit<NoteRow, 'author_id'>): api.WireNote {
  const { id, parent_id, author, note, note_json_format, time } = row;
  const timestamp = isoTime(time);
  const times = { create_timestamp: timestamp, last_update_timestamp: timestamp };
  return { id, parent_id, author, note, note_json_format, source: 'CUSTOMER', thread: null, ...times };
}

export async function listNotes(
  { core, tenant }: Exchange,
  subject: api.Subject,
  id: string,
): Promise<api.WireNote[]> {
  return (await notesOf(core.database, tenant.key, subject, id)).map(wireNote);
}

async function addNote(
  exchange: Exchange,
  subject: api.Subject,
  asked: string,
  body: api.NoteBody,
): Promise<api.WireNote> {
  const { core, tenant, caller } = exchange;
  const id = await storedId(exchange, subject, asked);
  return core.database.write(async (transaction) => {
    const parent = (await notesOf(transaction, tenant.key, subject, id)).find(
      (note) => note.id === body.parent_id,
    );
    if (body.parent_id && !parent) throw notFound('The note that you are replying to');
    // Threads are one level deep: a reply to a reply joins its thread.
    const parentId = parent?.parent_id ?? parent?.id;
    const time = Date.now();
    const { note: text, note_json_format: format = null } = body;
    const notes = { org: tenant.key, subject, ids: [id], author: caller, text, format, time, parentId };
    const [noteId = ''] = await insertNotes(transaction, notes);
    return wireNote({
      id: noteId,
      parent_id: parentId ?? null,
      author: caller.name,
      note: text,
      note_json_format: format,
      time,
    });
  });
}

/** Replies stay, and then stand on their own. */
async function deleteNote(
  exchange: Exchange,
  subject: api.Subject,
  asked: string,
  noteId: string,
): Promise<void> {
  const { core, tenant, caller, rights } = exchange;
  const notes = await notesOf(core.database, tenant.key, subject, await storedId(exchange, subject, asked));
  const note = notes.find((candidate) => candidate.id === noteId);
  if (!note) throw notFound('The note');
  const mayModerate = rights.permissions.includes('merlon.content:MODERATE');
  if (note.author_id !== caller.id && !mayModerate) {
    throw new ApiError(
      403,
      'NOT_THE_AUTHOR',
      `Only ${note.author} or an administrator can delete this note.`,
    );
  }
  await core.database.write(async (transaction) => {
    await transaction.run(sql`DELETE FROM alert_notes WHERE org_key = ${tenant.key} AND id = ${noteId}`);
    await transaction.run(
      sql`UPDATE alert_notes SET parent_id = NULL WHERE org_key = ${tenant.key} AND parent_id = ${noteId}`,
    );
  });
}

export const alertNoteHandlers: Handler[] = [
  answer(api.listAlertNotes, async (exchange) => {
    const results = await listNotes(
      exchange,
      'alert',
      await storedId(exchange, 'alert', exchange.params.alertId),
    );
    return { results, num_found: results.length, num_available: results.length };
  }),
  answer(api.addAlertNote, (exchange) => addNote(exchange, 'alert', exchange.params.alertId, exchange.body)),
  answer(api.addThreatNote, (exchange) =>
    addNote(exchange, 'threat', exchange.params.threatId, exchange.body),
  ),
  answer(api.deleteAlertNote, (exchange) => {
    return deleteNote(exchange, 'alert', exchange.params.alertId, exchange.params.noteId);
  }),
  answer(api.deleteThreatNote, (exchange) => {
    return deleteNote(exchange, 'threat', exchange.params.threatId, exchange.params.noteId);
  }),
];

/** Internal notes. Notes to the customer are kept by the tenant, and never here. */
import type { NoteBody } from '../../../../shared/api/alert-notes';
import type { Reader, Transaction } from '../../../store/database';
import { ofSeat, type Seat } from '../../../store/mdr/queue';
import { sql, textList } from '../../../store/sql';
import type { Actor } from '../tenant-writes';

export interface InternalNote {
  note_id: string;
  /** An internal note, or one that the tenant keeps. */
  parent_id: string | null;
  author_id: string;
  author: string;
  note: string;
  note_json_format: string | null;
  time: number;
}

/** Adds the same note to each alert, and gives the notes' ids. */
export async function insertInternalNotes(
  transaction: Transaction,
  { org, desk }: Seat,
  alertIds: string[],
  author: Actor,
  { note, note_json_format, parent_id }: NoteBody,
): Promise<string[]> {
  const rows = await transaction.all<{ note_id: string }>(
    sql`INSERT INTO mdr_notes
      SELECT ${org}, ${desk}, id, uuid(), ${parent_id}, ${author.id}, ${author.name}, ${note}, ${Date.now()},
        ${note_json_format}
      FROM (SELECT unnest(${textList(alertIds)}) AS id) RETURNING note_id`,
  );
  return rows.map(({ note_id }) => note_id);
}

export function internalNotesOf(reader: Reader, seat: Seat, alertId: string): Promise<InternalNote[]> {
  return reader.all(sql`FROM mdr_notes WHERE ${ofSeat(seat)} AND id = ${alertId} ORDER BY time, rowid`);
}

/** Removes a note if it is internal. Its internal replies pass to `heir`, or stand on their own. */
export async function dropNote(
  transaction: Transaction,
  seat: Seat,
  noteId: string,
  heir?: string,
): Promise<void> {
  await transaction.run(sql`DELETE FROM mdr_notes WHERE ${ofSeat(seat)} AND note_id = ${noteId}`);
  await transaction.run(
    sql`UPDATE mdr_notes SET parent_id = ${heir} WHERE ${ofSeat(seat)} AND parent_id = ${noteId}`,
  );
}

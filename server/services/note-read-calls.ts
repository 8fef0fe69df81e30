import { findUnreadNotes, markNotesRead } from '../../shared/api/alert-notes';
import { answer, type Handler } from '../gateway/exchange';
import { sql, textList } from '../store/sql';

export const noteReadHandlers: Handler[] = [
  answer(markNotesRead, async ({ core, tenant, caller, body }) => {
    const statement = sql`INSERT OR IGNORE INTO note_reads
      SELECT DISTINCT ${tenant.key}, ${caller.id}, unnest(${textList(body.note_ids)})`;
    await core.database.write((transaction) => transaction.run(statement));
  }),

  answer(findUnreadNotes, async ({ core, tenant, caller, body }) => {
    const rows = await core.database.all<{ note_id: string }>(
      sql`SELECT unnest(${textList(body.note_ids)}) AS note_id
        EXCEPT SELECT note_id FROM note_reads WHERE org_key = ${tenant.key} AND reader = ${caller.id}`,
    );
    return { note_ids: rows.map((row) => row.note_id) };
  }),
];

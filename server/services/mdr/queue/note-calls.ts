import {
  addAlertNote,
  deleteAlertNote,
  markNotesRead,
  type NoteBody,
} from '../../../../shared/api/alert-notes';
import * as api from '../../../../shared/api/mdr-queue';
import { withLastLine } from '../../../../shared/notes/format';
import { ApiError, invalid, notFound } from '../../../errors';
import { answer, type Exchange, type Handler } from '../../../gateway/exchange';
import { auditAtDesk, checkMay } from '../desk';
import { actorOf, tellCustomer } from '../tenant-writes';
import { caseOf, historyOf, type Case } from './history';
import { dropNote, insertInternalNotes } from './notes';
import { checkUnlocked, lockKeyOf } from './thread-locks';

interface Found {
  note: api.QueueNote;
  /** The note's thread, with the first note first. Threads are one level deep. */
  thread: api.QueueNote[];
}

async function findNote(subject: Case, id: string): Promise<Found> {
  const { notes, tenant_error } = await historyOf(subject);
  const note = notes.find((candidate) => candidate.id === id);
  if (!note) throw tenant_error ? new ApiError(502, 'UPSTREAM_ERROR', tenant_error) : notFound('The note');
  const first = notes.find((candidate) => candidate.id === note.parent_id) ?? note;
  return { note, thread: [first, ...notes.filter(({ parent_id }) => parent_id === first.id)] };
}

async function sendToCustomer(exchange: Exchange, subject: Case, body: NoteBody): Promise<string> {
  const { core, seat, tenant, alertId } = subject;
  checkMay(subject, seat, 'org.alerts.notes:CREATE');
  const { id } = await tenant.call(addAlertNote, { params: { alertId }, body });
  await tellCustomer(core, seat.org, actorOf(exchange), `Managed detection added a note to alert ${alertId}`);
  return String(id);
}

async function setLock({ core, seat }: Case, noteIds: string[], isLocked: boolean): Promise<void> {
  const key = lockKeyOf(seat, noteIds[0] ?? '');
  if (isLocked) await core.mdr.threadLocks.put(key, { ...seat, noteIds });
  else await core.mdr.threadLocks.remove(key);
}

/** Only that one note is sent. Its internal replies stay internal. */
async function publish(exchange: Exchange, subject: Case, { note, thread }: Found): Promise<string> {
  const { core, caller, seat } = subject;
  const [first = note, ...replies] = thread;
  if (first !== note) checkUnlocked(core, seat.org, first.id);
  const words =
    note.author === caller.name
      ? { note: note.note, note_json_format: note.note_json_format }
      : withLastLine(note, `(Written by ${note.author})`);
  const id = await sendToCustomer(exchange, subject, {
    ...words,
    parent_id: first.internal ? undefined : first.id,
  });
  await core.database.write((transaction) => dropNote(transaction, seat, note.id, id));
  if (note.thread_lock) {
    await setLock(subject, [id, ...replies.map((reply) => reply.id)], true);
    await setLock(subject, [note.id], false);
  }
  return id;
}

/** The trail never holds a note's words. */
async function working<T>(
  exchange: Exchange & { params: api.OfQueueAlert },
  deed: string,
  work: (subject: Case) => Promise<T>,
): Promise<T> {
  const subject = await caseOf(exchange, 'merlon.mdr:UPDATE');
  const { core, seat, alertId } = subject;
  auditAtDesk(exchange, `${deed} alert ${alertId} of ${seat.org}`, seat);
  return core.mdr.inTurn(`notes ${seat.org} ${alertId}`, () => work(subject));
}

export const queueNoteHandlers: Handler[] = [
  answer(api.getQueueHistory, async (exchange) => historyOf(await caseOf(exchange))),

  answer(api.markQueueNotesRead, async (exchange) => {
    const { tenant, alertId } = await caseOf(exchange);
    await tenant.call(markNotesRead, { params: { alertId }, body: exchange.body });
  }),

  answer(api.addQueueNote, (exchange) => {
    const { internal, parent_id, ...words } = exchange.body;
    return working(exchange, `Added ${internal ? 'an internal' : 'a customer'} note to`, async (subject) => {
      const { core, seat, alertId } = subject;
      const first = parent_id ? (await findNote(subject, parent_id)).thread[0] : undefined;
      checkUnlocked(core, seat.org, first?.id);
      if (!internal && first?.internal)
        throw invalid('A reply to an internal note is internal too.', 'internal');
      const body = { ...words, parent_id: first?.id };
      if (!internal) return { id: await sendToCustomer(exchange, subject, body) };
      const [id = ''] = await core.database.write((transaction) =>
        insertInternalNotes(transaction, seat, [alertId], actorOf(exchange), body),
      );
      return { id };
    });
  }),

  answer(api.changeQueueNote, (exchange) => {
    const { thread_lock } = exchange.body;
    const locking = thread_lock ? 'Locked a thread of' : 'Unlocked a thread of';
    return working(
      exchange,
      thread_lock === undefined ? 'Sent the customer a note of' : locking,
      async (subject) => {
        const found = await findNote(subject, exchange.params.noteId);
        const noteIds = found.thread.map(({ id }) => id);
        if (thread_lock !== undefined) await setLock(subject, noteIds, thread_lock);
        else if (found.note.internal) return { id: await publish(exchange, subject, found) };
        return { id: found.note.id };
      },
    );
  }),

  answer(api.deleteQueueNote, (exchange) =>
    working(exchange, 'Deleted a note of', async (subject) => {
      const { core, seat, tenant, alertId } = subject;
      const { note } = await findNote(subject, exchange.params.noteId);
      if (!note.may_delete)
        throw new ApiError(
          403,
          'NOT_THE_AUTHOR',
          `Only ${note.author} or an administrator can delete this note.`,
        );
      if (!note.internal) {
        await tenant.call(deleteAlertNote, { params: { alertId, noteId: note.id } });
        await tellCustomer(
          core,
          seat.org,
          actorOf(exchange),
          `Managed detection deleted a note of alert ${alertId}`,
        );
      }
      await core.database.write((transaction) => dropNote(transaction, seat, note.id));
      await setLock(subject, [note.id], false);
    }),
  ),
];

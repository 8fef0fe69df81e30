/** One alert's past and its notes: the team's from Merlon, and the customer's from the tenant. */
import {
  findUnreadNotes,
  getAlertHistory,
  signatureOf,
  type History,
} from '../../../../shared/api/alert-notes';
import type { OfQueueAlert, QueueEvent, QueueHistory, QueueNote } from '../../../../shared/api/mdr-queue';
import type { Permission } from '../../../../shared/api/permissions';
import { isoTime } from '../../../../shared/time/relative';
import { ApiError, notFound } from '../../../errors';
import type { TenantHandle } from '../../../gateway/exchange';
import { ofSeat, type Seat } from '../../../store/mdr/queue';
import { sql } from '../../../store/sql';
import { mayIn, seatIn, type Asker } from '../desk';
import { explain, handleOf } from '../tenant-writes';
import { internalNotesOf } from './notes';
import { lockKeyOf } from './thread-locks';

/** An alert of the queue, as one caller may reach it. */
export interface Case extends Asker {
  seat: Seat;
  tenant: TenantHandle;
  alertId: string;
}

export async function caseOf(
  asker: Asker & { params: OfQueueAlert },
  ...permissions: Permission[]
): Promise<Case> {
  const { core, caller, params } = asker;
  const seat = seatIn(asker, params.customerKey, ...permissions);
  const [alert] = await core.database.all<{ id: string }>(
    sql`SELECT id FROM alerts WHERE org_key = ${seat.org} AND id = ${params.alertId}`,
  );
  if (!alert) throw notFound('The alert');
  return { core, caller, seat, alertId: alert.id, tenant: handleOf(core, seat.org, caller) };
}

async function tenantHistoryOf({ tenant, alertId }: Case): Promise<History | undefined> {
  const answer = await tenant.call(getAlertHistory, { params: { alertId } });
  try {
    return getAlertHistory.read?.(answer);
  } catch {
    throw new ApiError(502, 'UPSTREAM_ERROR', 'The vendor’s history is not in the expected form.');
  }
}

export async function historyOf(subject: Case): Promise<QueueHistory> {
  const { core, caller, seat, tenant, alertId } = subject;
  let tenant_error: string | undefined;
  const [events, internal, theirs] = await Promise.all([
    core.database.all<{ time: number; entry: string }>(
      sql`SELECT time, entry FROM mdr_history WHERE ${ofSeat(seat)} AND id = ${alertId} ORDER BY time, rowid`,
    ),
    internalNotesOf(core.database, seat, alertId),
    tenantHistoryOf(subject).catch((error: unknown) => void (tenant_error = explain(core, error))),
  ]);
  const may = (permission: Permission): boolean => mayIn(subject, seat, 'merlon.mdr:UPDATE', permission);
  const shared = mayIn(subject, seat, 'org.alerts.notes:READ') ? theirs?.notes : [];
  const notes = [
    ...internal.map(({ note_id: id, parent_id, author, author_id, note, note_json_format, time }) => ({
      ...{ id, parent_id, author, note, note_json_format, internal: true, create_timestamp: isoTime(time) },
      isOwn: author_id === caller.id,
    })),
    ...(shared ?? []).map(({ id, parentId, author, text, format, time }) => ({
      ...{ id, parent_id: parentId ?? null, author, note: text, internal: false, create_timestamp: time },
      note_json_format: format ?? null,
      isOwn: author === caller.name || (tenant.kind === 'linked' && text.endsWith(signatureOf(caller.name))),
    })),
  ];
  const unread = await tenant.call(findUnreadNotes, { body: { note_ids: notes.map(({ id }) => id) } });
  return {
    history: events.map(({ time, entry }) => ({ ...(JSON.parse(entry) as QueueEvent), time: isoTime(time) })),
    tenant_history: theirs?.entries.filter(({ note }) => !note) ?? [],
    tenant_error,
    notes: notes
      .map(({ isOwn, ...note }): QueueNote => {
        const mayRemove = may(note.internal ? 'merlon.mdr:UPDATE' : 'org.alerts.notes:DELETE');
        return {
          ...note,
          thread_lock: core.mdr.threadLocks.get(lockKeyOf(seat, note.id)) !== undefined,
          is_read: isOwn || !unread.note_ids.includes(note.id),
          may_delete: mayRemove && (isOwn || may('merlon.content:MODERATE')),
        };
      })
      .sort((a, b) => Date.parse(a.create_timestamp) - Date.parse(b.create_timestamp)),
  };
}

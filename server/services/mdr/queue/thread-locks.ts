/** A locked thread takes no more replies through Merlon, from the team or from the customer. */
import type { Core } from '../../../core';
import { ApiError } from '../../../errors';
import type { Seat } from '../../../store/mdr/queue';
import { covers, seatOf } from '../desk';

export interface ThreadLock extends Seat {
  /** The first note and its replies, since a reply to any of them would join the thread. */
  noteIds: string[];
}

export function lockKeyOf({ org, desk }: Seat, noteId: string): string {
  return JSON.stringify([org, desk, noteId]);
}

export function checkUnlocked(core: Core, org: string, parentId: string | null | undefined): void {
  const tenant = core.tenants.get(org);
  if (!parentId || !tenant) return;
  const locks = core.mdr.threadLocks.all().filter(({ noteIds }) => noteIds.includes(parentId));
  if (covers(locks, seatOf(core, tenant)))
    throw new ApiError(
      409,
      'THREAD_LOCKED',
      'Managed detection has locked this thread. Write a new note instead.',
    );
}

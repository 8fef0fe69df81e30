/** Ending a hunt, which closes alerts on its tenants. */
import { mapLimited } from '../../../../shared/client/map-limited';
import { isoTime } from '../../../../shared/time/relative';
import type { Core } from '../../../core';
import { ApiError } from '../../../errors';
import { ofSeat, type Seat } from '../../../store/mdr/queue';
import { sql } from '../../../store/sql';
import { changeAlerts, type Deed, type Tally } from '../queue/changes';
import { TENANTS_AT_ONCE } from '../desk';
import { explain } from '../tenant-writes';
import { amend, noteBy, seatsIn, type StoredHunt } from './hunt';
import { givenUp } from './sweep';

interface Ending extends Omit<Deed, 'event'> {
  status: 'COMPLETED' | 'CANCELLED';
}

export function checkOpen({ status }: StoredHunt): void {
  if (status !== 'IN_PROGRESS') throw new ApiError(409, 'HUNT_ENDED', 'This hunt has already ended.');
}

/**
 * Gives how many alerts it closed. Cancelling leaves alone the alerts that the customer had anyway. If a tenant fails,
 * the hunt stays open, and ending it again closes only what is left.
 */
export async function endHunt(core: Core, hunt: StoredHunt, ending: Ending): Promise<number> {
  const { status, internal_note, ...terms } = ending;
  const tally: Tally = { changed: 0, claimedByOthers: 0 };
  const failures: string[] = [];

  async function closeIn(seat: Seat): Promise<void> {
    const rows = await core.database.all<{ id: string }>(
      sql`SELECT id FROM hunt_alerts
        WHERE ${ofSeat(seat)} AND hunt_id = ${hunt.id} AND (is_raised OR ${status === 'COMPLETED'})`,
    );
    if (rows.length === 0) return;
    const filter = { criteria: { id: rows.map(({ id }) => id) } };
    await changeAlerts(core, seat, filter, { ...terms, event: 'CLOSED' }, tally).catch((error: unknown) =>
      failures.push(`${core.tenants.get(seat.org)?.name ?? seat.org}: ${explain(core, error)}`),
    );
  }
  await mapLimited(seatsIn(core, hunt), TENANTS_AT_ONCE, closeIn);
  if (failures.length > 0) {
    const message = `The hunt stays open, because not all of its alerts could be closed. ${failures.join(' ')}`;
    throw new ApiError(502, 'UPSTREAM_ERROR', message);
  }
  await amend(core, hunt.id, ({ notes, results }) => ({
    status,
    results: results.map(givenUp),
    closed_by: terms.actor.name,
    close_time: isoTime(Date.now()),
    determination: terms.determination ?? undefined,
    sub_determination: terms.sub_determination,
    completion_customer_note: terms.external_note || undefined,
    notes: [...notes, ...noteBy(terms.actor, internal_note ?? undefined)],
  }));
  return tally.changed;
}

/** A hunt as it is stored, and who may see and change it. */
import { randomUUID } from 'node:crypto';
import { TO_HUNT, type Hunt, type HuntNote, type HuntSearch } from '../../../../shared/api/mdr-hunts';
import { isoTime, lengthOfRange } from '../../../../shared/time/relative';
import { queryForIndicator } from '../../../../shared/watchlists/indicator';
import type { Core } from '../../../core';
import { notFound } from '../../../errors';
import type { Seat } from '../../../store/mdr/queue';
import { allSeats, covers, mayIn, reachesFurther, seatsOf, type Asker } from '../desk';
import type { Actor } from '../tenant-writes';

type StoredNote = Omit<HuntNote, 'may_delete'> & { authorId: string };

export interface StoredHunt extends Omit<Hunt, 'orgs' | 'may_change' | 'internal_notes'> {
  targets: Seat[];
  notes: StoredNote[];
}

export function termsOf({ ioc, time_range }: HuntSearch): Pick<Hunt, 'query' | 'window'> {
  const now = Date.now();
  const start = Math.max(now - (lengthOfRange(time_range.range) ?? 0), 0);
  return { query: queryForIndicator(ioc), window: { start: isoTime(start), end: isoTime(now) } };
}

export function noteBy({ id, name }: Actor, note: string | undefined): StoredNote[] {
  return note
    ? [{ id: randomUUID(), author: name, authorId: id, note, create_time: isoTime(Date.now()) }]
    : [];
}

/** Its tenants that are still there, and still the same team's. */
export function seatsIn(core: Core, { targets }: StoredHunt): Seat[] {
  return allSeats(core).filter((seat) => covers(targets, seat));
}

/** Changes the hunt as it stands now, so that what others did meanwhile is kept. */
export function amend(
  core: Core,
  id: string,
  change: (hunt: StoredHunt) => Partial<StoredHunt>,
): Promise<StoredHunt> {
  const hunt = core.mdr.hunts.get(id);
  if (!hunt) throw notFound('The hunt');
  return core.mdr.hunts.put(id, { ...hunt, ...change(hunt) });
}

/** The hunts that reach any of the caller's tenants. They name no other. */
export function huntsOf(asker: Asker, stored = asker.core.mdr.hunts.all()): Hunt[] {
  const own = seatsOf(asker);
  const barred = allSeats(asker.core).filter((seat) => !mayIn(asker, seat, ...TO_HUNT));
  return stored.flatMap(({ targets, notes, ...hunt }) => {
    const seats = own.filter((seat) => covers(targets, seat));
    const orgs = seats.map(({ org }) => org);
    if (orgs.length === 0) return [];
    const isModerator = seats.every((seat) => mayIn(asker, seat, 'merlon.content:MODERATE'));
    return {
      ...hunt,
      orgs,
      results: hunt.results.filter(({ org_key }) => orgs.includes(org_key)),
      internal_notes: notes.map(({ authorId, ...note }) => ({
        ...note,
        may_delete: isModerator || authorId === asker.caller.id,
      })),
      may_change: !barred.some((seat) => covers(targets, seat)),
    };
  });
}

export function shownHunt(asker: Asker, id: string): Hunt {
  const stored = asker.core.mdr.hunts.get(id);
  const [hunt] = huntsOf(asker, stored ? [stored] : []);
  if (!hunt) throw notFound('The hunt');
  return hunt;
}

export function changeableHunt(asker: Asker, id: string): StoredHunt {
  const stored = asker.core.mdr.hunts.get(id);
  if (!shownHunt(asker, id).may_change || !stored) throw reachesFurther('The hunt');
  return stored;
}

/** Claiming, determining, closing and reopening one tenant's alerts. */
import type { DeterminationValue } from '../../../../shared/api/alert';
import type { WorkflowChange } from '../../../../shared/api/alerts';
import type { MdrDetermination, QueueEvent, SubDetermination } from '../../../../shared/api/mdr-queue';
import type { SearchFilter } from '../../../../shared/api/search';
import type { Core } from '../../../core';
import type { Reader, Transaction } from '../../../store/database';
import { addEvents, ofSeat, queueOf, type QueueRow, type Seat } from '../../../store/mdr/queue';
import { isOneOf, raw, sql, textList } from '../../../store/sql';
import { IDS_AT_ONCE, writeToTenant, type Actor } from '../tenant-writes';
import { insertInternalNotes } from './notes';

export interface Deed {
  event: Exclude<QueueEvent['type'], 'SUPPRESSED' | 'HUNTED'>;
  actor: Actor;
  /** The actor may take away other people's claims. */
  isModerator?: boolean;
  /** A reopened alert goes back to the queue, and not to whoever reopened it. */
  leavesUnclaimed?: boolean;
  determination?: MdrDetermination | null;
  sub_determination?: SubDetermination | null;
  internal_note?: string | null;
  external_note?: string | null;
}

export interface Tally {
  changed: number;
  claimedByOthers: number;
}

const FOR_TENANT: Partial<Record<MdrDetermination, DeterminationValue>> = {
  LIKELY_THREAT: 'TRUE_POSITIVE',
  UNLIKELY_THREAT: 'FALSE_POSITIVE',
};

function isAnothers(
  { mdr_workflow_status, assignee_id }: QueueRow,
  { event, actor, isModerator }: Deed,
): boolean {
  const mayOverride = event === 'UNCLAIMED' && isModerator;
  return mdr_workflow_status === 'IN_PROGRESS' && assignee_id !== actor.id && !mayOverride;
}

function wouldChange({ mdr_workflow_status: status }: QueueRow, { event }: Deed): boolean {
  if (event === 'CLAIMED') return status === 'UNCLAIMED';
  if (event === 'UNCLAIMED') return status === 'IN_PROGRESS';
  if (event === 'REOPENED') return status === 'TRIAGE_COMPLETE';
  return event === 'DETERMINED' || status !== 'TRIAGE_COMPLETE';
}

function tenantChangeOf({ event, determination, external_note: note }: Deed): WorkflowChange {
  const determined = {
    note,
    determination: determination ? (FOR_TENANT[determination] ?? 'NONE') : undefined,
  };
  if (event === 'REOPENED') return { ...determined, status: 'IN_PROGRESS', closure_reason: 'NO_REASON' };
  if (event !== 'CLOSED') return determined;
  const reason = determination === 'UNLIKELY_THREAT' ? 'RESOLVED_BENIGN_KNOWN_GOOD' : 'OTHER';
  return {
    ...determined,
    status: 'CLOSED',
    closure_reason: determination === 'LIKELY_THREAT' ? 'RESOLVED' : reason,
  };
}

async function record(transaction: Transaction, seat: Seat, rows: QueueRow[], deed: Deed): Promise<void> {
  if (rows.length === 0) return;
  const { event, actor, determination, sub_determination, internal_note } = deed;
  const ids = rows.map(({ id }) => id);
  const these = sql`WHERE ${ofSeat(seat)} AND ${isOneOf(raw('id'), ids)}`;
  await transaction.run(sql`INSERT OR IGNORE INTO mdr_alerts (org_key, desk, id)
    SELECT ${seat.org}, ${seat.desk}, unnest(${textList(ids)})`);
  if (event !== 'DETERMINED') {
    const holder = event === 'UNCLAIMED' || deed.leavesUnclaimed ? undefined : actor;
    await transaction.run(
      sql`UPDATE mdr_alerts SET assignee_id = ${holder?.id}, assigned_to = ${holder?.name} ${these}`,
    );
  }
  if (determination) {
    await transaction.run(
      sql`UPDATE mdr_alerts SET mdr_determination = ${determination}, mdr_sub_determination = ${sub_determination} ${these}`,
    );
  }
  if (event === 'REOPENED')
    await transaction.run(sql`UPDATE suppression_hits SET is_pending = false ${these}`);
  await addEvents(transaction, seat, ids, { type: event, by: actor.name, determination, sub_determination });
  if (internal_note) await insertInternalNotes(transaction, seat, ids, actor, { note: internal_note });
}

/** Changes every match that it can, and adds to the tally as it goes, so that a failure leaves a true count. */
export async function changeAlerts(
  core: Core,
  seat: Seat,
  filter: SearchFilter,
  deed: Deed,
  tally: Tally,
): Promise<void> {
  async function choose(reader: Reader): Promise<QueueRow[]> {
    const queue = queueOf(reader, [seat]);
    const rows = await queue.all<QueueRow>(queue.ordered(filter));
    const free = rows.filter((row) => !isAnothers(row, deed));
    tally.claimedByOthers += rows.length - free.length;
    return free.filter((row) => wouldChange(row, deed));
  }

  if (deed.event === 'CLAIMED' || deed.event === 'UNCLAIMED') {
    // Writes take turns, so of two people who claim one alert, the second finds it taken.
    const claimed = await core.database.write(async (transaction) => {
      const rows = await choose(transaction);
      await record(transaction, seat, rows, deed);
      return rows.length;
    });
    tally.changed += claimed;
    return;
  }

  // One at a time in each tenant, or two people closing one alert would both write to the customer.
  await core.mdr.inTurn(`alerts ${seat.org}`, async () => {
    const rows = await choose(core.database);
    for (let start = 0; start < rows.length; start += IDS_AT_ONCE) {
      const alerts = rows.slice(start, start + IDS_AT_ONCE);
      await writeToTenant(core, { org: seat.org, alerts, change: tenantChangeOf(deed), actor: deed.actor });
      await core.database.write((transaction) => record(transaction, seat, alerts, deed));
      tally.changed += alerts.length;
    }
  });
}

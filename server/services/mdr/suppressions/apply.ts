/** Matching rules against alerts: new ones from the feed, and existing ones on request. */
import type { QueueOutcome } from '../../../../shared/api/mdr-queue';
import type { SearchFilter } from '../../../../shared/api/search';
import { mapLimited } from '../../../../shared/client/map-limited';
import type { Core } from '../../../core';
import { ApiError } from '../../../errors';
import { alertsOf } from '../../../store/alert-table';
import { addEvents, isSuppressedIn, ofSeat, queueOf, type Seat } from '../../../store/mdr/queue';
import { isOneOf, raw, sql, textList, type Sql } from '../../../store/sql';
import type { Follower } from '../../alert-feed';
import { allSeats, covers, isServed, seatOf, TENANTS_AT_ONCE } from '../desk';
import { pendingIn, sendClosures } from './closures';
import { statusOf, type StoredRule } from './rule';

/**
 * Queues the closure of what a rule matches, and gives the ids. It leaves out whatever anyone is working on, and whatever
 * a rule has matched before, so it is safe to repeat and a reopened alert stays open.
 */
function suppress(core: Core, seat: Seat, rule: StoredRule, condition: Sql): Promise<string[]> {
  return core.database.write(async (transaction) => {
    const alerts = alertsOf(transaction, seat.org);
    const rows = await alerts.all<{ id: string }>(
      sql`SELECT id ${alerts.matching(rule)} AND workflow_status = 'OPEN' AND ${condition}
        AND NOT ${isSuppressedIn(seat.org)}
        AND id NOT IN (SELECT id FROM mdr_alerts WHERE ${ofSeat(seat)} AND assignee_id IS NOT NULL)
        AND id NOT IN (SELECT id FROM hunt_alerts WHERE ${ofSeat(seat)} AND is_exempt)`,
    );
    const ids = rows.map(({ id }) => id);
    if (ids.length === 0) return ids;
    await transaction.run(sql`INSERT INTO suppression_hits
      SELECT ${seat.org}, ${seat.desk}, unnest(${textList(ids)}), ${rule.guid}, ${Date.now()}, true`);
    await addEvents(transaction, seat, ids, { type: 'SUPPRESSED', by: rule.updatedBy, name: rule.name });
    return ids;
  });
}

export const suppressionFollower: Follower<Core> = {
  name: 'suppressions',
  async take(core, { org, ids, isNews }) {
    const tenant = core.tenants.get(org);
    if (!tenant || !isServed(tenant)) return;
    const seat = seatOf(core, tenant);
    const rules = core.mdr.rules
      .all()
      .filter((rule) => statusOf(rule) === 'ACTIVE' && covers(rule.targets, seat))
      .sort((a, b) => a.createTime - b.createTime);
    if (rules.length === 0) return;
    for (const rule of rules) {
      // A backfill brings a tenant's whole past, which is not new just because it has only now arrived.
      const isNew = sql`${isOneOf(raw('id'), ids)} AND backend_timestamp >= ${isNews ? 0 : rule.createTime}`;
      await suppress(core, seat, rule, isNew).catch((error: unknown) => {
        // One rule that can no longer be read must not stop the feed.
        if (!(error instanceof ApiError)) throw error;
        core.log(`The suppression rule ${rule.guid} was skipped: ${error.message}`);
      });
    }
    // A tenant that is failing keeps to its own pace of retries. In read-only mode they wait for the next start.
    if (core.mdr.senders.has(org) || core.settings.readOnly) return;
    const sending = sendClosures(core, org);
    if (tenant.kind !== 'linked') await sending;
  },
};

/** `filter` narrows which existing alerts it is applied to. */
export async function applyRule(
  core: Core,
  rule: StoredRule,
  filter: SearchFilter,
): Promise<Omit<QueueOutcome, 'status'>> {
  const seats = allSeats(core).filter((seat) => covers(rule.targets, seat));
  const parts = await mapLimited(seats, TENANTS_AT_ONCE, async (seat) => {
    const isAsked = sql`id IN (SELECT id ${queueOf(core.database, [seat]).matching(filter)})`;
    const ids = await suppress(core, seat, rule, isAsked);
    if (ids.length > 0) await sendClosures(core, seat.org);
    const left = await core.database.all(
      sql`SELECT id FROM suppression_hits WHERE ${ofSeat(seat)} AND is_pending AND ${isOneOf(raw('id'), ids)}`,
    );
    return { hits: ids.length, pending: pendingIn(core, seat.org, left.length) };
  });
  return {
    num_hits: parts.reduce((sum, { hits }) => sum + hits, 0),
    num_success: parts.reduce((sum, { hits, pending }) => sum + hits - pending.count, 0),
    num_claimed_by_others: 0,
    failures: parts.map(({ pending }) => pending).filter(({ count }) => count > 0),
  };
}

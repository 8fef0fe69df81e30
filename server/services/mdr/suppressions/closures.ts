/** Sends the closures that rules have queued. They stay in the store until their tenant has taken them. */
import type { TenantFailure } from '../../../../shared/api/mdr-queue';
import { MINUTE, SECOND } from '../../../../shared/time/relative';
import type { Core } from '../../../core';
import { isOneOf, raw, sql } from '../../../store/sql';
import { explain, IDS_AT_ONCE, writeToTenant } from '../tenant-writes';

const FIRST_BACK_OFF = 2 * SECOND;
const LONGEST_BACK_OFF = 15 * MINUTE;
const AUTOMATIC = { id: 'suppressions', name: 'Suppression rule' };

/** It names no rule, since a rule's words are the team's own. */
const NOTE = 'Closed by managed detection, whose suppression rule marks it as expected activity.';

/** A tenant whose last attempt failed. */
export interface Sender {
  failures: number;
  message: string;
  retry: NodeJS.Timeout;
}

/** Gives false when nothing is left. */
async function sendSome(core: Core, org: string): Promise<boolean> {
  const due = await core.database.all<{
    id: string;
    backend_timestamp: number;
    workflow_status: string | null;
  }>(
    sql`SELECT id, backend_timestamp, workflow_status FROM suppression_hits LEFT JOIN alerts USING (org_key, id)
      WHERE org_key = ${org} AND is_pending LIMIT ${IDS_AT_ONCE}`,
  );
  if (due.length === 0) return false;
  const alerts = due.filter(({ workflow_status }) => workflow_status === 'OPEN');
  const change = { status: 'CLOSED', closure_reason: 'RESOLVED_BENIGN_KNOWN_GOOD', note: NOTE } as const;
  if (alerts.length > 0)
    await writeToTenant(core, { org, alerts, change, actor: AUTOMATIC, onlyIfOpen: true });
  const ids = due.map(({ id }) => id);
  await core.database.write((transaction) =>
    transaction.run(
      sql`UPDATE suppression_hits SET is_pending = false WHERE org_key = ${org} AND ${isOneOf(raw('id'), ids)}`,
    ),
  );
  return true;
}

/** Resolves when the tenant has taken them all, or has failed and will be tried again. */
export function sendClosures(core: Core, org: string): Promise<unknown> {
  const { mdr } = core;
  async function send(): Promise<void> {
    const before = mdr.senders.get(org);
    clearTimeout(before?.retry);
    try {
      while (!mdr.signal.aborted && (await sendSome(core, org)));
      mdr.senders.delete(org);
    } catch (error) {
      const failures = before?.failures ?? 0;
      const wait = Math.min(FIRST_BACK_OFF * 2 ** failures, LONGEST_BACK_OFF);
      const retry = setTimeout(() => void sendClosures(core, org), wait).unref();
      mdr.senders.set(org, { failures: failures + 1, message: explain(core, error), retry });
    }
  }
  return mdr.inBackground(core, mdr.inTurn(`alerts ${org}`, send));
}

/** After a start, for what the last run left. */
export async function resumeClosures(core: Core): Promise<void> {
  const rows = await core.database.all<{ org_key: string }>(
    raw('SELECT DISTINCT org_key FROM suppression_hits WHERE is_pending'),
  );
  for (const { org_key } of rows) void sendClosures(core, org_key);
}

export function pendingIn({ mdr }: Core, org_key: string, count: number): TenantFailure {
  return { org_key, count, message: mdr.senders.get(org_key)?.message ?? 'They are being sent.' };
}

/** Starts all that sends or watches without being asked. */
import { setTimeout as sleep } from 'node:timers/promises';
import { DAY, HOUR, MINUTE } from '../../../shared/time/relative';
import type { Core } from '../../core';
import { causeOf } from '../../errors';
import { sql } from '../../store/sql';
import { carrierFor } from '../outbox/carrier';
import type { Tenant } from '../tenants';
import { sendIfDue } from '../threat-reports/delivery';
import { checkAppliances } from './appliance-watch';
import { checkConnection, LONGEST_LAG } from './connection-watch';

const CHECK_INTERVAL = 5 * MINUTE;
const NOTICES_KEPT = 90 * DAY;
/** Long enough to look up the same month of last year. */
const LOG_KEPT = 400 * DAY;

async function forgetOld({ database, notifications }: Core): Promise<void> {
  const now = Date.now();
  const isOld = sql`coalesce(end_time, start_time) < ${now - NOTICES_KEPT}`;
  const gone = await database.write(async (transaction) => {
    await transaction.run(
      sql`DELETE FROM deliveries WHERE update_time < ${now - LOG_KEPT} AND status <> 'PENDING'`,
    );
    await transaction.run(sql`DELETE FROM alert_tellings WHERE time < ${now - LOG_KEPT}`);
    return transaction.all<{ source: string }>(sql`DELETE FROM notices WHERE ${isOld} RETURNING source`);
  });
  const sources = new Set(gone.map(({ source }) => source));
  await notifications.announcements.removeWhere(({ id }) => sources.has(id));
}

export function startNotifications(core: Core): void {
  if (core.settings.readOnly) return;
  const { outbox, stop } = core.notifications;
  const { signal } = stop;
  const complain = (error: unknown): void => {
    if (!signal.aborted) core.log(`A check for notifications failed: ${causeOf(error)}`);
  };

  async function every(interval: number, work: () => Promise<unknown>, { after = 0 } = {}): Promise<void> {
    for (let wait = after; ; wait = interval) {
      await sleep(wait, undefined, { signal, ref: false });
      await work().catch(complain);
    }
  }
  /** One tenant's failure or slowness is not the others'. */
  const inEachTenant = (work: (core: Core, tenant: Tenant) => Promise<void>) => (): Promise<unknown> =>
    Promise.all(core.tenants.all().map((tenant) => work(core, tenant).catch(complain)));

  outbox.start(carrierFor(core));
  core.mirror.attempts.on('ended', (org: string) => {
    const tenant = core.tenants.get(org);
    if (tenant?.kind === 'linked' && !signal.aborted) checkConnection(core, tenant).catch(complain);
  });
  core.notifications.checks = Promise.allSettled([
    every(CHECK_INTERVAL, inEachTenant(checkAppliances)),
    every(CHECK_INTERVAL, inEachTenant(sendIfDue)),
    // For a pass that never ends. A server that was off gets time to catch up first.
    every(MINUTE, inEachTenant(checkConnection), { after: LONGEST_LAG }),
    every(DAY, () => forgetOld(core), { after: HOUR }),
  ]);
}

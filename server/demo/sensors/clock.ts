/** Keeps the simulated sensors alive: they check in, pick up their orders, finish scans and get installed. */
import { MINUTE, SECOND } from '../../../shared/time/relative';
import type { Core } from '../../core';
import { causeOf } from '../../errors';
import type { Transaction } from '../../store/database';
import { sql } from '../../store/sql';
import { followSettings } from './automatic';
import { finishTasks } from './diagnostics';
import { assignDevices } from './group-cycle';
import { finishInstalls } from './install';
import { carryOut } from './queue';
import { advanceRollouts } from './rollout';
import { CHECK_IN_SPREAD } from './rows';

const PICK_UP_DELAY = 2 * SECOND;
const SCAN_TIME = 5 * MINUTE;

/** Gives whether a rollout has more to do at once. */
async function pickUp(transaction: Transaction): Promise<boolean> {
  const now = Date.now();
  await carryOut(transaction, now - PICK_UP_DELAY, now);
  await finishInstalls(transaction, now - PICK_UP_DELAY, now);
  await finishTasks(transaction, now - PICK_UP_DELAY, now);
  await assignDevices(transaction, now);
  return advanceRollouts(transaction, now - PICK_UP_DELAY, now);
}

/** Each sensor keeps its place in the round, so a list in order of last contact does not shuffle. */
async function checkIn(transaction: Transaction, core: Core): Promise<boolean> {
  const now = Date.now();
  await transaction.run(
    sql`UPDATE sensors SET last_contact_time = ${now} - id * 7919 % ${CHECK_IN_SPREAD}
      WHERE is_online AND last_contact_time < ${now} - id * 7919 % ${CHECK_IN_SPREAD}`,
  );
  await transaction.run(
    sql`UPDATE sensors SET scan_status = 'COMPLETED', scan_last_complete_time = scan_last_action_time + ${SCAN_TIME}
      WHERE scan_status = 'IN_PROGRESS' AND scan_last_action_time < ${now - SCAN_TIME}`,
  );
  await followSettings(transaction, core.tenants, now);
  return pickUp(transaction);
}

async function run(
  core: Core,
  work: (transaction: Transaction, core: Core) => Promise<boolean>,
): Promise<void> {
  try {
    if (await core.database.write((transaction) => work(transaction, core))) pickUpSoon(core);
  } catch (error) {
    core.log(`The demo’s sensors failed: ${causeOf(error)}`);
  }
}

export function pickUpSoon(core: Core): void {
  // Timers can fire a little before the clock says so.
  setTimeout(() => void run(core, pickUp), PICK_UP_DELAY + 50).unref();
}

/** What was queued before a restart is picked up now. */
export async function startDemoSensors(core: Core): Promise<void> {
  if (!core.tenants.all().some(({ kind }) => kind === 'demo')) return;
  await run(core, checkIn);
  pickUpSoon(core);
  setInterval(() => void run(core, checkIn), MINUTE).unref();
}

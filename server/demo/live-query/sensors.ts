/** The simulated sensors answer a run, a few at a time. One that is offline answers when it is back. */
import pLimit from 'p-limit';
import type { Core } from '../../core';
import { causeOf } from '../../errors';
import { sendNoticesNow } from '../../services/live-query/notices';
import { sql } from '../../store/sql';
import { runaway } from './engine';
import { taskFor } from './host-tables';
import { loadMachines } from './machines';
import { devicesIn, endRun, sizeOf, takeReplies, type Reply } from './runs';
import { TIME_LIMIT, withWorker } from './sandbox';
import { findQuery, type Documents } from './store';

const DEVICES_PER_TURN = 100;
const MAX_RUN_CHARACTERS = 50_000_000;

/** Runs take turns at the workers, so that a slow one holds up no other for long. */
const inTurn = pLimit(2);
const answering = new Map<string, AbortController>();

interface Asking {
  core: Core;
  org: string;
  id: string;
  signal: AbortSignal;
  clock: () => number;
}

async function waitingFor({ core, org, id }: Asking): Promise<{ id: number; isOnline: boolean }[]> {
  return core.database.all(
    sql`SELECT id, coalesce(is_online AND sensors.status <> 'DELETED' AND sensors.os IS NOT NULL, false) AS isOnline
      FROM live_query_devices asked LEFT JOIN sensors USING (org_key, id)
      WHERE org_key = ${org} AND run_id = ${id} AND asked.status = 'not_started' ORDER BY id`,
  );
}

async function ask(
  { core, org, signal, clock }: Asking,
  run: Documents['run'],
  ids: number[],
): Promise<Reply[]> {
  const machines = await loadMachines(core, org, await devicesIn(core.database, org, { device_id: ids }));
  return withWorker(signal, async (send) => {
    const replies: Reply[] = [];
    const until = clock() + TIME_LIMIT;
    let { size } = run;
    for (const machine of machines) {
      const started = clock();
      let outcome = await send(taskFor(machine, run.wire.sql));
      size += sizeOf(outcome);
      if (size > MAX_RUN_CHARACTERS)
        outcome = runaway(`all devices together gave more than ${MAX_RUN_CHARACTERS} characters`);
      replies.push({ ...outcome, device: machine.device.id, started, finished: clock() });
      if (outcome.isRunaway || clock() > until) break;
    }
    return replies;
  });
}

/** Gives whether there may be more to do. */
async function takeTurn(asking: Asking): Promise<boolean> {
  const { core, org, id } = asking;
  const run = await findQuery(core.database, 'run', org, id);
  if (run?.wire.status !== 'ACTIVE') return false;
  const waiting = await waitingFor(asking);
  const ids = waiting.filter(({ isOnline }) => isOnline).map((device) => device.id);
  if (ids.length === 0) return false;
  const replies = await ask(asking, run, ids.slice(0, DEVICES_PER_TURN));
  const last = replies.at(-1);
  if (last?.isRunaway) {
    const rest = waiting.filter((device) => !replies.some((reply) => reply.device === device.id));
    const message = 'It was not run, after being stopped on another device.';
    replies.push(...rest.map((device) => ({ ...last, started: last.finished, device: device.id, message })));
  }
  await core.database.write((transaction) => takeReplies(transaction, org, id, replies));
  return last !== undefined;
}

/** It never rejects. `clock` dates the answers. */
export async function answerRun(core: Core, org: string, id: string, clock = Date.now): Promise<void> {
  if (answering.has(id)) return;
  const controller = new AbortController();
  answering.set(id, controller);
  try {
    const asking = { core, org, id, clock, signal: controller.signal };
    for (let hasMore = true; hasMore;) hasMore = await inTurn(() => takeTurn(asking));
    const run = await core.database.write(async (transaction) => {
      const held = await findQuery(transaction, 'run', org, id);
      const isLate = held && Date.parse(held.wire.timeout_time ?? '') <= Date.now();
      return isLate ? endRun(transaction, org, held) : held?.wire;
    });
    if (run?.status !== 'ACTIVE') sendNoticesNow(core, org);
  } catch (error) {
    if (!controller.signal.aborted) core.log(`The demo’s live query ${id} failed: ${causeOf(error)}`);
  } finally {
    answering.delete(id);
  }
}

/** Ends its worker at once. */
export function stopAnswering(id: string): void {
  answering.get(id)?.abort();
}

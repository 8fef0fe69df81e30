/** Keeps schedules, starts their runs, and takes up whatever a restart interrupted. */
import type { Template, TemplateBody } from '../../../shared/api/live-query';
import { isoTime, MINUTE } from '../../../shared/time/relative';
import type { Core } from '../../core';
import { causeOf, invalid } from '../../errors';
import type { Transaction } from '../../store/database';
import { sql } from '../../store/sql';
import { checkRule, nextRunOf } from './recurrence';
import { newId, openRun, targetsOf } from './runs';
import { answerRun } from './sensors';
import { readQuery, saveQuery, type Documents } from './store';

function withNextRun({ wire, start }: Documents['template'], after: number): Documents['template'] {
  const { schedule } = wire;
  if (!schedule) return { wire, start };
  const next = schedule.status === 'ACTIVE' ? nextRunOf(schedule, start, after) : undefined;
  const next_run_time = next === undefined ? null : isoTime(next);
  const status = schedule.status === 'ACTIVE' && next === undefined ? 'COMPLETE' : schedule.status;
  const previous_run_time = wire.last_run_create_time ?? null;
  return {
    start,
    wire: { ...wire, next_run_time, schedule: { ...schedule, status, next_run_time, previous_run_time } },
  };
}

/** Makes a schedule, or replaces what `held` asks and when. */
export function templateOf(
  body: TemplateBody,
  by: string,
  held?: Documents['template'],
  now = Date.now(),
): Documents['template'] {
  const before = held?.wire.schedule;
  const status = body.schedule.status ?? before?.status ?? 'ACTIVE';
  const stopped =
    before?.status === 'CANCELLED' ? before : { cancellation_time: isoTime(now), cancelled_by: by };
  const wire: Template = {
    id: newId(),
    created_by: by,
    create_time: isoTime(now),
    last_run_create_time: null,
    ...held?.wire,
    ...body,
    update_time: isoTime(now),
    schedule: {
      ...(status === 'CANCELLED' && stopped),
      ...body.schedule,
      status,
      recurrence: checkRule(body.schedule.rrule),
    },
  };
  const start = held && before?.rrule === body.schedule.rrule ? held.start : now;
  const template = withNextRun({ wire, start }, now);
  if (status === 'ACTIVE' && !template.wire.next_run_time)
    throw invalid('schedule.rrule: No day to come meets it.', 'schedule.rrule');
  return template;
}

/** The run and the next time are stored together, so that no crash repeats or loses one. Times that were missed make one run. */
export async function runIfDue(
  transaction: Transaction,
  org: string,
  id: string,
  now = Date.now(),
): Promise<string | undefined> {
  const { wire, start } = await readQuery(transaction, 'template', org, id);
  if (!wire.next_run_time || Date.parse(wire.next_run_time) > now) return undefined;
  const { name, sql: text, notify_on_finish, device_filter, recommended_query_id, created_by } = wire;
  const asked = {
    name,
    sql: text,
    notify_on_finish,
    device_filter,
    recommended_query_id,
    created_by,
    template_id: id,
  };
  const run = await openRun(transaction, org, asked, await targetsOf(transaction, org, device_filter), now);
  const ran = { start, wire: { ...wire, last_run_create_time: run.create_time } };
  await saveQuery(transaction, 'template', org, withNextRun(ran, now));
  return run.id;
}

/** Gives the time of the next run of any schedule. */
async function tick(core: Core): Promise<number> {
  const { database, settings } = core;
  const schedules = await database.all<{ org: string; id: string; next: string }>(
    sql`SELECT org_key AS org, id, json_extract_string(doc, '$.wire.next_run_time') AS next FROM live_queries
      WHERE kind = 'template' AND next IS NOT NULL AND NOT ${settings.readOnly}`,
  );
  const now = Date.now();
  for (const { org, id } of schedules.filter(({ next }) => Date.parse(next) <= now))
    await database.write((transaction) => runIfDue(transaction, org, id));
  const active = await database.all<{ org: string; id: string }>(
    sql`SELECT org_key AS org, id FROM live_queries WHERE kind = 'run' AND json_extract_string(doc, '$.wire.status') = 'ACTIVE'`,
  );
  for (const { org, id } of active) void answerRun(core, org, id);
  return Math.min(...schedules.map(({ next }) => Date.parse(next)).filter((time) => time > now));
}

const timers = new WeakMap<Core, NodeJS.Timeout>();

/** At the start, and after a schedule has changed. From then on it wakes each minute, and when a run is due. */
export function keepDemoSchedules(core: Core): void {
  if (!core.tenants.all().some(({ kind }) => kind === 'demo')) return;
  void tick(core)
    .catch((error: unknown) => {
      core.log(`The demo’s schedules failed: ${causeOf(error)}`);
      return Infinity;
    })
    .then((next) => {
      clearTimeout(timers.get(core));
      const delay = Math.max(Math.min(next - Date.now(), MINUTE), 1);
      timers.set(core, setTimeout(() => keepDemoSchedules(core), delay).unref());
    });
}

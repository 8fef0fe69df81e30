/** A run's life: it is opened on its devices, takes in their answers, and ends. */
import { randomBytes } from 'node:crypto';
import { readDevice, type Device } from '../../../shared/api/devices';
import {
  NO_ACTIVE_DEVICES,
  type Question,
  type Run,
  type TargetFilter,
} from '../../../shared/api/live-query';
import { criteriaOf, fitnessOf } from '../../../shared/live-query/targets';
import { DAY, isoTime } from '../../../shared/time/relative';
import { ApiError } from '../../errors';
import { appendRows } from '../../store/append';
import type { Reader, Transaction } from '../../store/database';
import { devicesOf, wireDevice, type StoredDevice } from '../../store/fleet/devices';
import { isAmong, raw, sql } from '../../store/sql';
import type { Outcome } from './engine';
import { findQuery, saveQuery, type Documents } from './store';

const LIFETIME = 7 * DAY;

export function newId(): string {
  return randomBytes(16).toString('hex');
}

export async function devicesIn(
  reader: Reader,
  org: string,
  filter?: TargetFilter | null,
): Promise<Device[]> {
  const devices = devicesOf(reader, org);
  const rows = await devices.all<StoredDevice>(devices.ordered({ criteria: criteriaOf(filter) }));
  return rows.map((row) => readDevice(wireDevice(row)));
}

export async function targetsOf(
  reader: Reader,
  org: string,
  filter?: TargetFilter | null,
): Promise<Device[]> {
  return (await devicesIn(reader, org, filter)).filter(
    (device) => fitnessOf(device, Date.now()) === 'COMPATIBLE',
  );
}

export function checkTargets(targets: Device[]): Device[] {
  if (targets.length > 0) return targets;
  throw new ApiError(409, 'NO_ACTIVE_DEVICES', NO_ACTIVE_DEVICES);
}

type Asked = Question & Pick<Run, 'created_by' | 'template_id'>;
type Uncounted = Omit<Documents['run'], 'wire'> & {
  wire: Asked & Partial<Run> & Pick<Run, 'id' | 'create_time' | 'status'>;
};

/** Counts its devices again. It is complete once none is left to answer. */
async function tally(transaction: Transaction, org: string, run: Uncounted, time: number): Promise<Run> {
  const groups = await transaction.all<{ status: string; devices: number; results: number }>(
    sql`SELECT status, count(*) AS devices, sum(total_results) AS results FROM live_query_devices
      WHERE org_key = ${org} AND run_id = ${run.wire.id} GROUP BY status`,
  );
  const count = (status: string): number => groups.find((group) => group.status === status)?.devices ?? 0;
  const isComplete = run.wire.status === 'ACTIVE' && count('not_started') === 0;
  const wire = {
    ...run.wire,
    ...(isComplete && { status: 'COMPLETE', status_update_time: isoTime(time) }),
    total_results: groups.reduce((sum, { results }) => sum + results, 0),
    not_started_count: count('not_started'),
    in_progress_count: 0,
    match_count: count('matched'),
    no_match_count: count('not_matched'),
    success_count: count('matched') + count('not_matched'),
    error_count: count('error'),
    not_supported_count: count('not_supported'),
    cancelled_count: count('cancelled'),
  };
  return saveQuery(transaction, 'run', org, { ...run, wire });
}

export async function openRun(
  transaction: Transaction,
  org: string,
  asked: Asked,
  targets: Device[],
  time = Date.now(),
): Promise<Run> {
  const id = newId();
  const waiting = { org_key: org, run_id: id, status: 'not_started', total_results: 0 };
  await appendRows(
    transaction,
    'live_query_devices',
    targets.map(({ id, name, os, policy_id, policy_name }) => ({
      ...waiting,
      id,
      name,
      os,
      policy_id,
      policy_name,
    })),
  );
  const wire = {
    ...asked,
    id,
    status: 'ACTIVE',
    create_time: isoTime(time),
    status_update_time: isoTime(time),
    timeout_time: isoTime(time + LIFETIME),
    active_org_devices: targets.length,
  };
  return tally(transaction, org, { wire, columns: [], size: 0 }, time);
}

export interface Reply extends Outcome {
  device: number;
  started: number;
  finished: number;
}

export function sizeOf({ rows = [] }: Outcome): number {
  return rows.flat().reduce((sum, cell) => sum + cell.length + 1, 0);
}

/** What arrives after a run was stopped or deleted is dropped. */
export async function takeReplies(
  transaction: Transaction,
  org: string,
  id: string,
  replies: Reply[],
): Promise<void> {
  const run = await findQuery(transaction, 'run', org, id);
  const last = replies.at(-1);
  if (run?.wire.status !== 'ACTIVE' || !last) return;
  const theirs = sql`org_key = ${org} AND run_id = ${id} AND ${isAmong(
    raw('id'),
    replies.map(({ device }) => device),
  )}`;
  const held = await transaction.all<{ id: number }>(sql`FROM live_query_devices WHERE ${theirs}`);
  await transaction.run(sql`DELETE FROM live_query_devices WHERE ${theirs}`);
  await appendRows(
    transaction,
    'live_query_devices',
    replies.map(({ device, status, message, rows = [], started, finished }) => ({
      ...held.find((row) => row.id === device),
      status,
      message,
      total_results: rows.length,
      start_time: started,
      finish_time: finished,
    })),
  );
  await appendRows(
    transaction,
    'live_query_rows',
    replies.flatMap(({ device, rows = [] }) =>
      rows.map((cells, position) => ({ org_key: org, run_id: id, id: device, position, cells })),
    ),
  );
  const columns = replies.find((reply) => reply.columns)?.columns ?? run.columns;
  const size = replies.reduce((sum, reply) => sum + sizeOf(reply), run.size);
  const wire = { ...run.wire, last_result_time: isoTime(last.finished) };
  await tally(transaction, org, { wire, columns, size }, last.finished);
}

/** Without `by`, it has timed out. A run that has ended stays as it is. */
export async function endRun(
  transaction: Transaction,
  org: string,
  run: Documents['run'],
  by?: string,
): Promise<Run> {
  if (run.wire.status !== 'ACTIVE') return run.wire;
  const now = isoTime(Date.now());
  if (by === undefined) {
    const wire = { ...run.wire, status: 'TIMED_OUT', status_update_time: run.wire.timeout_time };
    return saveQuery(transaction, 'run', org, { ...run, wire });
  }
  await transaction.run(
    sql`UPDATE live_query_devices SET status = 'cancelled'
      WHERE org_key = ${org} AND run_id = ${run.wire.id} AND status = 'not_started'`,
  );
  const wire = {
    ...run.wire,
    status: 'CANCELLED',
    status_update_time: now,
    cancellation_time: now,
    cancelled_by: by,
  };
  return tally(transaction, org, { ...run, wire }, Date.now());
}

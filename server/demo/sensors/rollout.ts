/** Simulates an update job: its sensors are updated in waves, and some fail. */
import { randomUUID } from 'node:crypto';
import type { Device } from '../../../shared/api/devices';
import { obstacleTo, targetOf, type Order } from '../../../shared/devices/orders';
import { appendRows } from '../../store/append';
import type { Transaction } from '../../store/database';
import { isDeviceAmong, regroup } from '../../store/groups/membership';
import { isOneOf, raw, sql } from '../../store/sql';
import { KITS, versionsOf } from './kits';

const WAVES = 4;
const SMALLEST_WAVE = 10;
/** One device in so many fails, the first time that it is tried. */
const FAILS_ONCE = 29;
const OPEN = raw(`m.status IN ('PENDING', 'PROCESSING')`);
const ITS_SENSOR = raw('s.org_key = m.org_key AND s.id = m.device_id');

export const REASONS = {
  incompatible: 'This version does not run on this version of Windows.',
  already: 'It already has this version.',
  noVersion: 'The job has no version for its kind of sensor.',
  noSensor: 'It has no registered sensor.',
  replaced: 'A later job took it over.',
  offline: 'It is offline, and is updated when it next checks in.',
  diskFull: 'There was not enough free disk space.',
};

function startOf(order: Order, device: Device): [status: string, reason?: string] {
  const obstacle = obstacleTo(order, device);
  if (obstacle === 'NO_SENSOR') return ['SKIPPED', REASONS.noSensor];
  if (!targetOf(order, device)) return ['SKIPPED', REASONS.noVersion];
  if (obstacle === 'ALREADY') return ['SKIPPED', REASONS.already];
  return obstacle ? ['FAILED', REASONS.incompatible] : ['PENDING'];
}

/** An update is pending for as long as a job or a single order is waiting for the sensor. */
export async function markPending(transaction: Transaction, org: string): Promise<void> {
  await transaction.run(
    sql`UPDATE sensors SET sensor_pending_update = id IN (
        SELECT device_id FROM sensor_job_members m WHERE org_key = ${org} AND ${OPEN}
        UNION SELECT device_id FROM sensor_actions WHERE org_key = ${org} AND action = 'UPDATE' AND status = 'PENDING'
      ) WHERE org_key = ${org} AND status = 'REGISTERED'`,
  );
}

interface NewJob {
  name: string;
  job_type: string;
  versions: Record<string, string>;
  created_by: string;
}

export async function startRollout(
  transaction: Transaction,
  org: string,
  { versions, ...job }: NewJob,
  devices: Device[],
  now: number,
): Promise<string> {
  const id = randomUUID();
  const order: Order = { action: 'UPDATE', versions };
  const members = devices.map((device) => {
    const [status, reason] = startOf(order, device);
    const { name, os_version, sensor_version: from_version } = device;
    const facts = {
      device_id: device.id,
      name,
      os_version,
      from_version,
      to_version: targetOf(order, device),
    };
    return { ...facts, org_key: org, job_id: id, status, reason, update_time: now };
  });
  const taken = members.flatMap(({ status, reason, device_id }) =>
    status === 'PENDING' || reason === REASONS.already ? device_id : [],
  );
  await transaction.run(
    sql`UPDATE sensor_job_members m SET status = 'SKIPPED', reason = ${REASONS.replaced}, update_time = ${now}
      WHERE org_key = ${org} AND ${OPEN} AND ${isDeviceAmong('device_id', taken)}`,
  );
  await appendRows(transaction, 'sensor_jobs', [
    { ...job, org_key: org, id, versions: JSON.stringify(versions), create_time: now },
  ]);
  await appendRows(transaction, 'sensor_job_members', members);
  await transaction.run(
    sql`UPDATE sensor_job_members m SET reason = ${REASONS.offline} FROM sensors s
      WHERE ${ITS_SENSOR} AND job_id = ${id} AND ${OPEN} AND NOT is_online`,
  );
  await markPending(transaction, org);
  return id;
}

async function finishWaves(transaction: Transaction, until: number, now: number): Promise<void> {
  const due = sql`m.status = 'PROCESSING' AND update_time <= ${until}`;
  const newest = KITS.flatMap(({ type }) => `${type} ${versionsOf(type)[0]}`);
  await transaction.run(
    sql`UPDATE sensor_job_members m SET status = 'FAILED', reason = ${REASONS.diskFull}, update_time = ${now}
      WHERE ${due} AND device_id % ${FAILS_ONCE} = 0
        AND device_id NOT IN (SELECT device_id FROM sensor_job_members WHERE reason = ${REASONS.diskFull})`,
  );
  await transaction.run(
    sql`UPDATE sensors s SET sensor_version = to_version, last_contact_time = ${now},
        sensor_out_of_date = NOT ${isOneOf(raw(`(sensor_kit_type || ' ' || to_version)`), newest)}
      FROM sensor_job_members m WHERE ${ITS_SENSOR} AND ${due}`,
  );
  await transaction.run(
    sql`UPDATE sensor_job_members m SET status = 'COMPLETED', update_time = ${now} WHERE ${due}`,
  );
}

async function startWaves(transaction: Transaction, now: number): Promise<void> {
  await transaction.run(
    sql`UPDATE sensor_job_members chosen SET status = 'PROCESSING', reason = NULL, update_time = ${now} FROM (
        SELECT job_id, device_id, total FROM sensor_job_members m JOIN sensors s ON ${ITS_SENSOR} JOIN (
          SELECT job_id, count(*) AS total FROM sensor_job_members GROUP BY job_id HAVING NOT bool_or(status = 'PROCESSING')
        ) USING (job_id) WHERE m.status = 'PENDING' AND is_online
        QUALIFY row_number() OVER (PARTITION BY job_id ORDER BY device_id) <= greatest(${SMALLEST_WAVE}, ceil(total / ${WAVES}))
      ) wave WHERE chosen.job_id = wave.job_id AND chosen.device_id = wave.device_id`,
  );
}

/** Ends the waves that began up to `until`, and starts the next. Gives whether any is running. */
export async function advanceRollouts(
  transaction: Transaction,
  until: number,
  now: number,
): Promise<boolean> {
  const busy = await transaction.all<{ org: string }>(
    sql`SELECT DISTINCT m.org_key AS org FROM sensor_job_members m JOIN sensors s ON ${ITS_SENSOR}
      WHERE ${OPEN} AND (is_online OR s.status <> 'REGISTERED')`,
  );
  if (busy.length === 0) return false;
  await transaction.run(
    sql`UPDATE sensor_job_members m SET status = 'SKIPPED', reason = ${REASONS.noSensor}, update_time = ${now}
      FROM sensors s WHERE ${ITS_SENSOR} AND ${OPEN} AND s.status <> 'REGISTERED'`,
  );
  await finishWaves(transaction, until, now);
  await startWaves(transaction, now);
  for (const { org } of busy) {
    await markPending(transaction, org);
    await regroup(transaction, org);
  }
  return true;
}

/** What the demo's analyst has asked of devices before the first start. The simulator carries each out. */
import { randomUUID } from 'node:crypto';
import { readDevice } from '../../../shared/api/devices';
import { targetOf, type DeviceAction, type Order } from '../../../shared/devices/orders';
import { DAY, HOUR } from '../../../shared/time/relative';
import { appendRows } from '../../store/append';
import type { Transaction } from '../../store/database';
import { devicesOf, wireDevice } from '../../store/fleet/devices';
import { sql } from '../../store/sql';
import { DEMO_ANALYST } from '../alerts';
import { uuidOf } from '../chance';
import { FABRIKAM, MSSP, NORTHWIND, TAILSPIN, type Customer } from '../customers';
import { versionsOf } from './kits';
import { carryOut, enqueue } from './queue';
import { REASONS } from './rollout';

type Past = [hoursAgo: number, device: string, action: DeviceAction, reason: string];

const HISTORY = new Map<Customer, Past[]>([
  [MSSP, [[70, 'JUMP-01', 'SCAN', 'Monthly check of the jump hosts']]],
  [
    NORTHWIND,
    [
      [290, 'WARD-WS-017', 'QUARANTINE', 'Unknown USB device on a ward machine'],
      [286, 'WARD-WS-017', 'RELEASE', 'It was a label printer'],
      [200, 'FS-03', 'SCAN', 'Files restored from last month’s backup'],
      [120, 'WARD-WS-064', 'UPLOAD_FILE', 'Rare file, for a closer look'],
      [96, 'SPARE-LT-02', 'UPDATE', 'Bring the spare laptops up to date'],
      [51, 'ENG-WS-012', 'BYPASS', 'The maker is testing a scanner driver'],
      [50, 'ENG-WS-013', 'BYPASS', 'The maker is testing a scanner driver'],
      [27, 'WARD-WS-088', 'UPLOAD_FILE', 'Rare file, for a closer look'],
      [26, 'WARD-WS-088', 'QUARANTINE', 'Waiting to be reimaged'],
      [8, 'SPARE-LT-05', 'QUARANTINE', 'Reported lost'],
    ],
  ],
  [
    FABRIKAM,
    [
      [150, 'build-7', 'BYPASS', 'Measuring build times without the sensor'],
      [30, 'node-12', 'UPLOAD_FILE', 'Rare file, for a closer look'],
    ],
  ],
  [TAILSPIN, [[44, 'TILL-090', 'QUARANTINE', 'Card reader was found open']]],
]);

async function rarestFile(
  transaction: Transaction,
  org: string,
  deviceId: number,
): Promise<string | undefined> {
  const [file] = await transaction.all<{ sha256: string }>(
    sql`SELECT sha256 FROM file_sightings WHERE org_key = ${org} GROUP BY sha256
      HAVING bool_or(device_id = ${deviceId}) ORDER BY count(*), sha256 LIMIT 1`,
  );
  return file?.sha256;
}

export async function addHistory(transaction: Transaction, customer: Customer, now: number): Promise<void> {
  const org = customer.key;
  for (const [hoursAgo, name, action, reason] of HISTORY.get(customer) ?? []) {
    const [row] = await devicesOf(transaction, org).rows({ criteria: { name: [name] } });
    if (!row) throw new Error(`${customer.name} has no device ${name}.`);
    const device = readDevice(wireDevice(row));
    const time = now - hoursAgo * HOUR;
    const hash = action === 'UPLOAD_FILE' ? await rarestFile(transaction, org, device.id) : undefined;
    const order: Order = { action, hash, versions: { WINDOWS: versionsOf('WINDOWS')[0] ?? '' } };
    await enqueue(transaction, org, order, [device], DEMO_ANALYST, time);
    const isDone = (await carryOut(transaction, time, time)) > 0;
    const request = {
      org_key: org,
      id: randomUUID(),
      device_id: device.id,
      device_name: name,
      action,
      target: targetOf(order, device),
      status: !isDone ? 'WAITING' : hash ? 'SENT' : 'CONFIRMED',
      requested_by: DEMO_ANALYST,
      reason,
      create_time: time,
      checked_time: 0,
      settled_time: isDone ? time : undefined,
    };
    await appendRows(transaction, 'device_requests', [request]);
  }
}

/** The job that brought Windows endpoints to the newest version, and failed on those too old for it. */
export async function addPastRollout(transaction: Transaction, org: string, now: number): Promise<void> {
  const [newest, earlier] = versionsOf('WINDOWS');
  const [id, time] = [uuidOf(`rollout ${org}`), now - 19 * DAY];
  await transaction.run(
    sql`INSERT INTO sensor_job_members
      SELECT org_key, ${id}, id, name, os_version, if(is_old, sensor_version, ${earlier}), ${newest},
        if(is_old, 'FAILED', 'COMPLETED'), if(is_old, ${REASONS.incompatible}, NULL), ${time} + id % 90 * 60000
      FROM (SELECT *, os_version LIKE 'Windows 7%' AS is_old FROM sensors)
      WHERE org_key = ${org} AND deployment_type = 'ENDPOINT' AND status = 'REGISTERED' AND is_online
        AND (sensor_version = ${newest} OR is_old)`,
  );
  await transaction.run(
    sql`INSERT INTO sensor_jobs SELECT ${org}, ${id}, ${`Windows endpoints to ${newest}`}, 'ENDPOINT',
      ${JSON.stringify({ WINDOWS: newest })}, ${DEMO_ANALYST}, ${time}
      WHERE EXISTS (FROM sensor_job_members WHERE job_id = ${id})`,
  );
}

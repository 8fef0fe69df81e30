/** The simulated cloud's queue of what sensors have been told to do, and what each order changes. */
import { randomUUID } from 'node:crypto';
import { win32 } from 'node:path';
import type { Device } from '../../../shared/api/devices';
import { targetOf, type DeviceAction, type Order } from '../../../shared/devices/orders';
import { DAY } from '../../../shared/time/relative';
import { appendRows } from '../../store/append';
import type { Transaction } from '../../store/database';
import { regroup } from '../../store/groups/membership';
import { isOneOf, raw, sql, textList, type Sql } from '../../store/sql';
import { KITS, versionsOf } from './kits';
import { liveResponseStates } from './rows';

export const ACTIVATION_LIFETIME = 7 * DAY;

/** The cloud or an appliance carries these out, so they do not wait for the device. */
const NEED_NO_SENSOR: DeviceAction[] = ['DELETE', 'NEW_CODE', 'NSX_TAG', 'NSX_UNTAG'];

export async function enqueue(
  transaction: Transaction,
  org: string,
  order: Order,
  devices: Device[],
  requested_by: string,
  create_time: number,
): Promise<void> {
  const rows = devices.map((device) => ({
    org_key: org,
    id: randomUUID(),
    device_id: device.id,
    device_name: device.name,
    action: order.action,
    target: targetOf(order, device),
    status: 'PENDING',
    requested_by,
    create_time,
  }));
  await appendRows(transaction, 'sensor_actions', rows);
  if (order.action !== 'UPDATE') return;
  const ids = devices.map(({ id }) => String(id));
  await transaction.run(
    sql`UPDATE sensors SET sensor_pending_update = true WHERE org_key = ${org} AND ${isOneOf(raw('id::VARCHAR'), ids)}`,
  );
}

/** The orders that were given together, and ask the same. */
interface Due {
  org: string;
  action: DeviceAction;
  target: string | null;
  ids: string[];
  devices: string[];
}

function changeOf({ action, target }: Due, now: number): Sql | undefined {
  const newest = KITS.filter(({ type, version }) => version === target && version === versionsOf(type)[0]);
  const changes: Partial<Record<DeviceAction, Sql>> = {
    QUARANTINE: raw('quarantined = true'),
    RELEASE: raw('quarantined = false'),
    BYPASS: raw('passive_mode = true'),
    END_BYPASS: raw('passive_mode = false'),
    SCAN: sql`scan_status = 'IN_PROGRESS', scan_last_action_time = ${now}`,
    STOP_SCAN: sql`scan_status = 'STOPPED', scan_last_action_time = ${now}`,
    NSX_TAG: sql`nsx_distributed_firewall_policy = ${target?.replace('CB-', '').replace('-', '_').toUpperCase()}`,
    NSX_UNTAG: raw('nsx_distributed_firewall_policy = NULL'),
    CHANGE_POLICY: sql`override_policy_id = ${Number(target)}`,
    UPDATE: sql`sensor_version = ${target}, sensor_pending_update = false, sensor_out_of_date = ${newest.length === 0}`,
    END_LIVE_RESPONSE: sql`sensor_states = ${textList(liveResponseStates(true))}`,
    NEW_CODE: sql`activation_code = upper(left(uuid()::VARCHAR, 6)), activation_code_expiry_time = ${now + ACTIVATION_LIFETIME}`,
    UNINSTALL: sql`status = 'DEREGISTERED', is_online = false, quarantined = false, deregistered_time = ${now}`,
    DELETE: raw(`status = 'DELETED'`),
  };
  return changes[action];
}

/** A device has the files that its events name, until it is told to delete or replace one. */
async function handleFile(transaction: Transaction, { org, target, ids, devices }: Due): Promise<void> {
  for (const [index, id] of ids.entries()) {
    const device = Number(devices[index]);
    const [file] = await transaction.all<{ file_path: string }>(
      sql`SELECT file_path FROM file_sightings WHERE org_key = ${org} AND sha256 = ${target} AND device_id = ${device}
        AND NOT EXISTS (FROM sensor_actions WHERE org_key = ${org} AND device_id = ${device} AND target = ${target}
          AND action = 'DELETE_FILE' AND status = 'SUCCESS')
        AND NOT EXISTS (FROM host_changes WHERE org_key = ${org} AND device_id = ${device} AND kind = 'files'
          AND key = file_path) LIMIT 1`,
    );
    await transaction.run(
      file
        ? sql`UPDATE sensor_actions SET status = 'SUCCESS', file_name = ${win32.basename(file.file_path)} WHERE id = ${id}`
        : sql`UPDATE sensor_actions SET status = 'FAILURE', message = 'The file is not on the device.' WHERE id = ${id}`,
    );
  }
}

/** Carries out, in order, what was queued up to `until` and can be delivered. Gives how many batches that was. */
export async function carryOut(
  transaction: Transaction,
  until: number,
  now: number,
  only?: DeviceAction,
): Promise<number> {
  const batches = await transaction.all<Due>(
    sql`SELECT a.org_key AS org, action, target, list(a.id ORDER BY a.id) AS ids, list(device_id::VARCHAR ORDER BY a.id) AS devices
      FROM sensor_actions a JOIN sensors s ON s.org_key = a.org_key AND s.id = device_id
      WHERE a.status = 'PENDING' AND create_time <= ${until} AND (is_online OR ${isOneOf(raw('action'), NEED_NO_SENSOR)})
        AND action = coalesce(${only}::VARCHAR, action)
      GROUP BY a.org_key, action, target, create_time ORDER BY create_time`,
  );
  for (const batch of batches) {
    const change = changeOf(batch, now);
    const theirs = sql`org_key = ${batch.org} AND ${isOneOf(raw('id::VARCHAR'), batch.devices)}`;
    await transaction.run(
      sql`UPDATE sensors SET last_contact_time = greatest(last_contact_time, ${now}) WHERE ${theirs} AND is_online`,
    );
    if (change) {
      await transaction.run(sql`UPDATE sensors SET ${change} WHERE ${theirs}`);
      await transaction.run(
        sql`UPDATE sensor_actions SET status = 'SUCCESS' WHERE ${isOneOf(raw('id'), batch.ids)}`,
      );
    } else {
      await handleFile(transaction, batch);
    }
  }
  const altered = batches.filter(({ action }) => action === 'UPDATE' || action === 'DELETE');
  for (const org of new Set(altered.map((batch) => batch.org))) await regroup(transaction, org);
  return batches.length;
}

/**
 * Keeps who asked what of which device and why, and follows each request to its end. It needs only the public
 * device search, so it works alike on every tenant.
 */
import { randomUUID } from 'node:crypto';
import * as api from '../../shared/api/device-actions';
import { readDevice, searchDevices, type Device, type DeviceFilter } from '../../shared/api/devices';
import type { SearchFilter } from '../../shared/api/search';
import { isInEffect, rivalsOf, targetOf, type Order } from '../../shared/devices/orders';
import { hasSensor, isOffline, lastContactOf } from '../../shared/devices/state';
import { DAY, SECOND } from '../../shared/time/relative';
import { ApiError, causeOf, invalid, notFound } from '../errors';
import { answer, type Exchange, type Handler } from '../gateway/exchange';
import { appendRows } from '../store/append';
import { requestsOf, wireRequest, type StoredRequest } from '../store/fleet/requests';
import { isOneOf, raw, sql } from '../store/sql';
import { checkContainment } from './mdr/containment';

const CHECKED_AT_ONCE = 1000;
/** Reading devices spends a linked tenant's rate limit. */
const LINKED_CHECK_INTERVAL = 4 * SECOND;
/** A device that has been in touch this long after a request, and is still unchanged, is not going to follow it. */
const GIVE_UP_AFTER = DAY;

/** These are carried out by the cloud or an appliance, or end the sensor, so no check-in follows them. */
const NEED_NO_CHECK_IN = ['UNINSTALL', 'DELETE', 'NSX_TAG', 'NSX_UNTAG'];

const IS_UNSETTLED = isOneOf(raw('status'), api.UNSETTLED);

async function readDevices({ tenant }: Exchange, filter: DeviceFilter): Promise<Device[]> {
  const body = { ...filter, rows: api.MAX_DEVICES_AT_ONCE };
  const { results, num_found } = await tenant.call(searchDevices, { body });
  if (num_found > api.MAX_DEVICES_AT_ONCE)
    throw invalid(
      `That is ${num_found} devices. An action takes at most ${api.MAX_DEVICES_AT_ONCE}.`,
      'search',
    );
  if (!Array.isArray(results) || results.some(({ id }) => typeof id !== 'number'))
    throw new ApiError(502, 'UPSTREAM_ERROR', 'The vendor’s list of devices is not in the expected form.');
  return results.map(readDevice);
}

/** The devices that an action names, by their ids or by a search. */
export async function devicesFor(exchange: Exchange, named: number[] | DeviceFilter): Promise<Device[]> {
  if (!Array.isArray(named)) return readDevices(exchange, named);
  const found = new Map(
    (await readDevices(exchange, { criteria: { id: named } })).map((one) => [one.id, one]),
  );
  return [...new Set(named)].map((id) => {
    const device = found.get(id);
    if (!device) throw notFound(`Device ${id}`);
    return device;
  });
}

export function statusOf(
  { action, target, create_time }: Pick<StoredRequest, 'action' | 'target' | 'create_time'>,
  device: Device | undefined,
  now: number,
): api.RequestStatus {
  if (!device) return action === 'DELETE' || action === 'UNINSTALL' ? 'CONFIRMED' : 'NOT_APPLIED';
  if (action === 'NEW_CODE') return 'CONFIRMED';
  const needsCheckIn = !NEED_NO_CHECK_IN.includes(action);
  const hasScanned = action === 'SCAN' && Date.parse(device.scan_last_complete_time ?? '') > create_time;
  const hasEffect = hasScanned || isInEffect(action, target ?? undefined, device);
  // The cloud can mark a device at once, so its record proves nothing until the sensor has checked in.
  const hasHeard = !needsCheckIn || lastContactOf(device) > create_time;
  if (hasHeard && hasEffect !== false) return hasEffect ? 'CONFIRMED' : 'SENT';
  if (lastContactOf(device) > create_time + GIVE_UP_AFTER || (needsCheckIn && !hasSensor(device)))
    return 'NOT_APPLIED';
  return isOffline(device, now) && (needsCheckIn || action === 'UNINSTALL') ? 'WAITING' : 'REQUESTED';
}

export interface Asking {
  order: Order;
  devices: number[] | DeviceFilter;
  reason: string | undefined;
}

/** Sends an action, and records it for each of its devices once it has been accepted. */
export async function recordingRequests<T>(
  exchange: Exchange,
  { order, devices: named, reason }: Asking,
  send: () => Promise<T>,
): Promise<T> {
  const { core, tenant, caller } = exchange;
  const devices = await devicesFor(exchange, named);
  await checkContainment(exchange, order.action, devices);
  // What an earlier request has achieved by now must be noted before this one undoes it.
  await settle(exchange, { criteria: { device_id: devices.map(({ id }) => id) } }, devices);
  const outcome = await send();
  const now = Date.now();
  const rows = devices.map((device) => ({
    org_key: tenant.key,
    id: randomUUID(),
    device_id: device.id,
    device_name: device.name,
    action: order.action,
    target: targetOf(order, device),
    status: hasSensor(device) && isOffline(device, now) ? 'WAITING' : 'REQUESTED',
    requested_by: caller.name,
    reason,
    create_time: now,
    checked_time: 0,
  }));
  const ids = devices.map(({ id }) => String(id));
  await core.database
    .write(async (transaction) => {
      await transaction.run(sql`UPDATE device_requests SET status = 'SUPERSEDED', settled_time = ${now}
        WHERE org_key = ${tenant.key} AND ${IS_UNSETTLED} AND ${isOneOf(raw('action'), rivalsOf(order.action))}
          AND ${isOneOf(raw('device_id::VARCHAR'), ids)}`);
      await appendRows(transaction, 'device_requests', rows);
    })
    // The action has been taken, and an error now would have the person take it again.
    .catch((error: unknown) => core.log(`A device action was sent but not recorded: ${causeOf(error)}`));
  return outcome;
}

/** Brings unsettled requests up to date, starting with those that have gone unchecked longest. */
async function settle(exchange: Exchange, filter: SearchFilter, known?: Device[]): Promise<void> {
  const { database } = exchange.core;
  const { key, kind } = exchange.tenant;
  const now = Date.now();
  const due = kind === 'linked' && !known ? now - LINKED_CHECK_INTERVAL : now;
  const requests = requestsOf(database, key);
  // A request's status is what is about to change, so it cannot choose which are checked.
  const matching = requests.matching({ criteria: { device_id: filter.criteria?.device_id ?? null } });
  const open = await requests.all<StoredRequest>(
    sql`SELECT * ${matching} AND ${IS_UNSETTLED} AND checked_time <= ${due}
      ORDER BY checked_time, create_time DESC LIMIT ${CHECKED_AT_ONCE}`,
  );
  if (open.length === 0 || known?.length === 0) return;
  const ids = [...new Set(open.map(({ device_id }) => device_id))];
  const devices = known ?? (await readDevices(exchange, { criteria: { id: ids } }));
  const byId = new Map(devices.map((device) => [device.id, device]));
  const checks = open.map((request) => ({
    checked: request.id,
    outcome: statusOf(request, byId.get(request.device_id), now),
  }));
  await database.write((transaction) =>
    transaction.run(sql`UPDATE device_requests SET status = outcome, checked_time = ${now},
        settled_time = CASE WHEN NOT ${isOneOf(raw('outcome'), api.UNSETTLED)} THEN ${now} END
      FROM (SELECT unnest(from_json(${JSON.stringify(checks)}, '[{"checked":"VARCHAR","outcome":"VARCHAR"}]'), recursive := true))
      WHERE org_key = ${key} AND id = checked AND ${IS_UNSETTLED}`),
  );
}

export const deviceRequestHandlers: Handler[] = [
  answer(api.searchDeviceRequests, async (exchange) => {
    const unchecked = await settle(exchange, exchange.body).then(
      () => undefined,
      (error: unknown) => {
        if (error instanceof ApiError) return error.message;
        throw error;
      },
    );
    const { results, ...counts } = await requestsOf(exchange.core.database, exchange.tenant.key).search(
      exchange.body,
    );
    return { results: results.map(wireRequest), ...counts, unchecked };
  }),

  answer(api.facetDeviceRequests, async ({ core, tenant, body }) => ({
    results: (await requestsOf(core.database, tenant.key).facets(body)).facets,
  })),
];

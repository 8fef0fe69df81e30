import { facetAlerts } from '../../shared/api/alerts';
import { MAX_DEVICES_AT_ONCE } from '../../shared/api/device-actions';
import { searchDevices, type Device } from '../../shared/api/devices';
import type { Client } from '../../shared/client/client';
import type { DeviceTarget } from '../../shared/element/slots';

export const MAX_ALERTED_DEVICES = 500;

export interface Found {
  devices: Device[];
  /** Set when there are too many to act on. */
  excess?: number;
  /** Ids that the inventory does not have. */
  missing?: number;
  /** The alerts are on more devices than were counted. */
  isCapped?: boolean;
}

const sort = [{ field: 'name', order: 'ASC' } as const];

export async function devicesWithIds(client: Client, ids: number[], signal: AbortSignal): Promise<Found> {
  // No ids would be a search for every device.
  if (ids.length === 0) return { devices: [] };
  const wanted = new Set(ids);
  const body = { criteria: { id: [...wanted] }, sort, rows: wanted.size };
  const devices = (await client.call(searchDevices, { body }, signal)).rows.filter(({ id }) =>
    wanted.has(id),
  );
  return { devices, missing: wanted.size - devices.length };
}

/** They are read once, as the dialog opens, so that what is acted on is what was shown and counted. */
export async function findDevices(client: Client, target: DeviceTarget, signal: AbortSignal): Promise<Found> {
  if ('search' in target) {
    const { total } = await client.call(searchDevices, { body: { ...target.search, rows: 1 } }, signal);
    if (total > MAX_DEVICES_AT_ONCE) return { devices: [], excess: total };
    const body = { ...target.search, sort, rows: MAX_DEVICES_AT_ONCE };
    return { devices: (await client.call(searchDevices, { body }, signal)).rows };
  }
  if ('alerts' in target) {
    const terms = { fields: ['device_id'], rows: MAX_ALERTED_DEVICES };
    const facets = await client.call(facetAlerts, { body: { ...target.alerts, terms } }, signal);
    const values = facets.find(({ field }) => field === 'device_id')?.values ?? [];
    const found = await devicesWithIds(
      client,
      values.map(({ id }) => Number(id)),
      signal,
    );
    return { ...found, isCapped: values.length >= MAX_ALERTED_DEVICES };
  }
  return devicesWithIds(client, 'ids' in target ? target.ids : target.devices.map(({ id }) => id), signal);
}

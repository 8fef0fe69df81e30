/** Which devices a query is sent to. The form and the demo's cloud both ask here. */
import type { Device } from '../api/devices';
import type { TargetFilter } from '../api/live-query';
import type { Criteria } from '../api/search';
import { hasSensor, INACTIVE_AFTER, isBypassed, lastContactOf } from '../devices/state';

export const FITNESSES = ['COMPATIBLE', 'SENSOR', 'STATUS', 'INACTIVE'] as const;
export type Fitness = (typeof FITNESSES)[number];

const OLDEST_SENSORS = new Map([
  ['WINDOWS', '3.3'],
  ['MAC', '3.3'],
  ['LINUX', '2.3'],
]);

export function fitnessOf(device: Device, now: number): Fitness {
  if (!hasSensor(device)) return 'STATUS';
  if (now - lastContactOf(device) > INACTIVE_AFTER) return 'INACTIVE';
  const oldest = OLDEST_SENSORS.get(device.os ?? '');
  if (!oldest || (device.sensor_version ?? '').localeCompare(oldest, 'en', { numeric: true }) < 0)
    return 'SENSOR';
  return isBypassed(device) ? 'STATUS' : 'COMPATIBLE';
}

/** The same devices, as criteria of the inventory. */
export function criteriaOf(filter: TargetFilter | null | undefined): Criteria {
  const { device_id: id, policy_id, os, deployment_type } = filter ?? {};
  const lists = Object.entries({ id, policy_id, os, deployment_type });
  return Object.fromEntries(lists.flatMap(([field, values]) => (values?.length ? [[field, values]] : [])));
}

/** What a device's record says of its state. The interface and the server both ask here. */
import type { Device } from '../api/devices';
import { DAY, MINUTE } from '../time/relative';

export const INACTIVE_AFTER = 30 * DAY;

/** A sensor that is running checks in every few minutes. */
const OFFLINE_AFTER = 15 * MINUTE;

/** Sensors from version 4 on do not run on these. */
export const INCOMPATIBLE_WINDOWS_QUERY = 'os:WINDOWS AND (os_version:"Windows 7" OR os_version:x86)';

export function isIncompatibleWindows({ os, os_version = '' }: Device): boolean {
  return os === 'WINDOWS' && /\bWindows 7\b|\bx86\b/i.test(os_version);
}

export function isDeregistered({ status = '' }: Device): boolean {
  return ['DEREGISTERED', 'UNINSTALLED', 'DELETED'].includes(status);
}

export function hasSensor(device: Device): boolean {
  return device.status !== 'PENDING' && !isDeregistered(device);
}

export function isBypassed({ passive_mode, status = '' }: Device): boolean {
  return Boolean(passive_mode) || status.startsWith('BYPASS');
}

export function isLiveResponseKilled({ sensor_states }: Device): boolean {
  return sensor_states?.includes('LIVE_RESPONSE_KILLED') ?? false;
}

export function lastContactOf({ last_contact_time }: Device): number {
  return Date.parse(last_contact_time ?? '') || 0;
}

export function isOffline(device: Device, now: number): boolean {
  return now - lastContactOf(device) > OFFLINE_AFTER;
}

export type Condition =
  'PENDING' | 'DEREGISTERED' | 'QUARANTINE' | 'BYPASS' | 'ERROR' | 'INACTIVE' | 'OFFLINE' | 'ONLINE';

/** The one that matters most comes first. */
export function conditionsOf(device: Device, now: number): Condition[] {
  if (!hasSensor(device)) return [isDeregistered(device) ? 'DEREGISTERED' : 'PENDING'];
  const isInactive = now - lastContactOf(device) > INACTIVE_AFTER;
  const conditions: (Condition | false | undefined)[] = [
    device.quarantined && 'QUARANTINE',
    isBypassed(device) && 'BYPASS',
    device.status === 'ERROR' && 'ERROR',
    isInactive ? 'INACTIVE' : isOffline(device, now) ? 'OFFLINE' : 'ONLINE',
  ];
  return conditions.filter((condition) => typeof condition === 'string');
}

/** The kind of sensor that a device takes. */
export function kitOf({ sensor_kit_type, os }: Device): string {
  return sensor_kit_type ?? os ?? 'OTHER';
}

/** Device actions in people's terms: which devices can take each, and how its effect shows on a device's record. */
import type { DeviceActionBody, NsxTag } from '../api/device-actions';
import type { Device } from '../api/devices';
import {
  hasSensor,
  isBypassed,
  isDeregistered,
  isIncompatibleWindows,
  isLiveResponseKilled,
  kitOf,
} from './state';

export const DEVICE_ACTIONS = [
  'QUARANTINE',
  'RELEASE',
  'SCAN',
  'STOP_SCAN',
  'UPLOAD_FILE',
  'DELETE_FILE',
  'NSX_TAG',
  'NSX_UNTAG',
  'CHANGE_POLICY',
  'UPDATE',
  'BYPASS',
  'END_BYPASS',
  'END_LIVE_RESPONSE',
  'NEW_CODE',
  'UNINSTALL',
  'DELETE',
] as const;
export type DeviceAction = (typeof DEVICE_ACTIONS)[number];

export interface Order {
  action: DeviceAction;
  policyId?: number;
  /** By kind of sensor. */
  versions?: Record<string, string>;
  hash?: string;
  tag?: NsxTag;
}

export function orderIn({ action_type, options }: DeviceActionBody): Order {
  const isOn = options?.toggle === 'ON';
  const actions = {
    QUARANTINE: isOn ? 'QUARANTINE' : 'RELEASE',
    BYPASS: isOn ? 'BYPASS' : 'END_BYPASS',
    BACKGROUND_SCAN: isOn ? 'SCAN' : 'STOP_SCAN',
    UPDATE_POLICY: 'CHANGE_POLICY',
    UPDATE_SENSOR_VERSION: 'UPDATE',
    UNINSTALL_SENSOR: 'UNINSTALL',
    DELETE_SENSOR: 'DELETE',
  } as const;
  return { action: actions[action_type], policyId: options?.policy_id, versions: options?.sensor_version };
}

/** What an order asks of one device, where its action alone does not say. */
export function targetOf(
  { action, policyId, versions, hash, tag }: Order,
  device: Device,
): string | undefined {
  if (action === 'CHANGE_POLICY') return policyId?.toString();
  if (action === 'UPDATE') return versions?.[kitOf(device)];
  if (action === 'DELETE_FILE' || action === 'UPLOAD_FILE') return hash?.toLowerCase();
  return action === 'NSX_TAG' || action === 'NSX_UNTAG' ? tag : undefined;
}

const OPPOSITES: [DeviceAction, DeviceAction][] = [
  ['QUARANTINE', 'RELEASE'],
  ['BYPASS', 'END_BYPASS'],
  ['SCAN', 'STOP_SCAN'],
  ['NSX_TAG', 'NSX_UNTAG'],
];

export function oppositeOf(action: string): DeviceAction | undefined {
  return OPPOSITES.find((pair) => pair.some((name) => name === action))?.find((name) => name !== action);
}

/** The actions whose unfinished requests a new one replaces. Each file is a matter of its own. */
export function rivalsOf(action: DeviceAction): DeviceAction[] {
  return action.endsWith('_FILE') ? [] : [action, oppositeOf(action) ?? action];
}

export function hasNsxTag({ nsx_distributed_firewall_policy = '' }: Device, tag = ''): boolean {
  const kind = tag.replace('CB-NSX-', '').toUpperCase();
  return (
    nsx_distributed_firewall_policy !== '' && nsx_distributed_firewall_policy.toUpperCase().includes(kind)
  );
}

/** Whether a device is as an action would leave it. It gives nothing for what a device's record does not show. */
export function isInEffect(action: string, target: string | undefined, device: Device): boolean | undefined {
  const effects: Record<string, boolean> = {
    QUARANTINE: Boolean(device.quarantined),
    RELEASE: !device.quarantined,
    BYPASS: isBypassed(device),
    END_BYPASS: !isBypassed(device),
    SCAN: device.scan_status === 'IN_PROGRESS',
    STOP_SCAN: device.scan_status !== 'IN_PROGRESS',
    NSX_TAG: target !== undefined && hasNsxTag(device, target),
    NSX_UNTAG: !hasNsxTag(device, target),
    CHANGE_POLICY: target !== undefined && String(device.policy_id) === target,
    UPDATE: target !== undefined && device.sensor_version === target,
    END_LIVE_RESPONSE: isLiveResponseKilled(device),
    UNINSTALL: isDeregistered(device),
    DELETE: device.status === 'DELETED',
  };
  return effects[action];
}

export type Obstacle = 'NO_SENSOR' | 'HAS_SENSOR' | 'NOT_PENDING' | 'NO_NSX' | 'INCOMPATIBLE' | 'ALREADY';

const FIRST_VERSION_WITHOUT_OLD_WINDOWS = 4;

/** Why an order would do nothing on a device. */
export function obstacleTo(order: Order, device: Device): Obstacle | undefined {
  const { action } = order;
  const target = targetOf(order, device);
  if (action === 'DELETE') return hasSensor(device) ? 'HAS_SENSOR' : undefined;
  if (action === 'NEW_CODE') return device.status === 'PENDING' ? undefined : 'NOT_PENDING';
  if (!hasSensor(device)) return 'NO_SENSOR';
  if (action.startsWith('NSX') && !device.nsx_enabled) return 'NO_NSX';
  const isTooNew = action === 'UPDATE' && parseInt(target ?? '') >= FIRST_VERSION_WITHOUT_OLD_WINDOWS;
  if (isTooNew && isIncompatibleWindows(device)) return 'INCOMPATIBLE';
  return isInEffect(action, target, device) ? 'ALREADY' : undefined;
}

/** What criteria can ask about a device. A policy is not among these, since it follows from the answer. */
import type { GroupAttribute } from '../api/asset-groups';
import { DEPLOYMENT_TYPES } from '../api/devices';

const EQUALITY = ['equals', 'not_equals'];
export const TEXT_MATCHERS = [...EQUALITY, 'contains', 'starts_with', 'ends_with'];

const text = (name: string): GroupAttribute => ({ name, type: 'STRING', matchers: TEXT_MATCHERS });
const typed = (name: string, type: string): GroupAttribute => ({ name, type, matchers: EQUALITY });
const choice = (name: string, values: readonly string[]): GroupAttribute => ({
  ...typed(name, 'STRING'),
  values: [...values],
});

export const GROUP_ATTRIBUTES: GroupAttribute[] = [
  text('name'),
  choice('os', ['WINDOWS', 'MAC', 'LINUX']),
  text('os_version'),
  text('login_user_name'),
  typed('last_internal_ip_address', 'IP'),
  typed('last_external_ip_address', 'IP'),
  choice('deployment_type', DEPLOYMENT_TYPES),
  choice('target_priority', ['LOW', 'MEDIUM', 'HIGH', 'MISSION_CRITICAL']),
  text('sensor_version'),
  typed('golden_device', 'BOOLEAN'),
  typed('nsx_enabled', 'BOOLEAN'),
  text('cloud_provider_account_id'),
  text('auto_scaling_group_name'),
  text('virtual_private_cloud_id'),
];

export function isBoolean({ type }: GroupAttribute): boolean {
  return type.toUpperCase() === 'BOOLEAN';
}

/** The values to choose from, or none where any text will do. */
export function choicesOf(attribute: GroupAttribute): string[] {
  return isBoolean(attribute) ? ['true', 'false'] : (attribute.values ?? []);
}

/** A fixed value is either met or not, whatever else a list of attributes offers. */
export function matchersOf(attribute: GroupAttribute): string[] {
  return choicesOf(attribute).length > 0 ? EQUALITY : attribute.matchers.map((name) => name.toLowerCase());
}

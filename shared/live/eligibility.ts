import type { Device } from '../api/devices';
import type { Policy } from '../api/policy';
import { hasSensor, isLiveResponseKilled } from '../devices/state';

export type SessionObstacle = 'NO_SENSOR' | 'KILLED' | 'DISABLED' | 'POLICY';

/** Why a device cannot hold a live session. Without its policy, only the device's own state counts. */
export function obstacleToSession(
  device: Device,
  policy?: Pick<Policy, 'sensor_settings'>,
): SessionObstacle | undefined {
  if (!hasSensor(device)) return 'NO_SENSOR';
  if (isLiveResponseKilled(device)) return 'KILLED';
  const setting = policy?.sensor_settings?.find(({ name }) => name === 'CB_LIVE_RESPONSE');
  if (String(setting?.value).toLowerCase() === 'false') return 'POLICY';
  return device.sensor_states?.includes('LIVE_RESPONSE_DISABLED') ? 'DISABLED' : undefined;
}

import { facetAlerts } from '../../shared/api/alerts';
import type { Call } from '../../shared/api/call';
import * as api from '../../shared/api/device-actions';
import { getDevice, searchDevices } from '../../shared/api/devices';
import { listPolicies } from '../../shared/api/policies';
import { listPublishedKits } from '../../shared/api/sensor-kits';
import { defineWidget, type About } from '../../shared/element/widget';
import type { DeviceActionsProps } from './DeviceActions';

const permission = 'device:READ';

export const deviceActionsWidget = defineWidget<DeviceActionsProps>({
  name: 'device-actions',
  props: { deviceIds: 'string' },
  events: ['ready', 'error', 'action', 'navigate'],
  load: async () => (await import('./DeviceActions')).DeviceActions,
  contributes: [
    { slot: 'device.actions', permission, load: async () => (await import('./Offers')).QuarantineItems },
    { slot: 'device.buttons', permission, load: async () => (await import('./Offers')).ActionButtons },
    { slot: 'device.panels', permission, load: async () => (await import('./Offers')).RecentRequests },
  ],
});

export const about: About = {
  summary: 'Act on devices. With it in the token, every widget that shows a device offers actions on it.',
  props: { deviceIds: 'Up to 100, with commas or spaces between.' },
};

/** All that an embed token for this widget may call. */
export function calls(): Call[] {
  return [
    api.actOnDevices,
    api.deleteFileOnDevices,
    api.uploadFileFromDevices,
    api.renewActivationCodes,
    api.killLiveResponse,
    api.remediateWithNsx,
    api.searchDeviceRequests,
    searchDevices,
    getDevice,
    facetAlerts,
    listPolicies,
    listPublishedKits,
  ];
}

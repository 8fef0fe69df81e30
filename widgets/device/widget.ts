import type { Call } from '../../shared/api/call';
import { defineWidget, type About } from '../../shared/element/widget';
import { deviceDetailCalls } from '../../shared/ui/devices/calls';
import type { DeviceProps } from './Device';

export const deviceWidget = defineWidget<DeviceProps>({
  name: 'device',
  props: { deviceId: 'string', deviceName: 'string' },
  events: ['ready', 'error', 'action', 'navigate'],
  load: async () => (await import('./Device')).DevicePage,
  contributes: [
    {
      slot: 'device.actions',
      permission: 'device:READ',
      load: async () => (await import('./OpenDeviceItem')).OpenDeviceItem,
    },
  ],
});

export const about: About = {
  summary: 'One device. Its actions need `device-actions` in the token too.',
  props: { deviceId: 'The device’s id. It wins over the name.', deviceName: 'With or without its domain.' },
};

/** All that an embed token for this widget may call. */
export function calls(): Call[] {
  return deviceDetailCalls();
}

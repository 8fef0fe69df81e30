import type { Call } from '../../shared/api/call';
import { getDevice, searchDevices } from '../../shared/api/devices';
import * as api from '../../shared/api/live-response';
import { getPolicy } from '../../shared/api/policies';
import { defineWidget, type About } from '../../shared/element/widget';
import type { LiveResponseProps } from './LiveResponse';

const permission = 'org.liveresponse.session:CREATE';

export const liveResponseWidget = defineWidget<LiveResponseProps>({
  name: 'live-response',
  props: { deviceId: 'string' },
  events: ['ready', 'error', 'action', 'navigate'],
  load: async () => (await import('./LiveResponse')).LiveResponse,
  contributes: [
    { slot: 'device.actions', permission, load: async () => (await import('./Offers')).LiveResponseItem },
    { slot: 'device.buttons', permission, load: async () => (await import('./Offers')).LiveResponseButton },
  ],
});

export const about: About = {
  summary:
    'A terminal on one device, with its files and processes. The token must name `live-response` in its actions.',
  props: { deviceId: 'Without it, the person chooses a device.' },
};

/** All that an embed token for this widget may call. */
export function calls(): Call[] {
  return [
    api.startSession,
    api.getSession,
    api.keepSessionAlive,
    api.endSession,
    api.sendCommand,
    api.getCommand,
    api.cancelCommand,
    api.uploadSessionFile,
    api.getSessionFile,
    api.downloadSessionFile,
    api.listSessionSeats,
    getDevice,
    searchDevices,
    getPolicy,
  ];
}

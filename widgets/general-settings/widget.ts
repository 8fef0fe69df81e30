import { searchAlerts } from '../../shared/api/alerts';
import type { Call } from '../../shared/api/call';
import { searchDevices } from '../../shared/api/devices';
import * as api from '../../shared/api/general-settings';
import { defineWidget, type About } from '../../shared/element/widget';

export const generalSettingsWidget = defineWidget<object>({
  name: 'general-settings',
  props: {},
  events: ['ready', 'error', 'action', 'navigate'],
  load: async () => (await import('./GeneralSettings')).GeneralSettings,
  contributes: [],
});

export const about: About = {
  summary:
    'What counts as on site, the addresses that raise no intrusion alert, and the Windows compatibility key.',
  props: {},
};

/** All that an embed token for this widget may call. A management token is made only in the console. */
export function calls(): Call[] {
  return [
    api.getLocationConfig,
    api.addDnsSuffix,
    api.removeDnsSuffix,
    api.addPingHost,
    api.removePingHost,
    api.getRegistryKey,
    api.sendRegistryKey,
    api.findApprovedAddresses,
    api.getCollectionConfig,
    api.updateCollectionConfig,
    searchDevices,
    searchAlerts,
  ];
}

import type { Call } from '../../shared/api/call';
import { searchApplianceComponents } from '../../shared/api/compute-resources';
import { searchDevices } from '../../shared/api/devices';
import * as api from '../../shared/api/gateways';
import { defineWidget, type About } from '../../shared/element/widget';
import type { ListProps } from '../../shared/ui/search/ListPage';

export const gatewaysWidget = defineWidget<ListProps>({
  name: 'gateways',
  props: { query: 'string', state: 'property' },
  events: ['ready', 'error', 'select', 'state', 'action', 'navigate'],
  load: async () => (await import('./Gateways')).Gateways,
  contributes: [],
});

export const about: About = {
  summary: 'The sensor gateways, with their certificates, firmware upgrades and log jobs.',
  props: {},
};

/** All that an embed token for this widget may call. */
export function calls(): Call[] {
  return [
    searchApplianceComponents,
    searchDevices,
    api.deleteGateways,
    api.inspectCertificate,
    api.updateCertificate,
    api.getFirmware,
    api.upgradeFirmware,
    api.startLogJob,
  ];
}

import type { Call } from '../../shared/api/call';
import * as resources from '../../shared/api/compute-resources';
import { exportDevices, facetDevices } from '../../shared/api/devices';
import * as favorites from '../../shared/api/favorites';
import { downloadJob, getJob } from '../../shared/api/jobs';
import { listPublishedKits } from '../../shared/api/sensor-kits';
import { defineWidget, type About } from '../../shared/element/widget';
import { deviceDetailCalls } from '../../shared/ui/devices/calls';
import type { InventoryProps } from './Inventory';

export const inventoryWidget = defineWidget<InventoryProps>({
  name: 'inventory',
  props: { view: 'string', query: 'string', state: 'property' },
  events: ['ready', 'error', 'select', 'state', 'action', 'navigate'],
  load: async () => (await import('./Inventory')).Inventory,
  contributes: [],
});

export const about: About = {
  summary: 'Devices, and machines without a sensor.',
  props: { view: '`all`, or the rest of an inventory address, such as `aws/not-enabled`.' },
};

/** All that an embed token for this widget may call. */
export function calls(): Call[] {
  return [
    ...deviceDetailCalls(),
    facetDevices,
    exportDevices,
    resources.searchResources,
    resources.facetResources,
    resources.summarizeResources,
    resources.exportResources,
    resources.getConfigTemplate,
    resources.installSensors,
    listPublishedKits,
    favorites.listFavorites,
    favorites.addFavorite,
    favorites.updateFavorite,
    favorites.deleteFavorite,
    getJob,
    downloadJob,
  ];
}

import { Boxes, Inbox, ListOrdered, Monitor, RadioTower, Usb } from 'lucide-react';
import { FLEETS, INVENTORY_VIEWS, toInventory } from '../../shared/search/fleet-links';
import { SENSOR_VIEWS, toSensors, UPDATES_PAGE } from '../../shared/search/sensor-links';
import type { Area } from './area';

const DEVICES = { icon: Monitor, permission: 'device:READ' } as const;

const ASSET_GROUPS = {
  widget: 'asset-groups',
  label: 'assetGroups',
  icon: Boxes,
  permission: 'group-management:READ',
} as const;

function inventoryArea(view: string): Area {
  const words = view.split(/[/-]/).map((word) => word.charAt(0).toUpperCase() + word.slice(1));
  return {
    ...DEVICES,
    ...(view === 'all' ? { heading: 'fleet' } : { under: 'inventory' }),
    page: toInventory(view).page,
    widget: 'inventory',
    label: 'inventory',
    props: { view },
    stateParam: `inventory${words.join('')}`,
  };
}

const SENSORS = { ...DEVICES, widget: 'sensors', label: 'sensors', icon: RadioTower } as const;

const SENSOR_AREAS: Area[] = [
  ...SENSOR_VIEWS.map((view) => ({
    ...SENSORS,
    page: toSensors(view).page,
    under: view === 'updates' ? undefined : UPDATES_PAGE,
    props: { view },
  })),
  {
    ...SENSORS,
    page: `${UPDATES_PAGE}/job`,
    under: UPDATES_PAGE,
    subject: { property: 'jobId', params: ['jobId'] },
  },
  // The vendor has such a page for each kind of device.
  ...Object.keys(FLEETS)
    .filter((fleet) => fleet !== 'all')
    .map((fleet) => ({ ...SENSORS, page: `inventory/${fleet}/sensor-update-status`, under: UPDATES_PAGE })),
];

export const FLEET: Area[] = [
  ...INVENTORY_VIEWS.map(inventoryArea),
  {
    ...DEVICES,
    page: 'device',
    widget: 'device',
    label: 'device',
    under: 'inventory',
    params: { deviceId: 'id', deviceName: 'name' },
  },
  {
    ...DEVICES,
    page: 'device-actions',
    widget: 'device-actions',
    label: 'deviceActions',
    under: 'inventory',
    subject: { property: 'deviceIds', params: ['ids'] },
  },
  ...SENSOR_AREAS,
  { ...ASSET_GROUPS, page: 'inventory/asset-groups' },
  {
    ...ASSET_GROUPS,
    page: 'inventory/asset-groups/edit',
    under: 'inventory/asset-groups',
    subject: { property: 'groupId', params: ['groupId'] },
  },
  {
    ...ASSET_GROUPS,
    page: 'inventory/sensor-groups',
    widget: 'sensor-groups',
    label: 'sensorGroups',
    icon: ListOrdered,
  },
  {
    page: 'device-control',
    widget: 'device-control',
    label: 'deviceControl',
    icon: Usb,
    permission: 'external-device.manage:READ',
  },
  { ...DEVICES, page: 'settings/inbox', widget: 'inbox', label: 'inbox', icon: Inbox },
];

import { Boxes, Inbox, Monitor, Usb } from 'lucide-react';
import { INVENTORY_VIEWS, toInventory } from '../../shared/search/fleet-links';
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
  { ...ASSET_GROUPS, page: 'inventory/asset-groups' },
  {
    ...ASSET_GROUPS,
    page: 'inventory/asset-groups/edit',
    under: 'inventory/asset-groups',
    subject: { property: 'groupId', params: ['groupId'] },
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

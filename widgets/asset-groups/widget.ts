import * as api from '../../shared/api/asset-groups';
import type { Call } from '../../shared/api/call';
import { searchDevices } from '../../shared/api/devices';
import { downloadJob, getJob } from '../../shared/api/jobs';
import { listPolicies } from '../../shared/api/policies';
import { previewGroupChange } from '../../shared/api/policy-assignment';
import { listSensorGroups } from '../../shared/api/sensor-groups';
import { defineWidget, type About } from '../../shared/element/widget';
import type { AssetGroupsProps } from './AssetGroups';

export const assetGroupsWidget = defineWidget<AssetGroupsProps>({
  name: 'asset-groups',
  props: { groupId: 'string', query: 'string', state: 'property' },
  events: ['ready', 'error', 'select', 'state', 'action', 'navigate'],
  load: async () => (await import('./AssetGroups')).AssetGroups,
  contributes: [
    {
      slot: 'device.buttons',
      permission: 'group-management:CREATE',
      load: async () => (await import('./GroupButton')).GroupButton,
    },
  ],
});

export const about: About = {
  summary:
    'Groups of devices, and the policies they give. With it in the token, the inventory adds to groups.',
  props: { groupId: 'The group to open. Without it, the list shows.' },
};

/** All that an embed token for this widget may call. */
export function calls(): Call[] {
  return [
    api.searchAssetGroups,
    api.getAssetGroup,
    api.addAssetGroup,
    api.updateAssetGroup,
    api.deleteAssetGroup,
    api.listGroupMembers,
    api.changeGroupMembers,
    api.findGroupsOfDevices,
    api.getMembershipSummary,
    api.getEffectivePolicies,
    api.listGroupAttributes,
    api.validateCriteria,
    api.exportAssetGroups,
    api.upgradeToAssetGroups,
    previewGroupChange,
    listSensorGroups,
    listPolicies,
    searchDevices,
    getJob,
    downloadJob,
  ];
}

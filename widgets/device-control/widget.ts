import type { Call } from '../../shared/api/call';
import * as api from '../../shared/api/device-control';
import { downloadJob, getJob } from '../../shared/api/jobs';
import { listPolicies } from '../../shared/api/policies';
import { defineWidget, type About } from '../../shared/element/widget';
import type { DeviceControlProps } from './DeviceControl';

export const deviceControlWidget = defineWidget<DeviceControlProps>({
  name: 'device-control',
  props: { query: 'string', scope: 'string', state: 'property' },
  events: ['ready', 'error', 'select', 'state', 'action', 'navigate'],
  load: async () => (await import('./DeviceControl')).DeviceControl,
  contributes: [
    {
      slot: 'alert.panels',
      permission: 'external-device.manage:READ',
      load: async () => (await import('./AlertSection')).AlertSection,
    },
  ],
});

export const about: About = {
  summary:
    'USB drives, their approvals, and blocking by policy. With it in the token, a USB alert offers Approve.',
  props: { scope: '`inventory`, `approvals` or `blocking`.' },
};

/** All that an embed token for this widget may call. */
export function calls(): Call[] {
  return [
    api.searchDrives,
    api.facetDrives,
    api.getDrive,
    api.listDriveEndpoints,
    api.listUsbProducts,
    api.searchApprovals,
    api.addApprovals,
    api.updateApproval,
    api.deleteApproval,
    api.exportDrives,
    api.exportApprovals,
    api.listBlocks,
    api.addBlocks,
    api.updateBlock,
    api.deleteBlock,
    listPolicies,
    getJob,
    downloadJob,
  ];
}

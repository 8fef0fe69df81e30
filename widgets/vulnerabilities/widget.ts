import type { Call } from '../../shared/api/call';
import { downloadJob, getJob } from '../../shared/api/jobs';
import * as api from '../../shared/api/vulnerabilities';
import { defineWidget } from '../../shared/element/widget';
import type { VulnerabilitiesProps } from './Vulnerabilities';

export const vulnerabilitiesWidget = defineWidget<VulnerabilitiesProps>({
  name: 'vulnerabilities',
  props: { query: 'string', scope: 'string', state: 'property' },
  events: ['ready', 'error', 'select', 'state', 'action', 'navigate'],
  load: async () => (await import('./Vulnerabilities')).Vulnerabilities,
  contributes: [
    {
      slot: 'device.panels',
      permission: 'vulnerabilityAssessment.data:READ',
      load: async () => (await import('./DeviceSection')).DeviceSection,
    },
  ],
});

/** All that an embed token for this widget may call. */
export function calls(): Call[] {
  return [
    api.summarizeVulnerabilities,
    api.searchVulnerabilities,
    api.searchVulnerableAssets,
    api.listVulnerableProducts,
    api.getCve,
    api.listAffectedDevices,
    api.getDeviceAssessment,
    api.searchDeviceVulnerabilities,
    api.reassessDevice,
    api.changeDismissal,
    api.exportVulnerabilities,
    api.exportVulnerableAssets,
    api.exportVulnerableProducts,
    getJob,
    downloadJob,
  ];
}

import type { Call } from '../../shared/api/call';
import { downloadJob, getJob } from '../../shared/api/jobs';
import * as api from '../../shared/api/vulnerabilities';
import { defineWidget, type About } from '../../shared/element/widget';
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

export const about: About = {
  summary:
    'Vulnerabilities, and the products and devices that have them. With it in the token, a device shows its own.',
  props: { scope: '`cves`, `products`, `assets` or `cloud`.' },
};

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

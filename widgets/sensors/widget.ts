import type { Call } from '../../shared/api/call';
import { getConfigTemplate } from '../../shared/api/compute-resources';
import { searchDevices } from '../../shared/api/devices';
import { listPolicies } from '../../shared/api/policies';
import * as diagnostics from '../../shared/api/sensor-diagnostics';
import { filterKits } from '../../shared/api/sensor-kits';
import * as setup from '../../shared/api/sensor-setup';
import * as jobs from '../../shared/api/sensor-updates';
import { defineWidget, type About } from '../../shared/element/widget';
import type { SensorsProps } from './Sensors';

export const sensorsWidget = defineWidget<SensorsProps>({
  name: 'sensors',
  props: { view: 'string', jobId: 'string', query: 'string', state: 'property' },
  events: ['ready', 'error', 'select', 'state', 'action', 'navigate'],
  load: async () => (await import('./Sensors')).Sensors,
  contributes: [
    {
      slot: 'device.buttons',
      permission: 'device:READ',
      load: async () => (await import('./Maintenance')).Maintenance,
    },
  ],
});

export const about: About = {
  summary:
    'Update jobs, kits, company codes, invitations and automatic clean-up. It adds Maintenance beside devices.',
  props: {
    view: '`updates`, `install`, `invitations` or `settings`.',
    jobId: 'Follows the sensors of one update job.',
  },
};

/** All that an embed token for this widget may call. */
export function calls(): Call[] {
  return [
    jobs.addUpdateJob,
    jobs.searchUpdateJobs,
    jobs.getUpdateJob,
    jobs.renameUpdateJob,
    jobs.deleteUpdateJob,
    jobs.searchJobSensors,
    jobs.exportJobSensors,
    ...Object.values(setup.COMPANY_CODES).flatMap(({ get, renew }) => [get, renew]),
    ...Object.values(setup.CLEAN_UP_CALLS).flatMap(({ get, set, clear }) => [get, set, clear]),
    setup.getAutoInstall,
    setup.setAutoInstall,
    setup.downloadScriptPackage,
    setup.inviteOwner,
    setup.inviteOwners,
    setup.withdrawInvitation,
    diagnostics.getSensorLogs,
    diagnostics.requestSensorLogs,
    diagnostics.monitorPerformance,
    diagnostics.resetSensor,
    filterKits,
    getConfigTemplate,
    searchDevices,
    listPolicies,
  ];
}

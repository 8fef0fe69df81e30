import * as diagnostics from '../../shared/api/sensor-diagnostics';
import * as groups from '../../shared/api/sensor-groups';
import { filterKits } from '../../shared/api/sensor-kits';
import * as setup from '../../shared/api/sensor-setup';
import * as jobs from '../../shared/api/sensor-updates';
import { DAY } from '../../shared/time/relative';

export const NEWEST = '4.0.3.2029';

export const jobFor = (name, search_definition, version = NEWEST) => ({
  job_type: 'ENDPOINT',
  name,
  options: { sensor_version: { WINDOWS: version } },
  search_definition,
});

export const groupOf = (name, policy_id, prefix) => ({
  name,
  policy_id,
  match: 'all',
  rules: [{ attribute: 'name', matcher: 'starts_with', value: prefix }],
});

const kit = { device_type: 'WINDOWS', architecture: '64', type: 'WINDOWS', version: NEWEST };

export const packageWith = (configParams) => ({ sensor_url_request: { sensor_types: [kit] }, configParams });

export const SENSOR_BODIES = [
  [jobs.addUpdateJob, jobFor('Sample', { query: 'name:XRAY*' })],
  [jobs.renameUpdateJob, { name: 'Renamed' }],
  [filterKits, { types: ['WINDOWS'] }],
  [setup.downloadScriptPackage, packageWith('[customer]')],
  [setup.inviteOwner, { email: 'starter01@northwind.example', deviceGroupId: 1 }],
  [setup.inviteOwners, { contactList: [{ email: 'starter01@northwind.example' }], deviceGroupId: 1 }],
  [setup.setAutoInstall, { enabled: false }],
  ...Object.values(setup.CLEAN_UP_CALLS).map(({ set, member }) => [set, { [member]: 365 * DAY }]),
  [diagnostics.monitorPerformance, { enabled: true }],
  [groups.addSensorGroup, groupOf('Sample', 1, 'LAB-')],
  [groups.updateSensorGroup, groupOf('Sample', 1, 'LAB-')],
];

import { defineMessages, fill, plural } from '../../shared/ui/catalogue';

export const inventoryMessages = defineMessages('inventory', {
  title: 'Inventory',
  badView: fill('“{value}” is not a view of the inventory. Use one of: {views}.'),
  fleets: 'Kinds of device',
  all: 'All devices',
  endpoints: 'Endpoints',
  vdis: 'VDI',
  workloads: 'Workloads',
  aws: 'AWS',
  azure: 'Azure',
  gcp: 'GCP',
  coverage: 'Sensor coverage',
  withSensor: 'With a sensor',
  withoutSensor: 'Without a sensor',

  queryLabel: 'Search devices',
  queryExample: 'A name, a user or an address, or os_version:"Windows 10"',
  panel: 'Device details',
  empty: 'No devices match',
  nothingEver: 'This tenant has no devices of this kind.',
  loadFailed: 'The devices could not be loaded',
  deviceFailed: 'The device could not be loaded',
  openPage: 'Open as a page',
  imported:
    'These devices are known from imported events and alerts, which do not say how their sensors are doing. Actions need a linked tenant.',

  name: 'Name',
  status: 'Status',
  sensor: 'Sensor',
  sensorVersion: 'Sensor version',
  role: 'Role',
  anyImage: 'Any golden image',
  clonesOf: fill('Clones of {name}'),

  summary: 'Summary',
  summaryFailed: 'The summary could not be loaded.',
  total: 'Total',
  updateAvailable: 'Update available',
  notCheckedIn: 'Silent for 30 days',
  region: plural('Region', 'Regions'),
  availability_zone: plural('Zone', 'Zones'),
  virtual_private_cloud_id: plural('Network', 'Networks'),
  subnet_id: plural('Subnet', 'Subnets'),
  security_group_id: plural('Security group', 'Security groups'),
  incompatible: plural(
    '{count} device runs Windows 7 or 32-bit Windows, which sensors from version 4 on do not support.',
    '{count} devices run Windows 7 or 32-bit Windows, which sensors from version 4 on do not support.',
  ),
  showThem: 'Show them',
  offlineAppliances: plural(
    'The appliance {names} is offline. Its machines may be out of date here, and no sensor can be installed on them.',
    'The appliances {names} are offline. Their machines may be out of date here, and no sensor can be installed on them.',
  ),
  applianceOffline: 'Appliance offline',
});

export type InventoryWords = typeof inventoryMessages.english;

export const machineMessages = defineMessages('inventory-machines', {
  queryLabel: 'Search machines',
  queryExample: 'A name or an address',
  items: plural('{count} machine', '{count} machines'),
  panel: 'Machine details',
  empty: 'No machines match',
  nothingEver: 'No machine of this kind is known to be without a sensor.',
  loadFailed: 'The machines could not be loaded',
  notOnPage: 'This machine is not on the page. It may have a sensor by now.',

  machine: 'Machine',
  eligibility: 'Eligibility',
  installation: 'Installation',
  why: 'Why not',
  lastError: 'Last error',
  hostName: 'Host name',
  tools: 'VMware Tools',
  noTools: 'Not installed',
  platform: 'Platform',
  state: 'State',
  created: 'Created',
  PENDING: 'Installing',

  install: 'Install sensor…',
  installTitle: fill('Install the sensor: {machines}'),
  installSubmit: 'Install',
  installReach: fill('The appliance installs the sensor on {machines} of {tenant}.'),
  ineligible: plural(
    '{count} machine is left out, because it is not eligible or is being installed on.',
    '{count} machines are left out, because they are not eligible or are being installed on.',
  ),
  capped: fill('Only the first {count} are taken. Install again for the rest.'),
  customise: 'Edit the sensor’s configuration',
  config: 'Configuration (config.ini)',
  configHint: 'It holds the company code, with which anyone can register a sensor.',
  started: 'The install has started.',
  partly: fill('Some installs have started. The others were refused: {problems}.'),
  refused: fill('The install was refused: {problems}.'),
  getConfig: 'Sensor configuration…',
  configTitle: 'Install on cloud machines',
  configAbout:
    'The vendor cannot install on cloud machines from here. Run its installer on each, or in its image, with this file. A machine moves to “With a sensor” when its sensor registers.',
  download: 'Download config.ini',
});

export type MachineWords = typeof machineMessages.english;

/** By the vendor's codes. */
export const installProblems = defineMessages<Record<string, string>>('install-problems', {
  APPLIANCE_OFFLINE: 'the appliance is offline',
  COMPUTE_RESOURCE_NOT_FOUND: 'the machine no longer exists',
  COMPUTE_RESOURCE_NOT_ELIGIBLE: 'the machine is not eligible',
  SENSOR_ALREADY_INSTALLED: 'the machine already has a sensor',
  INSTALL_IN_PROGRESS: 'an install is already running',
  SENSOR_KIT_NOT_FOUND: 'that sensor version is not published for the machine’s system',
  INVALID_COMPANY_CODE: 'the configuration does not hold this tenant’s company code',
  other: 'the vendor gave the code',
});

import { STORAGE_RULES } from '../../shared/forwarders/destinations';
import { FILTER_PROBLEMS } from '../../shared/forwarders/filters';
import { defineMessages, fill, plural, useMessages } from '../../shared/ui/catalogue';
import { useLabel, type Label } from '../../shared/ui/labels';

const words = {
  title: 'Forwarders',
  queryLabel: 'Search forwarders',
  queryExample: 'A name, a type or a bucket',
  items: plural('{count} forwarder', '{count} forwarders'),
  panel: 'Forwarder details',
  empty: 'No forwarders',
  nothingEver: 'A forwarder writes alerts or events to your own storage, for a SIEM or an archive.',
  loadFailed: 'The forwarders could not be loaded',
  unavailable: 'This tenant has no forwarders',

  name: 'Name',
  type: 'Data',
  destination: 'Destination',
  address: 'Writes to',
  state: 'State',
  on: 'On',
  off: 'Off',
  schema: 'Schema',
  created: 'Created',
  changed: 'Changed',
  s3_bucket_name: 'Bucket',
  s3_prefix: 'Prefix',
  gcs_bucket_name: 'Bucket',
  gcs_prefix: 'Prefix',
  azure_tenant_id: 'Tenant ID',
  azure_client_id: 'Client ID',
  azure_storage_account: 'Storage account',
  azure_container_name: 'Container',
  pinned: fill('{version} only'),
  patches: fill('{version} and its patches'),
  minors: fill('The newest {version}'),
  oldest: 'The vendor’s default',
  now: fill('{constraint}, now {version}'),

  filters: 'Filters',
  filtersFailed: 'The filters could not be read',
  unfiltered: 'It has no filter, so every event is forwarded.',
  filterOff: 'Off',

  health: 'Health',
  checkHealth: 'Check health',
  healthHint: 'The check writes a test file to the storage.',
  healthy: fill('A test file was written to {address}.'),
  simulatedHealthy: fill('Simulated: {address} would take a test file.'),
  unhealthy: 'The health check failed',
  ACCESS_DENIED: fill(
    'Access to {bucket} was denied. Its policy must let the vendor’s forwarder write there.',
  ),
  NO_SUCH_BUCKET: fill('There is no bucket or container called {bucket}. Check its name and its region.'),
  MISSING_ID: 'The vendor needs the forwarder’s id, and got none. Reload the list and try again.',
  ERROR_RETRIEVING_VERSIONS: 'The vendor could not list the schema versions. Try again later.',
  refusedWith: fill('The vendor gave the code {code}.'),

  add: 'Add forwarder…',
  edit: 'Edit…',
  remove: 'Delete…',
  switchOn: 'Switch on…',
  switchOff: 'Switch off…',
  switchOnTitle: fill('Switch on {name}'),
  switchOffTitle: fill('Switch off {name}'),
  removeTitle: fill('Delete {name}'),
  switchOnSubmit: 'Switch on',
  switchOffSubmit: 'Switch off',
  removeSubmit: 'Delete',
  starts: fill('From now on, the data of {tenant} goes to {address}. Earlier data is not sent.'),
  stops: fill('The data of {tenant} stops going to {address}. What is missed is not sent later.'),
  removes: fill('The forwarder and its filters are deleted from {tenant}. The files in {address} stay.'),
  switchedOn: fill('Switched on {name}.'),
  switchedOff: fill('Switched off {name}.'),
  removed: fill('Deleted {name}.'),
};

export const forwarderMessages = defineMessages('forwarders', words);
export type ForwarderWords = typeof words;

const editing = {
  addTitle: 'Add a forwarder',
  editTitle: fill('Edit {name}'),
  create: 'Create forwarder',
  save: 'Save',
  saved: fill('Saved {name}.'),
  isOn: 'Forward from now on',
  versionsUnknown: 'The vendor did not list its versions, so these are the published ones.',
  simulated: 'Demo storage is simulated. A name that holds “missing” or “locked” fails.',

  basic: 'Basic',
  custom: 'Custom queries',
  mode: 'How filters are written',
  notBasic:
    'The basic form holds one include filter on type, origin, sensor action and alert. These say more.',
  basicHint: 'An event is forwarded if it meets every condition.',
  customHint:
    'An event is forwarded if it meets any include filter, or there is none, and meets no exclude filter.',
  basicName: 'Basic filter',
  condition: fill('Condition {number}'),
  addCondition: 'Add condition',
  removeCondition: fill('Remove condition {number}'),
  field: 'Field',
  test: 'Test',
  anyOf: 'is any of',
  noneOf: 'is none of',
  present: 'is there',
  absent: 'is not there',
  chooseValue: 'Choose at least one value.',
  filter: fill('Filter {number}'),
  addFilter: 'Add filter',
  removeFilter: fill('Remove filter {number}'),
  action: 'Action',
  filterName: 'Filter name',
  query: 'Query',
  filterExample: 'process_path:*\\\\powershell.exe',
  filterIsOn: 'On',
  mendQuery: 'Mend this query first.',

  trial: 'On a sample of simulated events',
  trialType: 'Type',
  seen: 'Events',
  forwarded: 'Forwarded',
  reach: fill('The data of {tenant} goes to {address}.'),
  staysOff: 'It is off, so nothing is forwarded yet.',

  overtaken: 'Someone else has changed this forwarder. The review now compares with their version.',
  restored: fill('The filters were not saved, and the old ones are in place. {cause}'),
  notRestored: fill(
    'The filters were not saved, and the old ones could not be put back. Until you save again, this forwarder may send more or less than it should. {cause}',
  ),
  leftUnfiltered: fill(
    'The filters were not saved, and the old ones could not be put back. This forwarder now has no filter, and sends every event while it is on. {cause}',
  ),
  leftOff: fill('The forwarder was created, and is off until its filters are saved. {cause}'),
  settingsSaved: 'Its other settings were saved.',
  filtersSaved: 'The filters were saved, but not the other settings.',
  notAllTaken: 'The vendor did not keep every filter.',
};

export const editorMessages = defineMessages('forwarder-editor', editing);
export type EditorWords = typeof editing;

export const storageRules = defineMessages('forwarder-storage', STORAGE_RULES);
export const filterProblems = defineMessages('forwarder-filter-problems', FILTER_PROBLEMS);

const terms = defineMessages<Record<string, string>>('forwarder-terms', {
  alert: 'Alerts',
  'endpoint.event': 'Endpoint events',
  'watchlist.hit': 'Watchlist hits',
  'auth.event': 'Authentication events',
  aws_s3: 'Amazon S3',
  azure_blob_storage: 'Azure Blob Storage',
  gcs_bucket: 'Google Cloud Storage',
  INCLUDE: 'Include',
  EXCLUDE: 'Exclude',
  type: 'Event type',
  event_origin: 'Origin',
  sensor_action: 'Sensor action',
  alert_id: 'An alert',
  EDR: 'EDR',
  NGAV: 'NGAV',
  'endpoint.event.procstart': 'Process start',
  'endpoint.event.procend': 'Process end',
  'endpoint.event.netconn': 'Connection',
  'endpoint.event.netconn_proxy': 'Proxied connection',
  'endpoint.event.filemod': 'File change',
  'endpoint.event.regmod': 'Registry change',
  'endpoint.event.moduleload': 'Module load',
  'endpoint.event.scriptload': 'Script load',
  'endpoint.event.fileless_scriptload': 'Fileless script',
  'endpoint.event.crossproc': 'Process access',
  'endpoint.event.apicall': 'API call',
});

export function useTerm(): Label {
  const [known, label] = [useMessages(terms), useLabel()];
  return (value) => (Object.hasOwn(known, value) && known[value]) || label(value.replace(/^ACTION_/, ''));
}

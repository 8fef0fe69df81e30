import { defineMessages, fill, plural } from '../../shared/ui/catalogue';

export const investigateMessages = defineMessages('investigate', {
  title: 'Investigate',
  searchIn: 'What to search',
  panel: 'Details',
  loadFailed: 'The search failed',
  groups: plural('{count} group', '{count} groups'),
  groupBy: fill('Group by {name}'),
  groupByRemoteDevice: 'Group by remote device',
  withAlerts: fill('{count} with alerts'),
  failed: fill('{count} failed'),

  tab_processes: 'Processes',
  items_processes: plural('{count} process', '{count} processes'),
  label_processes: 'Search processes',
  empty_processes: 'No processes match',
  tab_observations: 'Observations',
  items_observations: plural('{count} observation', '{count} observations'),
  label_observations: 'Search observations',
  empty_observations: 'No observations match',
  tab_auth_events: 'Auth events',
  items_auth_events: plural('{count} auth event', '{count} auth events'),
  label_auth_events: 'Search auth events',
  empty_auth_events: 'No auth events match',
  tab_unified: 'All events',
  items_unified: plural('{count} event', '{count} events'),
  label_unified: 'Search all events',
  empty_unified: 'No events match',
  tab_files: 'Binary files',
  items_files: plural('{count} file', '{count} files'),
  label_files: 'Search binary files',
  empty_files: 'No files match',
  nothingEver: 'This tenant holds no records of this kind.',
  noObservations:
    'Observations come from alerts, watchlist hits and the sensor’s analytics. Windows event logs hold none: try All events.',

  observation: 'Observation',
  noValue: 'No value',
  count: 'Count',
  devices: 'Devices',
  runs: 'Runs',
  firstSeen: 'First seen',
  lastSeen: 'Last seen',
  result: 'Result',
  latestOf: fill('The latest of {items} in this group.'),
  showThem: 'Show them',
  showRuns: 'Show the processes',

  deviceActivity: 'Search this device’s activity',
  hashActivity: 'Search this file’s activity',
});

export type InvestigateWords = typeof investigateMessages.english;

import { defineMessages, fill } from '../../shared/ui/catalogue';

export const sensorMessages = defineMessages('sensors', {
  title: 'Sensors',
  unavailable: 'Sensors cannot be managed here',
  badView: fill('“{value}” is not a view. Use one of {views}.'),
  updates: 'Updates',
  install: 'Install',
  invitations: 'Invitations',
  settings: 'Settings',
  maintenance: 'Maintenance',
  startJob: 'Start an update job…',
  diagnostics: 'Diagnostics…',
});

export const diagnosticMessages = defineMessages('sensor-diagnostics', {
  title: fill('Diagnostics of {name}'),
  loadFailed: 'The requests could not be loaded',
  offline: 'The device is offline. It answers when it next checks in.',
  requests: 'Requests',
  request: 'Request',
  asked: 'Asked',
  state: 'State',
  none: 'Nothing has been asked of this sensor.',
  LOGS: 'Request logs',
  MONITOR: 'Start monitoring',
  END_MONITOR: 'Stop monitoring',
  RESET: 'Reset sensor',
  monitored: 'Performance monitoring is on. Its readings come with the logs.',
  notMonitored: 'Performance monitoring is off.',
  waiting: 'Waiting',
  done: 'Done',
  download: 'Download log',
  sent: fill('The request was sent to {name}.'),
  reset: 'Reset sensor…',
  resetTitle: fill('Reset the sensor of {name}'),
  resets: fill(
    'The sensor restarts on one device in {tenant}. A running scan and performance monitoring end.',
  ),
});

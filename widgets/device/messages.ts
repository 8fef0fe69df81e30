import { defineMessages, fill } from '../../shared/ui/catalogue';

export const devicePageMessages = defineMessages('device', {
  open: 'Open device',
  formTitle: 'Look up a device',
  formHint: 'Its status, policy, alerts, vulnerabilities and actions.',
  formLabel: 'Name or id',
  formSubmit: 'Look up',
  formProblem: 'Enter a name or an id.',
  badId: fill('“{value}” is not a device id. An id is a whole number.'),
  notFound: fill('No device is called {name}'),
  notFoundHint: 'It may have been deleted, or belong to another tenant.',
  several: fill('Several devices are called {name}'),
  similar: 'These have a similar name or user.',
  which: 'Choose the one that you mean.',
  loadFailed: 'The device could not be loaded',
});

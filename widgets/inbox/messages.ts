import { defineMessages, plural } from '../../shared/ui/catalogue';

export const inboxMessages = defineMessages('inbox', {
  title: 'Inbox',
  lists: 'Lists',
  requests: 'Requests',
  actions: 'Sensor actions',
  files: 'Uploaded files',
  about_requests:
    'What was asked for in Merlon, by whom and why, and whether each device’s record shows it yet.',
  about_actions: 'What the vendor says its sensors were told, from any console, and how each answered.',
  about_files: 'Files that sensors have sent to the vendor’s cloud.',
  items_requests: plural('{count} request', '{count} requests'),
  items_actions: plural('{count} action', '{count} actions'),
  items_files: plural('{count} file', '{count} files'),
  queryLabel: 'Search the inbox',
  queryExample: 'A device, a person or a hash',
  panel: 'Entry details',
  empty: 'Nothing matches',
  nothingEver: 'Actions on devices show here once they have been asked for.',
  loadFailed: 'This list could not be loaded',
  notOnPage: 'This entry is not on the page.',

  window: 'Time range',
  TWO_WEEKS: 'Last 2 weeks',
  ONE_MONTH: 'Last month',
  ALL: 'All time',

  action: 'Action',
  file: 'File',
  device: 'Device',
  status: 'Status',
  by: 'Asked by',
  reason: 'Reason',
  answer: 'Sensor’s answer',
  asked: 'Asked',
  settled: 'Noticed',
  hash: 'SHA-256',
  openFile: 'Open the file',
  openDevice: 'Open device',
});

export type InboxWords = typeof inboxMessages.english;

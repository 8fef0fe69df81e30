import { defineMessages, fill, plural } from '../../shared/ui/catalogue';

export const auditMessages = defineMessages('audit-log', {
  title: 'Audit log',
  queryLabel: 'Search the audit log',
  queryExample: 'Words, or actor:portal AND description:deleted',
  items: plural('{count} entry', '{count} entries'),
  panel: 'Entry details',
  empty: 'No entries',
  nothingEver: 'Nothing has been recorded here yet.',
  loadFailed: 'The audit log could not be loaded',
  notOnPage: 'This entry is not on this page.',

  trail: 'Log',
  merlon: 'In Merlon',
  tenant: 'This tenant',
  vendor: 'At the vendor',
  server: 'Server',
  about_merlon: 'Who did what through Merlon, by name.',
  about_vendor: 'The vendor’s own log. Whatever came through Merlon shows there under the linked API key.',
  about_server:
    'What belongs to no tenant: the operator’s account, unknown accounts, global roles, and attempts on tenants not granted.',

  description: 'Action',
  actor: 'Who',
  actor_ip: 'Address',
  create_time: 'Time',
  request_url: 'Request',
  outcome: 'Flag',
  notDone: fill('Not done: {deed}'),
  flagged: 'Flagged',
  notFlagged: 'Not flagged',
  detail: 'Detail',
  standard: 'Standard',
  verbose: 'Verbose',
});

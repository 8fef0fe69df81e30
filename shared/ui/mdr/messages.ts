import { useCallback } from 'react';
import { defineMessages, fill, plural, useMessages } from '../catalogue';
import { useLabel, type Label } from '../labels';

export const mdrMessages = defineMessages('mdr', {
  teamOnly: 'This is for the managed-detection team',
  teamOnlyHint:
    'It shows to people who have the managed-detection permission both in a customer and in the tenant that manages it.',
  customer: 'Customer',
  customers: 'Customers',
  customerCount: plural('{count} customer', '{count} customers'),
  allCustomers: 'All customers',
  chooseCustomer: 'Choose a customer, or all of them.',
  findCustomer: 'Find a customer',
  status: 'Status',
  name: 'Name',
  nameNeeded: 'Give it a name.',
  description: 'Description',
  created: 'Made',
  createdBy: 'Made by',
  determination: 'Determination',
  subDetermination: 'Kind of threat',
  choose: 'Choose…',
  determinationNeeded: 'Choose a determination.',
  subDeterminationNeeded: 'A likely threat needs a sub-determination: say what kind it is.',
  customerNote: 'Note to the customer',
  customerNoteHint: 'It is written to the customer’s alerts, under your name.',
  internalNote: 'Internal note',
  internalNoteHint: 'Only the team sees it.',
  addInternalNote: 'Add internal note',
  noNotes: 'No notes yet.',
  delete: 'Delete',
  deleteNote: 'Delete this note?',
  reachesFurther: 'It also covers a customer in which you may not change it.',
  alerts: plural('{count} alert', '{count} alerts'),
  noEffect: 'No alert was changed',
  partEffect: fill('{done} of {total} alerts were changed'),
  claimedByOthers: plural('{count} is claimed by someone else.', '{count} are claimed by someone else.'),
  alreadySo: plural('{count} needed no change.', '{count} needed no change.'),
  failedIn: fill('{name}, {alerts}:'),
  noneMatch: 'None matches any longer.',
  interrupted: 'The change was interrupted',
  unfinished: 'Some alerts may have been changed, so look at the queue before you try again.',
});

const values = defineMessages<Record<string, string>>('mdr-values', {
  UNCLAIMED: 'Unclaimed',
  TRIAGE_COMPLETE: 'Closed',
  LIKELY_THREAT: 'Likely threat',
  UNLIKELY_THREAT: 'Unlikely threat',
  NOT_ENOUGH_INFO: 'Not enough information',
  HANDS_ON_KEYBOARD: 'Hands-on intrusion',
  SECURITY_TEST: 'Authorised security test',
  ACTIVE: 'On',
  INACTIVE: 'Off',
  ONE_DAY: '24 hours',
  SEVEN_DAYS: '7 days',
  THIRTY_DAYS: '30 days',
  SIX_MONTHS: '6 months',
  ONE_YEAR: '1 year',
  INDEFINITE: 'Indefinite',
  ENDPOINT: 'Endpoint',
  WORKLOAD: 'Workload',
  VDI: 'VDI',
  AWS: 'AWS',
  AZURE: 'Azure',
  GCP: 'GCP',
  FOUND: 'Has matches',
  FAILED: 'Failed in a tenant',
});

export function useMdrLabel(): Label {
  const known = useMessages(values);
  const label = useLabel();
  return useCallback(
    (value) => (Object.hasOwn(known, value) && known[value]) || label(value),
    [known, label],
  );
}

import { defineMessages, fill, plural } from '../../../shared/ui/catalogue';

export const workflowMessages = defineMessages('alert-workflow', {
  do_CLOSED: plural('Close {count} alert', 'Close {count} alerts'),
  do_IN_PROGRESS: plural('Mark {count} alert in progress', 'Mark {count} alerts in progress'),
  do_OPEN: plural('Reopen {count} alert', 'Reopen {count} alerts'),
  done_CLOSED: plural('Closed {count} alert.', 'Closed {count} alerts.'),
  done_IN_PROGRESS: plural('Marked {count} alert in progress.', 'Marked {count} alerts in progress.'),
  done_OPEN: plural('Reopened {count} alert.', 'Reopened {count} alerts.'),
  reach: plural('This changes {count} alert in {tenant}.', 'This changes {count} alerts in {tenant}.'),
  counting: 'Counting the alerts…',
  drifted: fill('You selected {expected}, but {count} match now.'),
  driftedAgain: fill(
    'The number of matches changed to {count} while this was open. Nothing was changed: check it and confirm again.',
  ),
  large: 'This is a large selection. It may take a while, and it cannot be undone in one step.',
  reason: 'Reason',
  keepDetermination: 'Leave as it is',
  note: 'Note (optional)',

  autoClose: plural(
    'Also close future alerts of this threat',
    'Also close future alerts of these {count} threats',
  ),
  stopAutoClose: plural('Also stop auto-closing this threat', 'Also stop auto-closing these {count} threats'),
  silencesReport: fill(
    'This silences the whole report “{report}” on every device in {tenant}, not only this alert.',
  ),
  silencesThreats: plural(
    'Every future alert of this threat will be closed unseen, on every device in {tenant}.',
    'Every future alert of these {count} threats will be closed unseen, on every device in {tenant}.',
  ),
  pastReach: fill('In the last 6 months, that would have been {alerts} on {devices}.'),
  pastReachOfMany: fill('In the last 6 months, that would have been {alerts}.'),
  autoCloseFailed: fill('The alerts were changed, but auto-close was not: {reason}'),

  noAlerts: 'No alerts matched any more, so nothing was changed.',
  partial: fill('Only {done} of {total} alerts were changed.'),
  unfinished: 'The change was accepted but has not finished yet. Search again in a moment to check it.',
  failed: fill('The change failed after {done} of {total} alerts. {reason}'),
  undo: 'Undo',
  undone: 'The change was undone.',
  undoFailed: fill('The change could not be undone: {reason}'),
});

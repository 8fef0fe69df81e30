import { defineMessages, fill, plural } from '../../../shared/ui/catalogue';

export const rankingMessages = defineMessages('ranking', {
  rank: 'Rank…',
  rankTitle: 'Rank policies',
  rankHint:
    'A device in several asset groups gets the policy that is highest here. Drag a policy, or use its buttons.',
  position: fill('Rank {position}'),
  groups: plural('{count} group', '{count} groups'),
  devices: plural('{count} device', '{count} devices'),
  saveRanking: 'Save ranking',
  ranked: 'The ranking is saved.',
  overtaken:
    'Someone else has changed the policies or their ranks. Nothing was saved. The review now compares with theirs.',

  autoAssign: 'Auto-assign…',
  autoAssignTitle: 'Auto-assign policies',
  autoAssignHint:
    'A policy that was chosen by hand wins over every group. Auto-assign lets a device’s groups decide again.',
  overridden: 'Devices with a policy chosen by hand',
  noneOverridden: 'No device has a policy that was chosen by hand.',
  firstOverridden: fill('These are the first {count} of {total}. Open this again for the rest.'),
  loadFailed: 'The devices could not be loaded',
  policyOf: fill('Policy of {devices}'),
  byHand: 'Chosen by hand',
  byGroups: 'Decided by groups',
  autoAssignSubmit: 'Auto-assign',
  autoAssigned: fill('Groups now decide the policy of {devices}.'),
});

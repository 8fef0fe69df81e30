import { defineMessages, fill, plural } from '../catalogue';

export const assignmentMessages = defineMessages('assignment', {
  moves: 'Devices that change policy',
  move: fill('from {from} to {to}'),
  devices: plural('{count} device', '{count} devices'),
  moved: plural('It gets another policy.', 'They get another policy.'),
  noneMoved: 'Every device keeps its policy.',
  noPolicy: 'No policy',
  unnamedPolicy: fill('Policy {id}'),
  previewFailed: 'The preview could not be made',
  stale: 'Groups, ranks or devices have changed since this preview. Nothing was saved. Check it again.',
  namesFailed: 'The devices could not be listed',
  more: fill('and {count} more'),
});

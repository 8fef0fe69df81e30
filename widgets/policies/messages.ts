import { defineMessages, plural } from '../../shared/ui/catalogue';

export const policyMessages = defineMessages('policies', {
  title: 'Policies',
  devices: plural('{count} device', '{count} devices'),
});

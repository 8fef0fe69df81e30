import { catalogue } from './fields';

export const AUDIT_FIELDS = catalogue({
  text: 'actor description',
  path: 'request_url',
  ip: 'actor_ip',
  time: 'create_time',
  boolean: 'flagged verbose',
});

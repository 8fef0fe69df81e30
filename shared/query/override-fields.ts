import { catalogue } from './fields';

export const OVERRIDE_FIELDS = catalogue({
  path: 'filename path',
  text: 'description signed_by certificate_authority created_by',
  exact: 'sha256_hash',
  enum: 'override_list override_type',
  time: 'create_time',
});

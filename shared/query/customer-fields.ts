import { catalogue } from './fields';

export const CUSTOMER_FIELDS = catalogue({
  text: 'name note manager',
  exact: 'org_key',
  enum: 'kind sync feature',
});

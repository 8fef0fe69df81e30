import { defineMessages, fill, plural, useMessages } from '../../catalogue';
import { useReadable } from '../../language';

export const criteriaMessages = defineMessages('criteria', {
  criteria: 'Criteria',
  none: 'Without criteria, members are added only by hand.',
  addRule: 'Add rule',
  addSet: 'Add set of rules',
  set: fill('Set {number}'),
  rule: fill('Rule {number}'),
  removeRule: 'Remove rule',
  attribute: 'Attribute',
  matcher: 'Comparison',
  value: 'Value',
  addressExample: '192.0.2.0/24',
  matchRules: 'Rules to meet',
  matchSets: 'Sets to meet',
  all_rules: 'All of these rules',
  any_rules: 'Any of these rules',
  all_sets: 'Devices that meet all of the sets',
  any_sets: 'Devices that meet any of the sets',
  all: 'and',
  any: 'or',
  fullSet: fill('A set can have at most {limit} rules.'),
  fullCriteria: fill('Criteria can have at most {limit} sets.'),
  needsValue: 'Give each rule a value, or remove it.',
  asText: 'Edit as text',
  asRules: 'Edit as rules',
  onlyText: 'This query cannot be shown as rules.',
  text: 'Query',
  textHint: 'For example, os.equals: "MAC" AND NOT name.contains: "test"',
  checking: 'Checking…',
  matching: plural('{count} device meets these criteria.', '{count} devices meet these criteria.'),
  valid: 'The criteria are valid.',
  invalid: 'The criteria are not valid.',
  unchecked: fill('The criteria will be checked on saving. They could not be checked now: {reason}'),
  attributesFailed: fill('The attributes could not be loaded, so these are Merlon’s own. {reason}'),
});

const names = defineMessages<Record<string, string>>('criteria-names', {
  name: 'Device name',
  os: 'Operating system',
  os_version: 'System version',
  login_user_name: 'User',
  last_internal_ip_address: 'Internal address',
  last_external_ip_address: 'External address',
  deployment_type: 'Device type',
  target_priority: 'Priority',
  golden_device: 'Golden image',
  nsx_enabled: 'Protected by NSX',
  cloud_provider_account_id: 'Cloud account',
  auto_scaling_group_name: 'Scaling group',
  virtual_private_cloud_id: 'Cloud network',
  equals: 'is',
  not_equals: 'is not',
  contains: 'contains',
  not_contains: 'does not contain',
  starts_with: 'starts with',
  not_starts_with: 'does not start with',
  ends_with: 'ends with',
  not_ends_with: 'does not end with',
  true: 'True',
  false: 'False',
});

/** Names an attribute or a matcher. */
export function useCriteriaName(): (name: string) => string {
  const readable = useReadable();
  const known = useMessages(names);
  return (name) => (Object.hasOwn(known, name) ? known[name] : undefined) ?? readable(name);
}

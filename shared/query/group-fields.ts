import { catalogue } from './fields';

export const ASSET_GROUP_FIELDS = catalogue({
  text: 'name description policy_name',
  exact: 'id group_id',
  integer: 'policy_id member_count',
  boolean: 'discovered',
  time: 'create_time update_time',
});

export const RULE_GROUP_FIELDS = catalogue({
  text: 'name description rule_name modified_by',
  exact: 'id',
  enum: 'rule_config_category',
  boolean: 'is_global',
  integer: 'rules_count',
  time: 'modified_at',
});

import type { Destination } from './address';

/** A group's page, or without one the list. */
export function toAssetGroup(groupId?: string): Destination {
  return groupId
    ? { page: 'inventory/asset-groups/edit', params: { groupId } }
    : { page: 'inventory/asset-groups' };
}

const RULE_GROUPS = 'settings/policies-v2/rule-groups';

/** A group's page, or without one the list. */
export function toRuleGroup(groupId?: string): Destination {
  return groupId ? { page: `${RULE_GROUPS}/edit`, params: { groupId } } : { page: RULE_GROUPS };
}

export function toRuleGroupsOfPolicy(policyId: number | string): Destination {
  return { page: `${RULE_GROUPS}/policy`, params: { policyId: String(policyId) } };
}

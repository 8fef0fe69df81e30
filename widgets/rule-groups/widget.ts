import type { Call } from '../../shared/api/call';
import { listPolicies } from '../../shared/api/policies';
import * as api from '../../shared/api/rule-groups';
import { defineWidget, type About } from '../../shared/element/widget';
import type { RuleGroupsProps } from './RuleGroups';

export const ruleGroupsWidget = defineWidget<RuleGroupsProps>({
  name: 'rule-groups',
  props: { groupId: 'string', policyId: 'string', query: 'string', state: 'property' },
  events: ['ready', 'error', 'select', 'state', 'action', 'navigate'],
  load: async () => (await import('./RuleGroups')).RuleGroups,
  contributes: [],
});

export const about: About = {
  summary: 'Rules that policies share, and what each policy does with them.',
  props: {
    groupId: 'The group to open. Without it or a policy, the list shows.',
    policyId: 'The policy whose groups to show.',
  },
};

/** All that an embed token for this widget may call. */
export function calls(): Call[] {
  return [
    api.searchRuleGroups,
    api.getRuleGroup,
    api.addRuleGroup,
    api.updateRuleGroup,
    api.deleteRuleGroup,
    api.listGroupRules,
    api.addGroupRule,
    api.getGroupRule,
    api.updateGroupRule,
    api.deleteGroupRule,
    api.listPolicyAssociations,
    api.setPolicyAssociations,
    api.listRuleGroupsOfPolicy,
    api.listRulesInPolicy,
    api.importRuleGroups,
    api.removeRuleGroupFromPolicy,
    api.setReportingActions,
    listPolicies,
  ];
}

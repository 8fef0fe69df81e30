import { countFirewallHits, getConfigOfRule } from '../../shared/api/alert-rules';
import type { Call } from '../../shared/api/call';
import { cancelSearch, observationSearch, processSearch } from '../../shared/api/investigate';
import * as api from '../../shared/api/policies';
import * as groups from '../../shared/api/rule-groups';
import { defineWidget, type About } from '../../shared/element/widget';
import type { PoliciesProps } from './Policies';
import { rankingCalls } from './ranking/calls';

export const policiesWidget = defineWidget<PoliciesProps>({
  name: 'policies',
  props: { policyId: 'string', tab: 'string' },
  events: ['ready', 'error', 'action', 'navigate'],
  load: async () => (await import('./Policies')).Policies,
  contributes: [
    {
      slot: 'device.buttons',
      permission: 'device.policy:UPDATE',
      load: async () => (await import('./ranking/RankingActions')).AutoAssignButton,
    },
    {
      slot: 'alert.panels',
      permission: 'org.policies:READ',
      load: async () => (await import('./alert/AlertRule')).AlertRule,
    },
  ],
});

export const about: About = {
  summary: 'Policies, their rank and their editor. With it in the token, an alert shows the rule behind it.',
  props: {
    policyId: 'The policy to open. Without it, the list shows.',
    tab: 'The editor’s tab: `general`, `prevention`, `core`, `firewall`, `sensor`, `scan` or `data`.',
  },
};

/** All that an embed token for this widget may call. */
export function calls(): Call[] {
  return [
    ...rankingCalls(),
    getConfigOfRule,
    countFirewallHits,
    ...[processSearch, observationSearch].flatMap(({ startCounts, counts }) => [startCounts, counts]),
    cancelSearch,
    api.listPolicies,
    api.getPolicy,
    api.createPolicy,
    api.updatePolicy,
    api.deletePolicy,
    api.changeRules,
    api.presentConfigs,
    api.presentPolicyConfigs,
    api.updateRuleConfigs,
    api.copyFirewallGroups,
    api.listSensorSettings,
    api.setSensorSetting,
    groups.listRuleGroupsOfPolicy,
    groups.listRulesInPolicy,
    groups.importRuleGroups,
    groups.setReportingActions,
  ];
}

import type { Call } from '../../shared/api/call';
import * as api from '../../shared/api/policies';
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
  ],
});

export const about: About = {
  summary: 'Policies, their rank and their editor.',
  props: {
    policyId: 'The policy to open. Without it, the list shows.',
    tab: 'The editor’s tab: `general`, `prevention`, `core`, `firewall`, `sensor`, `scan` or `data`.',
  },
};

/** All that an embed token for this widget may call. */
export function calls(): Call[] {
  return [
    ...rankingCalls(),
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
  ];
}

/** A small fleet for tests of groups and ranks, and valid requests for their calls. */
import * as groups from '../../shared/api/asset-groups';
import { searchDevices } from '../../shared/api/devices';
import * as assignment from '../../shared/api/policy-assignment';
import * as rules from '../../shared/api/rule-groups';
import { alert } from './records';

export const NO_SUCH_GROUP = '00000000-0000-4000-8000-000000000000';

/** Imported policies are ranked by name. */
export const POLICIES = { Finance: 11, Lab: 12, Servers: 13, Standard: 14 };

export function device(device_id, device_name, device_os = 'WINDOWS', policy = 'Standard', more = {}) {
  return alert({
    device_id,
    device_name,
    device_os,
    device_policy: policy,
    device_policy_id: POLICIES[policy],
    ...more,
  });
}

export const FLEET = [
  device(1, 'FIN-LT-01'),
  device(2, 'FIN-LT-02'),
  device(3, 'FIN-MAC-01', 'MAC'),
  device(4, 'HR-LT-01'),
  device(5, 'LAB-FIN-01', 'WINDOWS', 'Lab'),
  device(6, 'db-01', 'LINUX', 'Servers'),
  device(7, 'CFO-PC', 'WINDOWS', 'Finance'),
];

/** Each device's policy by its name, as the inventory has it. */
export async function policiesByDevice(merlon, org) {
  const { results } = await merlon.call(searchDevices, { org, body: { rows: 1000 } });
  return Object.fromEntries(results.map(({ name, policy_name }) => [name, policy_name]));
}

export function ruleFor(name, path = '**\\backup.exe') {
  const criteria = [{ type: 'initiator_process', attributes: [{ name: 'process_name', values: [path] }] }];
  return { name, os: 'WINDOWS', criteria, apply_to_descendent_processes: false };
}

const ruleGroup = { name: 'Sample', rule_config_category: 'bypass' };
const ranks = { policies: [{ id: 2001, position: 1 }] };

export const GROUP_BODIES = [
  [
    groups.addAssetGroup,
    {
      get name() {
        return `Sample ${performance.now()}`;
      },
    },
  ],
  [groups.updateAssetGroup, { name: 'Sample' }],
  [groups.changeGroupMembers, { action: 'CREATE', external_member_ids: ['1'] }],
  [groups.findGroupsOfDevices, { external_member_ids: ['1'] }],
  [groups.validateCriteria, { content_type: 'DEVICE', query: 'os.equals:MAC' }],
  [groups.upgradeToAssetGroups, { migrate_msm_groups: false }],
  [assignment.previewRanking, ranks],
  [assignment.rankPolicies, ranks],
  [assignment.previewGroupChange, { action: 'ASSET_GROUPS_CREATE' }],
  [assignment.autoAssignPolicy, { deviceIds: [1] }],
  [rules.addRuleGroup, ruleGroup],
  [rules.updateRuleGroup, ruleGroup],
  [rules.addGroupRule, ruleFor('Sample')],
  [rules.updateGroupRule, ruleFor('Sample')],
  [rules.setPolicyAssociations, { is_global: true }],
  [rules.importRuleGroups, { rule_group_ids: ['none'] }],
  [rules.setReportingActions, { reporting_actions: [{ rule_id: 'none', action: 'DISABLED' }] }],
];

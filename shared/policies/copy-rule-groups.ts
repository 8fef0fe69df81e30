import * as api from '../api/rule-groups';
import type { Client } from '../client/client';

/** Gives a new policy the rule groups of another, with its action for each rule, also in global groups. */
export async function copyRuleGroups(client: Client, sourceId: number, policyId: number): Promise<void> {
  const groups = await client.call(api.listRuleGroupsOfPolicy, { params: { policyId: sourceId } });
  const rule_group_ids = groups.filter(({ associations }) => !associations.is_global).map(({ id }) => id);
  if (rule_group_ids.length > 0)
    await client.call(api.importRuleGroups, { params: { policyId }, body: { rule_group_ids } });
  for (const { id: groupId } of groups) {
    const rules = await client.call(api.listRulesInPolicy, { params: { policyId: sourceId, groupId } });
    const reporting_actions = rules.map(({ id, reporting_action }) => ({
      rule_id: id,
      action: reporting_action,
    }));
    if (reporting_actions.length > 0)
      await client.call(api.setReportingActions, {
        params: { policyId, groupId },
        body: { reporting_actions },
      });
  }
}

/** Finding and saving a tenant's rule groups. Nothing may be awaited between reading a group and saving it. */
import { listPolicies } from '../../../shared/api/policies';
import type { Associations, RuleGroup } from '../../../shared/api/rule-groups';
import { isoTime } from '../../../shared/time/relative';
import { invalid, notFound } from '../../errors';
import type { Exchange } from '../../gateway/exchange';
import { wireRuleGroup, type StoredRuleGroup } from '../../store/groups/rule-groups';

type Asking = Pick<Exchange, 'core' | 'tenant' | 'caller'>;

export function groupsIn({ core, tenant }: Asking): StoredRuleGroup[] {
  return core.ruleGroups.all().filter(({ org }) => org === tenant.key);
}

export function groupCalled({ core, tenant }: Asking, id: string): StoredRuleGroup {
  const group = core.ruleGroups.get(id);
  if (group?.org !== tenant.key) throw notFound('The rule group');
  return group;
}

export function stampOf({ caller }: Asking): { modified_by: string; modified_at: string } {
  return { modified_by: caller.name, modified_at: isoTime(Date.now()) };
}

export function save(asking: Asking, group: StoredRuleGroup): Promise<StoredRuleGroup> {
  return asking.core.ruleGroups.put(group.id, { ...group, ...stampOf(asking) });
}

export async function policyIdsIn({ tenant }: Asking): Promise<number[]> {
  return (await tenant.call(listPolicies, {})).policies.map(({ id }) => id);
}

export async function wired(asking: Asking, group: StoredRuleGroup): Promise<RuleGroup> {
  return wireRuleGroup(group, await policyIdsIn(asking));
}

export async function checkPolicies(
  asking: Asking,
  associations: Associations | null | undefined,
): Promise<void> {
  const known = await policyIdsIn(asking);
  const unknown = associations?.policy_ids.find((id) => !known.includes(id));
  if (unknown !== undefined) throw invalid(`There is no policy ${unknown}.`, 'policy_ids');
}

export function isSameName(a: { name: string }, b: { name: string }): boolean {
  return a.name.toLowerCase() === b.name.toLowerCase();
}

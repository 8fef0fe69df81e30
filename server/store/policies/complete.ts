/** What the server adds to a policy that it is sent: ids, stamps, and the rule configs that were left out. */
import { randomUUID } from 'node:crypto';
import type { ConfigChange } from '../../../shared/api/policies';
import type {
  ConfigParameters,
  Exclusion,
  FirewallGroup,
  PolicyRule,
  RuleConfig,
} from '../../../shared/api/policy';
import { RULE_GUIDS } from '../../../shared/policies/firewall';
import { isSame } from '../../../shared/policies/same';
import { invalid } from '../../errors';
import { ASSIGNMENT_MODES } from './configs';

/** An id that is missing or repeated is replaced. */
function numbered<T extends { id?: number }>(items: T[], before: T[]): T[] {
  let last = [...items, ...before].reduce((most, { id }) => Math.max(most, id ?? 0), 0);
  const taken = new Set<number>();
  return items.map((item) => {
    const id = item.id && !taken.has(item.id) ? item.id : ++last;
    taken.add(id);
    return { ...item, id };
  });
}

export function completeRules(rules: PolicyRule[], before: PolicyRule[]): PolicyRule[] {
  return numbered(rules, before).map((rule) => ({ ...rule, required: rule.required ?? false }));
}

function completeGroup(group: FirewallGroup): FirewallGroup {
  const rules = (group.rules ?? []).map((rule) => ({
    ...rule,
    ...Object.fromEntries(RULE_GUIDS.map((name) => [name, rule[name] ?? randomUUID()])),
  }));
  return { ...group, rules, ruleset_id: group.ruleset_id ?? randomUUID() };
}

function completeExclusions(
  list: Exclusion[],
  before: Exclusion[],
  author: string,
  time: number,
): Exclusion[] {
  const now = new Date(time).toISOString();
  return numbered(list, before).map((exclusion) => {
    const old = before.find(({ id }) => id === exclusion.id);
    if (isSame(old, exclusion)) return exclusion;
    const created = { created_by: old?.created_by ?? author, created_at: old?.created_at ?? now };
    return { ...exclusion, ...created, modified_by: author, modified_at: now };
  });
}

function checkParameters(config: RuleConfig, given: ConfigParameters): void {
  for (const [name, value] of Object.entries(given)) {
    const field = `parameters.${name}`;
    if (typeof config.parameters?.[name] === 'boolean' && typeof value !== 'boolean')
      throw invalid(`${field}: It must be true or false.`, field);
    if (name === 'WindowsAssignmentMode' && !ASSIGNMENT_MODES.some((mode) => mode === value))
      throw invalid(`${field}: It must be one of ${ASSIGNMENT_MODES.join(', ')}.`, field);
  }
}

/** What a change leaves out stays as it is. */
export function changeConfig(
  config: RuleConfig,
  change: ConfigChange | undefined,
  author: string,
  time = Date.now(),
): RuleConfig {
  if (!change) return config;
  checkParameters(config, change.parameters ?? {});
  const parameters = { ...config.parameters, ...change.parameters };
  if (parameters.rule_groups) parameters.rule_groups = parameters.rule_groups.map(completeGroup);
  const lists = Object.entries(change.exclusions ?? {}).map(([platform, list]): [string, Exclusion[]] => [
    platform,
    completeExclusions(list, config.exclusions?.[platform] ?? [], author, time),
  ]);
  const exclusions = change.exclusions ? Object.fromEntries(lists) : config.exclusions;
  const changed = { ...config, parameters, exclusions };
  return isSame(changed, config) ? config : { ...changed, inherited_from: '' };
}

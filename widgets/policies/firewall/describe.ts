import type { FirewallGroup, FirewallRule, Policy } from '../../../shared/api/policy';
import { groupsOf, isSameName } from '../../../shared/policies/firewall';
import type { Change } from '../../../shared/ui/ChangeReview';
import type { Words } from '../editor/words';

export const CONDITIONS = [
  'local_ip_address',
  'local_port_ranges',
  'remote_ip_address',
  'remote_port_ranges',
  'application_path',
] as const;

/** The connections that a rule is for. Conditions that match anything are left out. */
export function describeTraffic(rule: FirewallRule, words: Words): string {
  const t = words.firewall;
  const conditions = CONDITIONS.filter((name) => (rule[name] ?? '*') !== '*').map((name) =>
    t.condition({ name: t[name], value: rule[name] ?? '' }),
  );
  return [words.value(rule.direction), words.value(rule.protocol), ...conditions].join(' · ');
}

export function describeFirewallRule(rule: FirewallRule, words: Words): string {
  const t = words.firewall;
  return [
    words.value(rule.action),
    describeTraffic(rule, words),
    rule.enabled === false && t.disabled,
    rule.test_mode && t.testing,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Rules are written out, because a group and its replacement can have the same names and opposite effects. */
export function changesByCopy(targets: Policy[], copies: FirewallGroup[], words: Words): Change[] {
  const t = words.firewall;
  const contents = ({ rules }: FirewallGroup): string =>
    rules?.map((rule) => `${rule.name} (${describeFirewallRule(rule, words)})`).join('; ') || t.noRules;
  return targets.flatMap((policy) =>
    copies.map((group): Change => {
      const held = groupsOf(policy).find((other) => isSameName(other, group));
      return {
        section: policy.name,
        label: t.groupNamed({ name: group.name }),
        before: held && contents(held),
        after: contents(group),
      };
    }),
  );
}

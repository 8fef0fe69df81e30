/** The difference between two states of a policy, in words. */
import type { DirectoryRule, Exclusion, Policy } from '../../../shared/api/policy';
import { FIREWALL, groupsOf } from '../../../shared/policies/firewall';
import { byKey } from '../../../shared/policies/merge';
import { subjectOf } from '../../../shared/policies/rules';
import { isSame } from '../../../shared/policies/same';
import type { Change } from '../../../shared/ui/ChangeReview';
import { describeFirewallRule } from '../firewall/describe';
import { nameOfRule } from '../rules/describe';
import { firewallSettings, nameOfConfig, settingsOfConfig } from './config-settings';
import { sectionsOf, type SectionName } from './sections';
import { showValue, type Setting } from './setting';
import type { Words } from './words';

interface Line {
  key: string;
  section: string;
  label: string;
  text: string;
}

export function describeCriteria(criteria: Exclusion['criteria'], words: Words): string {
  const parts = criteria.flatMap(({ type, attributes }) =>
    attributes
      .filter(({ values }) => type !== 'operation' || values.join() !== 'ALL')
      .map(({ name, values }) => {
        const subject = ['process_name', 'parent_name'].includes(name) ? type : name;
        return `${words.value(subject)}: ${values.join(', ')}`;
      }),
  );
  return parts.join('; ');
}

export function describeExclusion(exclusion: Exclusion, words: Words): string {
  const criteria = describeCriteria(exclusion.criteria, words);
  return exclusion.apply_to_descendent_processes ? `${criteria}, ${words.t.withDescendants}` : criteria;
}

export function describeDirectory({ file_upload, protection }: DirectoryRule, { t }: Words): string {
  return t.directorySummary({ upload: file_upload ? t.on : t.off, protection: protection ? t.on : t.off });
}

function firewallLines(policy: Policy, words: Words): Line[] {
  const section = words.t.firewall;
  return groupsOf(policy).flatMap(({ name, description, rules }) => [
    { key: `firewall ${name}`, section, label: words.firewall.groupNamed({ name }), text: description ?? '' },
    ...(rules ?? []).map((rule) => ({
      key: `firewall ${JSON.stringify([name, rule.name])}`,
      section,
      label: `${name}: ${rule.name}`,
      text: describeFirewallRule(rule, words),
    })),
  ]);
}

function linesOf(policy: Policy, words: Words): Map<string, Line> {
  const { t } = words;
  const settings = (section: string, list: Setting[]): Line[] =>
    list.map(({ key, label, control, read }) => ({
      key,
      section,
      label,
      text: showValue(control, read(policy), words),
    }));
  const configs = (policy.rule_configs ?? []).filter(({ category }) => category !== FIREWALL);
  const lines = [
    ...Object.entries(sectionsOf(policy, words)).flatMap(([name, list]) =>
      settings(t[name as SectionName], list),
    ),
    ...(policy.rules ?? []).map((rule) => ({
      key: subjectOf(rule),
      section: words.rules.title,
      label: nameOfRule(rule, words),
      text: words.value(rule.action),
    })),
    ...(policy.directory_action_rules ?? []).map((rule) => ({
      key: `directory ${rule.path}`,
      section: t.directories,
      label: rule.path,
      text: describeDirectory(rule, words),
    })),
    ...configs.flatMap((config) => {
      const section = config.category === 'core_prevention' ? t.core : t.data;
      const exclusions = Object.values(config.exclusions ?? {})
        .flat()
        .map((exclusion) => ({
          key: `${config.id} exclusion ${describeCriteria(exclusion.criteria, words)}`,
          section,
          label: t.exclusionOf({ name: nameOfConfig(config) }),
          text: describeExclusion(exclusion, words) + (exclusion.comments ? ` (${exclusion.comments})` : ''),
        }));
      return [...settings(section, settingsOfConfig(config, [], words)), ...exclusions];
    }),
    ...settings(t.firewall, firewallSettings(policy, words)),
    ...firewallLines(policy, words),
  ];
  return byKey(lines, ({ key }) => key);
}

export function describeChanges(before: Policy, after: Policy, words: Words): Change[] {
  const { t } = words;
  const [old, now] = [linesOf(before, words), linesOf(after, words)];
  const changes = [...new Map([...old, ...now])]
    .map(([key, { section, label }]): Change => ({
      section,
      label,
      before: old.get(key)?.text,
      after: now.get(key)?.text,
    }))
    .filter((change) => change.before !== change.after);
  const orderIn = (lines: Map<string, Line>): string[] =>
    [...lines]
      .filter(([key, line]) => line.section === t.firewall && old.has(key) && now.has(key))
      .map(([key]) => key);
  if (!isSame(orderIn(old), orderIn(now))) {
    const order = groupsOf(after).map(
      ({ name, rules }) => `${name} (${(rules ?? []).map((rule) => rule.name).join(', ')})`,
    );
    changes.push({ section: t.firewall, label: t.order, before: t.oldOrder, after: order.join('; ') });
  }
  const sections = [...new Set(changes.map(({ section }) => section))];
  return sections.flatMap((name) => changes.filter(({ section }) => section === name));
}

/** What a local tenant refuses in a policy. The editor shows the same words beside its fields. */
import type { Exclusion, NewPolicy, RuleConfig } from '../api/policy';
import { POLICY_FIELDS, problemWithField, valueAt, WEEKDAYS } from './fields';
import { FIREWALL, isSameName, problemsWithFirewallRule, problemWithName } from './firewall';
import { MAX_RULE_TEXT, problemsWithRule, subjectOf } from './rules';
import { problemWithSetting } from './sensor-settings';

export const MAX_DESCRIPTION_LENGTH = 1000;

type Finding = [field: string, message: string | false | undefined];

export function problemWithDescription(text: string): string | undefined {
  return text.length > MAX_DESCRIPTION_LENGTH
    ? `It can be at most ${MAX_DESCRIPTION_LENGTH} characters long.`
    : undefined;
}

export function problemWithServer(address: string): string | undefined {
  return /^https?:\/\/\S+$/i.test(address) && URL.canParse(address)
    ? undefined
    : 'It must be an http or https address.';
}

export function problemWithPath(path: string): string | undefined {
  if (!path.trim()) return 'It cannot be empty.';
  return path.length > MAX_RULE_TEXT ? `It can be at most ${MAX_RULE_TEXT} characters long.` : undefined;
}

/** An exclusion that matched every process would switch its rule off without saying so. */
export function problemWithExclusion({ criteria }: Exclusion): string | undefined {
  const values = criteria
    .filter(({ type }) => type !== 'operation')
    .flatMap(({ attributes }) => attributes.flatMap((attribute) => attribute.values));
  if (values.length === 0) return 'Name the process to exclude.';
  return values.some((value) => !/[^*?\\/\s]/.test(value)) ? 'It must be more than wildcards.' : undefined;
}

function within(prefix: string, problems: Record<string, string | undefined>): Finding[] {
  return Object.entries(problems).map(([name, message]) => [`${prefix}.${name}`, message]);
}

function inConfig({ category, parameters, exclusions }: RuleConfig, at: string): Finding[] {
  const groups = category === FIREWALL ? (parameters?.rule_groups ?? []) : [];
  const action = parameters?.default_rule?.action ?? 'ALLOW';
  return [
    [
      `${at}.parameters.default_rule.action`,
      !['ALLOW', 'BLOCK'].includes(action) && 'It must be ALLOW or BLOCK.',
    ],
    ...groups.flatMap((group, index): Finding[] => {
      const place = `${at}.parameters.rule_groups.${index}`;
      const isRepeated = groups.findIndex((other) => isSameName(other, group)) < index;
      return [
        [`${place}.name`, isRepeated ? 'Another group has this name.' : problemWithName(group.name)],
        ...(group.rules ?? []).flatMap((rule, row) =>
          within(`${place}.rules.${row}`, problemsWithFirewallRule(rule)),
        ),
      ];
    }),
    ...Object.entries(exclusions ?? {}).flatMap(([platform, list]) =>
      list.map((one, index): Finding => [`${at}.exclusions.${platform}.${index}`, problemWithExclusion(one)]),
    ),
  ];
}

function inScanner({ av_settings }: NewPolicy): Finding[] {
  const servers = av_settings?.update_servers;
  const addresses = [
    ...(servers?.servers_override ?? []),
    ...(servers?.servers_for_offsite_devices ?? []),
    ...(servers?.servers_for_onsite_devices ?? []).map(({ server }) => server),
  ];
  const days = av_settings?.on_demand_scan?.schedule?.days ?? [];
  return [
    ...addresses.map((address): Finding => ['av_settings.update_servers', problemWithServer(address)]),
    [
      'av_settings.on_demand_scan.schedule.days',
      days.some((day) => !WEEKDAYS.includes(day)) && 'Days are named MONDAY to SUNDAY.',
    ],
  ];
}

export function problemWithPolicy(policy: NewPolicy): { field: string; message: string } | undefined {
  const subjects = new Set<string>();
  const findings: Finding[] = [
    ['name', problemWithName(policy.name)],
    ['description', problemWithDescription(policy.description ?? '')],
    ...Object.entries(POLICY_FIELDS).map(([path, field]): Finding => [
      path,
      problemWithField(field, valueAt(policy, path)),
    ]),
    ...(policy.rules ?? []).flatMap((rule, index): Finding[] => {
      const isRepeated = subjects.has(subjectOf(rule));
      subjects.add(subjectOf(rule));
      return [
        ...within(`rules.${index}`, problemsWithRule(rule)),
        [`rules.${index}`, isRepeated && 'Another rule is for the same application and operation.'],
      ];
    }),
    ...(policy.sensor_settings ?? []).map((one): Finding => [
      `sensor_settings.${one.name}`,
      problemWithSetting(one),
    ]),
    ...(policy.directory_action_rules ?? []).map(({ path }, index): Finding => [
      `directory_action_rules.${index}.path`,
      problemWithPath(path),
    ]),
    ...inScanner(policy),
    ...(policy.rule_configs ?? []).flatMap((config, index) => inConfig(config, `rule_configs.${index}`)),
  ];
  const [field, message] = findings.find(([, found]) => found) ?? [];
  return field && message ? { field, message } : undefined;
}

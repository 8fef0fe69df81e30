/** The demo's benchmarks, each with the version before its last. */
import type * as api from '../../../shared/api/compliance';
import { uuidOf } from '../chance';
import { LINUX_RULES } from './linux-rules';
import type { DemoRule } from './rule';
import { DESKTOP_RULES, SERVER_RULES, WINDOWS_RULES } from './windows-rules';

export interface Bundle {
  id: string;
  name: string;
  family: string;
  /** Devices are assessed if their system's name starts with one of these. */
  systems: string[];
  version: string;
  rules: DemoRule[];
  /** Before the demo's first start. */
  ageInDays: number;
  earlier: { version: string; rules: DemoRule[] };
}

const EXPIRY: DemoRule = {
  section: ['Accounts', 'Passwords'],
  name: 'Local passwords expire after 60 days',
  setting: 'MaximumPasswordAge',
  wanted: '60',
  found: 'Unlimited',
  failing: 0.2,
  rationale: 'A stolen password stops working in time.',
  impact: 'People choose a new password six times a year.',
  fix: 'net accounts /maxpwage:60',
};

/** The last update added two rules, dropped one and tightened one. */
function beforeUpdate(rules: DemoRule[]): DemoRule[] {
  const shorter = { name: 'Local passwords have at least 12 characters', wanted: '12' };
  const kept = rules
    .filter(({ setting }) => !['RunAsPPL', 'EnableMulticast'].includes(setting))
    .map((rule) => (rule.setting === 'MinimumPasswordLength' ? { ...rule, ...shorter } : rule));
  return [EXPIRY, ...kept];
}

const SERVERS = [...WINDOWS_RULES, ...SERVER_RULES];
const DESKTOPS = [...WINDOWS_RULES, ...DESKTOP_RULES];

export const BUNDLES: Bundle[] = [
  {
    id: uuidOf('bundle servers'),
    name: 'Windows Server baseline',
    family: 'WINDOWS_SERVER',
    systems: ['Windows Server 2019', 'Windows Server 2022'],
    version: '2.1',
    rules: SERVERS,
    ageInDays: 6,
    earlier: { version: '2.0', rules: beforeUpdate(SERVERS) },
  },
  {
    id: uuidOf('bundle desktops'),
    name: 'Windows desktop baseline',
    family: 'WINDOWS_DESKTOP',
    systems: ['Windows 10', 'Windows 11'],
    version: '3.4',
    rules: DESKTOPS,
    ageInDays: 48,
    earlier: { version: '3.3', rules: beforeUpdate(DESKTOPS) },
  },
  {
    id: uuidOf('bundle linux'),
    name: 'Linux server baseline',
    family: 'LINUX_SERVER',
    systems: ['Ubuntu', 'RHEL', 'Amazon Linux'],
    version: '1.2',
    rules: LINUX_RULES,
    ageInDays: 110,
    earlier: { version: '1.1', rules: LINUX_RULES.slice(1) },
  },
];

const ids = new Map<string, string>();

function idOf(seed: string): string {
  const id = ids.get(seed) ?? uuidOf(seed).toUpperCase();
  ids.set(seed, id);
  return id;
}

export function ruleIdOf({ setting }: DemoRule): string {
  return idOf(`rule ${setting}`);
}

const sectionIdOf = (...path: string[]): string => idOf(`section ${path.join('/')}`);

export function profileOf({ isStrict }: DemoRule): string[] {
  return isStrict ? ['Strict'] : ['Basic', 'Strict'];
}

export function wireRule(rule: DemoRule, enabled: boolean): api.BenchmarkRule {
  const [, section_name] = rule.section;
  return {
    id: ruleIdOf(rule),
    rule_name: rule.name,
    enabled,
    section_id: sectionIdOf(...rule.section),
    section_name,
  };
}

export function systemsOf({ systems, family }: Bundle): api.SupportedSystem[] {
  return systems.map((os_name) => ({ os_name, os_type: family.replace(/_.*/, '') }));
}

export function sectionsOf({ rules }: Bundle): api.BenchmarkSection[] {
  const sections = rules.flatMap(({ section: [parent, name] }) => [
    { section_id: sectionIdOf(parent), section_name: parent, parent_id: null },
    { section_id: sectionIdOf(parent, name), section_name: name, parent_id: sectionIdOf(parent) },
  ]);
  return [...new Map(sections.map((section) => [section.section_id, section])).values()];
}

const COMPARED = { name: 'rule_name', wanted: 'expected_value' } as const;

export function differencesOf({ rules, earlier }: Bundle): api.RuleDifference[] {
  const settings = new Set([...rules, ...earlier.rules].map(({ setting }) => setting));
  return [...settings].flatMap((setting) => {
    const [before, after] = [earlier.rules, rules].map((list) =>
      list.find((rule) => rule.setting === setting),
    );
    const rule = after ?? before;
    if (!rule) return [];
    const named = { rule_id: ruleIdOf(rule), rule_name: rule.name, section_name: rule.section[1] };
    if (!before || !after) return { ...named, change: after ? 'ADDED' : 'REMOVED' };
    const fields = (['name', 'wanted'] as const)
      .filter((member) => before[member] !== after[member])
      .map((member) => ({ name: COMPARED[member], old_value: before[member], new_value: after[member] }));
    return fields.length > 0 ? { ...named, change: 'MODIFIED', fields } : [];
  });
}

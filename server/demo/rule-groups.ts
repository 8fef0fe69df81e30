/** The demo's rule groups. */
import type { RuleCategory, RuleSettings } from '../../shared/api/rule-groups';
import { DAY, isoTime } from '../../shared/time/relative';
import type { Core } from '../core';
import { policiesOf } from '../store/policies/policies';
import { uuidOf } from './chance';
import type { Customer } from './customers';

interface Plan {
  name: string;
  description: string;
  category: RuleCategory;
  /** Without them, it is global. A tenant that has none of them does without the group. */
  policies?: string[];
  rules: RuleSettings[];
  /** What a policy does with the first rule, where that is not the usual. */
  actions?: Record<string, string>;
}

function rule(name: string, os: string, paths: string[], operation: string, comments: string): RuleSettings {
  const criteria = [
    { type: 'initiator_process', attributes: [{ name: 'process_name', values: paths }] },
    { type: 'operation', attributes: [{ name: 'operation_type', values: [operation] }] },
  ];
  return { name, os, criteria, comments, apply_to_descendent_processes: operation === 'ALL' };
}

const PLANS: Plan[] = [
  {
    name: 'Script hosts',
    description: 'What scripts change and where they connect.',
    category: 'data_collection',
    rules: [
      rule(
        'PowerShell connections',
        'WINDOWS',
        ['**\\powershell.exe', '**\\pwsh.exe'],
        'NETCONN',
        'Few of our own scripts need the network.',
      ),
      rule('Script host registry changes', 'WINDOWS', ['**\\wscript.exe', '**\\cscript.exe'], 'REGMOD', ''),
      rule('Shell downloads', 'LINUX', ['/usr/bin/curl', '/usr/bin/wget'], 'FILEMOD', ''),
    ],
    actions: {
      'Finance laptops': 'ALERT',
      'Domain controllers': 'ALERT',
      Lab: 'DISABLED',
      Developers: 'DISABLED',
    },
  },
  {
    name: 'Backup and indexing',
    description: 'Programs that touch every file, every night.',
    category: 'bypass',
    policies: ['Servers', 'Domain controllers', 'Jump hosts'],
    rules: [
      rule(
        'Snapshot service',
        'WINDOWS',
        ['C:\\Windows\\System32\\vssvc.exe'],
        'FILEMOD',
        'It doubled the nightly events.',
      ),
      rule('Search indexer', 'WINDOWS', ['C:\\Windows\\System32\\SearchIndexer.exe'], 'FILEMOD', ''),
    ],
  },
  {
    name: 'Compilers',
    description: 'Build tools and what they start.',
    category: 'bypass',
    policies: ['Build farm', 'Developers', 'Lab'],
    rules: [
      rule(
        'Linux tool chain',
        'LINUX',
        ['/usr/bin/gcc', '/usr/bin/make'],
        'ALL',
        'Builds took twice as long.',
      ),
      rule('MSBuild', 'WINDOWS', ['C:\\Program Files\\**\\MSBuild.exe'], 'ALL', ''),
    ],
    actions: { 'Build farm': 'EXCLUDE_ALL' },
  },
];

export async function addDemoRuleGroups(
  core: Core,
  { key: org, domain }: Customer,
  now: number,
): Promise<void> {
  const ids = new Map((await policiesOf(core.database, org)).map(({ policy }) => [policy.name, policy.id]));
  for (const [index, { name, description, category, policies, ...plan }] of PLANS.entries()) {
    const policy_ids = (policies ?? []).flatMap((policy) => ids.get(policy) ?? []);
    if (policies && policy_ids.length === 0) continue;
    const stamp = {
      modified_by: `admin@${domain}.example`,
      modified_at: isoTime(now - (35 + index * 21) * DAY),
    };
    const origin = { created_by: stamp.modified_by, created_at: stamp.modified_at };
    const rules = plan.rules.map((settings) => ({
      ...settings,
      ...stamp,
      ...origin,
      id: uuidOf(`rule ${org} ${settings.name}`),
    }));
    const chosen = Object.entries(plan.actions ?? {})
      .filter(([policy]) => ids.has(policy))
      .map(([policy, action]) => [String(ids.get(policy)), { [rules[0]?.id ?? '']: action }] as const);
    const id = uuidOf(`rule group ${org} ${name}`);
    await core.ruleGroups.put(id, {
      ...{ id, org, name, description, rules, ...stamp },
      rule_config_category: category,
      associations: { is_global: !policies, policy_ids },
      actions: Object.fromEntries(chosen),
    });
  }
}

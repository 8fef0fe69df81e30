/** The parameters of rule configs, as settings. */
import type { ConfigPresentation } from '../../../shared/api/policies';
import type { Policy, RuleConfig } from '../../../shared/api/policy';
import { valueAt, withValue } from '../../../shared/policies/fields';
import { firewallOf } from '../../../shared/policies/firewall';
import { readable } from '../../../shared/ui/text';
import { asText, type Control, type Setting } from './setting';
import type { Words } from './words';

export function withConfig(policy: Policy, id: string, change: (config: RuleConfig) => RuleConfig): Policy {
  return {
    ...policy,
    rule_configs: policy.rule_configs?.map((config) => (config.id === id ? change(config) : config)),
  };
}

export function nameOfConfig({ name, category }: RuleConfig): string {
  return name ?? readable(category);
}

function parameter(id: string, path: string): Pick<Setting, 'key' | 'read' | 'write'> {
  return {
    key: `${id} ${path}`,
    read: (policy) => valueAt(policy.rule_configs?.find((config) => config.id === id)?.parameters, path),
    write: (policy, value) =>
      withConfig(policy, id, (config) => withValue(config, `parameters.${path}`, value)),
  };
}

export function firewallSettings(policy: Policy, words: Words): Setting[] {
  const id = firewallOf(policy)?.id;
  if (!id) return [];
  return [
    {
      ...parameter(id, 'enable_host_based_firewall'),
      ...words.setting('enable_host_based_firewall'),
      control: { kind: 'switch' },
    },
    {
      ...parameter(id, 'default_rule.action'),
      ...words.setting('default_rule'),
      control: { kind: 'choice', options: ['ALLOW', 'BLOCK'] },
    },
  ];
}

/** The presentation says which values a parameter takes, and which is recommended. */
export function settingsOfConfig(
  config: RuleConfig,
  presentations: ConfigPresentation[],
  words: Words,
): Setting[] {
  const presented = presentations.find(({ id }) => id === config.id);
  const entries = Object.entries(config.parameters ?? {});
  return entries.map(([name, value]): Setting => {
    const terms = presented?.parameters?.find((one) => one.name === name);
    const listed = terms?.validations?.find(({ type }) => type === 'enum')?.values;
    const options = listed ?? (name.endsWith('AssignmentMode') ? ['REPORT', 'BLOCK'] : undefined);
    const control: Control = options
      ? { kind: 'choice', options }
      : { kind: typeof value === 'boolean' ? 'switch' : 'fixed' };
    const recommended = asText(terms?.recommended);
    const advice =
      recommended &&
      recommended !== asText(value) &&
      words.t.recommended({ value: words.value(recommended) });
    return {
      ...parameter(config.id, name),
      label: entries.length > 1 ? `${nameOfConfig(config)}: ${readable(name)}` : nameOfConfig(config),
      hint: [presented?.description ?? config.description, advice].filter(Boolean).join(' '),
      control,
    };
  });
}

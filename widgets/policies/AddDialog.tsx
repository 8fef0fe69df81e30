import { useState, type ReactNode } from 'react';
import { createPolicy, FIREWALL_PERMISSION, getPolicy, type PolicySummary } from '../../shared/api/policies';
import { PRIORITY_LEVELS, type NewPolicy, type Policy } from '../../shared/api/policy';
import { importRuleGroups } from '../../shared/api/rule-groups';
import { asMerlonError } from '../../shared/client/errors';
import { problemWithDescription } from '../../shared/policies/checks';
import { copyRuleGroups } from '../../shared/policies/copy-rule-groups';
import { FIREWALL, problemWithName, withoutIds } from '../../shared/policies/firewall';
import { startingPolicy } from '../../shared/policies/starting-policy';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, useChanged } from '../../shared/ui/changes';
import { SelectField, TextField } from '../../shared/ui/Field';
import { FieldPairs } from '../../shared/ui/FieldPairs';
import { useLabel } from '../../shared/ui/labels';
import { Muted } from '../../shared/ui/layout';
import { Notice } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { useToast } from '../../shared/ui/Toasts';
import type { PageProps } from './links';
import { listed } from './listed';
import { policyMessages } from './messages';
import { useNameConflict } from './name-conflict';

const NO_SOURCE = -1;

/** Everything of a policy but what makes it that one. */
function copyOf(policy: Policy, withFirewall: boolean): NewPolicy {
  const rule_configs = policy.rule_configs?.flatMap((config) => {
    if (config.category !== FIREWALL) return [config];
    const { rule_groups = [], default_rule: { action = 'ALLOW' } = {} } = config.parameters ?? {};
    const own = { rulesets: undefined, default_rule: { action }, rule_groups: rule_groups.map(withoutIds) };
    return withFirewall ? [{ ...config, parameters: { ...config.parameters, ...own } }] : [];
  });
  const identity = {
    id: undefined,
    position: undefined,
    update_time: undefined,
    is_imported: undefined,
    is_system: false,
  };
  return { ...policy, ...identity, rule_configs };
}

interface Props extends Pick<PageProps, 'open'> {
  policies: PolicySummary[];
  /** The policy to duplicate. */
  original?: PolicySummary;
}

export function AddDialog({ policies, original, open }: Props): ReactNode {
  const t = useMessages(policyMessages);
  const { client, tenant, rights, features, can } = useTenant();
  const [label, changed, explain, toast] = [useLabel(), useChanged(), useNameConflict(), useToast()];
  const [first] = useState({
    name: original ? t.copyName({ name: original.name }) : '',
    description: original?.description ?? '',
    priority_level: original?.priority_level ?? 'MEDIUM',
    source: original?.id ?? NO_SOURCE,
  });
  const [form, setForm] = useState(first);
  const { source, description, priority_level } = form;
  const name = form.name.trim();
  const problems = { name: problemWithName(name), description: problemWithDescription(description) };
  const withFirewall = rights.permissions.includes(FIREWALL_PERMISSION);

  async function add(): Promise<void> {
    const from =
      source === NO_SOURCE
        ? startingPolicy(name)
        : copyOf(await client.call(getPolicy, { params: { policyId: source } }), withFirewall);
    const body = { ...from, name, description, priority_level, org_key: tenant.org_key };
    const { id } = await client.call(createPolicy, { body }).catch((error: unknown) => {
      throw explain(asMerlonError(error), name);
    });
    // The policy exists by now, so a failure must not offer to add it again.
    if (source !== NO_SOURCE && can(importRuleGroups)) {
      await copyRuleGroups(client, source, id).catch((error: unknown) =>
        toast({
          text: t.groupsNotCopied({ name, cause: asMerlonError(error).message }),
          isError: true,
          cause: error,
        }),
      );
    }
    changed('add-policy', t.added({ name }), { id });
    open(String(id));
  }

  return (
    <ChangeDialog
      title={original ? t.duplicateTitle({ name: original.name }) : t.addTitle}
      submitLabel={t.addSubmit}
      isValid={!problems.name && !problems.description}
      hasEdits={form !== first}
      fields={['name', 'description']}
      onSubmit={add}
    >
      <TextField
        label={t.name}
        name="name"
        problem={problems.name}
        value={form.name}
        onChange={(typed) => setForm({ ...form, name: typed })}
      />
      <TextField
        label={t.description}
        name="description"
        rows={2}
        problem={problems.description}
        value={description}
        onChange={(typed) => setForm({ ...form, description: typed })}
      />
      <FieldPairs>
        <SelectField
          label={t.priority}
          options={[...new Set([...PRIORITY_LEVELS, first.priority_level])]}
          labelOf={label}
          value={priority_level}
          onChange={(level) => setForm({ ...form, priority_level: level })}
        />
        <SelectField
          label={t.startFrom}
          options={[NO_SOURCE, ...listed(policies, features).map(({ id }) => id)]}
          labelOf={(id) => visible(policies.find((policy) => policy.id === id)?.name ?? t.defaults)}
          value={source}
          onChange={(id) => setForm({ ...form, source: id })}
        />
      </FieldPairs>
      {source !== NO_SOURCE && !withFirewall && <Notice>{t.withoutFirewall}</Notice>}
      {source !== NO_SOURCE && !can(importRuleGroups) && <Notice>{t.withoutRuleGroups}</Notice>}
      <Muted>{t.addHint}</Muted>
    </ChangeDialog>
  );
}

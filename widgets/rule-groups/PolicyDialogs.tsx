/** Giving a policy rule groups, and taking one away. */
import { useState, type ReactNode } from 'react';
import type { PolicySummary } from '../../shared/api/policies';
import * as api from '../../shared/api/rule-groups';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeReview } from '../../shared/ui/ChangeReview';
import { ChangeDialog, DangerDialog, useChanged } from '../../shared/ui/changes';
import { CheckList } from '../../shared/ui/CheckList';
import { Loaded, Notice } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { ruleGroupMessages, useTerm } from './messages';

export function ImportDialog({ policy }: { policy: PolicySummary }): ReactNode {
  const t = useMessages(ruleGroupMessages);
  const term = useTerm();
  const { client } = useTenant();
  const announce = useChanged();
  const request = useCall(api.searchRuleGroups, {
    body: { rows: api.MAX_RULE_GROUPS, sort: [{ field: 'name', order: 'ASC' }] },
  });
  const [ids, setIds] = useState<string[]>([]);
  const offered =
    request.data?.rows.filter(
      ({ associations: { is_global, policy_ids } }) => !is_global && !policy_ids.includes(policy.id),
    ) ?? [];
  const hintOf = ({ rule_config_category, rules_count }: api.RuleGroup): string =>
    [term(rule_config_category), ...(rules_count === undefined ? [] : [t.ruleCount(rules_count)])].join(
      ' · ',
    );

  async function submit(): Promise<void> {
    await client.call(api.importRuleGroups, {
      params: { policyId: policy.id },
      body: { rule_group_ids: ids },
    });
    const text = t.importedToast({ groups: t.items(ids.length), name: policy.name });
    announce('import-rule-groups', text, { ids, policy_id: policy.id });
  }

  const changes = offered
    .filter(({ id }) => ids.includes(id))
    .map((group) => ({ label: group.name, after: hintOf(group) }));
  return (
    <ChangeDialog
      title={t.importTitle({ name: policy.name })}
      submitLabel={t.importSubmit}
      isDisabled={ids.length === 0}
      onSubmit={submit}
    >
      <Loaded request={request} failureTitle={t.loadFailed}>
        {() =>
          offered.length === 0 ? (
            <Notice>{t.nothingToImport}</Notice>
          ) : (
            <CheckList
              label={t.importable}
              items={offered.map((group) => ({ id: group.id, name: group.name, hint: hintOf(group) }))}
              chosen={ids}
              onChange={setIds}
            />
          )
        }
      </Loaded>
      {changes.length > 0 && <ChangeReview changes={changes} devices={policy.num_devices} />}
    </ChangeDialog>
  );
}

export function DetachDialog({ group, policy }: { group: api.RuleGroup; policy: PolicySummary }): ReactNode {
  const t = useMessages(ruleGroupMessages);
  const { client } = useTenant();
  const names = { name: group.name, policy: policy.name };

  return (
    <DangerDialog
      title={t.detachTitle(names)}
      submitLabel={t.detachSubmit}
      change={() =>
        client.call(api.removeRuleGroupFromPolicy, { params: { policyId: policy.id, groupId: group.id } })
      }
      news={['remove-rule-group', t.detachedToast(names), { id: group.id, policy_id: policy.id }]}
    >
      <ChangeReview changes={[{ label: t.group, before: group.name }]} devices={policy.num_devices} />
    </DangerDialog>
  );
}

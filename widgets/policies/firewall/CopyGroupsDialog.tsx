import { useState, type ReactNode } from 'react';
import { copyFirewallGroups, listPolicies } from '../../../shared/api/policies';
import type { FirewallGroup, Policy } from '../../../shared/api/policy';
import { MerlonError } from '../../../shared/client/errors';
import { firewallOf, withoutIds } from '../../../shared/policies/firewall';
import { isSame } from '../../../shared/policies/same';
import { BackLink } from '../../../shared/ui/BackLink';
import { useMessages } from '../../../shared/ui/catalogue';
import { ChangeReview } from '../../../shared/ui/ChangeReview';
import { ChangeDialog, useChanged } from '../../../shared/ui/changes';
import { CheckField, Problem } from '../../../shared/ui/Field';
import { ResultDialog } from '../../../shared/ui/ResultDialog';
import { Loaded, Notice } from '../../../shared/ui/States';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { useWords } from '../editor/words';
import { policyMessages } from '../messages';
import { devicesIn, readPolicies } from '../read-policies';
import { Legend, Targets, toggled, useNames } from '../Targets';
import { changesByCopy } from './describe';

export function CopyGroupsDialog({
  sourceId,
  groups,
}: {
  sourceId: number;
  groups: FirewallGroup[];
}): ReactNode {
  const words = useWords();
  const [t, list] = [words.firewall, useMessages(policyMessages)];
  const { client, tenant, show } = useTenant();
  const request = useCall(listPolicies, {});
  const [names, changed] = [useNames(request.data), useChanged()];
  const [chosen, choose] = useState(groups);
  const [ids, setIds] = useState<number[]>([]);
  const [targets, setTargets] = useState<Policy[]>();
  const copies = groups.filter((group) => chosen.includes(group));

  async function copy(shown: Policy[]): Promise<void> {
    const latest = await readPolicies(client, ids);
    if (!isSame(changesByCopy(latest, copies, words), changesByCopy(shown, copies, words))) {
      setTargets(latest);
      throw new MerlonError('invalid', t.changedMeanwhile);
    }
    const body = { target_policy_ids: ids, parameters: { rule_groups: copies.map(withoutIds) } };
    const answer = await client.call(copyFirewallGroups, { body });
    const failed = answer.failed_policy_ids ?? [];
    const done = ids.filter((id) => !failed.includes(id));
    const refusal = (some: number[]): string =>
      [list.notCopied({ names: names(some) }), answer.message].filter(Boolean).join(' ');
    if ((answer.success === false && failed.length === 0) || done.length === 0)
      throw new MerlonError('upstream', refusal(ids));
    const message = t.copied({ names: names(done) });
    changed('copy-firewall-groups', message, { policyIds: done });
    show(
      failed.length > 0 && (
        <ResultDialog title={message}>
          <Notice tone="critical">{visible(refusal(failed))}</Notice>
        </ResultDialog>
      ),
    );
  }

  if (!targets) {
    return (
      <ChangeDialog
        key="targets"
        title={t.copyTitle}
        submitLabel={list.review}
        isValid={ids.length > 0 && copies.length > 0}
        leadsOn
        onSubmit={async () => setTargets(await readPolicies(client, ids))}
      >
        <fieldset>
          <Legend>{t.groups}</Legend>
          {groups.map((group) => (
            <CheckField
              key={group.name}
              label={visible(group.name)}
              value={chosen.includes(group)}
              onChange={() => choose(toggled(chosen, group))}
            />
          ))}
          {copies.length === 0 && <Problem role="alert">{t.noneChosen}</Problem>}
        </fieldset>
        <Loaded request={request} failureTitle={list.loadFailed}>
          {(policies) => <Targets {...{ policies, sourceId }} chosen={ids} onChange={setIds} />}
        </Loaded>
      </ChangeDialog>
    );
  }

  const changes = changesByCopy(targets, copies, words);
  const off = targets.filter((policy) => !firewallOf(policy)?.parameters?.enable_host_based_firewall);
  return (
    <ChangeDialog
      title={t.copyTitle}
      width={640}
      submitLabel={t.copySubmit}
      leadsOn
      onSubmit={() => copy(targets)}
    >
      <BackLink onClick={() => setTargets(undefined)}>{list.backToTargets}</BackLink>
      <ChangeReview changes={changes} devices={request.data && devicesIn(request.data, ids)}>
        {off.length > 0 && t.offIn({ names: names(off.map(({ id }) => id)) })}
      </ChangeReview>
      {tenant.kind === 'linked' && changes.some(({ before }) => before) && <Notice>{t.vendorDecides}</Notice>}
    </ChangeDialog>
  );
}

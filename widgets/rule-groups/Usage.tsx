import type { ReactNode } from 'react';
import { listPolicies } from '../../shared/api/policies';
import * as api from '../../shared/api/rule-groups';
import { useMessages } from '../../shared/ui/catalogue';
import { Opener } from '../../shared/ui/changes';
import { LinkButton } from '../../shared/ui/controls';
import { Muted } from '../../shared/ui/layout';
import { PlainTable } from '../../shared/ui/page';
import { Section } from '../../shared/ui/Panel';
import { Loaded } from '../../shared/ui/States';
import { useCall } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { AssociationsDialog } from './AssociationsDialog';
import { ruleGroupMessages } from './messages';
import { ReportingDialog } from './ReportingDialog';
import type { Ways } from './RuleGroups';

interface Props {
  group: api.RuleGroup;
  ways: Ways;
  isNarrow: boolean;
}

/** The policies that have a group. */
export function Usage({ group, ways, isNarrow }: Props): ReactNode {
  const t = useMessages(ruleGroupMessages);
  const request = useCall(api.listPolicyAssociations, { params: { groupId: group.id } });
  const policies = useCall(listPolicies, {}).data;

  function rowOf({
    policy_id: id,
    enabled_rules_count,
    reporting_actions,
  }: api.PolicyAssociation): ReactNode {
    const policy = policies?.find((other) => other.id === id);
    const name = policy?.name ?? String(id);
    const reporting = <ReportingDialog group={group} policy={{ id, name }} />;
    return (
      <tr key={id}>
        <td>
          <LinkButton onClick={() => ways.toPolicy(id)}>{visible(name)}</LinkButton>
        </td>
        {!isNarrow && <td>{policy && t.deviceCount(policy.num_devices)}</td>}
        <td>{t.someOf({ count: enabled_rules_count, total: reporting_actions.length })}</td>
        <td style={{ textAlign: 'end', paddingRight: 0 }}>
          <Opener
            call={api.listRulesInPolicy}
            look="link"
            label={t.setActionsOf({ name })}
            dialog={reporting}
          >
            {t.setActions}
          </Opener>
        </td>
      </tr>
    );
  }

  const choosing = (
    <Opener call={api.setPolicyAssociations} dialog={<AssociationsDialog group={group} />}>
      {t.choosePolicies}
    </Opener>
  );
  return (
    <Section title={t.usage} aside={choosing}>
      <Loaded request={request} failureTitle={t.usageFailed}>
        {(associations) =>
          associations.length === 0 ? (
            <Muted>{t.unused}</Muted>
          ) : (
            <PlainTable>
              <thead>
                <tr>
                  <th>{t.policy}</th>
                  {!isNarrow && <th>{t.devices}</th>}
                  <th>{t.rulesOn}</th>
                  <th aria-label={t.actions} />
                </tr>
              </thead>
              <tbody>{associations.map(rowOf)}</tbody>
            </PlainTable>
          )
        }
      </Loaded>
    </Section>
  );
}

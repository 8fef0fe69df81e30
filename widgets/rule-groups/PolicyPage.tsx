import { useRef, type ReactNode } from 'react';
import { listPolicies, type PolicySummary } from '../../shared/api/policies';
import * as api from '../../shared/api/rule-groups';
import { toPolicy } from '../../shared/search/policy-links';
import { BackLink } from '../../shared/ui/BackLink';
import { useMessages } from '../../shared/ui/catalogue';
import { Opener } from '../../shared/ui/changes';
import { LinkButton, Pill, Select } from '../../shared/ui/controls';
import { useWidth } from '../../shared/ui/hooks';
import { Muted, Row } from '../../shared/ui/layout';
import { Card, NARROW_WIDTH, PlainTable, ScrollingPage } from '../../shared/ui/page';
import { PageLink } from '../../shared/ui/PageLink';
import { PageTitle } from '../../shared/ui/PageTitle';
import { Loaded, Notice } from '../../shared/ui/States';
import { useCall } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { useReady } from '../../shared/ui/use-subject';
import { ruleGroupMessages, useTerm } from './messages';
import { DetachDialog, ImportDialog } from './PolicyDialogs';
import { ReportingDialog } from './ReportingDialog';
import type { Ways } from './RuleGroups';

interface TableProps {
  policy: PolicySummary;
  ways: Ways;
  isNarrow: boolean;
}

function GroupTable({ policy, ways, isNarrow }: TableProps): ReactNode {
  const t = useMessages(ruleGroupMessages);
  const term = useTerm();
  const request = useCall(api.listRuleGroupsOfPolicy, { params: { policyId: policy.id } });

  function rowOf(group: api.RuleGroupInPolicy): ReactNode {
    const { id, name, associations, enabled_rules_count: count, rules_count: total = count } = group;
    return (
      <tr key={id}>
        <td>
          <LinkButton onClick={() => ways.toGroup(id)}>{visible(name)}</LinkButton>{' '}
          {associations.is_global && <Pill $tone="accent">{t.everyPolicy}</Pill>}
        </td>
        {!isNarrow && <td>{term(group.rule_config_category)}</td>}
        <td>{t.someOf({ count, total })}</td>
        <td style={{ paddingRight: 0 }}>
          <Row $wrap style={{ justifyContent: 'end', gap: '0 12px' }}>
            <Opener
              call={api.listRulesInPolicy}
              look="link"
              label={t.setActionsOf({ name })}
              dialog={<ReportingDialog {...{ group, policy }} />}
            >
              {t.setActions}
            </Opener>
            <Opener
              call={api.removeRuleGroupFromPolicy}
              look="link"
              label={t.detachOf({ name })}
              whyNot={associations.is_global && t.detachGlobal}
              dialog={<DetachDialog {...{ group, policy }} />}
            >
              {t.detach}
            </Opener>
          </Row>
        </td>
      </tr>
    );
  }

  return (
    <Loaded request={request} failureTitle={t.loadFailed}>
      {(groups) =>
        groups.length === 0 ? (
          <Muted>{t.noGroupsInPolicy}</Muted>
        ) : (
          <PlainTable aria-label={t.title}>
            <thead>
              <tr>
                <th>{t.group}</th>
                {!isNarrow && <th>{t.category}</th>}
                <th>{t.rulesOn}</th>
                <th aria-label={t.actions} />
              </tr>
            </thead>
            <tbody>{groups.map(rowOf)}</tbody>
          </PlainTable>
        )
      }
    </Loaded>
  );
}

/** One policy's rule groups. */
export function PolicyPage({ id, ways }: { id: string; ways: Ways }): ReactNode {
  const t = useMessages(ruleGroupMessages);
  const root = useRef<HTMLDivElement>(null);
  const isNarrow = useWidth(root) < NARROW_WIDTH;
  const request = useCall(listPolicies, {});
  const policy = request.data?.find((other) => String(other.id) === id);
  useReady(request.data !== undefined);
  return (
    <ScrollingPage ref={root} $isNarrow={isNarrow}>
      <BackLink onClick={ways.toList}>{t.back}</BackLink>
      <PageTitle title={policy ? t.policyTitle({ name: policy.name }) : t.title} isNarrow={isNarrow}>
        {policy && (
          <Opener call={api.importRuleGroups} look="primary" dialog={<ImportDialog policy={policy} />}>
            {t.import}
          </Opener>
        )}
      </PageTitle>
      <Loaded request={request} failureTitle={t.policiesFailed}>
        {(policies) => (
          <>
            <Row $wrap $gap={12}>
              <Select
                style={{ width: 'auto', maxWidth: '100%' }}
                aria-label={t.policy}
                value={policy?.id ?? ''}
                onChange={({ currentTarget }) => ways.toPolicy(Number(currentTarget.value))}
              >
                {!policy && <option value="">{t.choose}</option>}
                {policies.map((other) => (
                  <option key={other.id} value={other.id}>
                    {visible(other.name)}
                  </option>
                ))}
              </Select>
              {policy && <Muted>{t.deviceCount(policy.num_devices)}</Muted>}
              {policy && <PageLink to={toPolicy(policy.id)}>{t.openPolicy}</PageLink>}
            </Row>
            {policy ? (
              <Card>
                <GroupTable key={id} {...{ policy, ways, isNarrow }} />
              </Card>
            ) : (
              <Notice tone="critical">{t.unknownPolicy}</Notice>
            )}
          </>
        )}
      </Loaded>
    </ScrollingPage>
  );
}

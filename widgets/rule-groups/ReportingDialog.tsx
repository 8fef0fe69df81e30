import { useState, type ReactNode } from 'react';
import type { PolicySummary } from '../../shared/api/policies';
import * as api from '../../shared/api/rule-groups';
import { useMessages } from '../../shared/ui/catalogue';
import { useChanged } from '../../shared/ui/changes';
import { LinkButton } from '../../shared/ui/controls';
import { Dialog } from '../../shared/ui/Dialog';
import { SelectField } from '../../shared/ui/Field';
import { FieldPairs } from '../../shared/ui/FieldPairs';
import { Muted, Row } from '../../shared/ui/layout';
import { PlainTable } from '../../shared/ui/page';
import { Loaded } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { TwoStepDialog, useStep } from '../../shared/ui/TwoStepDialog';
import { ruleGroupMessages, useTerm } from './messages';
import { ReachReview, useReach } from './Reach';

interface Props {
  group: api.RuleGroup;
  policy: Pick<PolicySummary, 'id' | 'name'>;
}

/** What one policy does with each of a group's rules. Whoever may not change that can still read it. */
export function ReportingDialog({ group, policy }: Props): ReactNode {
  const t = useMessages(ruleGroupMessages);
  const term = useTerm();
  const { client, can, whyNot, show } = useTenant();
  const announce = useChanged();
  const step = useStep();
  const params = { policyId: policy.id, groupId: group.id };
  const request = useCall(api.listRulesInPolicy, { params });
  const reach = useReach((all) => all.filter(({ id }) => id === policy.id));
  const [chosen, setChosen] = useState<Record<string, string>>({});
  const actionOf = ({ id, reporting_action }: api.RuleInPolicy): string => chosen[id] ?? reporting_action;
  const changed = request.data?.filter((rule) => actionOf(rule) !== rule.reporting_action) ?? [];
  const actions = api.actionsFor(group.rule_config_category);
  const title = t.actionsTitle({ name: group.name, policy: policy.name });

  async function save(): Promise<void> {
    const reporting_actions = changed.map((rule) => ({ rule_id: rule.id, action: actionOf(rule) }));
    await client.call(api.setReportingActions, { params, body: { reporting_actions } });
    announce('set-reporting-actions', t.savedToast({ name: title }), {
      id: group.id,
      policy_id: policy.id,
      reporting_actions,
    });
  }

  function withRules(draw: (rules: api.RuleInPolicy[]) => ReactNode): ReactNode {
    return (
      <Loaded request={request} failureTitle={t.rulesFailed}>
        {(rules) => (rules.length === 0 ? <Muted>{t.noRules}</Muted> : draw(rules))}
      </Loaded>
    );
  }

  if (!can(api.setReportingActions) || whyNot(api.setReportingActions)) {
    return (
      <Dialog title={title} onClose={() => show(undefined)}>
        {withRules((rules) => (
          <PlainTable>
            <tbody>
              {rules.map(({ id, name, reporting_action }) => (
                <tr key={id}>
                  <td>{visible(name)}</td>
                  <td>{term(reporting_action)}</td>
                </tr>
              ))}
            </tbody>
          </PlainTable>
        ))}
      </Dialog>
    );
  }
  const changes = changed.map((rule) => ({
    label: rule.name,
    before: term(rule.reporting_action),
    after: term(actionOf(rule)),
  }));
  return (
    <TwoStepDialog
      {...{ title, step }}
      width={560}
      saveLabel={t.save}
      hasEdits={changes.length > 0}
      isWaiting={reach.isLoading}
      review={<ReachReview {...{ changes, reach }} />}
      onSave={save}
    >
      {withRules((rules) => (
        <>
          <FieldPairs>
            {rules.map((rule) => (
              <SelectField
                key={rule.id}
                label={visible(rule.name)}
                options={[...new Set([...actions, rule.reporting_action])]}
                labelOf={term}
                value={actionOf(rule)}
                onChange={(action) => setChosen({ ...chosen, [rule.id]: action })}
              />
            ))}
          </FieldPairs>
          {rules.length > 1 && (
            <Row $wrap $gap={12} role="group" aria-label={t.setAll}>
              <Muted>{t.setAll}</Muted>
              {actions.map((action) => (
                <LinkButton
                  key={action}
                  onClick={() => setChosen(Object.fromEntries(rules.map(({ id }) => [id, action])))}
                >
                  {term(action)}
                </LinkButton>
              ))}
            </Row>
          )}
        </>
      ))}
    </TwoStepDialog>
  );
}

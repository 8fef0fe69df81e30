import { useState, type ReactNode } from 'react';
import { listAppliances } from '../../../shared/api/connectors';
import * as api from '../../../shared/api/notification-rules';
import { useMessages } from '../../../shared/ui/catalogue';
import { Pill } from '../../../shared/ui/controls';
import { SendingNotice } from '../../../shared/ui/deliveries/DeliveryPill';
import { SelectField } from '../../../shared/ui/Field';
import { FieldPairs } from '../../../shared/ui/FieldPairs';
import { Loaded } from '../../../shared/ui/States';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { Time } from '../../../shared/ui/Time';
import { ChoiceField } from '../ChoiceField';
import { ruleMessages } from '../messages';
import { RuleDialog } from './RuleDialog';
import { RuleList, type TabProps } from './RuleList';

export function ApplianceRules(props: TabProps): ReactNode {
  const t = useMessages(ruleMessages);
  const { client, whyNot } = useTenant();
  const [canMail, setCanMail] = useState<boolean>();
  const conditionsOf = ({ conditions }: api.ApplianceRule): string =>
    conditions.map((one) => t[one]).join(', ');

  function found({ checkedAt, checkFailure, troubled: { length: count } }: api.ApplianceRule): ReactNode {
    if (checkFailure) return <Pill $tone="warning">{t.cannotCheck}</Pill>;
    return (
      checkedAt && (
        <Pill $tone={count > 0 ? 'critical' : 'plain'}>{count > 0 ? t.inTrouble({ count }) : t.allWell}</Pill>
      )
    );
  }

  return (
    <RuleList<api.ApplianceRule>
      {...props}
      nothingEver={t.noApplianceRules}
      note={<SendingNotice canMail={canMail} />}
      load={async (signal) => {
        const answer = await client.call(api.listApplianceRules, {}, signal);
        setCanMail(answer.canMail);
        return answer.results;
      }}
      idOf={({ id }) => id}
      summaryOf={(rule) => `${t[rule.component]} · ${conditionsOf(rule)}`}
      lastColumn={{ id: 'found', label: t.found, width: 130, cell: found }}
      warningOf={({ checkFailure }) => checkFailure && t.checkFailure({ reason: checkFailure })}
      factsOf={(rule) => [
        [t.component, t[rule.component]],
        [t.conditions, conditionsOf(rule)],
        [
          t.applianceList,
          rule.applianceIds.length > 0 ? t.chosenAppliances(rule.applianceIds.length) : t.all,
        ],
        [t.troubled, visible(rule.troubled.join(', '))],
        [t.checked, rule.checkedAt && <Time value={rule.checkedAt} />],
      ]}
      dialogFor={(rule) => <ApplianceRuleDialog rule={rule} />}
      whyNotAdd={whyNot(listAppliances)}
      update={(rule) =>
        client.call(api.updateApplianceRule, { params: { notificationId: rule.id }, body: rule })
      }
      remove={({ id }) => client.call(api.deleteApplianceRule, { params: { notificationId: id } })}
    />
  );
}

function ApplianceRuleDialog({ rule }: { rule?: api.ApplianceRule }): ReactNode {
  const t = useMessages(ruleMessages);
  const { client } = useTenant();
  const [start] = useState<Pick<api.ApplianceRule, 'component' | 'conditions' | 'applianceIds'>>(
    rule ?? { component: 'APPLIANCE', conditions: ['DISCONNECTED', 'RECOVERED'], applianceIds: [] },
  );
  const [draft, setDraft] = useState(start);
  const { component, applianceIds } = draft;
  const offered = useCall(api.listConditions, { params: { component } });
  const appliances = useCall(listAppliances, { body: {} });
  const conditions = draft.conditions.filter((one) => offered.data?.results.includes(one));
  const hasTrouble = conditions.some((one) => one !== 'RECOVERED');

  function save(common: api.RuleTerms): Promise<{ id: string }> {
    const body = { ...common, component, conditions, applianceIds };
    return rule
      ? client.call(api.updateApplianceRule, { params: { notificationId: rule.id }, body })
      : client.call(api.addApplianceRule, { body });
  }

  return (
    <RuleDialog
      rule={rule}
      newTitle={t.newApplianceRule}
      isValid={hasTrouble}
      hasEdits={draft !== start}
      onSave={save}
    >
      <SelectField
        label={t.component}
        options={api.COMPONENTS}
        labelOf={(one) => t[one]}
        value={component}
        onChange={(next) => setDraft({ ...draft, component: next })}
      />
      <FieldPairs style={{ alignItems: 'start' }}>
        <Loaded request={offered}>
          {({ results }) => (
            <ChoiceField
              label={t.conditions}
              problem={!hasTrouble && t.noCondition}
              items={results.map((id) => ({ id, name: t[id] }))}
              chosen={conditions}
              onChange={(chosen) => setDraft({ ...draft, conditions: chosen })}
            />
          )}
        </Loaded>
        <Loaded request={appliances} failureTitle={t.appliancesFailed}>
          {(all) => {
            const names = new Map(all.map(({ appliance_uuid: id, name }) => [id, String(name ?? id)]));
            const ids = [...new Set([...names.keys(), ...start.applianceIds])];
            return (
              ids.length > 0 && (
                <ChoiceField
                  label={t.applianceList}
                  hint={t.allIfNone}
                  items={ids.map((id) => ({ id, name: names.get(id) ?? id }))}
                  chosen={applianceIds}
                  onChange={(chosen) => setDraft({ ...draft, applianceIds: chosen })}
                />
              )
            );
          }}
        </Loaded>
      </FieldPairs>
    </RuleDialog>
  );
}

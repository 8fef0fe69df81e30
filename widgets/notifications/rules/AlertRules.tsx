import { useState, type ReactNode } from 'react';
import * as api from '../../../shared/api/notification-rules';
import { useMessages } from '../../../shared/ui/catalogue';
import { SendingNotice } from '../../../shared/ui/deliveries/DeliveryPill';
import { useLabel } from '../../../shared/ui/labels';
import { Notice } from '../../../shared/ui/States';
import { agoCell } from '../../../shared/ui/table/contents';
import { useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { Time } from '../../../shared/ui/Time';
import { ruleMessages } from '../messages';
import { AlertRuleDialog } from './AlertRuleDialog';
import { RuleList, type TabProps } from './RuleList';

export function AlertRules(props: TabProps): ReactNode {
  const t = useMessages(ruleMessages);
  const label = useLabel();
  const { client, tenant } = useTenant();
  const [choices, setChoices] = useState<api.RuleChoices>();
  const { tenants = [] } = choices ?? {};

  const severityOf = ({ minimumSeverity: severity }: api.AlertRule): string =>
    severity > 1 ? t.fromSeverity({ severity }) : t.anySeverity;
  function tenantsOf({ orgKeys, allCustomers }: api.AlertRule): string {
    if (!allCustomers && orgKeys.join() === tenant.org_key) return '';
    const names = tenants.filter(({ org_key }) => orgKeys.includes(org_key)).map(({ name }) => name);
    return [...names, ...(allCustomers ? [t.allCustomers] : [])].join(', ');
  }
  const watchlistsOf = ({ watchlistIds: { length } }: api.AlertRule): string =>
    length > 0 ? t.someWatchlists(length) : '';

  return (
    <RuleList<api.AlertRule>
      {...props}
      nothingEver={t.noAlertRules}
      note={
        <>
          <SendingNotice canMail={choices?.canMail} />
          {tenant.kind === 'linked' && <Notice>{t.mirrorNote}</Notice>}
        </>
      }
      load={async (signal) => {
        const { results, ...rest } = await client.call(api.listAlertRules, {}, signal);
        setChoices(rest);
        return results;
      }}
      idOf={({ alertRuleId }) => alertRuleId}
      summaryOf={(rule) =>
        [
          severityOf(rule),
          rule.alertTypes.map(label).join(', '),
          watchlistsOf(rule),
          rule.query,
          tenantsOf(rule),
        ]
          .filter(Boolean)
          .join(' · ')
      }
      lastColumn={{
        id: 'matched',
        label: t.lastMatch,
        width: 120,
        cell: (rule) => agoCell(rule.lastMatchedAt, t.never),
      }}
      factsOf={(rule) => [
        [t.matches, severityOf(rule)],
        [t.types, rule.alertTypes.map(label).join(', ') || t.all],
        [t.watchlists, watchlistsOf(rule)],
        [t.query, rule.query && <code>{visible(rule.query)}</code>],
        [t.tenants, visible(tenantsOf(rule))],
        [t.repeats, rule.threatSuppression === 'true' && t.oncePerThreatShort],
        [t.lastMatch, rule.lastMatchedAt ? <Time value={rule.lastMatchedAt} /> : t.never],
      ]}
      dialogFor={choices && ((rule) => <AlertRuleDialog {...{ rule, choices }} />)}
      update={(rule) =>
        client.call(api.updateAlertRule, { params: { alertRuleId: rule.alertRuleId }, body: rule })
      }
      remove={({ alertRuleId }) => client.call(api.deleteAlertRule, { params: { alertRuleId } })}
    />
  );
}
